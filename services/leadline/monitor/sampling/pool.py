"""The bounded pool: which of a round's predictions are kept, and what is counted of all.

The uniform part holds the ids of smallest rank. A rank is a keyed hash, so reading a record again
changes nothing, and samples of several partitions or rounds can be joined. The top part holds the
highest priorities, as further candidates for verification. Ingest, the stores and replay share
this rule.
"""

import heapq
import math
from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import NamedTuple

import numpy as np
from xxhash import xxh3_64_intdigest

from leadline.config import ModelConfig
from leadline.records import Alternatives, PredictionRecord, chance_of
from leadline.stats.rows import Floats, Ints

PROB_UNIT = 1_000_000
"""Doubt is summed in millionths, so that stores add it exactly."""

_SPARE_BITS = 16  # The other 48 are exact in the doubles by which Redis sorts.


class RoundCounts(NamedTuple):
    """Exact sums over every prediction, pooled or not."""

    predictions: int = 0
    scored: int = 0
    model_error_prob: int = 0

    @classmethod
    def of(cls, items: Sequence[PredictionRecord]) -> "RoundCounts":
        return cls.of_probs(np.array([item.model_error_prob for item in items], dtype=float))

    @classmethod
    def of_probs(cls, error_probs: Floats) -> "RoundCounts":
        """NaN stands for a prediction without a score."""
        scored = np.rint(error_probs[~np.isnan(error_probs)] * PROB_UNIT)
        return cls(len(error_probs), len(scored), int(scored.sum()))

    @classmethod
    def total(cls, tallies: Iterable["RoundCounts"]) -> "RoundCounts":
        return cls(*map(sum, zip(*tallies, strict=True)))

    def without(self, other: "RoundCounts") -> "RoundCounts":
        return RoundCounts(*(mine - theirs for mine, theirs in zip(self, other, strict=True)))

    @property
    def mean_model_error_prob(self) -> float:
        return self.model_error_prob / (self.scored * PROB_UNIT) if self.scored else math.nan


class Admission(NamedTuple):
    """What a prediction must beat to enter the pool. Infinite while a part has room."""

    rank_limit: float = math.inf
    """The largest rank in a full uniform part. A rank at or below it is admitted."""
    priority_floor: float = -math.inf
    """The lowest priority in a full top part. A priority above it is admitted."""


class Entry(NamedTuple):
    """A prediction on its way to a store's pool."""

    id: str
    rank: int
    priority: float
    model_error_prob: int | None
    """Its part of the tally, in ``PROB_UNIT``."""
    body: bytes


class Admitted(NamedTuple):
    rank: int
    priority: float
    item: PredictionRecord

    def entry(self) -> Entry:
        item = self.item
        model_error_prob = (
            None if item.model_error_prob is None else round(item.model_error_prob * PROB_UNIT)
        )
        return Entry(item.id, self.rank, self.priority, model_error_prob, item.dump())


class Pool(NamedTuple):
    """A sealed round. An item that is in both parts is listed under ``uniform`` alone."""

    tally: RoundCounts
    uniform: Sequence[PredictionRecord]
    top: Sequence[PredictionRecord] = ()


class PoolRule:
    def __init__(self, config: ModelConfig, key: str) -> None:
        self.uniform_size = config.pool.uniform
        self.top_size = config.pool.top if config.verify else 0
        self._target = config.verify_target
        self._class_count = len(config.classes)
        self._seed = xxh3_64_intdigest(key.encode())

    def rank(self, item_id: str) -> int:
        return xxh3_64_intdigest(item_id.encode(), self._seed) >> _SPARE_BITS

    def ranks(self, ids: Iterable[str]) -> Ints:
        hashes = [xxh3_64_intdigest(item_id.encode(), self._seed) for item_id in ids]
        return (np.array(hashes, dtype=np.uint64) >> _SPARE_BITS).astype(np.int64)

    def priority(
        self, predicted: int, model_error_prob: float | None, alternatives: Alternatives
    ) -> float:
        chance = chance_of(
            self._target, self._class_count, predicted, model_error_prob, alternatives
        )
        return float(predicted == self._target) if chance is None else chance

    def bounds(self, admission: Admission) -> Admission:
        """Without a top part, no priority is high enough."""
        return admission if self.top_size else Admission(admission.rank_limit, math.inf)

    def admit(
        self, items: Sequence[PredictionRecord], admission: Admission
    ) -> tuple[RoundCounts, list[Admitted]]:
        """Count all of ``items``, and choose those that could stay in the pool."""
        rank_limit, priority_floor = self.bounds(admission)
        admitted: dict[str, Admitted] = {}
        resent = []
        for item in items:
            rank = self.rank(item.id)
            priority = self.priority(item.predicted, item.model_error_prob, item.alternatives)
            if rank <= rank_limit or priority > priority_floor:
                if item.id in admitted:
                    resent.append(item)
                else:
                    admitted[item.id] = Admitted(rank, priority, item)
        return RoundCounts.of(items).without(RoundCounts.of(resent)), self._cut(
            list(admitted.values())
        )

    def pool(self, items: Sequence[PredictionRecord]) -> Pool:
        """The pool that a round of exactly these predictions is sealed with, in their order."""
        tally, admitted = self.admit(items, Admission())
        last = max(heapq.nsmallest(self.uniform_size, [one.rank for one in admitted]), default=0)
        uniform = [one.item for one in admitted if one.rank <= last]
        return Pool(tally, uniform, [one.item for one in admitted if one.rank > last])

    def _cut(self, admitted: list[Admitted]) -> list[Admitted]:
        """Keep both parts, in the order of arrival, by which tied priorities are decided."""
        if len(admitted) <= self.uniform_size:
            return admitted
        uniform = heapq.nsmallest(self.uniform_size, admitted, key=attrgetter("rank"))
        top = heapq.nlargest(self.top_size, admitted, key=attrgetter("priority"))
        kept = {one.item.id for one in uniform + top}
        return [one for one in admitted if one.item.id in kept]
