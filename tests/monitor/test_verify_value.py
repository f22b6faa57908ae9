"""With ``verify.value``, verification goes by expected value and reports the value it confirms."""

import math

import pytest

from leadline.config import ModelConfig
from leadline.monitor.sampling.value import value_of
from leadline.records import PredictionRecord
from tests.support.streams import MonitorHarness


def harness_of(strategy="gp-ucb", budget=2, **settings):
    verify = {"strategy": strategy, "budget": f"{budget}/round", "value": "amount"}
    return MonitorHarness(verify=verify, **settings)


def payments(harness, *scores_and_amounts):
    """Each is a fraud, and is named by its position."""
    records = []
    for score, amount in scores_and_amounts:
        name = str(len(harness.stream.truth))
        harness.stream.truth[name] = 1
        scored = int(score >= 0.5), min(score, 1 - score)
        records.append(PredictionRecord(name, harness.now, *scored, features={"amount": amount}))
    return records


def asked(requests):
    return [int(request.item_id) for request in requests]


@pytest.mark.parametrize(
    ("feature", "value"),
    [
        *[(12, 12), (12.5, 12.5), (" 12.50", 12.5), ("1e3", 1000), (0, 0), (-3, 0), ("-3", 0)],
        *[(one, None) for one in (None, True, "", "$12", "1,200", "nan", "inf", math.nan, [1])],
        *[(one, None) for one in (1e300, -1e300, 10**400)],
    ],
    ids=lambda one: repr(one)[:8],
)
def test_a_value_is_a_number_that_could_be_an_amount(feature, value):
    config = ModelConfig(classes=[0, 1], verify={"budget": "1/day", "value": "amount"})
    record = PredictionRecord("a", 0, 1, 0.1, features={"amount": feature})

    assert value_of(record, config) == value
    assert value_of(record.replace(features=[feature]), config) is None
    assert value_of(record, ModelConfig(classes=[0, 1], verify={"budget": "1/day"})) is None


@pytest.mark.parametrize("strategy", ["gp-ucb", "top-score", "greedy", "ucb"])
def test_neither_the_score_nor_the_amount_decides_alone(strategy):
    harness = harness_of(strategy)
    items = payments(harness, (0.99, 5), (0.4, 900), (1e-5, 300), (0.8, "200"), (0.9, -5000))

    assert asked(harness.seal(items)) == [1, 3]


def test_a_missing_amount_ranks_as_a_usual_one_and_adds_nothing():
    harness = harness_of("top-score")
    items = payments(harness, (0.5, 90), (0.5, 100), (0.5, 110), (0.9, None), (0.1, 1e300))

    requests = harness.seal(items)
    for request in requests:
        harness.answer(request)

    verification = harness.report().verification
    assert asked(requests) == [3, 2]
    assert (verification.value, verification.valued_share) == (110, 0.5)


@pytest.mark.parametrize("amount", [None, "n/a", -20])
def test_a_feature_that_is_never_usable_shows_at_once_and_leaves_the_scores_order(amount):
    harness = harness_of("top-score", pool={"uniform": 1, "top": 3})
    items = payments(harness, *((score / 100, amount) for score in range(100)))

    assert asked(harness.seal(items)) == [99, 98]
    assert harness.report().verification.valued_share == 0


def test_a_full_pool_keeps_a_large_amount_that_was_predicted_negative():
    harness = harness_of(budget=1, pool={"uniform": 1, "top": 5})
    items = payments(harness, *[(0.9, 10)] * 300, (0.2, 5000))

    assert asked(harness.seal(items)) == [300]


def test_a_class_whose_small_amounts_were_turned_away_is_not_taken_to_be_whole():
    harness = harness_of(pool={"uniform": 1, "top": 5})
    rule = harness.monitor.pool_rule
    pool = rule.pool(payments(harness, *[(0.9, 1)] * 3, *[(0.2, 5000)] * 50))

    assert sum(one.record.predicted for one in (*pool.uniform, *pool.top)) < 3
    assert rule.whole_class(pool) is None


def test_a_correction_takes_back_what_was_added_though_the_setting_has_changed():
    harness = harness_of()
    large, small = harness.seal(payments(harness, (0.9, 700), (0.9, 40)))
    for request in (large, small, large):
        harness.answer(request)
    before = harness.report().verification

    harness.restart(verify={"budget": "2/round", "value": "other"})
    harness.answer(large, "false", at=harness.now + 1)

    after = harness.report().verification
    assert (before.value, before.total_value) == (740, 740)
    assert (after.value, after.total_value) == (40, 40)


def test_the_running_total_outlives_the_window():
    harness = harness_of()
    harness.answer(*harness.seal(payments(harness, (0.9, 700))))
    for _ in range(60):
        harness.seal([])

    verification = harness.report().verification
    assert (verification.labels, verification.value, verification.total_value) == (0, 0, 700)
