"""Chooses the predictions of two versions that ingest sends on for their comparison.

A prediction's depth is the number of leading zero bits in a hash of its id, so it is at least ``d``
with a chance of 2^-d. One is sent if its depth reaches a level, which rises with the traffic. Both
versions of an item have one depth, so they are sent together even from different partitions.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from xxhash import xxh3_64_intdigest

from leadline.codec import encode_json
from leadline.config import CompareConfig, ModelConfig
from leadline.monitor.sampling.token_bucket import period_start
from leadline.records import PredictionRecord
from leadline.stats.rows import Bools, Floats

_PAIRS_A_LABEL = 200
"""Enough to spend the budget on versions that disagree on one item in a hundred."""
_FEWEST_PAIRS, _MOST_PAIRS = 5_000, 50_000
_LAGS_A_BLOCK = 4


@dataclass(slots=True)
class Sampled:
    """One version's prediction, which stands for 2^``level``."""

    record: PredictionRecord
    level: int
    depth: int
    inputs: int
    """A hash of its features and payload, which tells an item's predictions apart."""
    arrived_at: float = 0.0


class SampledBatch(NamedTuple):
    predictions: list[Sampled]


def sample_size(compare: CompareConfig) -> int:
    """Return about how many predictions of each version are of use in a period of the budget."""
    return int(min(max(_PAIRS_A_LABEL * compare.budget.amount, _FEWEST_PAIRS), _MOST_PAIRS))


def block_of(compare: CompareConfig, timestamp: float) -> int:
    """Number the stretches of time in which an id keeps its depth, so that it gets new chances."""
    return max(int(timestamp // (_LAGS_A_BLOCK * compare.max_lag)), 0)


class ComparisonSampler:
    """Thins one process's share of the two versions' predictions."""

    def __init__(self, config: ModelConfig, compare: CompareConfig) -> None:
        self.shadow = compare.shadow
        self._compare = compare
        self._period = compare.budget.period or config.round
        self._half_size = sample_size(compare) // 2
        self._period_start = 0.0
        self._sent: Counter[str] = Counter()

    def start_batch(self, now: float) -> None:
        """Let the levels fall in a new period. Within a batch they only rise."""
        if (start := period_start(self._period, now)) != self._period_start:
            self._period_start, self._sent = start, Counter()

    def may_take(self, versions: Sequence[str], ids: Iterable[str], times: Floats) -> Bools:
        levels = {one: self._level(one) for one in self._versions}
        rows = zip(versions, ids, np.nan_to_num(times).tolist(), strict=True)
        return np.array(
            [one in levels and self._depth(item, at) >= levels[one] for one, item, at in rows]
        )

    def sample(self, records: Iterable[PredictionRecord]) -> SampledBatch:
        taken = []
        for record in records:
            if record.version not in self._versions:
                continue
            level, depth = self._level(record.version), self._depth(record.id, record.timestamp)
            if depth >= level:
                self._sent[record.version] += 1
                inputs = xxh3_64_intdigest(encode_json((record.features, record.payload))) >> 32
                if record.version == self.shadow:
                    record = record.replace(features=None, payload=None)
                taken.append(Sampled(record, level, depth, inputs))
        return SampledBatch(taken)

    @property
    def _versions(self) -> tuple[str, str]:
        return self._compare.champion, self._compare.challenger

    def _level(self, version: str) -> int:
        """Each doubling of the traffic past the sample's size adds half as many again."""
        return max(self._sent[version] // self._half_size - 1, 0)

    def _depth(self, item_id: str, timestamp: float) -> int:
        hashed = xxh3_64_intdigest(item_id.encode(), block_of(self._compare, timestamp))
        return 64 - hashed.bit_length()
