"""A monitor whose clock is wrong while its producers' clocks are right."""

import pytest

from leadline.config.values import DAY, HOUR, MINUTE
from tests.support.streams import MonitorHarness

YEAR = 365 * DAY


def jump(harness, step):
    harness.now += step
    harness.monitor.follow_clock(harness.now)
    harness.commit()


def work(harness, rounds, *, off_by=0.0, drift=0.0):
    for _ in range(rounds):
        harness.monitor.follow_clock(harness.now)
        for request in harness.seal(harness.stream.items(20, harness.now - off_by, drift=drift)):
            harness.answer(request)
        harness.commit()


@pytest.mark.parametrize("off_by", [YEAR, -YEAR, 2 * HOUR])
def test_a_host_that_boots_with_a_wrong_clock_spends_no_second_budget(off_by):
    harness = MonitorHarness(round="10m", window="24h", audit={"budget": "100/day"})
    work(harness, 100)

    jump(harness, 30 * MINUTE + off_by)
    jump(harness, -off_by)
    work(harness, 40)

    assert 90 <= len(harness.requests) <= 100


@pytest.mark.parametrize("off_by", [2 * DAY, -2 * DAY, YEAR])
def test_the_traffic_of_the_meantime_is_counted_and_audited(off_by):
    harness = MonitorHarness(window="24h", audit={"budget": "5/round"})
    work(harness, 20)

    jump(harness, off_by)
    work(harness, 20, off_by=off_by, drift=0.8)
    jump(harness, -off_by)
    work(harness, 1)

    report, wrong = harness.report(), harness.stream.wrong
    assert report.window_predictions == len(wrong)
    assert report.audit == pytest.approx(sum(wrong.values()) / len(wrong), abs=0.12)


def test_labels_expire_on_a_service_that_is_stopped_every_night():
    harness = MonitorHarness(
        round="1h", window="24h", label_retention="2d", audit={"budget": "1/round"}
    )
    for _ in range(12):
        work(harness, 8)
        jump(harness, 16 * HOUR)

    assert harness.now - min(task.touched_at for task in harness.tasks()) < 6 * DAY


@pytest.mark.parametrize("back", [30, 10 * MINUTE, HOUR, 2 * HOUR, 25 * HOUR, 8 * DAY])
def test_a_report_is_written_after_a_step_back_at_any_minute_of_the_hour(back):
    harness = MonitorHarness(round="5m", window="24h", audit={"budget": "200/day"})
    for rounds in range(1, 14):
        work(harness, 1)
        jump(harness, -back)
        assert not harness.report().silence_is_usual
        jump(harness, back)
        assert harness.report().window_predictions == 20 * rounds
