"""The error rate of a fixed set, from successive draws without replacement.

Each draw gives an unbiased count: the mistakes outside its pool, plus an estimate of those in it.
The counts are averaged with the weights of Farquhar, Gal and Rainforth (2021), which depend on
sizes alone. Rows that were requested but not labelled are assumed to be missing at random.
"""

import numpy as np

from leadline.stats.estimators.evidence import Estimate
from leadline.stats.estimators.interval import beta_interval
from leadline.stats.rows import Floats, Ints
from leadline.stats.strategies.draw import Draw


class FixedSetEstimator:
    """Records successive draws and estimates the error rate from them.

    Each draw's pool is the rows that were neither requested nor labelled at the time.
    """

    def __init__(self, size: int) -> None:
        self._pools: list[tuple[int, float, float]] = []
        self._removed_at = np.full(size, -1)
        """For each row, the first draw whose pool no longer held it."""
        self._weight = np.zeros(size)
        self._forecast = np.zeros(size)

    def add(self, pool: Ints, draw: Draw) -> None:
        summary, rows = draw.summary(), pool[draw.picked]
        self._pools.append((summary.pool, summary.mean_forecast, summary.mean_weight))
        self._removed_at[rows] = len(self._pools)
        self._weight[rows], self._forecast[rows] = draw.weight, draw.forecast[draw.picked]

    def leave_out(self, row: int) -> None:
        """Remove a row that was labelled without a request from later pools. Its weight is 1."""
        self._removed_at[row] = len(self._pools)

    def estimate(self, loss: Floats) -> Estimate | None:
        """Estimate the error rate, or return None until a requested row has a label.

        ``loss`` is NaN where there is no label.
        """
        requested, known = self._weight > 0, ~np.isnan(loss)
        answered, unanswered = np.flatnonzero(requested & known), np.flatnonzero(requested & ~known)
        if not len(answered):
            return None
        pool, mean_forecast, mean_weight = np.array(self._pools).T
        draw_index = self._removed_at[answered] - 1

        def by_draw(values: Floats | None = None) -> Floats:
            return np.bincount(draw_index, values, len(pool)).astype(np.float64)

        def outside(rows: Ints, values: Floats | None = None) -> Floats:
            return np.bincount(self._removed_at[rows], values, len(pool) + 1).cumsum()[:-1]

        answers = by_draw()
        divisor = np.maximum(answers, 1)
        scale = np.bincount(self._removed_at[requested] - 1) / divisor
        # Once a whole pool is labelled its count is exact, and outweighs all the others.
        share = answers / (pool * np.maximum(pool - answers, 1e-9))
        share /= share.sum()

        residual = loss[answered] - self._forecast[answered]
        imputed = np.clip(self._forecast[unanswered] + residual.mean(), 0, 1)
        imputed_count, labelled = outside(unanswered, imputed), np.flatnonzero(known)
        baseline = outside(labelled, loss[labelled]) + imputed_count + pool * mean_forecast
        weight = scale[draw_index] * self._weight[answered]
        residual = weight * residual
        count = float(share @ (baseline + by_draw(residual)))

        centred = residual - ((count - baseline) / divisor)[draw_index]
        variance = float(share**2 @ by_draw(np.maximum(1 - 1 / weight, 0) * centred**2))
        step = float(share**2 @ ((scale * mean_weight - 1) * (answers > 0)))
        size = len(loss)
        lower, upper = beta_interval(count / size, variance / size**2, step / size)
        # No draw represents the unanswered rows of earlier draws, so allow them any loss.
        below, above = (
            float(share @ imputed_count),
            float(share @ (outside(unanswered) - imputed_count)),
        )
        return Estimate(count / size, lower - below / size, upper + above / size)
