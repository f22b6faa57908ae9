import numpy as np
import pytest
from scipy.spatial.distance import pdist, squareform
from scipy.special import expit

from leadline.stats.surrogates.error_model import Surrogate, divergence
from leadline.stats.surrogates.gp import LinearBasis, LogitGPs, RadialBasis
from tests.support.audits import pool


def trained_surrogate(rng, count=600, **kind):
    rows, wrong = pool(count, rng, **kind)
    surrogate = Surrogate(rows, 2, rng, drifting=True)
    surrogate.learn(rows, wrong)
    return surrogate


def test_a_batch_update_equals_one_update_per_label():
    rng = np.random.default_rng(0)
    basis, prior = rng.normal(size=(150, 6)).astype(np.float32), rng.normal(size=150)
    outcome = rng.random(150) < 0.3
    together, singly = (LogitGPs(np.ones((1, 6))) for _ in range(2))
    together.learn(basis, prior, outcome)
    for row in range(150):
        singly.learn(basis[[row]], prior[[row]], outcome[[row]])

    assert np.allclose(together.predict(basis, prior), singly.predict(basis, prior), atol=1e-4)


def test_a_gp_finds_the_weights_behind_its_labels():
    rng = np.random.default_rng(0)
    basis, weights = rng.normal(size=(3000, 3)).astype(np.float32), np.array([1.0, -0.5, 0.0])
    gp = LogitGPs(np.ones((1, 3)))
    gp.learn(basis, np.zeros(3000), rng.random(3000) < expit(basis @ weights))
    [mean], variance = gp.predict(np.eye(3, dtype=np.float32), np.zeros(3))

    assert mean == pytest.approx(weights, abs=0.15)
    assert variance.max() < 0.01


def test_only_a_gp_with_a_short_memory_follows_a_reversal():
    def posterior_mean(gp):
        for outcome in [False, False, False, True] * 300 + [True, True, True, False] * 100:
            gp.learn(np.ones((1, 1), np.float32), np.zeros(1), np.array([outcome]))
        return gp.predict(np.ones((1, 1), np.float32), np.zeros(1))[0].item()

    scales = np.ones((1, 1))
    assert posterior_mean(LogitGPs(scales)) < 0 < posterior_mean(LogitGPs(scales, memory=200))


def test_each_of_several_gps_learns_as_it_would_alone_on_a_scaled_basis():
    rng = np.random.default_rng(0)
    basis, priors = rng.normal(size=(150, 6)).astype(np.float32), rng.normal(size=(2, 150))
    outcome, scales, memories = rng.random(150) < 0.3, rng.uniform(0.1, 2, (2, 6)), [100, 900]
    several = LogitGPs(scales, np.array(memories), independent=2)
    together = np.array([several.learn(basis, priors, outcome), *several.predict(basis, priors)])

    for at, (scale, prior, memory) in enumerate(zip(scales, priors, memories, strict=True)):
        gp, own = LogitGPs(np.ones((1, 6)), memory, independent=2), basis * scale.astype(np.float32)
        alone = np.vstack([gp.learn(own, prior, outcome), *gp.predict(own, prior)])
        assert together[:, at] == pytest.approx(alone, abs=1e-4)


def test_the_radial_basis_reproduces_its_kernel():
    rng = np.random.default_rng(0)
    sample = rng.normal(size=(30, 5)).astype(np.float32)
    basis, squared = RadialBasis(sample, 30, rng)(sample), pdist(sample, "sqeuclidean")
    kernel = np.exp(-0.5 * squareform(squared) / np.median(squared))
    assert np.allclose(basis @ basis.T, kernel, atol=0.01)


def test_an_embedding_is_cut_to_the_directions_in_which_it_varies():
    rng = np.random.default_rng(0)
    sample = (rng.normal(size=(200, 4)) @ rng.normal(size=(4, 768))).astype(np.float32)
    basis = LinearBasis(sample, 8)(sample)

    assert basis.shape == (200, 8)
    assert np.corrcoef(pdist(basis), pdist(sample))[0, 1] > 0.999


def test_the_forecast_stays_close_to_a_calibrated_model():
    rng = np.random.default_rng(0)
    rows, _ = pool(1000, rng)
    assert divergence(trained_surrogate(rng).forecast(rows), rows.model_error_prob) < 0.02


def test_the_forecast_corrects_an_overconfident_model():
    rng = np.random.default_rng(0)
    rows, wrong = pool(4000, rng, overconfidence=2.0)
    forecast = trained_surrogate(rng, overconfidence=2.0).forecast(rows)

    assert forecast.mean() == pytest.approx(wrong.mean(), abs=0.04)
    assert divergence(forecast, rows.model_error_prob) > 0.1


def test_confident_mistakes_are_found_by_their_features():
    rng = np.random.default_rng(0)
    rows, _ = pool(2000, rng, drift=0.2)
    forecast = trained_surrogate(rng, drift=0.2).forecast(rows)
    assert forecast[rows.inputs[:, 1] < -1].mean() > 3 * forecast[rows.inputs[:, 1] > 0].mean()
