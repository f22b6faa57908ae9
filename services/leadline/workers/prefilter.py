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
from leadline.errors import Refusal
from leadline.intake.fast_decode import Glance
from leadline.intake.normalize import claim_of, epoch_seconds
from leadline.monitor.sampling.pool import Admission, PoolRule, Tally
from leadline.ports import Record
from leadline.records import Item
from leadline.stats.rows import Bools, Floats


class Sieve:
    def __init__(self, config: ModelConfig, rule: PoolRule, admission: Admission) -> None:
        self.admission = admission
        self.items: list[Item] = []
        self.turned_away: list[Record] = []
        self.tally = Tally()
        """Of those turned away."""
        self._config = config
        self._rule = rule

    def sift(
        self, records: Sequence[Record], glances: Sequence[Glance], now: float
    ) -> Sequence[Record]:
        """Return those that may enter the pool, or are stale or to be refused."""
        rank_limit, priority_floor = self._rule.bounds(self.admission)
        if rank_limit == math.inf:
            return records
        doubts, priorities = self._claims(glances)
        ranks = self._rule.ranks([f"{one.id}" for one in glances])
        timely = self._are_timely(records, glances, now)
        away = (ranks > rank_limit) & (priorities <= priority_floor) & timely
        self.turned_away = list(compress(records, away.tolist()))
        self.tally = Tally.of_doubts(doubts[away])
        return [records[row] for row in np.flatnonzero(~away).tolist()]

    def _are_timely(
        self, records: Sequence[Record], glances: Sequence[Glance], now: float
    ) -> Bools:
        arrivals = np.fromiter([record.timestamp for record in records], float) / 1000
        stated: list[Any] = [one.timestamp for one in glances]
        oldest, latest = now - self._config.window, arrivals + limits.CLOCK_SKEW
        # Dates compare faster than they convert, and the two extremes nearly always settle it.
        with suppress(TypeError):
            if isinstance(stated[0], datetime):
                first, last = (epoch_seconds(extreme(stated), now) for extreme in (min, max))
                if oldest <= first and last <= latest.min():
                    return np.ones(len(stated), dtype=bool)
        times = np.fromiter(map(epoch_seconds, stated, arrivals.tolist()), float)
        return np.asarray((oldest <= times) & (times <= latest))

    def _claims(self, glances: Sequence[Glance]) -> tuple[Floats, Floats]:
        """Each one's doubt and priority. The priority is NaN where there is no sound claim."""
        config = self._config
        if len(config.classes) > 2 or any(g.scores or g.prediction is not None for g in glances):
            doubts, priorities = zip(*map(self._claim, glances), strict=True)
            return np.array(doubts, dtype=float), np.array(priorities)
        score = np.array([one.score for one in glances], dtype=float)
        predicted = score >= config.threshold
        doubt = np.where(predicted, 1.0 - score, score)
        return doubt, np.where(predicted == config.verify_target, 1.0 - doubt, doubt)

    def _claim(self, glance: Glance) -> tuple[float | None, float]:
        try:
            predicted, doubt, rivals = claim_of(glance, self._config)
        except Refusal:
            return None, math.nan
        return doubt, self._rule.priority(predicted, doubt, rivals)
