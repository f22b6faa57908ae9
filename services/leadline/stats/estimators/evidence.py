"""An unbiased estimate of the error rate, with its interval, from labelled draws."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from operator import sub

import numpy as np
from msgspec.structs import astuple

from leadline.stats.estimators.interval import beta_interval
from leadline.stats.rows import Floats
from leadline.stats.strategies.draw import DrawSummary
from leadline.structs import Struct

_NONRESPONSE_SPREAD = 0.25
"""The assumed relative deviation of the error rate in unanswered or unsettled traffic."""


@dataclass(frozen=True)
class Estimate:
    """An estimate of a rate, with its 95% interval."""

    value: float
    lower: float
    upper: float

    def within(self, least: float, most: float) -> "Estimate":
        """Cut it to bounds that are certain.

        Where the value has to move, the end ahead of it moves as far. Otherwise an interval that
        lay past a bound would shrink to a point, and claim to be exact.
        """
        value = min(max(self.value, least), most)
        shift = value - min(max(self.value, self.lower), self.upper)
        lower, upper = self.lower + min(shift, 0.0), self.upper + max(shift, 0.0)
        return Estimate(value, min(max(lower, least), value), max(min(upper, most), value))

    def times(self, factor: float) -> "Estimate":
        return Estimate(self.value * factor, self.lower * factor, self.upper * factor)


class Evidence(Struct, frozen=True):
    """The sums behind the estimate. They add up over draws, so a window is the sum of its parts.

    A label that represents ``W`` predictions, with loss ``e`` and forecast ``g``, has the weighted
    residual ``y = W * (e - g)``. The share ``f = 1 - 1/W`` of those predictions is unlabelled: this
    is the finite population correction.
    """

    traffic: float = 0.0
    requested: float = 0.0
    answered: float = 0.0
    requested_weight: float = 0.0
    answered_weight: float = 0.0
    forecast: float = 0.0
    """The mistakes that the surrogate expected in all the traffic."""
    residual: float = 0.0
    """Σ y"""
    squared_residual: float = 0.0
    """Σ y²"""
    unseen: float = 0.0
    """Σ f"""
    unseen_residual: float = 0.0
    """Σ f·y"""
    unseen_squared_residual: float = 0.0
    """Σ f·y²"""
    thinning_variance: float = 0.0
    """The variance of ``forecast`` caused by subsampling the traffic into a pool."""
    expected_variance: float = 0.0
    """The variance of ``residual`` that the surrogate expected, with every request answered."""
    possible_weight: float = 0.0
    """The W that each prediction would have had if labelled, summed over the traffic."""
    scored: float = 0.0
    """The traffic of the draws that have a mean ``model_error_prob``."""
    model_error_prob: float = 0.0
    """The mistakes that the model itself expected in that traffic."""
    divergence: float = 0.0
    """Each draw's divergence of forecast from ``model_error_prob``, times its traffic."""

    def without(self, other: "Evidence") -> "Evidence":
        return Evidence(*map(sub, astuple(self), astuple(other)))

    @property
    def is_census(self) -> bool:
        """Whether every prediction was labelled."""
        return self.answered > self.traffic - 0.5

    @property
    def response(self) -> float:
        """The share of the requested weight that was answered. Needs an answer."""
        return self.answered_weight / self.requested_weight

    @property
    def error(self) -> float:
        """The estimated error rate. Needs an answer."""
        return (self.forecast + self.residual / self.response) / self.traffic

    @property
    def variance(self) -> float:
        """The estimated variance of ``error`` (Hájek's, for a fixed size). Needs an answer."""
        # It has no branch, so that it also works where each sum is an array.
        answered, response = self.answered, self.response
        is_centred = (self.unseen > 0) & (answered > 1)
        centre = is_centred * self.unseen_residual**2 / (self.unseen + (1 - is_centred))
        squares = self.unseen_squared_residual - centre
        sampling = squares * (squares > 0) * answered / (answered - is_centred)
        # Nonresponse is a second sampling stage. It also affects rows picked with certainty.
        variance = sampling * response + self.squared_residual * (1 - response)
        return (variance / response**2 + self.thinning_variance) / self.traffic**2


def pool_evidence(summary: DrawSummary, thinning: float, model_error_prob: float) -> Evidence:
    """Compute the sums that a pool gives before any label. A row stands for ``thinning`` others.

    ``model_error_prob`` is the model's exact mean over all those predictions, or NaN.
    """
    traffic = thinning * summary.pool
    dropped = max(traffic - summary.pool, 0)
    scored = not math.isnan(model_error_prob)
    return Evidence(
        traffic=traffic,
        forecast=traffic * summary.mean_forecast,
        thinning_variance=thinning * dropped * summary.forecast_variance,
        expected_variance=thinning**2 * summary.expected_variance
        + thinning * dropped * summary.mean_forecast * (1 - summary.mean_forecast),
        possible_weight=traffic * thinning * summary.mean_weight,
        scored=traffic * scored,
        model_error_prob=traffic * model_error_prob if scored else 0.0,
        divergence=traffic * summary.divergence,
    )


def label_evidence(weight: Floats, forecast: Floats, loss: Floats) -> Evidence:
    """Compute the sums that picked rows give. ``loss`` is NaN where there is no answer.

    ``weight`` is the number of predictions that each row represents.
    """
    answered = ~np.isnan(loss)
    residual = (weight * (loss - forecast))[answered]
    unseen = np.maximum(1 - 1 / weight[answered], 0.0)
    return Evidence(
        requested=float(len(loss)),
        answered=float(len(residual)),
        requested_weight=float(weight.sum()),
        answered_weight=float(weight[answered].sum()),
        residual=float(residual.sum()),
        squared_residual=float(residual @ residual),
        unseen=float(unseen.sum()),
        unseen_residual=float(unseen @ residual),
        unseen_squared_residual=float(unseen @ residual**2),
    )


def combine(parts: Iterable[Evidence]) -> Evidence:
    return Evidence(*map(sum, zip(*map(astuple, parts), strict=True)))


def audit_estimate(evidence: Evidence, traffic: int = 0) -> Estimate | None:
    """The error rate, or None without an answer. Being unbiased, ``value`` may leave [0, 1].

    ``traffic`` is the window's. The interval widens for the part of it that has not settled.
    """
    if not evidence.answered:
        return None
    value, response = evidence.error, evidence.response
    if evidence.is_census and evidence.answered >= traffic:
        exact = round(value * evidence.answered) / evidence.answered
        return Estimate(exact, exact, exact)
    rarer = max(min(value, 1 - value), 0.0)
    unanswered = 1 - response * evidence.traffic / max(traffic, evidence.traffic)
    variance = evidence.variance + (_NONRESPONSE_SPREAD * unanswered * rarer) ** 2
    step = max(evidence.possible_weight / evidence.traffic / response - 1, 1.0)
    return Estimate(value, *beta_interval(value, variance, step / evidence.traffic))
