"""Counts the predictions of a batch that their pool would not admit, without building them.

At high rates that is nearly all of them. Each is still checked in full. This is only a shortcut:
whatever it cannot decide is left to the general path.
"""

import math
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from itertools import compress
from operator import attrgetter
from typing import Any

import numpy as np

from leadline import limits
from leadline.config import ModelConfig
from leadline.errors import MessageRejected
from leadline.intake.fast_decode import FAST_DECODE_ERRORS, PredictionHeader, feature_reader
from leadline.intake.normalize import epoch_seconds, normalize, normalize_scores
from leadline.monitor.compare.sampling import ComparisonSampler
from leadline.monitor.outcomes.sampling import OutcomeSampler
from leadline.monitor.sampling.pool import Admission, PoolRule, SlotCounts
from leadline.monitor.sampling.value import read_value
from leadline.ports import Record
from leadline.records import PredictionRecord
from leadline.stats.rows import Floats


class PoolPrefilter:
    """One model's part of a batch."""

    def __init__(
        self,
        config: ModelConfig,
        rule: PoolRule,
        admission: Admission,
        sampler: OutcomeSampler | None = None,
        comparison: ComparisonSampler | None = None,
    ) -> None:
        self.admission = admission
        self.predictions: list[PredictionRecord] = []
        self.excluded: list[Record] = []
        self.excluded_counts: SlotCounts = {}
        self._config = config
        self._rule = rule
        self._sampler = sampler
        self._comparison = comparison

    def filter(
        self, records: Sequence[Record], headers: Sequence[PredictionHeader], now: float
    ) -> Sequence[Record]:
        """Return those that may enter the pool, or are stale or to be refused."""
        rank_limit, priority_floor = self._rule.bounds(self.admission)
        if rank_limit == math.inf:
            return records
        error_probs, priorities = self._normalize_all(headers)
        times = _times([one.timestamp for one in headers], records)
        ranks, hot = self._rule.least_ranks([f"{one.id}" for one in headers], times)
        timely = (now - self._config.window <= times) & (times <= now + limits.CLOCK_SKEW)
        excluded = (ranks > rank_limit) & (priorities <= priority_floor) & timely & ~hot
        if self._sampler:
            excluded &= ranks >= self._sampler.rank_limits(times)
        counted = excluded
        if comparison := self._comparison:
            versions = ["" if one.version is None else f"{one.version}" for one in headers]
            excluded &= ~comparison.may_take(versions, (f"{one.id}" for one in headers), times)
            counted = excluded & np.array([one != comparison.shadow for one in versions])
        self.excluded = list(compress(records, counted.tolist()))
        self.excluded_counts = self._rule.count(times[counted], error_probs[counted])
        return [records[row] for row in np.flatnonzero(~excluded).tolist()]

    def _normalize_all(self, headers: Sequence[PredictionHeader]) -> tuple[Floats, Floats]:
        """Return each one's error probability, and its priority, which is NaN if it is invalid."""
        config = self._config
        is_plain = len(config.classes) == 2 and self._rule.value_name is None
        if not is_plain or [one for one in headers if one.scores or one.prediction is not None]:
            error_probs, priorities = zip(*map(self._normalize, headers), strict=True)
            return np.array(error_probs, dtype=float), np.array(priorities)
        score = np.array([one.score for one in headers], dtype=float)
        predicted, model_error_prob = normalize_scores(score, config)
        return model_error_prob, np.where(
            predicted == config.verify_target, 1.0 + (1.0 - model_error_prob), model_error_prob
        )

    def _normalize(self, header: PredictionHeader) -> tuple[float | None, float]:
        rule, name = self._rule, self._rule.value_name
        try:
            predicted, model_error_prob, alternatives = normalize(header, self._config)
            value = None if name is None else read_value(feature_reader(name)(header))
        except (MessageRejected, *FAST_DECODE_ERRORS):
            return None, math.nan
        return model_error_prob, rule.priority(predicted, model_error_prob, alternatives, value)


def _times(stated: Sequence[Any], records: Sequence[Record]) -> Floats:
    """Convert timestamps to epoch seconds. Dates with a zone, the usual form, go fastest."""
    with suppress(AttributeError):
        if all(map(attrgetter("tzinfo"), stated)):
            return np.fromiter(map(datetime.timestamp, stated), float)
    arrivals = [record.timestamp / 1000 for record in records]
    return np.fromiter(map(epoch_seconds, stated, arrivals), float)
