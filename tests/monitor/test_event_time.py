"""A prediction belongs to the time in its timestamp, and a label to its prediction's period."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from leadline.config.values import DAY, HOUR
from leadline.monitor.audit.sample import evidence_of
from leadline.monitor.state.stored import StoredState
from leadline.monitor.state.tables import StateTable
from leadline.records import PredictionRecord
from leadline.stats.estimators.evidence import combine
from tests.support.audits import standard_errors_off
from tests.support.streams import MIDNIGHT, MonitorHarness

NEXT_DAY = MIDNIGHT + DAY
HOURLY = {"round": "1h", "window": "24h"}


def wrong_at_rate(harness, count, time, rate):
    """Predictions of which exactly this share is wrong, which their scores do not show."""
    first = len(harness.stream.truth)
    names = [f"item-{first + row}" for row in range(count)]
    harness.stream.truth |= {name: int(row < rate * count) for row, name in enumerate(names)}
    return [PredictionRecord(name, time, 0, 0.02) for name in names]


def answered(harness, records):
    for request in harness.seal(records):
        harness.answer(request)


def after_a_backlog(seed, hours_later, **settings):
    """Ingest stops for 12 hours at 20% error. The error is 2% from then on."""
    harness = MonitorHarness(seed, **HOURLY, **settings)
    backlog = []
    for _ in range(12):
        backlog += wrong_at_rate(harness, 100, harness.now, 0.2)
        answered(harness, [])
    for _ in range(hours_later):
        answered(harness, backlog + wrong_at_rate(harness, 100, harness.now, 0.02))
        backlog = []
    return harness


@pytest.mark.parametrize("hours_later", [1, 12, 18, 23, 24])
def test_a_backlog_leaves_the_window_by_its_own_time(hours_later):
    harness = after_a_backlog(0, hours_later, audit={"budget": "2000/round"})
    bad = min(24 - hours_later, 12)
    report = harness.report()
    assert report.window_predictions == 100 * (bad + hours_later)
    assert report.audit == pytest.approx((0.2 * bad + 0.02 * hours_later) / (bad + hours_later))


def test_a_sampled_backlog_gives_an_unbiased_estimate_that_covers():
    sampled = {"audit": {"budget": "600/day"}, "pool": {"uniform": 400}}
    reports = [after_a_backlog(seed, 23, **sampled).report() for seed in range(30)]
    assert standard_errors_off([report.audit for report in reports], 0.0275) < 3
    assert np.mean([report.lower <= 0.0275 <= report.upper for report in reports]) >= 0.9


def test_the_history_shows_a_backlog_when_it_was_predicted():
    harness = after_a_backlog(0, 12, audit={"budget": "2000/round"})
    entries = harness.history(step=12 * HOUR)
    assert [(one.start, one.predictions) for one in entries] == [
        (MIDNIGHT, 1200),
        (MIDNIGHT + 12 * HOUR, 1200),
    ]
    assert [one.error for one in entries] == pytest.approx([0.2, 0.02])


def test_a_producers_clock_that_is_ahead_loses_no_prediction():
    harness = MonitorHarness(audit={"budget": "100/round"})
    answered(harness, wrong_at_rate(harness, 50, harness.now + 200, 0.2))
    assert (harness.report().window_predictions, harness.report().audit) == (50, pytest.approx(0.2))


@pytest.mark.parametrize("days_late", [1.5, 30, 85])
def test_labels_after_the_window_revise_their_own_period(days_late):
    harness = MonitorHarness(
        round="6h", window="24h", audit={"budget": "50/round"}, label_timeout="4h"
    )
    late = harness.seal(wrong_at_rate(harness, 50, harness.now, 0.4))
    for _ in range(round(days_late * 4)):
        answered(harness, wrong_at_rate(harness, 20, harness.now, 0) * (harness.now >= NEXT_DAY))
        harness.commit()
    harness.restart()
    before = harness.history()

    assert {harness.answer(request) for request in late} == {"late"}

    first, *others = harness.history()
    assert (before[0].labels, before[0].error) == (0, None)
    assert (first.labels, first.error) == (50, pytest.approx(0.4))
    assert others == before[1:]
    assert harness.report().audit == pytest.approx(0)


def test_labels_that_all_come_after_the_window_still_raise_the_alarm():
    harness = MonitorHarness(audit={"budget": "20/round"}, error_limit=0.1, label_timeout="5m")
    on_the_way = []
    for _ in range(25):
        on_the_way.append(harness.seal(wrong_at_rate(harness, 100, harness.now, 0.5)))
        for request in on_the_way.pop(0) if len(on_the_way) > 15 else ():
            harness.answer(request)
        harness.restart()
    assert harness.report().breached
    assert harness.report().covers_until == harness.now - 15 * 60


def test_the_history_outlives_the_labels_until_its_own_retention_ends():
    kept = {"label_retention": "3d", "history_retention": "10d"}
    harness = MonitorHarness(round="12h", window="24h", audit={"budget": "10/round"}, **kept)
    answered(harness, wrong_at_rate(harness, 10, harness.now, 0.3))

    def wait(days):
        for _ in range(2 * days):
            harness.seal([])
            harness.commit()

    wait(8)
    assert (harness.tasks(), harness.stored[StateTable.SAMPLE]) == ([], {})
    assert [one.error for one in harness.history()] == [pytest.approx(0.3)]
    wait(3)
    assert harness.history() == []
    assert harness.stored[StateTable.HISTORY] == {}


_STEPS = st.lists(
    st.tuples(st.just("predict"), st.integers(0, 4), st.integers(0, 12))
    | st.tuples(st.just("label"), st.integers(0, 99), st.sampled_from([0, 1, None]))
    | st.tuples(st.sampled_from(["erase", "restart"]), st.integers(0, 99), st.none()),
    max_size=40,
)


@settings(max_examples=40)
@given(_STEPS)
def test_each_periods_sums_can_be_recomputed_from_the_samples_rows(steps):
    audit = {"budget": "3/round", "strategy": "random"}
    harness = MonitorHarness(audit=audit, window="4m", label_timeout="1m", pool={"uniform": 8})
    for action, number, argument in steps:
        request = harness.requests[number % len(harness.requests)] if harness.requests else None
        if action == "predict":
            harness.seal(harness.stream.items(argument, harness.now - 60 * number))
        elif action == "label" and request:
            harness.answer(request, argument)
        elif action == "erase" and request:
            harness.monitor.erase(request.item_id, harness.now)
        else:
            harness.restart()

    stored = StoredState(harness.commit(), "m")
    rounds = [
        one for name in (StateTable.ROUNDS, StateTable.SAMPLE) for _, one in stored.scan(name)
    ]
    parts = [part for one in rounds if one.admitted for part in one.by_stratum()]
    labels = {task.key: task.label for task in harness.tasks()}
    assert all(row.label == labels.get(row.task) for one in rounds for row in one.rows)
    for _, period in stored.scan(StateTable.HISTORY):
        own = [
            (part.pool, evidence_of(rows)) for part, rows in parts if part.period == period.bounds
        ]
        recomputed = combine(one for pair in own for one in pair)
        assert period.evidence == pytest.approx(recomputed, abs=1e-6)
