"""One model's part of a batch, with the predictions that its pool would turn away only counted.

At high rates that is nearly all of them. Each is checked in full, but never made an item. This is
only a shortcut: whatever it has any doubt about is left to the general path.
"""

import math
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from itertools import compress
from typing import Any

import numpy as np

from leadline import limits
from leadline.config import ModelConfig
from leadline.errors import MessageRejected
from leadline.intake.fast_decode import PredictionHeader
from leadline.intake.normalize import epoch_seconds, normalize
from leadline.monitor.sampling.pool import Admission, PoolRule, RoundCounts
from leadline.ports import Record
from leadline.records import PredictionRecord
from leadline.stats.rows import Bools, Floats


class PoolPrefilter:
    def __init__(self, config: ModelConfig, rule: PoolRule, admission: Admission) -> None:
        self.admission = admission
        self.items: list[PredictionRecord] = []
        self.excluded: list[Record] = []
        self.tally = RoundCounts()
        """Of those turned away."""
        self._config = config
        self._rule = rule

    def filter(
        self, records: Sequence[Record], headers: Sequence[PredictionHeader], now: float
    ) -> Sequence[Record]:
        """Return those that may enter the pool, or are stale or to be refused."""
        rank_limit, priority_floor = self._rule.bounds(self.admission)
        if rank_limit == math.inf:
            return records
        error_probs, priorities = self._normalize_all(headers)
        ranks = self._rule.ranks([f"{one.id}" for one in headers])
        timely = self._are_timely(records, headers, now)
        away = (ranks > rank_limit) & (priorities <= priority_floor) & timely
        self.excluded = list(compress(records, away.tolist()))
        self.tally = RoundCounts.of_probs(error_probs[away])
        return [records[row] for row in np.flatnonzero(~away).tolist()]

    def _are_timely(
        self, records: Sequence[Record], headers: Sequence[PredictionHeader], now: float
    ) -> Bools:
        arrivals = np.fromiter([record.timestamp for record in records], float) / 1000
        stated: list[Any] = [one.timestamp for one in headers]
        oldest, latest = now - self._config.window, arrivals + limits.CLOCK_SKEW
        # Dates compare faster than they convert, and the two extremes nearly always settle it.
        with suppress(TypeError):
            if isinstance(stated[0], datetime):
                first, last = (epoch_seconds(extreme(stated), now) for extreme in (min, max))
                if oldest <= first and last <= latest.min():
                    return np.ones(len(stated), dtype=bool)
        times = np.fromiter(map(epoch_seconds, stated, arrivals.tolist()), float)
        return np.asarray((oldest <= times) & (times <= latest))

    def _normalize_all(self, headers: Sequence[PredictionHeader]) -> tuple[Floats, Floats]:
        """Each one's doubt and priority. The priority is NaN where there is no sound claim."""
        config = self._config
        if len(config.classes) > 2 or any(g.scores or g.prediction is not None for g in headers):
            error_probs, priorities = zip(*map(self._normalize, headers), strict=True)
            return np.array(error_probs, dtype=float), np.array(priorities)
        score = np.array([one.score for one in headers], dtype=float)
        predicted = score >= config.threshold
        model_error_prob = np.where(predicted, 1.0 - score, score)
        return model_error_prob, np.where(
            predicted == config.verify_target, 1.0 - model_error_prob, model_error_prob
        )

    def _normalize(self, header: PredictionHeader) -> tuple[float | None, float]:
        try:
            predicted, model_error_prob, alternatives = normalize(header, self._config)
        except MessageRejected:
            return None, math.nan
        return model_error_prob, self._rule.priority(predicted, model_error_prob, alternatives)
