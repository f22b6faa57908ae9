"""Simulates the baseline for verification: a queue that analysts work through by score."""

import math
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from leadline.config import ModelConfig
from leadline.monitor.sampling.training import FittedSurrogates
from leadline.monitor.sampling.value import value_of
from leadline.monitor.state.change_set import ChangeSet
from leadline.monitor.state.tables import StateTable
from leadline.records import PredictionRecord, scores_for
from leadline.stats.rows import Floats, Matrix
from leadline.stats.strategies.verification import TargetSpec, expected_value


class QueuedCase(NamedTuple):
    timestamp: float
    priority: float
    forecast: float
    """Verification's probability that it is a target, from before it could have a label."""
    value: float
    sorted_by: tuple[int | None, str | None]
    """The target and the name of the value. A change of either starts the queue afresh."""
    opened_at: float | None = None


class SortedQueue:
    """Opens as many cases as verification requests, at the same times. It asks for no label.

    Cases are sorted by the model's probability of the target, times ``verify.value`` if that is
    set. They are stored by prediction key.
    """

    def __init__(
        self, config: ModelConfig, changes: ChangeSet, cases: Mapping[str, QueuedCase]
    ) -> None:
        self._config = config
        self._changes = changes
        self._sorted_by = config.verify_target, config.verify.value if config.verify else None
        self._size = 0
        if config.verify:
            budget = config.verify.budget
            periods = max(config.window / (budget.period or config.round), 1)
            # A case with a window's requests ahead of it would expire before its turn.
            self._size = min(math.ceil(budget.amount * periods), config.pool.backlog)
        self._waiting = {key: one for key, one in cases.items() if one.opened_at is None}
        self.opened = {key: one for key, one in cases.items() if one.opened_at is not None}
        self._drop([key for key, one in cases.items() if one.sorted_by != self._sorted_by])

    @property
    def floor(self) -> float:
        """What a case must beat to get a turn before it expires."""
        # A few short of full is usual, since cases expire and are opened between two rounds.
        if len(self._waiting) < self._size / 2:
            return 0.0
        return min((one.priority for one in self._waiting.values()), default=math.inf)

    def advance(
        self,
        new: Mapping[str, PredictionRecord],
        embedded: Matrix,
        fitted: FittedSurrogates,
        count: int,
        now: float,
    ) -> None:
        """Add ``new``, whose rows are ``embedded``, and open the best ``count``."""
        values = fitted.values(list(new.values()))
        keys, priority, room = list(new), self._priority(new, values), count + self._size
        best = np.argsort(-priority, kind="stable")[:room]
        if len(self._waiting) >= room:
            best = best[priority[best] > min(one.priority for one in self._waiting.values())]
        rows = {keys[row]: row for row in best.tolist() if keys[row] not in self.opened}
        if not (rows or count) and len(self._waiting) <= room:
            return
        ranked = [(-one.priority, key) for key, one in self._waiting.items() if key not in rows]
        ranked += zip((-priority[list(rows.values())]).tolist(), rows, strict=True)
        order = [key for _, key in sorted(ranked)]

        if entering := [rows[key] for key in order[:room] if key in rows]:
            ranker, records = fitted.ranker, [new[keys[row]] for row in entering]
            assert ranker is not None
            forecast = ranker.forecast(embedded[entering]).tolist()
            for row, record, chance in zip(entering, records, forecast, strict=True):
                value = value_of(record, self._config) or 0.0
                case = QueuedCase(
                    record.timestamp, float(priority[row]), chance, value, self._sorted_by
                )
                self._put(self._waiting, keys[row], case)
        for key in order[:count]:
            self._put(self.opened, key, self._waiting.pop(key)._replace(opened_at=now))
        self._drop([key for key in order[room:] if key in self._waiting])

    def sweep(self, predicted_before: float, opened_by: float) -> None:
        self._drop([key for key, one in self._waiting.items() if one.timestamp < predicted_before])
        self._drop([key for key, one in self.opened.items() if (one.opened_at or 0) <= opened_by])

    def redate_future(self, now: float) -> None:
        for key, one in self.opened.items():
            if (one.opened_at or 0) > now:
                self._put(self.opened, key, one._replace(opened_at=now))

    def erase(self, item_key: str) -> None:
        self._drop([key for key in (*self._waiting, *self.opened) if key.startswith(item_key)])

    def _priority(self, records: Mapping[str, PredictionRecord], values: Floats | None) -> Floats:
        target, class_count = self._sorted_by[0], len(self._config.classes)
        predicted, _, chance = scores_for(list(records.values()), target, class_count)
        chance = TargetSpec(target, class_count).guess_missing(chance, predicted)
        return chance if values is None else expected_value(chance, values)

    def _put(self, cases: dict[str, QueuedCase], key: str, case: QueuedCase) -> None:
        cases[key] = case
        self._changes.put(StateTable.SORTED_QUEUE, key, case)

    def _drop(self, keys: list[str]) -> None:
        for key in keys:
            del (self._waiting if key in self._waiting else self.opened)[key]
            self._changes.delete(StateTable.SORTED_QUEUE, key)
