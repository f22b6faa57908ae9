"""Mistakes within a part of the traffic: a class, a model version, a segment.

Each count is estimated as the overall one is: what the surrogate expected in that part, corrected
by the weighted surprises of the labels that fell in it.
"""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from leadline.stats.estimators.evidence import Estimate
from leadline.stats.estimators.interval import beta_interval
from leadline.stats.rows import Floats


class Domain(NamedTuple):
    """What was known of a part before its labels. All fields add up over draws."""

    size: float = 0.0
    forecast: float = 0.0
    """The mistakes that the surrogate expected in it."""
    variance: float = 0.0
    """The variance of the estimated count, if the risks were the true chances."""
    reach: float = 0.0
    """Its size times the largest weight that a label in it could have had."""

    @classmethod
    def of(cls, forecast: Floats, weight: Floats, thinning: float) -> "Domain":
        """From its pool rows' risks and weights. A pool row stands for ``thinning`` predictions."""
        size = thinning * len(forecast)
        stands_for = thinning * weight
        variance = thinning * float((stands_for - 1) @ (forecast * (1 - forecast)))
        return cls(
            size, thinning * float(forecast.sum()), variance, size * stands_for.max(initial=0.0)
        )

    @classmethod
    def total(cls, parts: Iterable["Domain"]) -> "Domain":
        return cls(*map(sum, zip(*parts, strict=True)))

    def step(self, response: float) -> float:
        """How many mistakes the sample could have missed through one label."""
        return max(self.reach / self.size / response - 1, 0.0) if self.size else 0.0


def sampling_variance(weight: Floats, residual: Floats) -> float:
    return float((weight * np.maximum(weight - 1, 0.0)) @ residual**2)


def rate_in(domain: Domain, weight: Floats, residual: Floats, response: float) -> Estimate:
    """The share of the domain that is mistakes, from the labels in it.

    ``weight`` is what each label stands for, unanswered requests included, and ``residual`` is its
    loss less its risk. A few labels often show no variance at all, so the variance that the
    surrogate expected is a floor.
    """
    value = min(max((domain.forecast + float(weight @ residual)) / domain.size, 0.0), 1.0)
    variance = max(sampling_variance(weight, residual), domain.variance / response)
    step = domain.step(response) / domain.size
    return Estimate(value, *beta_interval(value, variance / domain.size**2, step))
