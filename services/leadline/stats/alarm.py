"""The sequential alarm: a Shiryaev–Roberts e-detector (Shin, Ramdas and Rinaldo, 2023).

Each label gives a reading whose mean is its round's error rate. Gamblers bet that readings exceed
the limit, and they share one more coin for every label. While the error is within the limit no
bet is favourable, so it takes on average at least ``threshold`` labels to own that many coins.
"""

import math
from typing import NamedTuple

import numpy as np

from leadline.stats.rows import Floats
from leadline.stats.strategies.draw import DrawSummary

_EFFECT_SIZES = np.array([0.07, 0.2, 0.5])
"""The excess, in standard deviations of one label, for which each gambler's stake is best."""
_ALLOWANCE = np.array([0.25, 0.5, 0.25])
_LARGEST_LOSS = 0.9
_RECOVERY = 30.0
"""How far, in the same unit, readings must add up below the limit for the alarm to clear."""


class Alarm(NamedTuple):
    firing: bool = False
    wealth: tuple[float, ...] = (0.0,) * len(_EFFECT_SIZES)
    recovery_cusum: float = 0.0
    """While firing: the cumulative sum of readings below the limit, never less than zero."""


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
    """The alarm after one settled draw. ``loss`` is NaN where a request was not answered."""
    if not 0 < limit < 1:
        return alarm
    answered = ~np.isnan(loss)
    scale = summary.picked / summary.pool
    excesses = summary.mean_forecast + scale * (weight * (loss - forecast))[answered] - limit
    deviation = math.sqrt(limit * (1 - limit))
    # A stake may depend on the pool, but never on which of its rows were picked.
    worst = limit - summary.mean_forecast + scale * summary.largest_decrease
    stakes = np.minimum(_EFFECT_SIZES / deviation, _LARGEST_LOSS / max(worst, 1e-9))

    firing, wealth, recovery_cusum = alarm.firing, np.array(alarm.wealth), alarm.recovery_cusum
    for excess in excesses.tolist():
        if firing:
            recovery_cusum = max(recovery_cusum - excess / deviation, 0.0)
            firing = recovery_cusum < _RECOVERY
        else:
            wealth = (wealth + _ALLOWANCE) * (1 + stakes * excess)
            if wealth.sum() >= threshold:
                firing, wealth, recovery_cusum = True, np.zeros_like(wealth), 0.0
    return Alarm(firing, tuple(wealth.tolist()), recovery_cusum)


def contradiction_limit(model_error_prob: float) -> float:
    """The error rate above which labels contradict a model that expects ``model_error_prob``.

    The margin is for the slight overconfidence that nearly every model has.
    """
    return min(1.1 * model_error_prob + 0.01, 0.99)
