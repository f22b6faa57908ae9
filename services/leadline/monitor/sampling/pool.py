"""The bounded pool: which of a round's predictions are kept, and what is counted of all.

The uniform part holds the predictions of smallest rank, and the top part those of highest
priority, as further candidates for verification. Ingest, the stores and replay share this rule.

A rank is a keyed hash of the id and the second of the timestamp. So reading a record again changes
nothing, samples of several partitions or rounds can be joined, an item that returns gets a new
chance, and two versions' predictions of one item are pooled together.
"""

import heapq
import math
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Mapping, Sequence
from operator import attrgetter
from typing import NamedTuple

import msgspec
import numpy as np
from xxhash import xxh3_64_intdigest

from leadline import codec
from leadline.config import ModelConfig
from leadline.monitor.grid import Grid
from leadline.monitor.sampling.payloads import INLINE_BYTES, detach
from leadline.monitor.sampling.value import value_of
from leadline.records import Alternatives, PredictionRecord, chance_of
from leadline.stats.rows import Bools, Floats, Ints
from leadline.stats.strategies.verification import LEAST_CHANCE, LEAST_VALUE, guessed_chance

PROB_UNIT = 1_000_000
"""Probabilities are summed in millionths, so that stores add them exactly."""

# A rank has 48 bits, which are exact in the doubles by which Redis sorts. The last 16 break ties.
_SHARED_BITS, _TIE_BITS = 32, 16
RANKS = 1 << (_SHARED_BITS + _TIE_BITS)
"""Every rank is below this."""
_TIE_MASK, _UNUSED_BITS = (1 << _TIE_BITS) - 1, 64 - _SHARED_BITS - _TIE_BITS
_MOST_POOLED_TOGETHER = 4
_SHORT_BATCH = 250


class RoundCounts(NamedTuple):
    """Exact sums over every prediction, pooled or not."""

    predictions: int = 0
    scored: int = 0
    model_error_prob: int = 0
    """In ``PROB_UNIT``."""

    @classmethod
    def of(cls, record: PredictionRecord) -> "RoundCounts":
        prob = record.model_error_prob
        return cls(1) if prob is None else cls(1, 1, round(prob * PROB_UNIT))

    @classmethod
    def total(cls, parts: Iterable["RoundCounts"]) -> "RoundCounts":
        return cls(*map(sum, zip(*parts, strict=True)))

    def without(self, other: "RoundCounts") -> "RoundCounts":
        return RoundCounts(*(mine - theirs for mine, theirs in zip(self, other, strict=True)))

    @property
    def mean_model_error_prob(self) -> float:
        return self.model_error_prob / (self.scored * PROB_UNIT) if self.scored else math.nan


SlotCounts = Mapping[float, RoundCounts]
"""Counts by the start of the slot that the predictions' timestamps fall in."""


def add_by_slot(parts: Iterable[tuple[float, RoundCounts]]) -> dict[float, RoundCounts]:
    total: dict[float, RoundCounts] = {}
    for slot, counts in parts:
        total[slot] = RoundCounts.total([total[slot], counts]) if slot in total else counts
    return total


class Admission(NamedTuple):
    """What a prediction must beat to enter the pool. Infinite while a part has room."""

    rank_limit: float = math.inf
    """The largest rank in a full uniform part. A rank at or below it is admitted."""
    priority_floor: float = -math.inf
    """The lowest priority in a full top part. A priority above it is admitted."""


class PoolSizes(NamedTuple):
    """The places in each part."""

    uniform: int
    top: int


class Entry(msgspec.Struct, gc=False):
    """A prediction on its way to a store's pool. A struct is far quicker to make than a tuple."""

    key: str
    rank: int
    priority: float
    slot: float
    model_error_prob: int | None
    """Its part of the slot's counts, in ``PROB_UNIT``."""
    body: bytes
    payload: bytes | None = None
    """Stored apart, under the ``payload_key`` of ``key`` and the round."""


class Pooled(msgspec.Struct, gc=False):
    """A prediction in a pool."""

    key: str
    rank: int
    record: PredictionRecord
    priority: float = 0.0
    body: bytes | None = None
    """What a store held of it."""


class Pool(NamedTuple):
    """A sealed round. A prediction that is in both parts is listed under ``uniform`` alone."""

    counts: SlotCounts
    uniform: Sequence[Pooled]
    top: Sequence[Pooled] = ()

    @property
    def predictions(self) -> int:
        return sum(counts.predictions for counts in self.counts.values())


class PoolRule:
    def __init__(self, config: ModelConfig, key: str) -> None:
        self.uniform_size = config.pool.uniform
        self.top_size = config.pool.top if config.verify else 0
        self._sizes = PoolSizes(self.uniform_size, self.top_size)
        self.value_name = config.verify.value if config.verify else None
        self._config = config
        self._grid = Grid(config)
        self._round = config.round
        self._target = config.verify_target
        self._class_count = len(config.classes)
        self._seed = xxh3_64_intdigest(key.encode()) >> 1

    def least_ranks(self, ids: Iterable[str], times: Floats) -> tuple[Ints, Bools]:
        """Return each prediction's rank before ties are broken, and whether its id is hot.

        A hot id has many predictions in one second. Pooled all or none, they could crowd out
        the rest of the sample, so each is ranked on its own instead.
        """
        seeds = (np.maximum(times, 0).astype(np.uint64) + np.uint64(self._seed)).tolist()
        hashes = np.fromiter(map(xxh3_64_intdigest, map(str.encode, ids), seeds), np.uint64)
        hot, ordered = np.zeros(len(hashes), dtype=bool), np.sort(hashes)
        most = _MOST_POOLED_TOGETHER
        if len(repeated := ordered[most:][ordered[most:] == ordered[:-most]]):
            hot = np.isin(hashes, repeated)
        shared = hashes >> (64 - _SHARED_BITS)
        return shared.astype(np.int64) << _TIE_BITS, hot

    def rank(self, key: str, least: int, is_hot: bool) -> int:
        """Return a prediction's rank, given its key and what ``least_ranks`` says of it."""
        own = xxh3_64_intdigest(key.encode(), self._seed) >> _UNUSED_BITS
        return own if is_hot else least | own & _TIE_MASK

    def priority(
        self,
        predicted: int,
        model_error_prob: float | None,
        alternatives: Alternatives,
        value: float | None = None,
    ) -> float:
        """Return the chance of being a positive. Predictions of the target class come first.

        With ``verify.value``, return that chance times the value, which is 1 if it is missing.
        """
        chance = chance_of(
            self._target, self._class_count, predicted, model_error_prob, alternatives
        )
        if self.value_name is None:
            return (predicted == self._target) + (chance or 0.0)
        if chance is None:
            chance = guessed_chance(predicted == self._target)
        return max(chance, LEAST_CHANCE) * (1.0 if value is None else max(value, LEAST_VALUE))

    def least_priority(self, worth: float) -> float:
        """Return the priority above which a prediction's chance, times any value, may beat this."""
        is_by_class = self.value_name is None and self._target is not None
        threshold = self._config.threshold
        return worth + (is_by_class and worth > max(threshold, 1 - threshold))

    def count_above(self, records: Iterable[PredictionRecord], priority: float) -> int:
        return sum(self._priority_of(record) > priority for record in records)

    def _priority_of(self, record: PredictionRecord) -> float:
        value = None if self.value_name is None else value_of(record, self._config)
        return self.priority(record.predicted, record.model_error_prob, record.alternatives, value)

    def whole_class(self, pool: Pool) -> int | None:
        """Return the target class, if the top part had room for every prediction of it."""
        if self.value_name is not None:
            return None  # Those of little value may have been turned away.
        target = self._target
        held = len([one for one in (*pool.uniform, *pool.top) if one.record.predicted == target])
        # A large one may have closed the top part early, unless a lower priority got in.
        has_all = len(pool.uniform) + len(pool.top) >= pool.predictions
        had_room = has_all or any(one.record.predicted != self._target for one in pool.top)
        return self._target if held < self.top_size and had_room else None

    def bounds(self, admission: Admission) -> Admission:
        """Return the limits that apply: without a top part, no priority is high enough."""
        return admission if self.top_size else Admission(admission.rank_limit, math.inf)

    def count(self, times: Floats, model_error_probs: Floats) -> dict[float, RoundCounts]:
        """Count predictions by slot. NaN stands for one without a score."""
        slots, inverse = np.unique(times // self._round * self._round, return_inverse=True)
        scored = ~np.isnan(model_error_probs)
        units = np.where(scored, np.rint(model_error_probs * PROB_UNIT), 0)
        sums = (np.bincount(inverse, one).astype(int).tolist() for one in (None, scored, units))
        return dict(zip(slots.tolist(), map(RoundCounts, *sums), strict=True))

    def count_records(self, records: Sequence[PredictionRecord]) -> dict[float, RoundCounts]:
        """Count as ``count`` does. A quiet model's batch is too short to repay making arrays."""
        if len(records) > _SHORT_BATCH:
            times = np.array([record.timestamp for record in records], dtype=float)
            return self.count(times, np.array([one.model_error_prob for one in records], float))
        by_slot: defaultdict[float, list[float | None]] = defaultdict(list)
        length = float(self._round)
        for record in records:
            by_slot[record.timestamp // length * length].append(record.model_error_prob)
        counts = {}
        for slot, probs in sorted(by_slot.items()):
            units = [round(prob * PROB_UNIT) for prob in probs if prob is not None]
            counts[slot] = RoundCounts(len(probs), len(units), sum(units))
        return counts

    def count_resends(self, pool: Pool, new: Container[str]) -> dict[float, RoundCounts]:
        """Count the round's resends by slot, given the keys of the pooled ones that are ``new``.

        Only pooled predictions can be recognised. Each in the uniform part stands for its share of
        its slot, or else a batch that is sent twice would nearly double.
        """
        resent = [one.record for one in (*pool.uniform, *pool.top) if one.key not in new]
        counts = self.count_records(resent)
        if not resent or pool.predictions <= len(pool.uniform):
            return counts
        slots = [(self._grid.slot(one.record.timestamp), one.key) for one in pool.uniform]
        sampled = Counter(slot for slot, _ in slots)
        for slot, found in Counter(slot for slot, key in slots if key not in new).items():
            share = found / sampled[slot]
            scaled = RoundCounts(*(round(one * share) for one in pool.counts.get(slot, ())))
            counts[slot] = max(counts[slot], scaled)
        return counts

    def admit(
        self, records: Sequence[PredictionRecord], admission: Admission
    ) -> tuple[dict[float, RoundCounts], list[Pooled]]:
        """Count ``records`` but for the resends found, and choose those that could be pooled.

        Priorities are left at 0 where none could be high enough.
        """
        rank_limit, priority_floor = self.bounds(admission)
        times = np.array([record.timestamp for record in records], dtype=float)
        ranks, hot = self.least_ranks([record.id for record in records], times)
        admitted: dict[str, Pooled] = {}
        counted = []
        for record, least, is_hot in zip(records, ranks.tolist(), hot.tolist(), strict=True):
            priority = self._priority_of(record) if priority_floor < math.inf else 0.0
            if (is_top := priority > priority_floor) or is_hot or least <= rank_limit:
                key = record.key()
                if key in admitted:
                    continue
                rank = self.rank(key, least, is_hot)
                if is_top or rank <= rank_limit:
                    admitted[key] = Pooled(key, rank, record, priority)
            counted.append(record)
        return self.count_records(counted), _cut(list(admitted.values()), self._sizes)

    def entry(self, pooled: Pooled, round_number: int = 0) -> Entry:
        key, record = pooled.key, pooled.record
        prob = record.model_error_prob
        units = None if prob is None else round(prob * PROB_UNIT)
        slot, body, payload = self._grid.slot(record.timestamp), codec.dump(record), None
        if len(body) > INLINE_BYTES:
            detached = detach(record, key, len(body), round_number, self._config.text)
            key, body, payload = detached or (key, body, payload)
        return Entry(key, pooled.rank, pooled.priority, slot, units, body, payload)

    def pool(self, records: Sequence[PredictionRecord], sizes: PoolSizes | None = None) -> Pool:
        """Return the pool that a round of exactly these predictions is sealed with."""
        sizes = sizes or self._sizes
        floor = -math.inf if len(records) > sizes.uniform else math.inf
        counts, admitted = self.admit(records, Admission(priority_floor=floor))
        if len(admitted) <= sizes.uniform:
            return Pool(counts, admitted, [])
        admitted = _cut(admitted, sizes)
        last = sorted([one.rank for one in admitted])[sizes.uniform - 1]
        uniform = [one for one in admitted if one.rank <= last]
        return Pool(counts, uniform, [one for one in admitted if one.rank > last])


def _cut(admitted: list[Pooled], sizes: PoolSizes) -> list[Pooled]:
    """Keep both parts, in the order of arrival, by which tied priorities are decided."""
    if len(admitted) <= sizes.uniform:
        return admitted
    uniform = heapq.nsmallest(sizes.uniform, admitted, key=attrgetter("rank"))
    top = heapq.nlargest(sizes.top, admitted, key=attrgetter("priority"))
    kept = {one.key for one in uniform + top}
    return [one for one in admitted if one.key in kept]
