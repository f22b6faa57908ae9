"""The sequential alarm: a Shiryaev–Roberts e-detector (Shin, Ramdas and Rinaldo, 2023).

Each label gives an observation whose mean is its round's error rate. The detector is a mixture over
effect sizes. For each label, a component gains its mixture weight and is then multiplied by ``1 + λ
* (observation - limit)``. While the error is within the limit that factor has a mean of at most 1,
so the components' sum takes on average at least ``threshold`` labels to reach ``threshold``.
"""

import math
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from leadline.stats.rows import Floats
from leadline.stats.strategies.draw import DrawSummary

_EFFECT_SIZES = (0.07, 0.2, 0.5)
"""The excess over the limit that each component is tuned for, in one label's deviations."""
_MIXTURE_WEIGHTS = (0.25, 0.5, 0.25)
_MAX_SHRINKAGE = 0.9
"""The largest fraction by which one label may shrink a component. It keeps them positive."""
_RECOVERY_THRESHOLD = 30.0
"""The value of ``recovery_cusum`` that clears the alarm, in one label's standard deviations."""
_GAP_LEAST_LABELS = 100
_GAP_MEMORY = 2_000
"""In labels."""


class Alarm(NamedTuple):
    firing: bool = False
    wealth: tuple[float, ...] = (0.0,) * len(_EFFECT_SIZES)
    """Each component's Shiryaev–Roberts statistic."""
    recovery_cusum: float = 0.0
    """While firing: the CUSUM of how far observations fall below the limit, floored at zero."""

    def is_building(self, threshold: float) -> bool:
        """Whether it is halfway to firing, on the scale on which evidence adds up."""
        return sum(self.wealth) > math.sqrt(threshold)

    def observe(
        self, excesses: Iterable[float], deviation: float, largest_deficit: float, threshold: float
    ) -> "Alarm":
        """Take in by how much each observation is past the limit.

        ``deviation`` is their usual spread, and ``largest_deficit`` the most that one could have
        been short of the limit. Neither may depend on which row was picked, or on its label.
        """
        firing, wealth, cusum = self.firing, list(self.wealth), self.recovery_cusum
        largest_bet = _MAX_SHRINKAGE / max(largest_deficit, 1e-9)
        bets = [min(effect / deviation, largest_bet) for effect in _EFFECT_SIZES]
        for excess in excesses:
            if firing:
                cusum = max(cusum - excess / deviation, 0.0)
                firing = cusum < _RECOVERY_THRESHOLD
                continue
            for at, bet in enumerate(bets):
                wealth[at] = (wealth[at] + _MIXTURE_WEIGHTS[at]) * (1 + bet * excess)
            cusum = 0.0
            if firing := sum(wealth) >= threshold:
                wealth = [0.0] * len(bets)
        return Alarm(firing, tuple(wealth), cusum)


class ErrorSample(NamedTuple):
    """One draw's answered labels, each as an observation whose mean is the pool's error rate."""

    observations: list[float]
    least: float
    """That any row of the pool could have given."""

    @classmethod
    def of(
        cls,
        summary: DrawSummary,
        weight: Floats,
        forecast: Floats,
        loss: Floats,
        offset: Floats | float = 0.0,
    ) -> "ErrorSample":
        """``loss`` is NaN for an unanswered request. ``offset`` is in mistakes, and sums to 0."""
        scale, residual = summary.picked / summary.pool, weight * (loss - forecast) + offset
        observations = summary.mean_forecast + scale * residual[~np.isnan(loss)]
        return cls(observations.tolist(), summary.mean_forecast - scale * summary.largest_decrease)


def advance(alarm: Alarm, sample: ErrorSample, limit: float, threshold: float) -> Alarm:
    """Update an alarm on the error rate with one settled draw."""
    deviation = math.sqrt(limit * (1 - limit))
    excesses = [observation - limit for observation in sample.observations]
    return alarm.observe(excesses, deviation, limit - sample.least, threshold)


def contradiction_limit(model_error_prob: float) -> float:
    """The error rate above which labels contradict a model that expects ``model_error_prob``.

    The margin is for the slight overconfidence that nearly every model has.
    """
    return min(1.1 * model_error_prob + 0.01, 0.99)


class GapAlarm(NamedTuple):
    """Fires when the error exceeds what the scores expect by more than it used to.

    The usual gap is a running mean. So a change that lasts becomes usual, and the alarm clears.
    """

    alarm: Alarm = Alarm()
    labels: float = 0.0
    gaps: float = 0.0
    squares: float = 0.0

    def advance(self, sample: ErrorSample, expected: float, threshold: float) -> "GapAlarm":
        """``expected`` is the pool's mean ``model_error_prob``."""
        alarm, labels, gaps, squares = self
        if labels >= _GAP_LEAST_LABELS:
            usual = gaps / labels + 2 * math.sqrt(squares) / labels
            limit = contradiction_limit(expected + max(usual, 0.0))
            alarm = advance(alarm, sample, limit, threshold)
        if alarm.is_building(threshold):
            return self._replace(alarm=alarm)
        new = np.array(sample.observations) - expected
        kept = math.exp(-len(new) / _GAP_MEMORY)
        sums = labels * kept + len(new), gaps * kept + new.sum(), squares * kept + new @ new
        return GapAlarm(alarm, *map(float, sums))
