"""Default settings, with labellers who go home and traffic that follows the day."""

import numpy as np
import pytest

from leadline.config import LabellersConfig, ModelConfig
from leadline.config.values import DAY, HOUR, MINUTE, WEEK
from leadline.connectors.logs import Example
from leadline.replay.by_time import TimedTraffic, run_by_time
from leadline.replay.vendors import named_vendor
from tests.support.streams import MIDNIGHT, MonitorHarness, Stream

MONDAY = MIDNIGHT + 4 * DAY
OFFICE = {"hours": "Mon-Fri 09:00-17:00"}


def hour_of(time):
    return time % DAY / HOUR


def weeks(vendor, drift_at, days=14, seed=0, **settings):
    stream = Stream(seed)
    config = ModelConfig(
        classes=["no", "yes"], round="30m", audit={"budget": "200/day"}, **settings
    )

    def rounds():
        for start in np.arange(MONDAY, MONDAY + days * DAY, config.round).tolist():
            items = stream.items(
                40 if 8 <= hour_of(start) < 20 else 15, start, drift=drift_at(start)
            )
            yield TimedTraffic([Example(one, stream.truth[one.id]) for one in items])

    return run_by_time(rounds(), MONDAY, config, named_vendor(vendor), [seed])[0]


@pytest.mark.parametrize(
    ("vendor", "labellers"), [("instant", {}), ("office", {}), ("office", OFFICE), ("daily", {})]
)
def test_every_vendors_labels_are_used_and_bad_nights_are_seen(vendor, labellers):
    run = weeks(vendor, lambda time: 0.4 * (hour_of(time) < 8), labellers=labellers)

    first = next(place for place, one in enumerate(run.reports) if one.error is not None)
    hours = run.reports[first:]
    assert run.labels_used >= 0.97 * run.requests >= 0.97 * 0.95 * 200 * (10 if labellers else 14)
    assert not {one.health for one in hours} & {"waiting", "stalled", "silent"}
    assert all(one.covers_until <= one.time for one in hours)
    full = [one for one in hours if one.covers_until >= MONDAY + DAY]
    # Leaving the nights out would give -6 points. The standard error is 0.7.
    assert np.mean([one.audit - one.true_error for one in full]) == pytest.approx(0, abs=0.022)


@pytest.mark.parametrize(("vendor", "hours"), [("instant", 24), ("office", 36), ("daily", 72)])
def test_every_vendor_gets_an_alarm(vendor, hours):
    jump = MONDAY + 2 * DAY
    run = weeks(vendor, lambda time: 0.3 * (time >= jump), days=6, error_limit=0.15)
    assert jump < next(one.time for one in run.reports if one.breached) <= jump + hours * HOUR


def on_monday(**settings):
    return MonitorHarness(start=MONDAY, **{"window": "1d", "round": "30m"} | settings)


def test_hours_hold_both_budgets_back_and_then_draw_from_all_that_gathered():
    budget = {"budget": "100/day"}
    harness = on_monday(audit=budget, verify=budget, labellers=OFFICE)
    while harness.now < MONDAY + 8 * DAY:
        harness.round(10)

    labellers = LabellersConfig(**OFFICE)
    assert all(labellers.working(one.issued_at, one.issued_at + 1) for one in harness.requests)
    morning = [one for one in harness.requests if one.issued_at == MONDAY + WEEK + 9 * HOUR]
    assert {one.purpose for one in morning} == {"audit", "verify"}
    assert all(day.labels for day in harness.history(step=DAY)[:7])


@pytest.mark.parametrize("zone", ["Europe/Berlin", "america/new_york"])
def test_hours_follow_their_zones_summer_time(zone):
    labellers = LabellersConfig(hours="monday 9 - 17", timezone=zone)
    winter, summer = (
        labellers.working(start, start + DAY)[0][0] for start in (MONDAY, MONDAY + 26 * WEEK)
    )
    assert hour_of(winter) - hour_of(summer) == 1


@pytest.mark.parametrize("hours", ["9-5", "Mon-Fri", "Someday 09:00-17:00", "Mon 09:00-25:00"])
def test_hours_that_are_unclear_are_refused(hours):
    with pytest.raises(ValueError, match=r"24-hour clock|write hours such as"):
        LabellersConfig(hours=hours)


def test_a_weekly_budget_is_spent_over_its_week_and_never_passed():
    harness = on_monday(audit={"budget": "700/week"})
    while harness.now < MONDAY + 2 * WEEK - HOUR:
        harness.round(10)

    days = np.bincount([int((one.issued_at - MONDAY) // DAY) for one in harness.requests])
    assert all(680 <= week.sum() <= 700 for week in np.split(days, 2))
    assert 80 <= days.min() <= days.max() <= 120


def test_requests_follow_an_evening_peak_from_the_second_day():
    harness = on_monday(audit={"budget": "200/day"})
    while harness.now < MONDAY + 4 * DAY:
        harness.round(40 if 18 <= hour_of(harness.now) < 22 else 4)

    later = [one.issued_at - 1 for one in harness.requests if one.issued_at > MONDAY + DAY]
    assert np.mean([18 <= hour_of(time) < 22 for time in later]) == pytest.approx(2 / 3, abs=0.06)
    assert len(later) >= 0.97 * 600


@pytest.mark.parametrize("minutes", [1, 40])
def test_a_nightly_batch_gets_its_whole_budget_within_minutes_from_the_first_night(minutes):
    harness = on_monday(round="1m", audit={"budget": "200/day"}, verify={"budget": "50/day"})
    for night, start in enumerate([2 * HOUR, 3 * HOUR, HOUR]):
        while harness.now < MONDAY + night * DAY + start:
            harness.round(0)
            assert night < 2 or harness.monitor.report(harness.now, "health").health == "ok"
        for _ in range(minutes):
            harness.round(4000 // minutes)
        ended = harness.now
        while harness.now < ended + 10 * MINUTE:
            harness.round(0)
        assert len(harness.requests) >= 0.97 * 250 * (night + 1)


def test_the_reserve_is_spent_only_while_an_alarm_is_building():
    audit = {"budget": "10/round", "reserve": "300/day"}
    harness = MonitorHarness(audit=audit, error_limit=0.2)
    assert {len(harness.round()) for _ in range(40)} == {10}

    sizes = []
    while not harness.report().breached:
        sizes.append(len(harness.round(drift=0.25)))
    assert max(sizes) == 40
    assert sum(sizes) - 10 * len(sizes) == 300 - harness.report().spending["audit"].reserve_left
    assert {len(harness.round(drift=0.6)) for _ in range(5)} == {10}
