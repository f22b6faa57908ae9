"""What an audit strategy is, and what it hands back."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple, Protocol

import numpy as np

from leadline.stats.rows import Bools, Floats, Ints, Rows

Importance = Callable[[Floats], Floats]
"""Maps each row's chance of a mistake to the spread by which it should be sampled."""


class DrawSummary(NamedTuple):
    """All that the estimate and the alarm need to know of a pool once it is gone."""

    pool: int
    picked: int
    mean_risk: float
    risk_variance: float
    mean_weight: float
    """The weight that a row of the pool would have had if picked, on average."""
    deepest_fall: float
    """The most that one row, by being right, could take off the estimated count of mistakes."""
    expected_variance: float
    """The variance of that count, if the risks were the true chances."""
    departure: float = 0.0


@dataclass(frozen=True)
class Draw:
    """The rows to label. ``sum(risk) + sum(weight * (loss - risk[picked]))`` counts mistakes."""

    picked: Ints
    """Positions in the pool, in random order."""
    weight: Floats
    """For each picked row, the number of pool rows that it stands for."""
    risk: Floats
    """For each pool row, the loss that it is presumed to have until it is labelled."""
    level_set: float = math.nan
    """The share of the pool that is more likely wrong than right."""
    pool_weight: Floats | None = None
    """For each pool row, its weight had it been picked. None if all weigh the same."""
    departure: float = 0.0
    """How far the risks lie from the model's own doubts, in units of one label's variance."""

    def summary(self) -> DrawSummary:
        risk, weight = self.risk, self.pool_weight
        if weight is None:
            weight = np.full(len(risk), self.weight[0])
        return DrawSummary(
            pool=len(risk),
            picked=len(self.picked),
            mean_risk=float(risk.mean()),
            risk_variance=float(risk.var()),
            mean_weight=float(weight.mean()),
            deepest_fall=float((weight * risk).max()),
            expected_variance=float((weight - 1) @ (risk * (1 - risk))),
            departure=self.departure,
        )


class Auditor(Protocol):
    def learn(self, rows: Rows, wrong: Bools) -> None:
        """Take in labels, oldest first."""

    def draw(
        self, rows: Rows, size: int, rng: np.random.Generator, importance: Importance | None = None
    ) -> Draw:
        """Pick ``size`` of ``rows``, from one to all of them. They are given oldest first."""
