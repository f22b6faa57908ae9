"""Domain estimation: the mistakes in one class, model version or segment of the traffic.

Each count is estimated like the overall one: the surrogate's forecast for the domain, plus the
weighted residuals of the labels in it.
"""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from leadline.stats.estimators.evidence import Estimate
from leadline.stats.estimators.interval import beta_interval
from leadline.stats.rows import Floats, Ints


class Domain(NamedTuple):
    """Totals for one domain that are known before labelling. All fields add up over draws."""

    size: float = 0.0
    forecast: float = 0.0
    """The mistakes that the surrogate expected in it."""
    variance: float = 0.0
    """The variance of the estimated count, if the forecasts were the true probabilities."""
    reach: float = 0.0
    """Its size times the largest weight that a label in it could have had."""

    @classmethod
    def of(cls, forecast: Floats, weight: Floats, thinning: float) -> "Domain":
        """Build from pool rows' forecasts and weights. Each represents ``thinning`` predictions."""
        size = thinning * len(forecast)
        traffic_weight = thinning * weight
        variance = thinning * float((traffic_weight - 1) @ (forecast * (1 - forecast)))
        return cls(
            size, thinning * float(forecast.sum()), variance, size * traffic_weight.max(initial=0.0)
        )

    @classmethod
    def total(cls, parts: Iterable["Domain"]) -> "Domain":
        return cls(*map(sum, zip(*parts, strict=True)))

    def step(self, response: float) -> float:
        """How far one more label could move the estimated count of mistakes."""
        return max(self.reach / self.size / response - 1, 0.0) if self.size else 0.0


def class_domains(
    predicted: Ints, alternative_share: Floats, forecast: Floats, weight: Floats, thinning: float
) -> Floats:
    """Compute two domains for each class, as an array of shape (2, classes, fields of Domain).

    The first holds the rows predicted as the class, where a mistake is its false positive. The
    second holds all other rows, where a mistake in its favour is its false negative.
    """
    # A row for each class, since sums along a short last axis are slow.
    inside = np.arange(alternative_share.shape[1])[:, None] == predicted
    traffic_weight = thinning * weight
    sides = []
    for rows, share in ((inside, inside), (~inside, alternative_share.T)):
        chance = np.multiply(share, forecast, order="C")
        size = rows.sum(axis=1)
        variance = (chance * (1 - chance)) @ (traffic_weight - 1)
        sides.append(
            [size, chance.sum(axis=1), variance, size * (rows * traffic_weight).max(axis=1)]
        )
    return np.asarray(thinning * np.array(sides).mT)


def sampling_variance(weight: Floats, residual: Floats) -> float:
    return float(variance_weight(weight) @ residual**2)


def variance_weight(weight: Floats) -> Floats:
    """Return what each label's squared residual counts for in the sampling variance."""
    return weight * np.maximum(weight - 1, 0.0)


def rate_in(domain: Domain, weight: Floats, residual: Floats, response: float) -> Estimate:
    """Estimate the domain's error rate from the labels in it.

    ``weight`` is how many predictions each label represents, adjusted for unanswered requests, and
    ``residual`` is its loss minus its forecast. A few labels often show no variance at all, so the
    variance that the surrogate expected is a floor.
    """
    observed = sampling_variance(weight, residual)
    return rate_from_sums(domain, float(weight @ residual), observed, response)


def rate_from_sums(domain: Domain, residual: float, observed: float, response: float) -> Estimate:
    """Do as ``rate_in``, given the weighted sum of the residuals and its observed variance."""
    value = min(max((domain.forecast + residual) / domain.size, 0.0), 1.0)
    variance = max(observed, domain.variance / response)
    step = domain.step(response) / domain.size
    return Estimate(value, *beta_interval(value, variance / domain.size**2, step))
