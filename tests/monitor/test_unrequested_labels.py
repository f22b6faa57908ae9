"""Labels that come early, for everything, or from several labellers."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from leadline.monitor.labels import early, ledger
from leadline.monitor.labels.tasks import MOST_ANNOTATIONS
from leadline.monitor.state.tables import StateTable
from leadline.records import LabelEvent
from tests.support.streams import MonitorHarness

BOTH = {"audit": {"budget": "10/round"}, "verify": {"budget": "10/round"}}


def label_all(harness, items):
    truth = harness.stream.truth
    events = [LabelEvent(truth[one.id], harness.now, id=one.id) for one in items]
    return harness.monitor.receive(events, harness.now)


@pytest.mark.parametrize("rounds_early", [0, 1, 4])
@pytest.mark.parametrize("restart", [False, True])
def test_a_label_before_its_prediction_waits_and_joins(rounds_early, restart):
    harness = MonitorHarness(**BOTH)
    items = harness.items(40)
    assert set(label_all(harness, items)) == {None}
    for _ in range(rounds_early):
        harness.seal([])
    if restart:
        harness.restart()

    assert harness.seal(items) == []

    report = harness.report()
    assert report.labels_total == {"unrequested": 40}
    assert report.audit is not None
    assert harness.commit()[StateTable.EARLY_LABELS] == {}


def test_early_labels_join_each_nights_own_prediction():
    harness = MonitorHarness(audit={"budget": "100/round"}, window="1h")
    items = [one.replace(predicted=0) for one in harness.items(20)]
    for label in (0, 1, 1, 0):
        harness.stream.truth = dict.fromkeys(harness.stream.truth, label)
        label_all(harness, items)
        assert harness.seal([one.replace(timestamp=harness.now) for one in items]) == []
        for _ in range(10):
            harness.seal([])
    assert harness.report().audit == pytest.approx(0.5)


def test_a_label_whose_prediction_never_comes_is_given_up():
    harness = MonitorHarness(**BOTH)
    label_all(harness, harness.items(3))
    for _ in range(5):
        assert harness.report().labels_total == {}
        harness.seal([])
    assert harness.report().labels_total == {"unknown": 3}
    assert harness.commit()[StateTable.EARLY_LABELS] == {}


@pytest.mark.parametrize("labels_first", [False, True])
def test_a_label_for_every_prediction_takes_bounded_space(monkeypatch, labels_first):
    monkeypatch.setattr(ledger, "UNREQUESTED_TASKS", 200)
    monkeypatch.setattr(ledger, "TRAINING_EXAMPLES", 100)
    monkeypatch.setattr(early, "MOST_WAITING", 200)
    pool = {"uniform": 100, "top": 20, "backlog": 100}
    harness = MonitorHarness(audit={"budget": "1/round"}, window="24h", pool=pool)
    sizes = []
    for _ in range(40):
        items = harness.items(300)
        if labels_first:
            label_all(harness, items)
        harness.seal(items)
        if not labels_first:
            label_all(harness, items)
        sizes.append(len(harness.tasks()) + len(harness.stored[StateTable.EARLY_LABELS]))

    assert max(sizes) <= 200 + 200 + 100 + 40
    counted = sum(harness.report().labels_total.values())
    assert counted + len(harness.stored[StateTable.EARLY_LABELS]) == 40 * 300


_ANSWERS = st.lists(st.tuples(st.sampled_from("abc"), st.integers(0, 1)), min_size=1, max_size=6)


@given(_ANSWERS, st.data())
def test_each_labellers_latest_answer_is_kept_in_any_order(answers, data):
    harness = MonitorHarness(audit={"budget": "1/round", "strategy": "random"})
    [request] = harness.round(1, answer=False)
    for second, (labeller, label) in data.draw(st.permutations(list(enumerate(answers)))):
        harness.answer(request, label, at=harness.now + second, labeller=labeller)

    [task] = harness.tasks()
    assert {one.labeller: one.label for one in task.annotations} == dict(answers)
    assert task.label == answers[-1][1]


def test_endless_labellers_cannot_fill_a_task():
    harness = MonitorHarness(audit={"budget": "1/round"})
    [request] = harness.round(1, answer=False)
    for number in range(100):
        harness.answer(request, at=harness.now + number, labeller=str(number))
    assert len(list(harness.tasks()[0].annotations)) == MOST_ANNOTATIONS


@pytest.mark.parametrize("source", ["outcome", "proxy"])
def test_a_label_from_another_source_is_kept_beside_the_persons_and_counts_nowhere(source):
    harness = MonitorHarness(audit={"budget": "1/round"})
    [request] = harness.round(1, answer=False)
    harness.answer(request, 0)
    other = LabelEvent(1, harness.now + 1, request_id=request.request_id, source=source)

    assert harness.receive(other) == "not_human"
    [task] = harness.tasks()
    assert (task.label, [one.source for one in task.annotations]) == (0, ["human", source])
