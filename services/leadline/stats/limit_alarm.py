"""The sequential alarm for a limit on precision, recall, F1, cost or a segment's error.

Each such limit says that some score of a prediction has a mean of at most zero. Recall is at least
L, for one, exactly if L for each member of the class, less 1 for each that is found, averages at
most zero. A label's score times its weight is then an observation for the e-detector of ``alarm``.

A macro average divides each class's score by the class's running share, so there the guarantee
against false alarms is approximate.
"""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple, Protocol

from leadline.stats.alarm import Alarm

_MEMORY = 2_000
"""Of the running spread and the classes' shares, in labels."""
_KEPT = 1 - 1 / _MEMORY
_DENOMINATORS = {"precision": (1, 1, 0), "recall": (1, 0, 1), "f1": (2, 1, 1)}
"""What a true positive, a false positive and a false negative add to each."""


class Observed(NamedTuple):
    predicted: int
    truth: int
    weight: float
    """Relative to a uniform draw. It is 0 outside the limit's segment."""


class Constraint(Protocol):
    def score(self, label: Observed, shares: dict[int, float], /) -> float: ...

    def bounds(self, shares: dict[int, float], /) -> tuple[float, float]:
        """Return the least and the greatest score."""

    def shares_of(self, label: Observed, /) -> Iterable[tuple[int, float]]:
        """Yield what the label adds to the classes' shares, if the score depends on them."""


class Ceiling(NamedTuple):
    """On the mean loss. ``losses`` is by true and then predicted class, and by default 0 or 1."""

    limit: float
    losses: Sequence[Sequence[float]] | None = None

    def score(self, label: Observed, _shares: dict[int, float], /) -> float:
        predicted, truth, _ = label
        return (self.losses[truth][predicted] if self.losses else predicted != truth) - self.limit

    def bounds(self, _shares: dict[int, float], /) -> tuple[float, float]:
        return -self.limit, (max(map(max, self.losses)) if self.losses else 1) - self.limit

    def shares_of(self, _label: Observed, /) -> Iterable[tuple[int, float]]:
        return ()


class Floor(NamedTuple):
    """On a class's precision, recall or F1, or with no class on their macro average."""

    limit: float
    metric: str
    of_class: int | None

    def score(self, label: Observed, shares: dict[int, float], /) -> float:
        excess = self.limit - (label.predicted == label.truth)
        return excess * sum(part * self._weight(one, shares) for one, part in self._parts(label))

    def bounds(self, shares: dict[int, float], /) -> tuple[float, float]:
        rarest = min(shares, key=shares.__getitem__, default=self.of_class or 0)
        most = _DENOMINATORS[self.metric][0] * (self._weight(rarest, shares) or 1.0)
        return most * (self.limit - 1), most * self.limit

    def shares_of(self, label: Observed, /) -> Iterable[tuple[int, float]]:
        return self._parts(label) if self.of_class is None else ()

    def _parts(self, label: Observed) -> list[tuple[int, float]]:
        right, false_positive, false_negative = _DENOMINATORS[self.metric]
        if label.predicted == label.truth:
            return [(label.truth, right)]
        both = (label.predicted, false_positive), (label.truth, false_negative)
        return [(one, part) for one, part in both if part]

    def _weight(self, one: int, shares: dict[int, float]) -> float:
        if self.of_class is not None:
            return float(one == self.of_class)
        if one not in shares:
            return 0.0
        # One label's worth is added, so that a class that was seen once does not rule the rest.
        return (sum(shares.values()) / len(shares) + 1) / (shares[one] + 1)


class LimitAlarm(NamedTuple):
    alarm: Alarm = Alarm()
    labels: float = 0.0
    squares: float = 0.0
    shares: dict[int, float] = {}  # noqa: RUF012
    latest: tuple[bytes, ...] = ()
    """The labels that ``score_alarm`` keeps."""

    def advance(
        self,
        constraint: Constraint,
        sample: Iterable[Observed],
        largest_weight: float,
        threshold: float,
    ) -> "LimitAlarm":
        """Take in a draw. ``largest_weight`` is the most that any row of its pool had."""
        state, shares = self, self.shares
        for label in sample:
            excess = label.weight * constraint.score(label, shares)
            state = state.observe(excess, constraint.bounds(shares), largest_weight, threshold)
            if label.weight and (parts := list(constraint.shares_of(label))):
                shares = {one: share * _KEPT for one, share in shares.items()}
                for one, part in parts:
                    shares[one] = shares.get(one, 0.0) + label.weight * part
        return state._replace(shares=shares)

    def observe(
        self, excess: float, bounds: tuple[float, float], largest_weight: float, threshold: float
    ) -> "LimitAlarm":
        """Take in one label's weighted score. ``bounds`` are those of a score before weighting."""
        alarm, labels, squares, shares, latest = self
        least, greatest = bounds
        deviation = math.sqrt((squares + max(-least, greatest) ** 2) / (labels + 1))
        alarm = alarm.observe([excess], deviation, -least * largest_weight, threshold)
        return LimitAlarm(alarm, labels * _KEPT + 1, squares * _KEPT + excess**2, shares, latest)
