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
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.special import softmax

from leadline.stats.estimators.evidence import Estimate, Evidence, combine
from leadline.stats.rows import Floats

# Each maps a hyperparameter to its prior weight. Variances are multiples of the gap's scale.
_OFFSET_VARIANCES = {0.1: 0.45, 1.0: 0.45, 10.0: 0.1}
_DRIFT_VARIANCES = {0.0: 0.25, 0.2: 0.75}
_DRIFT_TIMESCALES = {0.3: 0.3, 2.0: 0.7}
"""The drift's correlation time, in windows."""
_PRIOR = np.einsum(
    "i,j,k->ijk",
    *(list(one.values()) for one in (_OFFSET_VARIANCES, _DRIFT_VARIANCES, _DRIFT_TIMESCALES)),
)

_CHANGE_AGES = np.array([1, 2, 3, 4, 6, 9]) - 1e-6
"""Whole windows only: within a day, every bad night would look like an incident."""
_CHANGE_PRIOR = 0.1
"""The chance that there is a change point among the bins at all."""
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


class Bin(NamedTuple):
    """A stretch of rounds, about a tenth of a window long."""

    age: float
    """The age in windows. Below 1 is inside the current window."""
    traffic: int
    model_error_prob: float
    """The mean over the traffic, or NaN."""
    evidence: Evidence
    """The evidence of the settled draws only."""


def headline(bins: Sequence[Bin], audit: Estimate) -> float:
    """Estimate the window's error, clipped to the interval of ``audit``. Bins go oldest first."""
    window = [one for one in bins if one.age < 1 and one.traffic]
    seen = [one for one in bins if one.evidence.answered]
    scored = not any(math.isnan(one.model_error_prob) for one in window)
    if scored:
        seen = [one for one in seen if one.evidence.scored]
    value = _smoothed(window, seen, audit.value, scored) if window and seen else audit.value
    return min(max(value, audit.lower), audit.upper)


def _smoothed(window: Sequence[Bin], seen: Sequence[Bin], audited: float, scored: bool) -> float:
    evidence = [one.evidence for one in seen]
    traffic = np.array([part.traffic for part in evidence])
    errors = np.array([part.error for part in evidence])
    share = np.array([one.traffic for one in window]) / sum(one.traffic for one in window)
    if scored:
        baseline = float(share @ [one.model_error_prob for one in window])
        gaps = errors - [part.model_error_prob / part.scored for part in evidence]
    else:
        baseline = float(np.average(errors, weights=traffic))
        gaps = errors - baseline

    # Each row averages some bins: first the groups that were observed, and last the window.
    ages = np.array([one.age for one in (*seen, *window)])
    group = np.searchsorted(_GROUP_AGES, ages[: len(seen)])
    groups = (np.unique(group)[:, None] == group) * traffic
    groups /= groups.sum(axis=1, keepdims=True)
    averages = np.zeros((len(groups) + 1, len(ages)))
    averages[:-1, : len(seen)], averages[-1, len(seen) :] = groups, share

    # The audit alone can read zero by chance, and would then rule out any gap.
    rate = min(max((audited + _expected_rate(seen, baseline)) / 2, _MIN_RATE), 1 - _MIN_RATE)
    scales, prior_mean = _FALLBACK_SCALES * rate * (1 - rate), 0.0
    if scored and evidence[-1].forecast:
        recent = combine(evidence[-_RECENT_BINS:])
        divergence = recent.divergence / recent.traffic
        scale = rate * (1 - rate) * divergence**2 / (divergence + _NOISE_DIVERGENCE)
        scales, prior_mean = np.array([scale]), _OVERCONFIDENCE * math.sqrt(scale)
    covariances = np.multiply.outer(scales, _covariances(ages, averages))
    jumps = _CHANGE_VARIANCE * rate * (1 - rate) * _jumps(ages, averages)
    noise = groups**2 @ _noise(evidence, rate)
    covariances = covariances + jumps[:, None, None]
    return baseline + prior_mean + _posterior_mean(covariances, groups @ gaps - prior_mean, noise)


def _expected_rate(seen: Sequence[Bin], baseline: float) -> float:
    """The surrogate's forecast of the window's error, or ``baseline`` if there is none."""
    recent = [one.evidence for one in seen if one.age < 1 and one.evidence.forecast]
    traffic = sum(part.traffic for part in recent)
    return sum(part.forecast for part in recent) / traffic if traffic else baseline


def _noise(evidence: Sequence[Evidence], rate: float) -> Floats:
    """Each bin's noise variance, pooled over bins.

    A bin's own variance would be too low if its labels happened to include no mistake.
    """
    labels = np.array([part.answered for part in evidence])
    measured = np.array([part.variance for part in evidence]) * labels
    expected = [
        part.expected_variance * part.requested / part.traffic**2
        if part.forecast
        else rate * (1 - rate)
        for part in evidence
    ]
    of_one_label = float(np.average((measured + expected) / 2, weights=labels))
    noise: Floats = max(of_one_label, _MIN_NOISE) / labels
    return noise


def _covariances(ages: Floats, averages: Floats) -> Floats:
    """The covariance of the gap's ``averages`` under each kernel, in the order of _PRIOR."""
    lags = np.abs(ages[:, None] - ages)
    drifts = np.array(
        [averages @ np.exp(-lags / timescale) @ averages.T for timescale in _DRIFT_TIMESCALES]
    )
    kernels: Floats = np.add.outer(
        list(_OFFSET_VARIANCES), np.multiply.outer(list(_DRIFT_VARIANCES), drifts)
    )
    return kernels.reshape(-1, len(averages), len(averages))


def _jumps(ages: Floats, averages: Floats) -> Floats:
    """The covariance that each change point adds to the ``averages``. The first is for none.

    Either the newer bins have moved together, or the older ones were somewhere else, each in part
    on its own: an incident has a start as well as an end.
    """
    newer = (ages < _CHANGE_AGES[:, None]) @ averages.T
    older = 1 - newer
    together = np.einsum("ci,cj->cij", *[np.vstack([np.zeros(len(averages)), newer, older])] * 2)
    past = older * (older[:, -1:] < 1e-9)
    together[-len(older) :] += past[:, None] * np.eye(len(averages))
    jumps: Floats = together
    return jumps


def _posterior_mean(covariances: Floats, gaps: Floats, noise: Floats) -> float:
    """The posterior mean of the window's gap, averaged over change points, scales and kernels.

    The window is the last row of each covariance. ``gaps`` are noisy observations of the others.
    """
    observed = covariances[..., :-1, :-1] + np.diag(noise)
    solved = np.linalg.solve(observed, gaps)
    log_evidence = -0.5 * (solved @ gaps + np.linalg.slogdet(observed)[1])
    changes = len(covariances) - 1
    change_prior = np.log([1 - _CHANGE_PRIOR, *[_CHANGE_PRIOR / changes] * changes])
    posterior = softmax(log_evidence + np.log(_PRIOR).ravel() + change_prior[:, None, None])
    return float((posterior[..., None] * covariances[..., -1, :-1] * solved).sum())
