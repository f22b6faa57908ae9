"""Gives a public log's rows the times of real traffic. The logs have none of their own."""

from collections.abc import Callable, Iterator
from itertools import count

import numpy as np

from leadline.config.values import DAY, HOUR
from leadline.connectors.logs import Example
from leadline.replay.simulation import START

MONDAY = START + 4 * DAY
_MINUTES = np.arange(0, DAY, 60)
_HOURS = _MINUTES / HOUR

Shape = np.ndarray
"""The relative traffic in each minute of a day."""
FLAT = np.ones(len(_MINUTES))
DAYTIME = 1 + 0.8 * np.cos((_HOURS - 14) / 24 * 2 * np.pi)
EVENING_PEAK = 0.15 + np.exp(-((_HOURS - 20) ** 2) / 8)
NIGHTLY_BATCH = 1.0 * ((_HOURS >= 2) & (_HOURS < 2.25))


def is_night(time: float) -> bool:
    return not 6 * HOUR <= time % DAY < 22 * HOUR


def arrivals(shape: Shape, a_day: int, days: int, rng, weekend: float = 1.0) -> Iterator[float]:
    """Yield Poisson arrival times from Monday on. ``weekend`` scales Saturday and Sunday."""
    for day in range(days):
        counts = rng.poisson(a_day * (weekend if day % 7 >= 5 else 1) * shape / shape.sum())
        starts = np.repeat(MONDAY + day * DAY + _MINUTES, counts)
        yield from np.sort(starts + rng.uniform(0, 60, len(starts))).tolist()


def resample(examples, times, rng, error_at: Callable[[float], float]) -> Iterator[Example]:
    """Yield a row for each time, drawn from the wrong ones with the chance ``error_at(time)``."""
    kinds = [[one for one in examples if one.wrong == wrong] for wrong in (False, True)]
    for number, time in zip(count(), times):
        kind = kinds[int(rng.random() < error_at(time))]
        one = kind[int(rng.random() * len(kind))]
        yield Example(one.record.replace(id=str(number), timestamp=time, stamped=True), one.label)
