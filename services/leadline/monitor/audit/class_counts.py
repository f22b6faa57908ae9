"""How often each class was predicted, as far as the pools show it exactly."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple


class ClassCounts(NamedTuple):
    pooled: dict[int, int]
    """The pooled predictions of each class."""
    ruled_out: dict[int, int]
    """How many of those that were not pooled are known not to be of a class."""

    @classmethod
    def total(cls, parts: Sequence["ClassCounts"]) -> "ClassCounts":
        return cls(_add(one.pooled for one in parts), _add(one.ruled_out for one in parts))

    def exact(self, traffic: int, class_count: int) -> dict[int, int]:
        """Return the counts of the classes that no prediction outside the pools can be of."""
        unpooled = traffic - sum(self.pooled.values())
        classes = range(class_count)
        sizes = {c: self.pooled.get(c, 0) for c in classes if self.ruled_out.get(c, 0) == unpooled}
        rest = [one for one in classes if one not in sizes]
        return sizes | {rest[0]: traffic - sum(sizes.values())} if len(rest) == 1 else sizes


def _add(parts: Iterable[dict[int, int]]) -> dict[int, int]:
    """A ``Counter`` takes five times as long."""
    total: dict[int, int] = {}
    for part in parts:
        for one, count in part.items():
            total[one] = total.get(one, 0) + count
    return total
