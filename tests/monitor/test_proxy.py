"""Two-phase draws are unbiased whatever the proxy says, and keep to both budgets."""

from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from leadline.config import ModelConfig
from leadline.connectors.logs import Example
from leadline.monitor.state.tables import StateTable
from leadline.records import LabelEvent
from leadline.replay.simulation import Simulation, Traffic
from tests.support.streams import MonitorHarness, Stream

PROXIES = {
    "good": lambda rng, item, truth: truth ^ (rng.random() < 0.05),
    "random": lambda rng, item, truth: int(rng.integers(2)),
    "always agrees": lambda rng, item, truth: item.predicted,
    "always wrong": lambda rng, item, truth: 1 - truth,
    "silent on mistakes": lambda rng, item, truth: truth if truth == item.predicted else None,
}


def windows(proxy, count):
    """The truth and the report of consecutive windows."""
    config = ModelConfig(
        classes=("no", "yes"),
        window="1m",
        segments=["shop"],
        audit={"budget": "40/round"},
        proxy=proxy and {"budget": "200/round"},
    )
    simulation, stream = Simulation(config, detail="breakdown"), Stream()
    answer = PROXIES.get(proxy, lambda *_: None)
    for _ in range(count):
        truths = [(one, stream.truth[one.id]) for one in stream.items(400, drift=0.04)]
        examples = [Example(*pair, answer(stream.rng, *pair)) for pair in truths]
        end = simulation.step(Traffic(examples))
        in_shop = np.mean([one.wrong for one in examples if one.record.features["shop"] == "a"])
        yield end.true_error, in_shop, end.report


@pytest.mark.parametrize("proxy", PROXIES)
def test_no_proxy_biases_an_estimate_or_breaks_its_interval(proxy):
    results = list(windows(proxy, 120))
    misses = np.array([report.audit - truth for truth, _, report in results])
    assert abs(misses.mean()) < 3 * misses.std() / np.sqrt(len(misses))
    assert np.mean([report.lower <= truth <= report.upper for truth, _, report in results]) >= 0.9
    shops = [(truth, report.breakdown.segments["shop"]["a"].error) for _, truth, report in results]
    assert np.mean([one.lower <= truth <= one.upper for truth, one in shops]) >= 0.9


def test_a_good_proxy_saves_labels_and_the_report_says_how_many():
    with_proxy, without = (list(windows(proxy, 120)) for proxy in ("good", None))
    errors = [
        sum((one.audit - truth) ** 2 for truth, _, one in run) for run in (without, with_proxy)
    ]
    assert errors[0] / errors[1] > 1.6
    claimed = np.mean([report.proxy.label_worth for *_, report in with_proxy[20:]])
    assert claimed == pytest.approx(errors[0] / errors[1], rel=0.4)
    accuracies = [report.proxy.accuracy.value for *_, report in with_proxy]
    assert np.mean(accuracies) == pytest.approx(0.95, abs=0.02)


@given(
    st.lists(
        st.tuples(
            st.sampled_from([0, 3, 40]), st.sampled_from(["none", "one", "all"]), st.booleans()
        ),
        max_size=12,
    ),
    st.sampled_from(["2/round", "2/minute", "0.5/round"]),
)
@settings(deadline=None, max_examples=40)
def test_however_late_the_proxy_is_no_round_passes_a_budget_and_nothing_waits_for_ever(
    steps, budget
):
    harness = MonitorHarness(audit={"budget": budget}, proxy={"budget": "7/round", "timeout": "3m"})
    unanswered = []
    for count, answers, restart in [*steps, *[(0, "none", False)] * 8]:
        unanswered += [one for one in harness.round(count, answer=False) if one.purpose == "proxy"]
        if restart:
            harness.restart()
        for _ in range(
            {"none": 0, "one": min(len(unanswered), 1), "all": len(unanswered)}[answers]
        ):
            harness.receive(
                LabelEvent(1, harness.now, "", unanswered.pop().request_id, None, "proxy")
            )
        harness.requests += harness.monitor.finish_draws(harness.now)
        by_purpose = Counter(one.purpose for one in harness.requests)
        report = harness.report()
        assert report.spending["audit"].requests_total == by_purpose["audit"]
        assert report.proxy.spending.requests_total == by_purpose["proxy"]

    caps = {"audit": 1 if budget == "0.5/round" else 2, "proxy": 7}
    spent = Counter((one.purpose, one.issued_at) for one in harness.requests)
    assert all(count <= caps[purpose] for (purpose, _), count in spent.items())
    assert len({one.request_id for one in harness.requests}) == len(harness.requests)
    assert bool(spent) <= any(purpose == "audit" for purpose, _ in spent)
    assert not any(
        harness.commit()[one] for one in (StateTable.SCREENED, StateTable.PROXY_REQUESTS)
    )


@pytest.mark.parametrize("second_opinions", [False, True])
@pytest.mark.parametrize("change", [{}, {"proxy": None}], ids=["it returns", "it is removed"])
def test_the_estimate_catches_up_after_an_outage_and_no_round_passes_the_cap(
    change, second_opinions
):
    harness = MonitorHarness(
        audit={"budget": "4/round", "reserve": "600/week"},
        proxy={"budget": "12/round"},
        second_opinions=second_opinions,
    )
    for number in range(40):
        if number == 6:
            harness.restart(**change)
        requests = harness.round(60, answer=False, drift=0.2)
        for request in requests if number >= 6 else ():
            if request.purpose == "proxy":
                harness.receive(LabelEvent(0, harness.now, "", request.request_id, None, "proxy"))
        requests = [one for one in requests if one.purpose == "audit"]
        requests += harness.monitor.finish_draws(harness.now)
        assert len(requests) <= 4
        for request in requests:
            harness.answer(request)
    assert harness.now - harness.report().covers_until <= 4 * 60


def test_budgets_per_day_are_both_spent_at_an_even_pace():
    harness = MonitorHarness(
        round="30m", window="1d", audit={"budget": "40/day"}, proxy={"budget": "300/day"}
    )
    for _ in range(96):
        for request in harness.round(30, answer=False):
            if request.purpose == "proxy":
                harness.receive(LabelEvent(0, harness.now, "", request.request_id, None, "proxy"))
        harness.requests += harness.monitor.finish_draws(harness.now)
    day = [one for one in harness.requests if harness.now - 86400 <= one.issued_at < harness.now]
    spent = Counter(one.purpose for one in day)
    assert (38 <= spent["audit"] <= 40, 270 <= spent["proxy"] <= 300) == (True, True)
