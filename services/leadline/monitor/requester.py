"""Decides a round's requests: second opinions, the audit, verification and the comparison."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from leadline.config import ModelConfig
from leadline.monitor.audit.draws import Draws
from leadline.monitor.audit.sample import AuditRound
from leadline.monitor.audit.timeline import Timeline
from leadline.monitor.compare.comparison import Comparison
from leadline.monitor.labels.latency import Latencies
from leadline.monitor.labels.ledger import Ledger, OutboxEntry
from leadline.monitor.labels.tasks import LabelTask
from leadline.monitor.outcomes.join import OutcomeJoin
from leadline.monitor.report.schema.report import PURPOSES, Purpose
from leadline.monitor.sampling.backlog import Backlog
from leadline.monitor.sampling.budget import Budgets
from leadline.monitor.sampling.pending_sample import PendingSample
from leadline.monitor.sampling.pool import Pool
from leadline.monitor.sampling.sorted_queue import SortedQueue
from leadline.monitor.sampling.training import SurrogateTrainer
from leadline.monitor.sampling.value import value_of
from leadline.monitor.state.stored import ModelCounters
from leadline.records import PredictionRecord


@dataclass(frozen=True)
class Requester:
    config: ModelConfig
    counters: ModelCounters
    budgets: Budgets
    ledger: Ledger
    timeline: Timeline
    draws: Draws
    pending: PendingSample
    backlog: Backlog
    sorted_queue: SortedQueue
    trainer: SurrogateTrainer
    latencies: Latencies
    outcomes: OutcomeJoin | None
    comparison: Comparison | None
    rng: np.random.Generator

    def spend(
        self, pool: Pool, pooled: Mapping[str, PredictionRecord], elapsed: float, now: float
    ) -> list[OutboxEntry]:
        """Accrue a round's tokens and spend them. ``pooled`` is the pool's predictions by key."""
        counters, config, budgets = self.counters, self.config, self.budgets
        audit_round = AuditRound(counters.round, now)
        uniform = [one.record for one in pool.uniform]
        if counters.rollouts.retires_a_version(uniform, pool.predictions):
            audit_round.restart = self._restarts_alarms()
        disputes = {purpose: self.ledger.disputes(purpose) for purpose in PURPOSES}
        disputed = [purpose for purpose, tasks in disputes.items() if tasks]
        budgets.accrue(now, elapsed, pool.predictions, self.pending.predictions, disputed)
        requests = self._ask_second_opinions(disputes, now)
        had_prepaid = bool(self.timeline.prepaid())
        requests += self.finish_draws(now)
        # A draw that waits for room in the budget goes first, or the queue would never drain.
        waiting = self.timeline.prepaid()
        is_held_up = bool(waiting) and self.draws.has_waited(waiting[0], now)
        if config.audit and not (is_held_up if config.proxy else had_prepaid):
            requests += self._audit(audit_round, pool, now)
        if config.verify:
            requests += self._verify(pooled, now)
            budgets.close("verify")
        if self.comparison:
            requests += self._compare(self.comparison, now)
        if audit_round.summary or audit_round.restart:
            self.timeline.append(audit_round)
        return requests + self.finish_draws(now)

    def finish_draws(self, now: float) -> list[OutboxEntry]:
        """Draw the second phase of each prepaid round that is ready, while the budget has room."""
        requests = []
        for one in self.timeline.prepaid():
            own = one.prepaid - one.from_reserve
            if not (self.draws.has_waited(one, now) and self.budgets.may_publish(own, now)):
                break
            tasks, rows = self.draws.finish(one, now)
            asked = self._ask_drawn(tasks, now)
            self.budgets.count_published(min(own, len(asked)), now)
            self.budgets.refund(one.prepaid - len(asked))
            self.timeline.complete(one, rows)
            requests += asked
        return requests

    def _restarts_alarms(self) -> bool:
        """Whether a version's retirement restarts the alarms.

        Withdrawing a healthy canary must not end a page that the main version caused.
        """
        rollouts, limit = self.counters.rollouts, self.config.error_limit
        firing = self.timeline.alarms.error.firing
        if firing and limit and not rollouts.explains_alarm(self.ledger.active.values(), limit):
            return False
        return rollouts.may_restart(self.budgets.requests_total("audit"), firing=firing)

    def _audit(self, audit_round: AuditRound, pool: Pool, now: float) -> list[OutboxEntry]:
        budgets = self.budgets
        if self.timeline.alarms.are_building(self.config.alarm_labels):
            budgets.open_reserve(now)
        is_empty = not self.pending.rows
        tasks, to_proxy = self.draws.start(audit_round, pool, now)
        requests = self._ask_drawn(tasks, now)
        budgets.spend("audit", len(requests))
        if is_empty or audit_round.summary:
            budgets.close("audit")
            budgets.close("proxy")
        return requests + to_proxy

    def _ask_second_opinions(
        self, disputes: Mapping[Purpose, Sequence[LabelTask]], now: float
    ) -> list[OutboxEntry]:
        requests = []
        for purpose, tasks in disputes.items():
            affordable = tasks[: self.budgets.tokens(purpose)]
            if purpose == "audit" and (self.config.proxy or self.timeline.prepaid()):
                affordable = affordable[: self.budgets.room(now)]
                self.budgets.count_published(len(affordable), now)
            requests += [self._ask(task, purpose, now) for task in affordable]
        return requests

    def _ask_drawn(self, tasks: Sequence[LabelTask], now: float) -> list[OutboxEntry]:
        """Request labels for the drawn tasks that have neither a request nor a label yet."""
        for task in tasks:
            if self.outcomes and task.label is not None:
                self.outcomes.note_label(task, now)
        unasked = [task for task in tasks if not task.attempts and task.label is None]
        return [self._ask(task, "audit", now, is_paid=True) for task in unasked]

    def _verify(self, pooled: Mapping[str, PredictionRecord], now: float) -> list[OutboxEntry]:
        ledger = self.ledger
        new = ledger.without_tasks(pooled)
        tokens = self.budgets.tokens("verify")
        if not pooled and not (tokens and self.backlog.candidates):
            return []
        fitted = self.trainer.current(list((new or self.backlog.candidates or pooled).values()))
        embedded, chosen = fitted.embed(pooled), {}
        if new or self.backlog.candidates:
            is_new = np.fromiter(map(new.__contains__, pooled), bool, len(pooled))
            own = embedded if is_new.all() else embedded[is_new]
            chosen = self.backlog.choose(new, own, tokens, fitted, self.rng)
        # With the cases that the audit has just drawn, which are the queue's random sample.
        self.sorted_queue.advance(pooled, embedded, fitted, len(chosen), now)
        tasks = [ledger.task_of(*pair, now) for pair in chosen.items()]
        for task in tasks:
            task.value = value_of(task.record, self.config) or 0.0
        return [self._ask(task, "verify", now) for task in tasks]

    def _compare(self, comparison: Comparison, now: float) -> list[OutboxEntry]:
        budgets = self.budgets
        tokens, edge = budgets.tokens("compare"), now - self.config.window
        if comparison.awaits_labels(now, self.latencies.usual_latency):
            tokens = 0
        tasks = comparison.draw(tokens, now, edge - budgets.waited("compare"), self.rng)
        requests = [self._ask(task, "compare", now) for task in tasks]
        if tokens >= comparison.compare.labels_a_pair:
            budgets.close("compare")
        return requests

    def _ask(
        self, task: LabelTask, purpose: Purpose, now: float, *, is_paid: bool = False
    ) -> OutboxEntry:
        counters = self.counters
        self.budgets.spend(purpose, not is_paid)
        self.backlog.discard(task.prediction_key)
        counters.first_request_at = counters.first_request_at or now
        counters.waiting_since = counters.waiting_since or now
        return self.ledger.ask(task, purpose, now)
