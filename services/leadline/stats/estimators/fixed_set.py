"""The error rate of a fixed set, from successive draws without replacement.

Each ask gives an unbiased count: the mistakes outside its pool, plus an estimate of those in it.
The counts are averaged with the weights of Farquhar, Gal and Rainforth (2021), which depend on
sizes alone. Rows asked for and not told are taken to be missing at random.
"""

import numpy as np

from leadline.stats.estimators.evidence import Estimate
from leadline.stats.estimators.interval import beta_interval
from leadline.stats.rows import Floats, Ints
from leadline.stats.strategies.draw import Draw


class Asks:
    """The draws so far, each from the rows that were neither asked for nor labelled at the time."""

    def __init__(self, size: int) -> None:
        self._pools: list[tuple[int, float, float]] = []
        self._gone_from = np.full(size, -1)
        """For each row, the first ask whose pool it was no longer in."""
        self._weight = np.zeros(size)
        self._forecast = np.zeros(size)

    def add(self, pool: Ints, draw: Draw) -> None:
        summary, rows = draw.summary(), pool[draw.picked]
        self._pools.append((summary.pool, summary.mean_forecast, summary.mean_weight))
        self._gone_from[rows] = len(self._pools)
        self._weight[rows], self._forecast[rows] = draw.weight, draw.forecast[draw.picked]

    def leave_out(self, row: int) -> None:
        """A row that was labelled unasked counts for itself alone."""
        self._gone_from[row] = len(self._pools)

    def estimate(self, loss: Floats) -> Estimate | None:
        """``loss`` is NaN where there is no label. None until a row that was asked for has one."""
        asked, known = self._weight > 0, ~np.isnan(loss)
        told, untold = np.flatnonzero(asked & known), np.flatnonzero(asked & ~known)
        if not len(told):
            return None
        pool, mean_forecast, mean_weight = np.array(self._pools).T
        ask = self._gone_from[told] - 1

        def by_ask(values: Floats | None = None) -> Floats:
            return np.bincount(ask, values, len(pool)).astype(np.float64)

        def outside(rows: Ints, values: Floats | None = None) -> Floats:
            return np.bincount(self._gone_from[rows], values, len(pool) + 1).cumsum()[:-1]

        answers = by_ask()
        divisor = np.maximum(answers, 1)
        scale = np.bincount(self._gone_from[asked] - 1) / divisor
        # Once a whole pool is told its count is exact, and outweighs all the others.
        share = answers / (pool * np.maximum(pool - answers, 1e-9))
        share /= share.sum()

        residual = loss[told] - self._forecast[told]
        guesses = np.clip(self._forecast[untold] + residual.mean(), 0, 1)
        guessed, labelled = outside(untold, guesses), np.flatnonzero(known)
        presumed = outside(labelled, loss[labelled]) + guessed + pool * mean_forecast
        stands_for = scale[ask] * self._weight[told]
        residual = stands_for * residual
        count = float(share @ (presumed + by_ask(residual)))

        centred = residual - ((count - presumed) / divisor)[ask]
        variance = float(share**2 @ by_ask(np.maximum(1 - 1 / stands_for, 0) * centred**2))
        step = float(share**2 @ ((scale * mean_weight - 1) * (answers > 0)))
        size = len(loss)
        lower, upper = beta_interval(count / size, variance / size**2, step / size)
        # No draw speaks for the untold rows of earlier asks, so they may be anything.
        below, above = float(share @ guessed), float(share @ (outside(untold) - guessed))
        return Estimate(count / size, lower - below / size, upper + above / size)
