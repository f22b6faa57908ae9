import numpy as np
import pytest
from msgspec.structs import astuple

from leadline.stats.estimators.evidence import Estimate, Evidence, audit_estimate, combine
from leadline.stats.estimators.headline import Bins, headline
from tests.support.audits import auditor_for, evidence_of, pool


def audited(kinds, rng, strategy="lse", *, scored=True):
    """A bin of one round for each kind of model, and each round's true error."""
    auditor, bins, truths = auditor_for(pool(300, rng)[0], rng, strategy), [], []
    for kind in kinds:
        rows, wrong = pool(300, rng, **kind)
        if not scored:
            rows.model_error_prob[:] = np.nan
        draw = auditor.draw(rows, 15, rng)
        auditor.learn(rows.take(draw.picked), wrong[draw.picked])
        bins.append((rows.model_error_prob.mean(), evidence_of(draw, rows, wrong)))
        truths.append(wrong.mean())
    return bins, truths


def aged(bins):
    probs, evidence = zip(*bins, strict=True)
    ages, sums = np.arange(len(bins))[::-1] / 10, np.array(list(map(astuple, evidence)))
    return Bins(ages, np.full(len(bins), 300), np.array(probs), sums.T)


def estimates(bins):
    audit = audit_estimate(combine(evidence for _, evidence in bins[-10:]))
    return headline(aged(bins), audit), audit


def mean_squared_errors(kinds, runs, first=10, **settings):
    """The headline's and the audit's mean squared errors, over windows ending from ``first`` on."""
    errors = []
    for seed in range(runs):
        bins, truths = audited(kinds, np.random.default_rng(seed), **settings)
        for end in range(first, len(bins) + 1, 5):
            value, audit = estimates(bins[:end])
            assert audit.lower <= value <= audit.upper
            errors.append(np.array([value, audit.value]) - np.mean(truths[end - 10 : end]))
    return np.square(errors).mean(axis=0)


def test_on_a_calibrated_model_the_headline_is_far_closer_than_the_audit():
    smoothed, plain = mean_squared_errors([{}] * 40, runs=10)
    assert 3 * smoothed < plain


@pytest.mark.parametrize("settings", [{}, {"strategy": "random"}, {"scored": False}], ids=str)
def test_a_steady_gap_is_learnt_from_earlier_windows(settings):
    smoothed, plain = mean_squared_errors(
        [{"overconfidence": 1.0}] * 50, runs=8, first=30, **settings
    )
    assert smoothed < 0.8 * plain


@pytest.mark.parametrize("settings", [{}, {"strategy": "random"}, {"scored": False}], ids=str)
def test_the_headline_follows_a_collapse_that_the_model_does_not_notice(settings):
    kinds = [{}] * 20 + [{"drift": 0.4}] * 10
    smoothed, _ = mean_squared_errors(kinds, runs=6, first=30, **settings)
    assert np.sqrt(smoothed) < 0.07  # The error rises by 0.33.


def test_rounds_without_labels_move_the_headline_by_their_model_error_prob():
    bins, _ = audited([{}] * 20, np.random.default_rng(0))

    def with_newest(model_error_prob):
        waiting = [(model_error_prob, Evidence())] * 5
        return headline(aged(bins + waiting), Estimate(0.16, 0.0, 1.0))

    assert with_newest(0.36) - with_newest(0.16) == pytest.approx(0.1, abs=0.01)
