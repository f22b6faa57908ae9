"""Chooses the predictions that are remembered until their outcomes mature.

Of each span of ``outcomes.keep``, such as a day, they are those of smallest rank. A rank that is
not among the smallest in one process's share of the traffic is not among those of all of it. So
each ingest process thins its own share, and the selector thins what they send.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from leadline.config import ModelConfig, OutcomesConfig
from leadline.monitor.audit.slices import segment_of, version_of
from leadline.monitor.grid import Bounds, Grid
from leadline.monitor.sampling.pool import RANKS, PoolRule
from leadline.monitor.sampling.token_bucket import period_start
from leadline.records import PredictionRecord
from leadline.stats.rows import Floats, Ints

_SPANS = 100
"""How many spans a process knows the ranks of. One that it forgets is just thinned less."""


class OutcomeRow(NamedTuple):
    """What is remembered of one prediction."""

    key: str
    rank: int
    timestamp: float
    predicted: int
    version: str
    segments: dict[str, str]
    earlier_key: str | None = None

    @classmethod
    def of(cls, key: str, rank: int, record: PredictionRecord, config: ModelConfig) -> "OutcomeRow":
        segments = {name: segment_of(record, name) for name in config.segments}
        facts = record.timestamp, record.predicted, version_of(record), segments
        return cls(key, rank, *facts, record.earlier_key())


class Remembered(NamedTuple):
    """Predictions of one period. None with a rank below ``rank_limit`` has been left out."""

    bounds: Bounds
    rank_limit: int
    rows: list[OutcomeRow]


class Keep:
    """Says how many predictions are remembered, and for how long."""

    def __init__(self, config: ModelConfig, outcomes: OutcomesConfig) -> None:
        self._grid = Grid(config)
        written = outcomes.keep.period or config.round
        self._span = max(written, self._grid.period_length)
        self.size = int(outcomes.keep.amount * self._span / written)
        """For each span."""
        self.lifetime = config.oldest_prediction

    def period(self, time: float) -> Bounds:
        return self._grid.period(self._grid.slot(time))

    def span(self, period: Bounds) -> float:
        """Return the start of the span that the period counts in."""
        return round(period_start(self._span, sum(period) / 2), 3)


class OutcomeSampler:
    """Thins one process's share of a model's predictions."""

    def __init__(self, config: ModelConfig, outcomes: OutcomesConfig, rule: PoolRule) -> None:
        self._config = config
        self._keep = Keep(config, outcomes)
        self._rule = rule
        self._smallest: dict[float, Ints] = {}
        """By span: one rank more than is kept, in order."""

    def rank_limits(self, times: Floats) -> Ints:
        """Return the rank that a prediction at each of these times must be below."""
        periods, places = self._periods(times)
        return np.array([self._limit(one) for one in periods], dtype=np.int64)[places]

    def sample(self, records: Sequence[PredictionRecord], now: float) -> list[Remembered]:
        """Choose among the next predictions. Those that are read again are chosen again."""
        records = [one for one in records if one.timestamp > now - self._keep.lifetime]
        times = np.array([one.timestamp for one in records], dtype=float)
        periods, places = self._periods(times)
        least, hot = self._rule.least_ranks((one.id for one in records), times)
        rows: defaultdict[Bounds, list[OutcomeRow]] = defaultdict(list)
        for at in np.flatnonzero(hot | (least < self.rank_limits(times))).tolist():
            key = records[at].key()
            rank = self._rule.rank(key, int(least[at]), hot[at])
            rows[periods[places[at]]].append(OutcomeRow.of(key, rank, records[at], self._config))
        for period, own in rows.items():
            span = self._keep.span(period)
            earlier = self._smallest.pop(span, np.empty(0, dtype=np.int64))
            ranks = np.union1d(earlier, [row.rank for row in own])
            self._smallest[span] = ranks[: self._keep.size + 1]
        self._smallest = dict(list(self._smallest.items())[-_SPANS:])
        limits = {period: self._limit(period) for period in rows}
        return [
            Remembered(period, limit, [row for row in rows[period] if row.rank < limit])
            for period, limit in limits.items()
        ]

    def _periods(self, times: Floats) -> tuple[list[Bounds], Ints]:
        length = self._config.round
        slots, places = np.unique(np.nan_to_num(times) // length, return_inverse=True)
        return [self._keep.period((slot + 0.5) * length) for slot in slots.tolist()], places

    def _limit(self, period: Bounds) -> int:
        ranks = self._smallest.get(self._keep.span(period))
        return RANKS if ranks is None or len(ranks) <= self._keep.size else int(ranks[-1])
