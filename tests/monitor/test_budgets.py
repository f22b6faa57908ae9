from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from leadline.config import ModelConfig
from leadline.monitor.sampling.budget import Budgets
from leadline.monitor.sampling.traffic import TrafficLog
from tests.support.streams import MIDNIGHT, MonitorHarness


def spend_all(
    budget, traffic, *, start=MIDNIGHT, round_length=60.0, purpose="audit", phase=0.0, **settings
):
    """Return when each token is spent, if every token finds a use."""
    settings |= {purpose: {"budget": budget}, "round": round_length}
    budgets = Budgets(
        ModelConfig(classes=["no", "yes"], **settings), {}, TrafficLog(), start, phase
    )
    times, waiting = [], 0
    for number, count in enumerate(traffic, 1):
        now, waiting = start + number * round_length + 0.01, waiting + count
        budgets.accrue(now, round_length, count, waiting, ())
        tokens = budgets.tokens(purpose) if waiting or purpose == "verify" else 0
        for _ in range(tokens):
            budgets.spend(purpose)
            times.append(now)
        if tokens or purpose == "verify":
            budgets.close(purpose)
            waiting *= budgets.in_batch
    return times


@given(
    cap=st.integers(1, 500),
    traffic=st.lists(st.sampled_from([0, 1, 30, 10_000]), max_size=200),
    start=st.floats(0, 3600),
    round_length=st.sampled_from([7.0, 60.0, 900.0, 5000.0]),
    purpose=st.sampled_from(["audit", "verify"]),
    phase=st.floats(0, 1, exclude_max=True),
)
def test_no_period_spends_more_than_its_cap(cap, traffic, start, round_length, purpose, phase):
    options = {
        "start": MIDNIGHT + start,
        "round_length": round_length,
        "purpose": purpose,
        "phase": phase,
    }
    by_hour = Counter(time // 3600 for time in spend_all(f"{cap}/hour", traffic, **options))
    assert max(by_hour.values(), default=0) <= cap


@pytest.mark.parametrize("purpose", ["audit", "verify"])
def test_models_in_other_phases_spend_as_much_in_other_rounds(purpose):
    models = [
        spend_all("50/day", [40] * (3 * 1440 - 1), purpose=purpose, phase=n / 8) for n in range(8)
    ]

    for times in models:
        assert list(Counter((time - MIDNIGHT) // 86_400 for time in times).values()) == [50] * 3
    third_day = Counter(time for times in models for time in times if time > MIDNIGHT + 49 * 3600)
    assert max(third_day.values()) <= 2


@pytest.mark.parametrize("cap", [50, 50_000])
def test_a_daily_budget_is_used_up_and_spread_over_the_day(cap):
    times = spend_all(f"{cap}/day", [40] * 1439)
    quarters = Counter((time - MIDNIGHT) // 21_600 for time in times)
    assert len(times) == cap
    assert all(count == pytest.approx(cap / 4, rel=0.1) for count in quarters.values())


def test_busy_rounds_get_more_of_the_budget():
    times = spend_all("6000/hour", [1000, 100] * 60)
    busy = sum((time - MIDNIGHT) // 60 % 2 == 1 for time in times)
    assert busy > 3 * (len(times) - busy)


def test_starting_late_in_the_day_does_not_spend_the_whole_days_budget():
    assert len(spend_all("480/day", [40] * 59, start=MIDNIGHT + 23 * 3600)) == 20


@pytest.mark.parametrize(("budget", "most"), [(0.25, 1), (2.5, 3), (7, 7)])
def test_a_budget_per_round_may_be_a_fraction(budget, most):
    times = spend_all(f"{budget}/round", [100] * 100)
    assert len(times) == 100 * budget
    assert max(Counter(times).values()) == most


def test_a_restart_spends_nothing_twice():
    harness = MonitorHarness(audit={"budget": "30/hour"}, verify={"budget": "12/hour"})
    for _ in range(59):
        harness.round(20)
        harness.restart()
    assert Counter(request.purpose for request in harness.requests) == {"audit": 30, "verify": 12}


def test_rounds_without_a_token_keep_their_chance_of_being_audited():
    drawn_from = Counter()
    harness = MonitorHarness(audit={"budget": "0.25/round"}, pool={"uniform": 10})
    harness.round(30)
    for _ in range(480):
        for request in harness.round(30):
            drawn_from[int(request.item_id.split("-")[1]) // 30 % 4] += 1
    assert len(drawn_from) == 4
    assert min(drawn_from.values()) > 15


def test_a_pool_that_waits_for_a_token_gets_one_though_the_traffic_has_stopped():
    harness = MonitorHarness(audit={"budget": "50/day"}, window="24h")
    harness.round(20)
    assert harness.round(20) == []
    [request] = [request for _ in range(120) for request in harness.round(0)]
    assert 20 <= int(request.item_id.split("-")[1]) < 40


@pytest.mark.parametrize("hour", [0, 7.3, 23])
def test_the_budget_left_is_what_can_still_be_spent(hour):
    harness = MonitorHarness(start=MIDNIGHT + hour * 3600, verify={"budget": "48/day"}, round="10m")
    left = harness.report().spending["verify"].budget_left
    while harness.now + 600 < MIDNIGHT + 86_400:
        harness.round(3, answer=False)
    assert len(harness.requests) == left
    assert harness.report().spending["verify"].budget_left == 0
