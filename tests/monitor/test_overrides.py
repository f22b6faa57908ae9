"""The admin's label outranks every other, and reaches the estimate."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from leadline.events.request_ids import request_id
from leadline.monitor.labels import ledger
from leadline.monitor.state.tables import StateTable
from leadline.records import LabelEvent
from tests.support.streams import MonitorHarness


def override(harness, task, label, at=0):
    name = request_id("m", task.key, 1)
    return harness.receive(LabelEvent(label, harness.now + at, request_id=name, is_override=True))


def label_and_error(harness):
    harness.restart()
    [task] = harness.tasks()
    return task.label, harness.report().audit


@given(
    st.sampled_from(["latest", "majority"]),
    st.lists(st.tuples(st.sampled_from(["a", "b", "", "admin"]), st.sampled_from([0, 1, None]))),
    st.randoms(),
)
@settings(max_examples=40)
def test_the_admins_latest_label_stands_in_any_order_until_it_is_withdrawn(votes, answers, random):
    def outcome(events):
        harness = MonitorHarness(audit={"budget": "1/round"}, labellers={"votes": votes})
        [request] = harness.round(1, answer=False)
        harness.answer(request, 1, labeller="first", at=harness.now - 1)
        [task] = harness.tasks()
        for time, (labeller, label) in events:
            if labeller == "admin":
                override(harness, task, label, time)
            else:
                harness.answer(request, label, labeller=labeller, at=harness.now + time)
        label, error = label_and_error(harness)
        assert error == (None if label is None else label != task.record.predicted)
        return label

    events = list(enumerate(answers[:12]))
    expected = next((one[1] for _, one in reversed(events) if one[0] == "admin"), None)
    if expected is None:
        expected = outcome([event for event in events if event[1][0] != "admin"])
    random.shuffle(events)
    assert outcome(events) == expected


@pytest.mark.parametrize("opinions", [1, 2])
def test_it_settles_a_dispute_at_once_and_no_further_opinion_is_bought(opinions):
    harness = MonitorHarness(audit={"budget": "1/round"}, second_opinions=True)
    [item] = harness.items(1)
    wrong = 1 - item.predicted
    [first] = harness.seal([item])
    harness.answer(first, wrong)
    open_requests = harness.seal([]) if opinions == 2 else []
    assert len(open_requests) == opinions - 1
    assert harness.report().audit is None

    assert override(harness, harness.tasks()[0], item.predicted) == "corrected"

    assert harness.report().audit == 0
    for request in open_requests:
        harness.answer(request, wrong, at=harness.now + 5)
    assert harness.seal([]) == []
    assert label_and_error(harness) == (item.predicted, 0)


def test_it_corrects_one_unrequested_label_of_an_item_that_is_predicted_again():
    harness = MonitorHarness(audit={"budget": "5/round"})
    [item] = harness.items(1)
    for _ in range(3):
        harness.monitor.counters.ids_repeated_at = harness.now
        again = item.replace(timestamp=harness.now)
        harness.receive(LabelEvent(1 - item.predicted, again.timestamp, id=item.id))
        assert harness.seal([again]) == []
    tasks = sorted(harness.tasks(), key=lambda task: task.record.timestamp)
    assert harness.report().audit == pytest.approx(1)

    override(harness, tasks[1], item.predicted)

    assert {task.key for task in harness.tasks() if not task.wrong} == {tasks[1].key}
    assert harness.report().audit == pytest.approx(2 / 3)


def test_it_revises_the_history_long_after_the_window(monkeypatch):
    monkeypatch.setattr(ledger, "TRAINING_EXAMPLES", 1)
    harness = MonitorHarness(audit={"budget": "1/round"}, window="2m")
    for _ in range(12):
        [item] = harness.items(1)
        for request in harness.seal([item]):
            harness.answer(request, 1 - item.predicted)
    oldest = min(harness.tasks(), key=lambda task: task.record.timestamp)
    assert oldest.key in harness.stored[StateTable.ARCHIVE]
    assert harness.history(step=60)[0].error == 1

    override(harness, oldest, oldest.record.predicted)

    assert [period.error for period in harness.history(step=60)[:2]] == [0, 1]
