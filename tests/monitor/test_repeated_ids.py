"""An id names an item, which may be predicted any number of times."""

from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from leadline.config import ModelConfig
from leadline.events.request_ids import parse_request_id, prediction_part
from leadline.monitor.labels import early
from leadline.monitor.sampling.pool import PoolRule
from leadline.records import RESEND_SECONDS, LabelEvent, PredictionRecord
from tests.support.audits import standard_errors_off
from tests.support.streams import MIDNIGHT, MonitorHarness

ALL = {"budget": "1000/round"}


def nightly(seed, *, nights, customers=1500, replaced=0.0, stamped=True):
    """Score every customer each night. Scores and classes persist, but for a tenth a night."""
    harness = MonitorHarness(
        seed, round="8h", window="24h", audit={"budget": "90/day"}, pool={"uniform": 300}
    )
    rng, base = np.random.default_rng([seed, 2]), harness.items(customers, drift=0.03)
    truth, labels, nights_seen = harness.stream.truth, {}, []
    for _ in range(nights):
        for row in np.flatnonzero(rng.random(customers) < 0.1 + replaced):
            [new] = harness.items(1, drift=0.03)
            if rng.random() > replaced / (0.1 + replaced):
                truth[base[row].id] = truth[new.id]
                new = new.replace(id=base[row].id)
            base[row] = new
        batch = [one.replace(timestamp=harness.now, stamped=stamped) for one in base]
        for records in (batch, [], []):
            for request in harness.seal(records):
                labels[request.request_id] = truth[request.item_id]
                harness.answer(request)
            if records:
                harness.restart()
        error = np.mean([truth[one.id] != one.predicted for one in batch])
        nights_seen.append((harness.report(), error))
    return harness, labels, nights_seen


@pytest.mark.parametrize("replaced", [0.0, 0.05])
def test_scoring_the_same_customers_every_night_is_unbiased_and_covered(replaced):
    runs = [nightly(seed, nights=6, replaced=replaced)[2][1:] for seed in range(16)]
    misses = [np.mean([report.audit - error for report, error in run]) for run in runs]
    covered = [report.lower <= error <= report.upper for run in runs for report, error in run]
    assert standard_errors_off(misses, 0) < 3
    assert np.mean(covered) >= 0.9


@pytest.mark.parametrize("stamped", [True, False])
def test_every_night_is_counted_paid_for_and_kept_under_ids_of_its_own(stamped):
    harness, labels, nights = nightly(0, nights=8, customers=200, stamped=stamped)
    names = [request.request_id for request in harness.requests]

    assert [report.window_predictions for report, _ in nights] == [200] * 8
    assert len(set(names)) == len(names) > 8 * 40
    assert max(Counter(request.item_id for request in harness.requests).values()) > 2
    assert {f"m:{task.key}:1": task.label for task in harness.tasks()} == labels


def pooled_ids(records, **pool):
    rule = PoolRule(ModelConfig(classes=("no", "yes"), pool=pool), "m")
    return [one.record.id for one in rule.pool(records).uniform]


def test_an_item_that_returns_gets_a_new_chance_of_the_pool():
    first, second = (
        pooled_ids([PredictionRecord(str(n), time, 0, 0.1) for n in range(2000)], uniform=200)
        for time in (MIDNIGHT, MIDNIGHT + 86_400)
    )
    assert len(set(first) & set(second)) < 40


def test_two_versions_predictions_of_an_item_are_pooled_together():
    records = [
        PredictionRecord(str(n), MIDNIGHT + n / 50, 0, 0.1, version=version)
        for version in "12"
        for n in range(2000)
    ]
    assert Counter(Counter(pooled_ids(records, uniform=200)).values()) == {2: 100}


def test_an_id_that_is_half_of_the_traffic_is_about_half_of_every_pool():
    for second in range(20):
        records = [
            PredictionRecord(str(n * (n % 2)), MIDNIGHT + second + n / 2000, 0, 0.1)
            for n in range(2000)
        ]
        assert 60 < pooled_ids(records, uniform=200).count("0") < 140


def test_two_versions_of_the_same_ids_both_count():
    harness = MonitorHarness(audit=ALL)
    first = harness.items(100, version="1")
    second = [one.replace(version="2", predicted=1 - one.predicted) for one in first]
    for request in harness.seal(first + second):
        harness.answer(request)

    report, error = harness.report(), np.mean(list(harness.stream.wrong.values()))
    errors = [report.breakdown.versions[version].error.value for version in "12"]
    assert (report.predictions_total, report.resent_predictions_total) == (200, 0)
    assert errors == pytest.approx([error, 1 - error])


def test_a_label_by_id_answers_both_versions_requests():
    harness = MonitorHarness(audit=ALL)
    [item] = harness.items(1, version="1")
    harness.seal([item, item.replace(version="2")])
    assert harness.receive(LabelEvent(1, harness.now, id=item.id)) == "accepted"
    assert [task.label for task in harness.tasks()] == [1, 1]


_PREDICTIONS = st.builds(
    PredictionRecord,
    id=st.sampled_from("ab"),
    timestamp=st.sampled_from([MIDNIGHT, MIDNIGHT + 0.001]),
    predicted=st.integers(0, 1),
    model_error_prob=st.sampled_from([None, 0.1, 0.2]),
    alternatives=st.just(()),
    version=st.sampled_from(["", "2"]),
    features=st.none(),
    payload=st.none(),
    stamped=st.just(True),
)


@given(st.lists(st.lists(_PREDICTIONS, max_size=8), max_size=4), st.booleans())
def test_only_an_exact_repeat_is_a_resend(rounds, restart):
    harness = MonitorHarness(audit=ALL | {"strategy": "random"})
    for records in rounds:
        harness.seal(records)
        if restart:
            harness.restart()

    distinct, report = {one for records in rounds for one in records}, harness.report()
    asked = [prediction_part(parse_request_id(one.request_id)[1]) for one in harness.requests]
    assert sorted(asked) == sorted(one.key() for one in distinct)
    assert report.predictions_total == len(distinct)
    assert report.resent_predictions_total == sum(len(set(one)) for one in rounds) - len(distinct)


@pytest.mark.parametrize("sent_at", [0, 150, 299])
@pytest.mark.parametrize(("after", "counted"), [(RESEND_SECONDS, 1), (2 * RESEND_SECONDS, 2)])
def test_a_repeat_with_no_timestamp_is_a_resend_for_a_short_time(sent_at, after, counted):
    harness = MonitorHarness(audit=ALL, window="1h")
    times = [MIDNIGHT + sent_at, MIDNIGHT + sent_at + after]
    for _ in range(16):
        due = [time for time in times if 0 <= time - harness.now < 60]
        harness.seal([PredictionRecord("a", time, 0, 0.1, stamped=False) for time in due])
    assert harness.report().predictions_total == counted


def test_no_request_id_returns_after_its_item_was_erased():
    harness = MonitorHarness(audit=ALL)
    items = harness.items(1)
    [first] = harness.seal(items)
    harness.monitor.erase(first.item_id, harness.now)
    [second] = harness.seal(items)
    assert second.request_id != first.request_id
    assert harness.answer(first) == "unknown"


def test_a_label_by_id_for_a_later_prediction_leaves_the_earlier_label_alone():
    harness = MonitorHarness(audit=ALL, window="1h")
    for label in (0, 1):
        harness.seal([PredictionRecord("a", harness.now, 0, 0.1)])
        assert harness.receive(LabelEvent(label, harness.now, id="a")) == "accepted"
        for _ in range(6):
            harness.seal([])
    assert harness.report().audit == pytest.approx(0.5)


@pytest.mark.parametrize(("every", "delay"), [(10, 2), (10, 15), (30, 45)])
def test_a_label_with_its_predictions_timestamp_joins_no_later_prediction(every, delay):
    harness, rng = (
        MonitorHarness(audit={"budget": "1/round"}, window="3h"),
        np.random.default_rng(0),
    )
    sent = []
    for number in range(100):
        ids = [str(item) for item in range(number % every, 100, every)]
        sent.append([PredictionRecord(i, harness.now, int(rng.integers(2)), 0.1) for i in ids])
        harness.seal(sent[-1])
        for one in sent[number - delay] if number >= delay else ():
            harness.receive(LabelEvent(one.predicted, one.timestamp, id=one.id))

    labelled = [task for task in harness.tasks() if task.drawn and task.label is not None]
    assert len(labelled) > 40
    assert not any(task.wrong for task in labelled)


def test_a_flood_of_the_next_nights_labels_replaces_no_paid_label(monkeypatch):
    monkeypatch.setattr(early, "MOST_WAITING", 10)
    harness = MonitorHarness(audit=ALL, window="1h")
    ids = [str(item) for item in range(50)]
    for request in harness.seal([PredictionRecord(i, harness.now, 0, 0.1) for i in ids]):
        harness.receive(LabelEvent(0, harness.now, request_id=request.request_id))

    harness.monitor.receive([LabelEvent(1, harness.now + 30, id=i) for i in ids], harness.now + 30)

    assert {task.label for task in harness.tasks()} == {0}


@pytest.mark.parametrize("resent", [5000, 1000])
def test_a_batch_that_is_larger_than_the_pool_counts_once_when_it_is_resent(resent):
    harness = MonitorHarness(audit={"budget": "5/round"}, pool={"uniform": 200})
    batch = harness.items(5000)
    harness.seal(batch)

    harness.seal(batch[:resent] + harness.items(5000 - resent))

    assert harness.report().resent_predictions_total == pytest.approx(resent, rel=0.35)
    assert harness.report().window_predictions == pytest.approx(10_000 - resent, rel=0.05)
