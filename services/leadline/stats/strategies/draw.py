"""The interface of an audit strategy, and the draw that it returns."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple, Protocol

import numpy as np

from leadline.stats.rows import Bools, Floats, Ints, Rows

Importance = Callable[[Floats], Floats]
"""Maps each row's forecast to the standard deviation that it is sampled in proportion to."""


class DrawSummary(NamedTuple):
    """The statistics of a pool that the estimate and the alarm need after it is discarded."""

    pool: int
    picked: int
    mean_forecast: float
    forecast_variance: float
    mean_weight: float
    """The weight that a row of the pool would have had if picked, on average."""
    largest_decrease: float
    """The most that one row, by being right, could take off the estimated count of mistakes."""
    expected_variance: float
    """The variance of that count, if the forecasts were the true probabilities."""
    divergence: float = 0.0
    largest_weight: float = 0.0


@dataclass(frozen=True)
class Draw:
    """The rows to label.

    ``sum(forecast) + sum(weight * (loss - forecast[picked]))`` estimates the pool's mistakes.
    """

    picked: Ints
    """Positions in the pool, in random order."""
    weight: Floats
    """For each picked row, the number of pool rows that it represents."""
    forecast: Floats
    """For each pool row, its predicted loss."""
    level_set: float = math.nan
    """The share of the pool that is more likely wrong than right."""
    pool_weight: Floats | None = None
    """For each pool row, its weight had it been picked. None if all weigh the same."""
    divergence: float = 0.0
    """The mean squared distance of ``forecast`` from ``model_error_prob``, in label variances."""

    @property
    def every_weight(self) -> Floats:
        """For each pool row, its weight had it been picked."""
        if self.pool_weight is None:
            return np.full(len(self.forecast), self.weight[0])
        return self.pool_weight

    def summary(self, part: Ints | slice = slice(None)) -> DrawSummary:
        """Summarise the pool, or the rows in ``part``, so that the parts' evidence adds up."""
        forecast, weight = self.forecast[part], self.every_weight[part]
        return DrawSummary(
            pool=len(forecast),
            picked=len(self.picked),
            mean_forecast=float(forecast.mean()),
            forecast_variance=float(self.forecast.var()),
            mean_weight=float(weight.mean()),
            largest_decrease=float((weight * forecast).max()),
            expected_variance=float((weight - 1) @ (forecast * (1 - forecast))),
            divergence=self.divergence,
            largest_weight=float(weight.max()),
        )


class Auditor(Protocol):
    def learn(self, rows: Rows, wrong: Bools) -> None:
        """Update the strategy with labels, oldest first."""

    def draw(
        self, rows: Rows, size: int, rng: np.random.Generator, importance: Importance | None = None
    ) -> Draw:
        """Pick ``size`` of ``rows``, from one to all of them. They are given oldest first."""
