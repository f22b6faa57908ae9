"""The selector's clock is wrong for a while, and then right again."""

from itertools import product

import pytest

from leadline.config.values import DAY, HOUR
from leadline.readers import ModelReader
from tests.support.pipeline import MODEL, prediction
from tests.support.streams import MIDNIGHT, MonitorHarness

YEAR = 365 * DAY
SETTINGS = MODEL | {"audit": {"budget": "7200/day"}, "verify": None}


def work(pipeline, rounds):
    """Return how many requests each round made. Each is answered."""
    asked = []
    for _ in range(rounds):
        first = len(pipeline.sent)
        pipeline.sent += [prediction(first + number) for number in range(30)]
        pipeline.predict(pipeline.sent[first:])
        pipeline.tick()
        requests = pipeline.open_requests()
        pipeline.label([{"request_id": one["request_id"], "label": "ham"} for one in requests])
        asked.append(len(requests))
    return asked


def stored(pipeline):
    reader = ModelReader(pipeline.store, "mail")
    labels = {task.key: task.label for task in reader.all_tasks() if task.label is not None}
    return labels, sum(period.counts.predictions for period in reader.periods())


@pytest.mark.parametrize(
    ("pipeline", "jump", "wrong_rounds"),
    [*product(["embedded"], [2 * HOUR, YEAR, -2 * HOUR], [0, 3]), ("kafka and redis", YEAR, 3)],
    indirect=["pipeline"],
)
def test_it_recovers_with_the_clock_says_so_and_deletes_nothing(pipeline, jump, wrong_rounds):
    pipeline.sent = []
    pipeline.restart(mail=SETTINGS)
    work(pipeline, 3)
    before, (labels, predictions) = pipeline.report(), stored(pipeline)

    pipeline.now += jump
    pipeline.selector.step()
    for _ in range(wrong_rounds):
        pipeline.tick()
    assert not pipeline.report().is_fresh(pipeline.now - jump)
    pipeline.now -= jump
    pipeline.restart()

    returned = pipeline.report()
    assert returned.is_fresh(pipeline.now)
    assert (returned.audit, returned.window_predictions) == (pytest.approx(before.audit), 90)
    assert returned.clock_steps_back_total == 1
    assert returned.clock_stepped_back_by == pytest.approx(abs(jump), abs=61)
    assert stored(pipeline) == (labels, predictions)
    assert min(work(pipeline, 3)) >= 2
    assert pipeline.report().window_predictions == 180


def test_requests_that_were_open_stay_open_over_a_jump(pipeline):
    pipeline.predict([prediction(number) for number in range(30)])
    pipeline.tick()
    waiting = {one["request_id"] for one in pipeline.open_requests()}

    pipeline.now += YEAR
    pipeline.tick()
    pipeline.tick()
    pipeline.now -= YEAR
    pipeline.selector.step()

    assert waiting <= {one["request_id"] for one in pipeline.open_requests()}


@pytest.mark.parametrize(
    ("hour", "days"), [(0.25, 1), (5.75, 1), (11.75, 1), (17.75, 1), (20, 1), (23.75, 2)]
)
def test_a_clock_that_jumps_to_and_fro_buys_no_more_than_the_budget(open_pipeline, hour, days):
    start = MIDNIGHT + hour * HOUR
    pipeline = open_pipeline(start, mail=SETTINGS | {"audit": {"budget": "10/day"}})
    for number in range(12):
        pipeline.predict([prediction(100 * number + row, timestamp=start) for row in range(30)])
        pipeline.now += DAY if number % 2 == 0 else -DAY
        for _ in range(3):
            pipeline.tick()
    assert 0 < pipeline.report().spending["audit"].requests_total <= 10 * days


def jump(harness, seconds):
    harness.now += seconds
    harness.monitor.follow_clock(harness.now)
    harness.commit()


def spend(harness, rounds):
    """Return how many requests so many rounds made."""
    asked = 0
    for _ in range(rounds):
        asked += len(harness.round(20))
        jump(harness, 0)
    return asked


@pytest.mark.parametrize("hour", [11.75, 17.75])
@pytest.mark.parametrize("days_off", [(1, 0, -3, 0), (-2, 1, 0), (1, -3), (2, 0, 1, 0)], ids=str)
def test_a_clock_that_is_wrong_both_ways_is_paid_once_for_each_day_ahead(hour, days_off):
    harness = MonitorHarness(start=MIDNIGHT + hour * HOUR, audit={"budget": "10/day"})
    on_first_day, offset = spend(harness, 3), 0
    for days in days_off * 8:
        jump(harness, days * DAY - offset)
        offset = days * DAY
        spend(harness, 3)

    assert 0 < len(harness.requests) <= on_first_day + 10 * sum(days > 0 for days in days_off)


@pytest.mark.parametrize(
    "steps",
    [(-90, 90, 3 * HOUR), (-90, 90, 30 * DAY + 3 * HOUR), (-3 * DAY, 3 * DAY, 3 * HOUR)],
    ids=str,
)
def test_a_stop_past_midnight_brings_the_new_budget_even_after_a_step_back(steps):
    harness = MonitorHarness(round="30m", window="1d", audit={"budget": "24/day"})
    spend(harness, 44)
    for step in steps:
        jump(harness, step)

    assert spend(harness, 44) >= 20
