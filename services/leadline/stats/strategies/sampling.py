"""Unequal-probability sampling, and the weights that correct for it."""

import numpy as np

from leadline.stats.rows import Floats, Ints

_CERTAIN = 1 - 1e-9


def inclusion_chances(preference: Floats, size: int) -> Floats:
    """Inclusion probabilities, proportional to the positive ``preference`` and capped at 1.

    They sum to ``size``.

    >>> inclusion_chances(np.array([1.0, 1.0, 8.0]), 2)
    array([0.5, 0.5, 1. ])
    """
    chances = np.ones(len(preference))
    free = np.full(len(preference), size < len(preference))
    while free.any():
        left = size - np.count_nonzero(~free)
        chances[free] = preference[free] * (left / preference[free].sum())
        certain = free & (chances >= _CERTAIN)
        if not certain.any():
            break
        chances[certain] = 1.0
        free &= ~certain
    return chances


def pivotal_sample(chances: Floats, rng: np.random.Generator) -> Ints:
    """Pick each position with exactly its probability, spreading the picks evenly in order.

    This is ordered pivotal sampling (Deville and Tillé, 1998), one pick at a time. The cumulative
    probabilities are cut into strata of length 1. In each, a row drawn from inside it competes with
    the row that straddles its end: the winner is picked and the loser carries over to the next.
    """
    picked = np.flatnonzero(chances >= _CERTAIN).tolist()
    rest = np.flatnonzero(chances < _CERTAIN)
    size = round(float(chances[rest].sum()))
    if size == 0:
        return np.array(picked, dtype=np.int64)
    ends = np.cumsum(chances[rest])
    ends[-1] = size
    borders = np.arange(1, size + 1)
    straddlers = np.searchsorted(ends, borders)
    before = borders - ends[straddlers - 1]
    after = ends[straddlers] - borders
    insiders = np.searchsorted(ends, borders - 1 + rng.random(size) * (1 - before), side="right")
    insiders = np.minimum(insiders, straddlers - 1)
    straddler_wins = rng.random(size) * (1 - after) < before

    loser = previous = -1
    duels = zip(insiders.tolist(), straddlers.tolist(), straddler_wins.tolist(), strict=True)
    for insider, straddler, wins in duels:
        challenger = loser if insider <= previous else insider
        winner, loser = (straddler, challenger) if wins else (challenger, straddler)
        picked.append(rest[winner])
        previous = straddler
    return np.array(picked, dtype=np.int64)


def successive_sample(
    preference: Floats, size: int, rng: np.random.Generator
) -> tuple[Ints, Floats]:
    """Pick one row after another in proportion to ``preference``.

    Also returns the chance that each pick had at its turn.
    """
    order = np.argsort(rng.exponential(size=len(preference)) / preference)
    remaining = np.cumsum(preference[order][::-1])[::-1]
    return order[:size], (preference[order] / remaining)[:size]


def lure_weights(chances: Floats, population: int) -> Floats:
    """The weight of each successive pick (LURE; Farquhar, Gal and Rainforth, 2021)."""
    size = len(chances)
    left = population - np.arange(1, size + 1)
    levelling = (population - size) / np.maximum(left, 1)
    return (1 + levelling * (1 / ((left + 1) * chances) - 1)) * population / size
