"""``ActiveTest``: the audit for a fixed set of rows held in memory."""

import warnings
from typing import Any

import numpy as np

from leadline.library.arrays import read_scores, rows_of, whole_number
from leadline.stats.estimators.evidence import Estimate
from leadline.stats.estimators.fixed_set import FixedSetEstimator
from leadline.stats.strategies.audit import make_auditor
from leadline.stats.strategies.draw import Auditor
from leadline.stats.strategies.straddle import StraddleAuditor
from leadline.stats.surrogates.features import SAMPLE_ROWS


class ActiveTest:
    """Estimates a classifier's error rate on a fixed set from few labels.

    ``features`` is an array, a data frame or None. ``scores`` holds each row's probability of
    class 1, which is predicted from ``threshold`` up, or one column for each class.

    >>> test = ActiveTest(None, [0.9, 0.6, 0.2, 0.1], seed=0)
    >>> labels = [1, 0, 0, 0]
    >>> for row in test.ask(4):
    ...     test.tell(row, labels[row])
    >>> test.estimate()
    Estimate(value=0.25, lower=0.25, upper=0.25)
    """

    def __init__(
        self,
        features: Any,
        scores: Any,
        strategy: str = "lse",
        seed: int | None = None,
        *,
        threshold: float = 0.5,
    ) -> None:
        probabilities = read_scores(scores)
        self._rows = rows_of(features, probabilities, threshold)
        self._class_count = probabilities.shape[1]
        self._strategy = strategy
        self._rng = np.random.default_rng(None if seed is None else whole_number("seed", seed))
        self._auditor = self._new_auditor()
        self._loss = np.full(len(self._rows), np.nan)
        self._untouched = np.ones(len(self._rows), dtype=bool)
        self._estimator = FixedSetEstimator(len(self._rows))
        self._unlearnt: list[int] = []
        if strategy == "straddle":
            warnings.warn(
                "straddle's estimate is biased, and it has no interval or alarm: lower and upper "
                "are only what the labels prove",
                stacklevel=2,
            )

    def ask(self, count: int = 1) -> list[int]:
        """The positions of ``count`` rows to label, or of all that are left. No row repeats."""
        pool = np.flatnonzero(self._untouched)
        count = min(whole_number("count", count), len(pool))
        if not count:
            return []
        self._learn()
        draw = self._auditor.draw(self._rows.take(pool), count, self._rng)
        self._estimator.add(pool, draw)
        rows = pool[draw.picked]
        self._untouched[rows] = False
        return [int(row) for row in rows]

    def tell(self, row: int, label: int) -> None:
        """Record a row's true class, as its column in ``scores``. Telling again corrects it."""
        row = whole_number("row", row, len(self._rows))
        wrong = whole_number("label", label, self._class_count) != self._rows.predicted[row]
        if self._untouched[row]:
            self._untouched[row] = False
            self._estimator.leave_out(row)
        if np.isnan(self._loss[row]):
            self._unlearnt.append(row)
        elif self._loss[row] != wrong:
            self._auditor = self._new_auditor()
            self._unlearnt = np.flatnonzero(~np.isnan(self._loss)).tolist()
        self._loss[row] = wrong

    def estimate(self) -> Estimate:
        """The error rate of the whole set, with a 95% interval.

        Until a row from ``ask`` has a label, the value is based on the model's own confidence,
        and the bounds are only what the labels prove. From then on it is unbiased, so it may
        fall outside [0, 1] while there are few labels.
        """
        size, unknown = len(self._rows), np.isnan(self._loss)
        mistakes = float(np.nansum(self._loss))
        least, most = mistakes / size, (mistakes + int(unknown.sum())) / size
        if least == most:
            return Estimate(least, least, most)
        if isinstance(self._auditor, StraddleAuditor):
            self._learn()
            forecast = self._auditor.forecast(self._rows.take(unknown))
            return Estimate(least + float(forecast.sum()) / size, least, most)
        estimate = self._estimator.estimate(self._loss)
        if estimate is None:
            return Estimate(
                least + float(self._rows.model_error_prob[unknown].sum()) / size, least, most
            )
        # Clipping the value to what the labels prove would bias it, so widen the bounds instead.
        clipped = min(max(estimate.value, 0.0), 1.0)
        lower, upper = np.clip([estimate.lower, estimate.upper], least, most).tolist()
        return Estimate(estimate.value, min(lower, clipped), max(upper, clipped))

    def _new_auditor(self) -> Auditor:
        sample = self._rows.take(self._rng.permutation(len(self._rows))[:SAMPLE_ROWS])
        return make_auditor(
            self._strategy, sample, class_count=self._class_count, rng=self._rng, drifting=False
        )

    def _learn(self) -> None:
        if self._unlearnt:
            rows = np.array(self._unlearnt)
            self._auditor.learn(self._rows.take(rows), self._loss[rows] == 1)
            self._unlearnt = []
