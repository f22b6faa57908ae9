"""The headline estimate: the model's mean ``model_error_prob``, corrected by the labels.

That mean is precise, but biased under drift. The audit estimate is unbiased, but noisy. Their gap
is smoothed over time by Gaussian processes. Each kernel is a constant offset plus a drift term,
with its own variances and timescale. The kernels are averaged by their marginal likelihood.

The variances scale with the divergence of the surrogate's forecast from ``model_error_prob``. The
surrogate sees individual labels, so it tells a calibrated model from a drifting one long before the
means do.

An incident or its repair breaks that smoothness. So each kernel also comes with a change point at
each of several ages, after which the bins on one side say little about those on the other.
"""

import math
from typing import Any, NamedTuple

import numpy as np

from leadline.stats.estimators.evidence import Estimate, Evidence
from leadline.stats.rows import Bools, Floats

# Each maps a hyperparameter to its prior weight. Variances are multiples of the gap's scale.
_OFFSET_VARIANCES = {0.1: 0.45, 1.0: 0.45, 10.0: 0.1}
_DRIFT_TIMESCALES = {0.3: 0.3, 2.0: 0.7}
"""The drift's correlation time, in windows."""
_DRIFT_VARIANCE, _DRIFT_PRIOR = 0.2, 0.75
_OFFSETS = np.array(list(_OFFSET_VARIANCES))[:, None, None, None]
_TIMESCALES = np.array(list(_DRIFT_TIMESCALES))[:, None]
_KERNEL_PRIORS = np.outer(
    list(_OFFSET_VARIANCES.values()),
    [1 - _DRIFT_PRIOR, *(_DRIFT_PRIOR * one for one in _DRIFT_TIMESCALES.values())],
).ravel()
_OLDEST = 100.0
"""Older bins count as this old, so that no ratio of correlations overflows."""

_CHANGE_AGES = np.array([1, 2, 3, 4, 6, 9]) - 1e-6
"""Whole windows only: within a day, every bad night would look like an incident."""
_CHANGE_PRIOR = 0.1
"""The chance that there is a change point among the bins at all."""
_CHANGES = 2 * len(_CHANGE_AGES)
_LOG_PRIOR = np.log(
    np.outer([1 - _CHANGE_PRIOR, *[_CHANGE_PRIOR / _CHANGES] * _CHANGES], _KERNEL_PRIORS)
)[:, None]
_CHANGE_VARIANCE = 0.1
"""Of the jump, as a multiple of one label's: a deviation of 7 points at an error of 5%."""

_NOISE_DIVERGENCE = 0.02
"""A divergence below this is mostly the surrogate's own noise."""
_RECENT_BINS = 2
_FALLBACK_SCALES = np.array([0.001, 0.03, 1.0])
"""The scales to average over when no divergence is available."""
_OVERCONFIDENCE = 0.2
"""The gap's prior mean, in deviations: models err more often than they think, seldom less."""
_GROUP_AGES = np.array([0.2, 0.4, 0.6, 0.8, 1, 2, 3, 4, 6, 9]) - 1e-6
"""Bins are averaged between these ages, which keeps the matrices small at no loss of accuracy."""
_MIN_RATE = 0.005
_MIN_NOISE = 1e-9
_JITTER = 1e-13
"""More than the rounding of a covariance, which must stay positive definite."""


class Bins(NamedTuple):
    """Stretches of rounds, each about a tenth of a window long. They go oldest first."""

    age: Floats
    """In windows. Below 1 is inside the current window."""
    traffic: Floats
    model_error_prob: Floats
    """The mean over the traffic, or NaN."""
    evidence: Floats
    """Of the settled draws only. It has a row for each field of ``Evidence``."""


def headline(bins: Bins, audit: Estimate) -> float:
    """Estimate the window's error, clipped to the interval of ``audit``."""
    window = (bins.age < 1) & (bins.traffic > 0)
    scored = not np.isnan(bins.model_error_prob[window]).any()
    every = _columns(bins.evidence)
    seen = (every.answered > 0) & ((every.scored > 0) | (not scored))
    value = audit.value
    if window.any() and seen.any():
        value = _smoothed(bins, window, seen, value, scored)
    return min(max(value, audit.lower), audit.upper)


def _columns(evidence: Floats) -> Any:
    """Return an ``Evidence`` that has an array for each sum."""
    return Evidence(*evidence)


def _smoothed(bins: Bins, window: Bools, seen: Bools, audited: float, scored: bool) -> float:
    evidence, seen_ages = _columns(bins.evidence[:, seen]), bins.age[seen]
    traffic, errors = evidence.traffic, evidence.error
    share = bins.traffic[window] / (bins.traffic @ window)
    if scored:
        baseline = float(share @ bins.model_error_prob[window])
        gaps = errors - evidence.model_error_prob / evidence.scored
    else:
        baseline = float(errors @ traffic / traffic.sum())
        gaps = errors - baseline

    # Each row averages some bins: first the groups that were observed, and last the window.
    ages = np.concatenate([seen_ages, bins.age[window]])
    group = _GROUP_AGES.searchsorted(seen_ages)
    groups = (np.bincount(group).nonzero()[0][:, None] == group) * traffic
    groups /= groups.sum(axis=1, keepdims=True)
    averages = np.zeros((len(groups) + 1, len(ages)))
    averages[:-1, : len(group)], averages[-1, len(group) :] = groups, share

    # The audit alone can read zero by chance, and would then rule out any gap.
    is_forecast = (seen_ages < 1) & (evidence.forecast != 0)
    forecast_traffic = traffic @ is_forecast
    expected = evidence.forecast @ is_forecast / forecast_traffic if forecast_traffic else baseline
    rate = min(max((audited + float(expected)) / 2, _MIN_RATE), 1 - _MIN_RATE)
    scales, prior_mean = _FALLBACK_SCALES * rate * (1 - rate), 0.0
    if scored and evidence.forecast[-1]:
        divergence = sum(evidence.divergence[-_RECENT_BINS:]) / sum(traffic[-_RECENT_BINS:])
        scale = rate * (1 - rate) * divergence**2 / (divergence + _NOISE_DIVERGENCE)
        scales, prior_mean = np.array([scale]), _OVERCONFIDENCE * math.sqrt(scale)
    covariances = np.multiply.outer(scales, _covariances(ages, averages))
    jumps = _CHANGE_VARIANCE * rate * (1 - rate) * _jumps(ages, averages)
    noise = groups**2 @ _noise(evidence, rate)
    covariances = covariances + jumps[:, None, None]
    return baseline + prior_mean + _posterior_mean(covariances, groups @ gaps - prior_mean, noise)


def _noise(evidence: Any, rate: float) -> Floats:
    """Each bin's noise variance, pooled over bins.

    A bin's own variance would be too low if its labels happened to include no mistake.
    """
    labels = evidence.answered
    forecast = evidence.expected_variance * evidence.requested / evidence.traffic**2
    expected = np.where(evidence.forecast, forecast, rate * (1 - rate))
    of_one_label = float((evidence.variance * labels + expected) @ labels / (2 * labels.sum()))
    noise: Floats = max(of_one_label, _MIN_NOISE) / labels
    return noise


def _covariances(ages: Floats, averages: Floats) -> Floats:
    """The covariance of the gap's ``averages`` under each kernel, in the order of their priors."""
    # exp(-|a - b|) is the smaller ratio of exp(a) and exp(b), which spares an exp for each pair.
    growth = np.exp(np.minimum(ages, _OLDEST) / _TIMESCALES)
    ratios = growth[:, :, None] * (1 / growth)[:, None]
    drifts = np.zeros((1 + len(_TIMESCALES), len(averages), len(averages)))
    drifts[1:] = _DRIFT_VARIANCE * (averages @ np.minimum(ratios, ratios.mT) @ averages.T)
    kernels: Floats = _OFFSETS + drifts
    return kernels.reshape(-1, len(averages), len(averages))


def _jumps(ages: Floats, averages: Floats) -> Floats:
    """The covariance that each change point adds to the ``averages``. The first is for none.

    Either the newer bins have moved together, or the older ones were somewhere else, each in part
    on its own: an incident has a start as well as an end.
    """
    newer = (ages < _CHANGE_AGES[:, None]) @ averages.T
    older = 1 - newer
    moved = np.concatenate([np.zeros((1, len(averages))), newer, older])
    jumps: Floats = moved[:, :, None] * moved[:, None]
    each = np.arange(len(averages))
    jumps[-len(older) :, each, each] += older * (older[:, -1:] < 1e-9)
    return jumps


def _posterior_mean(covariances: Floats, gaps: Floats, noise: Floats) -> float:
    """The posterior mean of the window's gap, averaged over change points, scales and kernels.

    The window is the last row of each covariance. ``gaps`` are noisy observations of the others.
    """
    # Below the observations' own Cholesky factor come the two further rows, whitened by it. Only
    # the lower triangle is read, and those rows' own variances need only be large enough.
    size = len(gaps)
    bordered = np.zeros((*covariances.shape[:-2], size + 2, size + 2))
    bordered[..., :-1, :-1], bordered[..., -1, :size] = covariances, gaps
    bordered += np.diag([*(noise + _JITTER), 1 / _JITTER**2, 1 / _JITTER**2])
    factor = np.linalg.cholesky(bordered)
    window, observed = factor[..., -2, :size], factor[..., -1, :size]
    log_determinant = 2 * np.log(np.linalg.diagonal(factor)[..., :size].prod(axis=-1))
    log_posterior = _LOG_PRIOR - (np.vecdot(observed, observed) + log_determinant) / 2
    posterior = np.exp(log_posterior - log_posterior.max())
    return float(np.vdot(posterior, np.vecdot(window, observed)) / posterior.sum())
