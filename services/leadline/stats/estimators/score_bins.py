"""Totals of a pool by bin of its scores, which stand in for the pool once it is discarded.

The bins are 0.02 wide, and narrower towards 0 and 1, where the scores of a rare class crowd. Each
has two cells: the predictions that were negative, and those that were positive.
"""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from leadline.stats.rows import Bools, Floats, Ints

_TAIL = [1e-8, 1e-7, 1e-6, 3e-6, 1e-5, 3e-5] + [
    digits * power for power in (1e-4, 1e-3, 1e-2) for digits in (1, 1.5, 2, 3, 5, 7)
]
EDGES = np.round([0, *_TAIL, *np.arange(5, 46) / 50, *(1 - np.array(_TAIL[::-1]))], 9)
"""The least score of each bin. Stored totals depend on them."""
CELLS = 2 * len(EDGES)
LEAST_SCORE = EDGES.repeat(2)
FLAGGED = np.arange(CELLS) % 2 == 1

_DIGITS = 14
_STORED = np.dtype([("cell", "u1"), ("totals", "<f4", 5)])


class Scores(NamedTuple):
    """``n`` predictions of whether something is a positive."""

    score: Floats
    """The model's probability that it is one; NaN if the model gave none."""
    flagged: Bools
    """Whether it was predicted to be one."""

    @classmethod
    def of(cls, predicted: Ints, model_error_prob: Floats, class_count: int) -> "Scores":
        """A positive is the last of two classes. With more, it is a prediction that is right."""
        flagged = predicted == 1 if class_count == 2 else np.full(len(predicted), True)
        score = np.where(flagged, 1 - model_error_prob, model_error_prob)
        # 1 − (1 − 0.3) must tie with 0.3, and fall in the bin that starts there.
        return cls(np.where(flagged, score.round(_DIGITS), score), flagged)

    def take(self, rows: Bools) -> "Scores":
        return Scores(self.score[rows], self.flagged[rows])

    @property
    def given(self) -> Bools:
        return ~np.isnan(self.score)

    @property
    def cells(self) -> Ints:
        """Each one's cell, or ``CELLS`` if it has no score."""
        cells = 2 * (EDGES.searchsorted(self.score, side="right") - 1) + self.flagged
        return np.where(self.given, cells, CELLS)


class ScoreBins(NamedTuple):
    """An array of ``CELLS`` totals for each field. All add up over draws."""

    size: Floats
    forecast: Floats
    """The mistakes that the surrogate expected."""
    variance: Floats
    """The variance of the estimated mistakes, if the forecasts were the true probabilities."""
    possible_weight: Floats
    """The weight that each prediction would have had if labelled, summed."""
    score: Floats

    @classmethod
    def of(cls, scores: Scores, forecast: Floats, weight: Floats, thinning: float) -> "ScoreBins":
        """Total those pool rows that have a score. Each represents ``thinning`` predictions."""
        weight = thinning * weight
        variance = (weight - 1) * forecast * (1 - forecast)
        columns = thinning * np.array(
            [np.ones(len(weight)), forecast, variance, weight, scores.score]
        )
        cells = scores.cells
        return cls(*(by_cell(cells, column) for column in columns))

    @classmethod
    def unpack(cls, parts: Iterable[bytes]) -> "ScoreBins":
        """Add up packed totals."""
        stored = np.frombuffer(b"".join(parts), _STORED)
        return cls(*(by_cell(stored["cell"], column) for column in stored["totals"].T))

    def pack(self) -> bytes:
        """Encode the cells that hold a prediction, in 21 bytes each."""
        cells = np.flatnonzero(self.size)
        stored = np.empty(len(cells), _STORED)
        stored["cell"], stored["totals"] = cells, np.array(self).T[cells]
        return stored.tobytes()


def by_cell(cells: Ints, values: Floats) -> Floats:
    """Sum ``values`` in each cell, leaving out the predictions with no score."""
    return np.asarray(np.bincount(cells, values, CELLS)[:CELLS], dtype=float)
