"""The alarms on limits and on overconfidence, the headline's recovery, and the one verdict."""

import numpy as np
import pytest

from leadline.stats.limit_alarm import Ceiling, Floor, LimitAlarm, Observed
from tests.support.streams import MonitorHarness


def rounds(harness, count, **traffic):
    for _ in range(count):
        harness.round(**traffic)
    return harness.report()


def test_steady_overconfidence_is_healthy_and_a_wider_gap_warns():
    harness = MonitorHarness(audit={"budget": "40/round"}, error_limit=0.6)
    steady = [rounds(harness, 5, drift=0.1) for _ in range(12)]
    assert {report.health for report in steady} == {"ok"}
    assert steady[-1].contradicted

    assert rounds(harness, 12, drift=0.3).health == "overconfident"


@pytest.mark.parametrize(
    ("constraint", "chances"),
    [
        (Floor(0.8, "precision", 1), [0.65, 0.05, 0.06, 0.24]),
        (Floor(0.8, "recall", 1), [0.65, 0.06, 0.05, 0.24]),
        (Floor(0.8, "f1", 1), [0.64, 0.06, 0.06, 0.24]),
        (Floor(0.8, "recall", None), [0.56, 0.06, 0.14, 0.24]),
        (Ceiling(0.25, [[0, 1], [4, 0]]), [0.65, 0.05, 0.05, 0.25]),
    ],
)
def test_a_metric_at_its_limit_alarms_no_more_often_than_promised(constraint, chances):
    """``chances`` are of the predicted and true classes 00, 01, 10 and 11."""
    promised, rng = 1000, np.random.default_rng(0)

    def alarms(chances, labels):
        alarm, count = LimitAlarm(), 0
        for cells in rng.choice(4, (labels // 10, 10), p=chances).tolist():
            sample = [Observed(*divmod(cell, 2), 1.0) for cell in cells]
            alarm = alarm.advance(constraint, sample, 1.0, promised)
            if alarm.alarm.firing:
                alarm, count = LimitAlarm(), count + 1
        return count

    assert alarms(chances, 40 * promised) <= 40 + 2 * np.sqrt(40)
    assert alarms([0.5, 0.17, 0.17, 0.16], 2 * promised) >= 5


def test_a_limit_on_one_segment_watches_that_segment_alone():
    limits = [{"metric": "error", "segment": "shop", "value": one, "limit": 0.25} for one in "ab"]
    harness = MonitorHarness(
        audit={"budget": "30/round"}, segments=["shop"], limits=limits, error_limit=0.45
    )
    for _ in range(15):
        failing = [one for one in harness.items(200, drift=0.5) if one.features["shop"] == "a"]
        healthy = [one for one in harness.items(200) if one.features["shop"] != "a"]
        for request in harness.seal(failing + healthy):
            harness.answer(request)
    harness.restart()

    report = harness.report()
    assert [one.breached for one in report.breakdown.limits] == [True, False]
    assert (report.health, report.breached) == ("alarm", False)
    assert "error where shop is a" in report.health_reason


def test_the_headline_recovers_after_an_incident():
    misses, uniform = [], []
    for seed in range(4):
        harness = MonitorHarness(seed, audit={"budget": "40/round"}, window="5m")
        for drift in [0, 0, 0.25, 0.25]:
            rounds(harness, 5, drift=drift)
        for _ in range(6):
            error = rounds(harness, 5).error
            truth = np.mean(list(harness.stream.wrong.values())[-1000:])
            misses.append((error - truth) ** 2)
            uniform.append(truth * (1 - truth) / 200 * (1 - 200 / 1000))
    assert np.mean(uniform) / np.mean(misses) >= 1.5


def test_ok_needs_traffic_and_answers():
    harness = MonitorHarness(audit={"budget": "20/round"}, window="1h")
    assert harness.report().health == "silent"
    requests = harness.round(answer=False)
    assert harness.report().health == "waiting"
    for request in requests:
        harness.answer(request)
    assert rounds(harness, 5).health == "ok"
    assert rounds(harness, 15, answer=False).health == "stalled"
    assert rounds(harness, 2).health == "ok"
    for _ in range(15):
        harness.seal([])
    assert harness.report().health == "silent"
    assert harness.report().as_of(harness.now + 3600).health == "stale"
