"""The sequential alarm: a Shiryaev–Roberts e-detector (Shin, Ramdas and Rinaldo, 2023).

Each label gives a reading whose mean is its round's error rate. Gamblers bet that readings exceed
the limit, and they share one more coin for every label. While the error is within the limit no
bet is favourable, so it takes on average at least ``patience`` labels to own that many coins.
"""

import math
from typing import NamedTuple

import numpy as np

from leadline.stats.rows import Floats
from leadline.stats.strategies.draw import DrawSummary

_BOLDNESS = np.array([0.07, 0.2, 0.5])
"""The excess, in standard deviations of one label, for which each gambler's stake is best."""
_ALLOWANCE = np.array([0.25, 0.5, 0.25])
_LARGEST_LOSS = 0.9
_RECOVERY = 30.0
"""How far, in the same unit, readings must add up below the limit for the alarm to clear."""


class Alarm(NamedTuple):
    firing: bool = False
    wealth: tuple[float, ...] = (0.0,) * len(_BOLDNESS)
    relief: float = 0.0
    """While firing: the cumulative sum of readings below the limit, never less than zero."""


def advance(
    alarm: Alarm,
    summary: DrawSummary,
    *,
    weight: Floats,
    risk: Floats,
    loss: Floats,
    limit: float,
    patience: float,
) -> Alarm:
    """The alarm after one settled draw. ``loss`` is NaN where a request was not answered."""
    if not 0 < limit < 1:
        return alarm
    answered = ~np.isnan(loss)
    scale = summary.picked / summary.pool
    excesses = summary.mean_risk + scale * (weight * (loss - risk))[answered] - limit
    deviation = math.sqrt(limit * (1 - limit))
    # A stake may depend on the pool, but never on which of its rows were picked.
    worst = limit - summary.mean_risk + scale * summary.deepest_fall
    stakes = np.minimum(_BOLDNESS / deviation, _LARGEST_LOSS / max(worst, 1e-9))

    firing, wealth, relief = alarm.firing, np.array(alarm.wealth), alarm.relief
    for excess in excesses.tolist():
        if firing:
            relief = max(relief - excess / deviation, 0.0)
            firing = relief < _RECOVERY
        else:
            wealth = (wealth + _ALLOWANCE) * (1 + stakes * excess)
            if wealth.sum() >= patience:
                firing, wealth, relief = True, np.zeros_like(wealth), 0.0
    return Alarm(firing, tuple(wealth.tolist()), relief)


def contradiction_limit(doubt: float) -> float:
    """The error rate above which labels contradict a model whose mean doubt is ``doubt``.

    The margin is for the slight overconfidence that nearly every model has.
    """
    return min(1.1 * doubt + 0.01, 0.99)
