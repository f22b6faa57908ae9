"""ROC AUC, average precision and calibration in a monitor's report, and limits on them."""

import numpy as np
import pytest

from tests.stats.test_score_alarm import EXACT
from tests.support.streams import MonitorHarness

LIMITS = [
    {"metric": "roc_auc", "limit": 0.85},
    {"metric": "average_precision", "limit": 0.85},
    {"metric": "calibration_error", "limit": 0.1},
]


def label_round(harness, items):
    for request in harness.seal(items):
        harness.answer(request)


def audited(seed, budget, **traffic):
    """Each metric's interval, and its true value."""
    harness, items = MonitorHarness(seed, audit={"budget": f"{budget}/round"}), []
    for _ in range(3):
        items += (new := harness.items(400, **traffic))
        label_round(harness, new)
    score = np.array([abs(one.predicted - one.model_error_prob) for one in items])
    positive = np.array([harness.stream.truth[one.id] for one in items])
    breakdown = harness.report().breakdown
    return {name: (getattr(breakdown, name), of(positive, score)) for name, of in EXACT.items()}


def test_with_everything_labelled_they_equal_scikit_learns():
    for name, (interval, truth) in audited(0, 400, drift=0.05).items():
        assert (interval.lower, interval.upper) == pytest.approx((truth, truth), abs=1e-5), name


def test_intervals_cover_the_truth_though_the_audit_seldom_picks_confident_mistakes():
    runs = [audited(seed, 50, drift=0.05) for seed in range(40)]
    for name in EXACT:
        pairs = [run[name] for run in runs]
        assert np.mean([one.lower <= truth <= one.upper for one, truth in pairs]) >= 0.9, name
        assert np.mean([one.upper - one.lower for one, _ in pairs]) < 0.25, name


def test_limits_fire_survive_a_restart_and_clear():
    harness = MonitorHarness(audit={"budget": "60/round"}, limits=LIMITS, window="5m")

    def breached(rounds, **traffic):
        for _ in range(rounds):
            harness.round(**traffic)
        harness.restart()
        return [one.breached for one in harness.report().breakdown.limits]

    assert breached(6) == [False] * 3
    assert breached(10, drift=0.35) == [True] * 3
    assert "The ROC AUC has been past its limit of 0.85" in harness.report().health_reason
    assert breached(25) == [False] * 3


def test_a_limit_on_a_segments_scores_watches_that_segment_alone():
    limits = [LIMITS[0] | {"segment": "shop", "value": one} for one in "ab"]
    harness = MonitorHarness(audit={"budget": "60/round"}, segments=["shop"], limits=limits)
    for _ in range(10):
        failing = [one for one in harness.items(200, drift=0.5) if one.features["shop"] == "a"]
        label_round(harness, failing + [x for x in harness.items(200) if x.features["shop"] != "a"])

    assert [one.breached for one in harness.report().breakdown.limits] == [True, False]


def test_predictions_without_scores_have_no_such_metrics_and_their_limits_do_not_look_kept():
    harness = MonitorHarness(audit={"budget": "40/round"}, limits=LIMITS)
    for _ in range(3):
        label_round(harness, [one.replace(model_error_prob=None) for one in harness.items(200)])

    report = harness.report()
    assert report.error is not None
    assert [getattr(report.breakdown, name) for name in EXACT] == [None] * 3
    assert report.health == "uncertain"
    assert "limit on the scores is not watched" in report.health_reason
