"""Rows that are ranked again after every few labels, at less than the cost of scoring them all."""

import math

import numpy as np

from leadline.stats.rows import Floats, Ints, Matrix
from leadline.stats.strategies.verification import Ranker, falling

_RENEWALS = 5
"""Each row's variances are computed so many times while the ranker's labels turn over once."""
_MIN_AGE = 0.5 / _RENEWALS
"""The age, in turnovers, below which a row is skipped when its turn for a renewal comes."""
_SHORTLIST = 100
"""So many rows are scored exactly before a pick, and two more for each pick."""


class Candidates:
    """Embedded rows, each with its ``Ranker.variances`` from a little earlier."""

    def __init__(self, ranker: Ranker, embedded: Matrix) -> None:
        self.ranker = ranker
        self._size = len(embedded)
        self._turnover = ranker.turnover
        renewed_at = np.full(self._size, ranker.turnover)
        self._columns: list[np.ndarray] = [embedded, ranker.variances(embedded), renewed_at]
        """The embeddings, their variances, and the turnover at which those were computed."""

    def resize(self, size: int, sources: Ints, targets: Ints) -> None:
        """Copy some rows over others, and keep the first ``size``. New ones must be ``put``."""
        if (more := size - len(self._columns[0])) > 0:
            self._columns = [
                np.concatenate([one, np.empty((more, *one.shape[1:]), one.dtype)])
                for one in self._columns
            ]
        for column in self._columns:
            column[targets] = column[sources]
        self._size = size

    def put(self, rows: Ints, embedded: Matrix) -> None:
        self._columns[0][rows] = embedded
        self._renew(rows, embedded)

    def best_first(self, picks: int, rng: np.random.Generator, values: Floats | None) -> Ints:
        """Return the rows' positions by falling score. The first ``picks`` are about to be used."""
        ranker = self.ranker
        embedded, variances, renewed_at = (one[: self._size] for one in self._columns)
        share, self._turnover = _RENEWALS * (ranker.turnover - self._turnover), ranker.turnover
        stale = np.flatnonzero(renewed_at < ranker.turnover)
        due = math.ceil(share * len(stale))
        if due >= len(stale):
            self._renew(stale)
        elif due:
            [aged] = (renewed_at < ranker.turnover - _MIN_AGE).nonzero()
            if len(aged) > due:
                aged = aged[np.argpartition(renewed_at[aged], due)[:due]]
            if len(aged):
                self._renew(aged)
        order = falling(ranker.scores(embedded, values, variances), rng)
        if picks and due < len(stale):
            best = order[: _SHORTLIST + 2 * picks]
            self._renew(best, listed := embedded[best])
            own = None if values is None else values[best]
            best[:] = best[falling(ranker.scores(listed, own, variances[best]), rng)]
        return order

    def _renew(self, rows: Ints, own: Matrix | None = None) -> None:
        embedded, variances, renewed_at = self._columns
        variances[rows] = self.ranker.variances(embedded[rows] if own is None else own)
        renewed_at[rows] = self.ranker.turnover
