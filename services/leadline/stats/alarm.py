"""The sequential alarm: a Shiryaev–Roberts e-detector (Shin, Ramdas and Rinaldo, 2023).

Each label gives an observation whose mean is its round's error rate. The detector is a mixture over
effect sizes. For each label, a component gains its mixture weight and is then multiplied by ``1 + λ
* (observation - limit)``. While the error is within the limit that factor has a mean of at most 1,
so the components' sum takes on average at least ``threshold`` labels to reach ``threshold``.
"""

import math
from typing import NamedTuple

import numpy as np

from leadline.stats.rows import Floats
from leadline.stats.strategies.draw import DrawSummary

_EFFECT_SIZES = np.array([0.07, 0.2, 0.5])
"""The excess over the limit that each component is tuned for, in one label's deviations."""
_MIXTURE_WEIGHTS = np.array([0.25, 0.5, 0.25])
_MAX_SHRINKAGE = 0.9
"""The largest fraction by which one label may shrink a component. It keeps them positive."""
_RECOVERY_THRESHOLD = 30.0
"""The value of ``recovery_cusum`` that clears the alarm, in one label's standard deviations."""


class Alarm(NamedTuple):
    firing: bool = False
    wealth: tuple[float, ...] = (0.0,) * len(_EFFECT_SIZES)
    """Each component's Shiryaev–Roberts statistic."""
    recovery_cusum: float = 0.0
    """While firing: the CUSUM of how far observations fall below the limit, floored at zero."""


def advance(
    alarm: Alarm,
    summary: DrawSummary,
    *,
    weight: Floats,
    forecast: Floats,
    loss: Floats,
    limit: float,
    threshold: float,
) -> Alarm:
    """Update the alarm with one settled draw. ``loss`` is NaN for an unanswered request."""
    if not 0 < limit < 1:
        return alarm
    answered = ~np.isnan(loss)
    scale = summary.picked / summary.pool
    excesses = summary.mean_forecast + scale * (weight * (loss - forecast))[answered] - limit
    deviation = math.sqrt(limit * (1 - limit))
    # λ may depend on the pool, but never on which of its rows were picked.
    largest_deficit = limit - summary.mean_forecast + scale * summary.largest_decrease
    lambdas = np.minimum(_EFFECT_SIZES / deviation, _MAX_SHRINKAGE / max(largest_deficit, 1e-9))

    firing, wealth, recovery_cusum = alarm.firing, np.array(alarm.wealth), alarm.recovery_cusum
    for excess in excesses.tolist():
        if firing:
            recovery_cusum = max(recovery_cusum - excess / deviation, 0.0)
            firing = recovery_cusum < _RECOVERY_THRESHOLD
        else:
            wealth = (wealth + _MIXTURE_WEIGHTS) * (1 + lambdas * excess)
            if wealth.sum() >= threshold:
                firing, wealth, recovery_cusum = True, np.zeros_like(wealth), 0.0
    return Alarm(firing, tuple(wealth.tolist()), recovery_cusum)


def contradiction_limit(model_error_prob: float) -> float:
    """The error rate above which labels contradict a model that expects ``model_error_prob``.

    The margin is for the slight overconfidence that nearly every model has.
    """
    return min(1.1 * model_error_prob + 0.01, 0.99)
