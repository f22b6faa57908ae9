"""Draws the audit's sample from the pending one: at once, or in two phases around a proxy."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from leadline.config import ModelConfig
from leadline.monitor.audit.sample import AuditRound, SampleRow, columns_of
from leadline.monitor.audit.second_phase import record_second_phase
from leadline.monitor.audit.slices import importance_of
from leadline.monitor.grid import Grid
from leadline.monitor.labels.ledger import Ledger, OutboxEntry
from leadline.monitor.labels.screening import Candidate, Screening
from leadline.monitor.labels.tasks import Drawn, LabelTask, Screened
from leadline.monitor.sampling.budget import Budgets
from leadline.monitor.sampling.pending_sample import Pending, PendingSample
from leadline.monitor.sampling.pool import Pool, SlotCounts
from leadline.monitor.sampling.training import SurrogateTrainer, opinion_of
from leadline.records import PredictionRecord
from leadline.stats.strategies.audit import sample_by_forecast

_PILOT_POOL = 10
"""The rows that a pilot draw chooses among, for each label."""


@dataclass(frozen=True)
class Draws:
    config: ModelConfig
    grid: Grid
    budgets: Budgets
    pending: PendingSample
    screening: Screening
    ledger: Ledger
    trainer: SurrogateTrainer
    rng: np.random.Generator

    def start(
        self, one: AuditRound, new: Pool, now: float
    ) -> tuple[list[LabelTask], list[OutboxEntry]]:
        """Return the tasks that were drawn or else, with a proxy, the requests to that."""
        tokens = self.budgets.tokens("audit")
        counts, rows = self._take(tokens, new)
        if not (size := min(tokens, len(rows))):
            return [], []
        keys, records = list(rows), [row.record for row in rows.values()]
        fitted = self.trainer.current(records)
        assert fitted.auditor is not None
        inputs = fitted.rows(records, keys)
        importance = importance_of(records, self.config)
        draw = fitted.auditor.draw(inputs, size, self.rng, importance)
        slots = [row.slot for row in rows.values()]
        row_at = one.record_pool(draw, counts, slots, records, self.config, self.grid)
        if self.config.proxy is None:
            picks = zip(draw.picked.tolist(), draw.weight.tolist(), strict=True)
            drawn = [(keys[at], records[at], row_at(at, weight)) for at, weight in picks]
            one.rows = [row for *_, row in drawn]
            return self._enter(one, drawn, now), []

        first_size = max(min(self.budgets.tokens("proxy"), len(rows)), size)
        picked, chances = sample_by_forecast(
            draw.forecast, inputs.predicted, first_size, self.rng, importance
        )
        for at in picked.tolist():
            row, plain = row_at(at, 1 / float(chances[at])), draw.every_weight[at] * one.thinning
            self.screening.add(keys[at], Candidate(one.number, records[at], row, float(plain)))
        # If people will label all of them anyway, the proxy has nothing to choose.
        asked = picked.tolist() if first_size > size else []
        one.prepaid, one.from_reserve = size, self.budgets.from_reserve(size)
        self.budgets.spend("audit", size)
        self.budgets.spend("proxy", len(asked))
        return [], [self.screening.ask(keys[at], now) for at in asked]

    def has_waited(self, one: AuditRound, now: float) -> bool:
        """Whether the proxy has answered a round's requests, or has had its time."""
        is_over = abs(now - one.end) >= self.config.proxy_timeout
        return is_over or not self.config.proxy or self.screening.is_answered(one.number)

    def finish(self, one: AuditRound, now: float) -> tuple[list[LabelTask], list[SampleRow]]:
        """Draw the second phase. What the proxy has not answered keeps its first forecast."""
        by_key = self.screening.take(one.number)
        keys, candidates = list(by_key), list(by_key.values())
        if not (candidates and self.config.audit):
            return [], []
        records, first = [each.record for each in candidates], [each.row for each in candidates]
        weight, forecast, _ = columns_of(first)
        opinions = {
            at: opinion_of(each.record, each.row.forecast, each.label, each.confidence)
            for at, each in enumerate(candidates)
            if each.label is not None
        }
        proxy_model = self.trainer.current(records).proxy
        forecast[list(opinions)] = proxy_model.forecast(list(opinions.values()))
        predicted, size = np.array([row.predicted for row in first]), min(one.prepaid, len(first))
        picked, chances = sample_by_forecast(
            forecast, predicted, size, self.rng, importance_of(records, self.config), weight
        )
        rows = record_second_phase(one, first, forecast, picked, chances, self.rng)
        drawn = [(keys[at], records[at], row) for at, row in zip(picked, rows, strict=True)]
        tasks = self._enter(one, drawn, now)
        for task, at, row in zip(tasks, picked, rows, strict=True):
            each = candidates[at]
            forecasts, weights = (
                (each.row.forecast, row.forecast),
                (each.row.weight, each.plain_weight),
            )
            if task.label is None:
                task.screened = Screened(each.label, each.confidence, *forecasts, *weights)
        return tasks, rows

    def _take(self, tokens: int, new: Pool) -> tuple[SlotCounts, dict[str, Pending]]:
        """Take what a draw covers.

        While a batch may be arriving, a pilot draw covers a few of its rows and the rest waits. So
        the alarms are not blind if it turns out to be steady traffic.
        """
        pending = self.pending
        if not (tokens and pending.rows):
            return {}, {}
        if not self.budgets.in_batch:
            return pending.take()
        keys = [one.key for one in new.uniform if one.key in pending.rows]
        chosen = self.rng.permutation(len(keys))[: min(_PILOT_POOL * tokens, len(keys) // 2)]
        return pending.take_some(keys[row] for row in chosen)

    def _enter(
        self, one: AuditRound, drawn: Sequence[tuple[str, PredictionRecord, SampleRow]], now: float
    ) -> list[LabelTask]:
        """Tie each row to the task of its prediction."""
        tasks = [self.ledger.task_of(key, record, now) for key, record, _ in drawn]
        for index, (task, (*_, row)) in enumerate(zip(tasks, drawn, strict=True)):
            row.task, row.label = task.key, task.label
            task.drawn = Drawn(one.number, index, row.weight)
            self.ledger.activate(task, now)
        return tasks
