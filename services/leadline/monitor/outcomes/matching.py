"""Decides which of an item's outcomes each of its predictions gets.

An outcome is about the newest prediction before it, and a later one about the same prediction
corrects it. A prediction with none of its own takes the item's next, if that comes before it has
matured: a customer who leaves has settled every recent night's score.
"""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from leadline.records import RESEND_SECONDS

SAME_MOMENT = 1.0
"""An outcome that carries a prediction's own timestamp is about that prediction alone."""
MOST_OUTCOMES = 2_000
"""Of one item. Past it the oldest goes."""


class Outcome(NamedTuple):
    timestamp: float
    label: int | None
    """None retracts an earlier outcome."""


class Moment(NamedTuple):
    """When an item was predicted, and by which version."""

    timestamp: float
    version: str


class Habits(NamedTuple):
    """What a model's traffic is usually like. It decides where the item's own does not."""

    ids_repeat: bool
    outcomes_are_stamped: bool
    """With their prediction's own timestamp."""


def add_outcome(outcomes: list[Outcome], new: Outcome) -> None:
    """Insert it by its time. Of two with one timestamp, the later to arrive stands."""
    at = bisect_left(outcomes, new.timestamp, key=lambda one: one.timestamp)
    replaces = at < len(outcomes) and outcomes[at].timestamp == new.timestamp
    outcomes[at : at + replaces] = [new]
    del outcomes[:-MOST_OUTCOMES]


class Matcher:
    """Matches one item's outcomes to one version's predictions of it.

    If the ``moments`` are only a sample and ids repeat, a later outcome is more likely about a
    prediction that was left out than a correction. A prediction then takes its first.
    """

    def __init__(
        self,
        outcomes: Sequence[Outcome],
        moments: Sequence[Moment],
        version: str,
        habits: Habits,
        *,
        is_sample: bool,
    ) -> None:
        self._outcomes = outcomes
        self._times = [one.timestamp for one in outcomes]
        self._habits = habits
        self._has_gaps = is_sample and habits.ids_repeat
        own = sorted({one.timestamp for one in moments if one.version == version})
        others = (one.timestamp for one in moments if not _is_near(own, one.timestamp))
        self._moments = times = sorted({*own, *others})
        first = times[0] - SAME_MOMENT if habits.ids_repeat else -math.inf
        rest = (after - min((after - before) / 2, SAME_MOMENT) for before, after in pairwise(times))
        self._starts = [first, *rest, math.inf]
        """From when outcomes are about each moment."""

    def label_at(self, timestamp: float, matures_after: float) -> int | None:
        own = bisect_left(self._moments, timestamp)
        at = bisect_left(self._times, self._starts[own])
        if at == len(self._times):
            return None
        time = self._times[at]
        about = bisect_right(self._starts, time) - 1
        is_stamped = abs(time - self._moments[about]) < SAME_MOMENT
        if (about != own or self._has_gaps) and time > timestamp + matures_after:
            return None
        if about != own and is_stamped:
            return None
        if not self._has_gaps:
            at = bisect_left(self._times, self._starts[about + 1]) - 1
        elif self._habits.outcomes_are_stamped and not is_stamped:
            return None
        return self._outcomes[at].label


def _is_near(times: Sequence[float], time: float) -> bool:
    """Whether two versions scored the item together."""
    return bisect_left(times, time - RESEND_SECONDS) < bisect_right(times, time + RESEND_SECONDS)
