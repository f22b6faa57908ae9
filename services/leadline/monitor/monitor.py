"""One model's state machine. The selector, replay and the demo all drive it.

In go sealed pools (``close_round``), labels (``receive``) and erasures. Out come requests to
publish, a ``report``, and the ``changes`` to store. It does no I/O, and is given the time.

A request has one of four statuses:

    OPEN      -> LABELLED   a label arrives
    OPEN      -> SKIPPED    a null label arrives
    OPEN      -> EXPIRED    ``label_timeout`` passes
    EXPIRED   -> LABELLED   a late label arrives (or SKIPPED, if it is null)
    LABELLED <-> SKIPPED    a label is retracted, or given after all

Invariants:

- Requests never pass a budget, and each has been paid for before it is published.
- A draw's weights are fixed before any of its labels is seen.
- A task's label does not depend on the order in which its labels arrive.
- A monitor that is loaded from its stored changes gives the same report.
"""

from collections.abc import Sequence

import numpy as np

from leadline.config import ModelConfig
from leadline.events.messages import LabelRequest
from leadline.events.request_ids import parse_request_id, task_key
from leadline.monitor.audit.slices import SliceTotals, importance_of
from leadline.monitor.audit.timeline import Round, Stratum, Timeline
from leadline.monitor.labels.latency import Latencies
from leadline.monitor.labels.ledger import Ledger, OutboxEntry
from leadline.monitor.labels.tasks import UNKNOWN_CLASS, Annotation, Attempt, Drawn, LabelTask
from leadline.monitor.report.builder import ReportInputs, write_report
from leadline.monitor.report.schema import Outcome, Purpose, Report
from leadline.monitor.sampling.backlog import Backlog
from leadline.monitor.sampling.budget import Account, TokenBucket, budgets_of
from leadline.monitor.sampling.pending_sample import PendingSample
from leadline.monitor.sampling.pool import Pool, PoolRule, RoundCounts
from leadline.monitor.sampling.recent_ids import RecentIds
from leadline.monitor.sampling.training import SurrogateTrainer
from leadline.monitor.state.change_set import ChangeSet
from leadline.monitor.state.stored import COUNTERS_KEY, State
from leadline.monitor.state.tables import StateTable, Write
from leadline.records import LabelEvent, PredictionRecord


class Monitor:
    """Given a ``state``, it resumes from it and records its ``changes`` for the store."""

    def __init__(
        self,
        model: str,
        config: ModelConfig,
        rng: np.random.Generator,
        now: float,
        pool_key: str | None = None,
        state: State | None = None,
    ) -> None:
        self.model = model
        self.config = config
        self.pool_rule = rule = PoolRule(config, pool_key or model)
        self._rng = rng
        self._changes = changes = ChangeSet(recording=state is not None)
        state = state or State.new(config, now)
        self.counters = counters = state.counters
        self._ledger = Ledger(model, config, changes, state.tasks)
        self._timeline = Timeline(config, changes, self._ledger, counters.past, state.rounds)
        self._surrogates = SurrogateTrainer(config, self._ledger, rng)
        self._latencies = Latencies(self._ledger.labelled.values())
        self._recent_ids = RecentIds(changes, state.seen)
        self._pending = PendingSample(rule, changes, counters.unaudited, state.waiting)
        self._backlog = Backlog(config.pool.backlog, changes, state.backlog)
        self._buckets: dict[Purpose, TokenBucket] = {}
        self._follow_config(now)

    @property
    def next_round_at(self) -> float:
        """Rounds end on multiples of their length, so a restart never adds one."""
        last = self.counters.last_round_at or self.counters.started_at
        return (last // self.config.round + 1) * self.config.round

    def warm_start(self, items: Sequence[PredictionRecord], labels: Sequence[int]) -> None:
        """Train the surrogates on labelled reference data. It enters no estimate."""
        self._surrogates.warm_start(items, labels)

    def close_round(self, pool: Pool, now: float) -> list[OutboxEntry]:
        """Take in a sealed pool, and spend the tokens that have accrued."""
        counters = self.counters
        elapsed = now - (counters.last_round_at or counters.started_at)
        counters.round += 1
        counters.last_round_at = now
        self._sweep(now)
        pool = self._take_in(pool, now)
        new = Round(counters.round, now, pool.tally)
        if counters.rollouts.retires_a_version(pool.uniform, pool.tally.predictions):
            new.restart = self._restarts_alarms()

        requests: list[OutboxEntry] = []
        for purpose, bucket in self._buckets.items():
            bucket.accrue(now, elapsed, pool.tally.predictions if purpose == "audit" else None)
            for task in self._ledger.disputes(purpose)[: bucket.tokens]:
                requests.append(self._ask(task, purpose, now))
        if self.config.audit:
            requests += self._audit(new, now)
        if self.config.verify:
            requests += self._verify([*pool.uniform, *pool.top], now)
        if new.tally.predictions or new.stratum:
            self._timeline.append(new)
        return requests

    def receive(
        self, answer: LabelEvent, now: float, pooled: PredictionRecord | None = None
    ) -> Outcome:
        """Apply one label. ``pooled`` is its item, if that is in the round still open."""
        key, number = address_of(answer)
        task = self._ledger.get(key)
        if task is None and answer.id is not None and number is None:
            task = self._open_unrequested(answer.id, pooled, now)
        outcome: Outcome
        if task is not None and (number or 0) <= len(task.attempts):
            outcome = self._apply(task, number, answer, now)
        elif task is None and answer.id is not None and number is None:
            outcome = (
                "unrequested" if self.pool_rule.rank(answer.id) in self._recent_ids else "unknown"
            )
        else:
            outcome = "unknown"
        self.counters.labels_total[outcome] = self.counters.labels_total.get(outcome, 0) + 1
        return outcome

    def knows(self, key: str) -> bool:
        return self._ledger.get(key) is not None

    def unarchive(self, archived: LabelTask) -> None:
        """Bring a case back from the archive, so that a label for it can be applied."""
        self._ledger.unarchive(archived)

    def recover_request(
        self, request: LabelRequest, purpose: Purpose, issued_at: float, now: float
    ) -> bool:
        """Account for a published request. True if the state had lost it."""
        parsed = parse_request_id(request.request_id)
        if parsed is None:
            return False
        _, key, number = parsed
        task = self._ledger.get(key)
        if task is not None and number <= len(task.attempts):
            return False
        if task is None:
            held = self._held(request.id)
            unknown = PredictionRecord(
                request.id, issued_at, UNKNOWN_CLASS, None, payload=request.payload
            )
            task = LabelTask(key, held or unknown, issued_at, counted=held is not None)
            self._backlog.discard(request.id)
        self._ledger.record(task, Attempt(purpose, issued_at, request.expires_at.timestamp()))
        if purpose in self._buckets:
            self._buckets[purpose].charge(issued_at, now)
        if issued_at > (self.counters.last_round_at or self.counters.started_at):
            # That round has been paid for, and must not be held again.
            self.counters.last_round_at = issued_at
        return True

    def erase(self, item_id: str) -> None:
        task = self._ledger.erase(task_key(item_id))
        if task:
            self._timeline.erase(task)
        self._recent_ids.erase(self.pool_rule.rank(item_id))
        self._pending.items.pop(item_id, None)
        self._pending.save()
        self._backlog.discard(item_id)
        self._surrogates.erase(item_id)

    def report(self, now: float, breakdown: bool = True) -> Report:
        self._settle(now)
        inputs = ReportInputs(
            self.counters,
            self._ledger,
            self._timeline,
            self._latencies,
            self._buckets,
            self._surrogates.sample,
        )
        return write_report(self.model, self.config, inputs, now, breakdown=breakdown)

    def changes(self, now: float) -> list[Write]:
        """What must be stored to resume from here, since this was last called."""
        self._settle(now)
        self.counters.saved_at = now
        self._changes.put(StateTable.COUNTERS, COUNTERS_KEY, self.counters)
        return self._changes.drain()

    def _follow_config(self, now: float) -> None:
        counters, config = self.counters, self.config
        counters.classes = list(config.classes)
        if counters.error_limit != config.error_limit:
            counters.error_limit = config.error_limit
            self._timeline.rerun_alarms()
        for purpose, budget in budgets_of(config).items():
            account = counters.accounts.setdefault(purpose, Account())
            self._buckets[purpose] = TokenBucket(budget, config.round, account, now)

    def _settle(self, now: float) -> None:
        for task in self._ledger.expire(now):
            self._surrogates.revise(None, self._surrogates.example_of(task))
        asking_for = now - (self.counters.first_request_at or now)
        self._timeline.settle(now, self._latencies.wait_cutoff(asking_for))

    def _sweep(self, now: float) -> None:
        self._settle(now)
        self._ledger.sweep(self._timeline.compact(now), now)
        edge = self._timeline.edge(now)
        self._recent_ids.sweep(edge)
        self._backlog.sweep(edge)
        if self.counters.unaudited.last_added_at <= edge:
            self._pending.take()
            self._pending.save()

    def _restarts_alarms(self) -> bool:
        """Withdrawing a healthy canary must not end a page that the main version caused."""
        rollouts, limit = self.counters.rollouts, self.config.error_limit
        firing = self._timeline.alarms.error.firing
        if firing and limit and not rollouts.explains_alarm(self._ledger.active.values(), limit):
            return False
        asked = self.counters.accounts.get("audit", Account()).requests_total
        return rollouts.may_restart(asked, firing=firing)

    def _take_in(self, pool: Pool, now: float) -> Pool:
        """Count the round, and return it without the resends of earlier rounds."""
        ranks = {item.id: self.pool_rule.rank(item.id) for item in (*pool.uniform, *pool.top)}
        resent = [item for item in (*pool.uniform, *pool.top) if self._is_resent(item, ranks)]
        rank_limit = None
        if pool.tally.predictions > len(pool.uniform):
            rank_limit = max((ranks[item.id] for item in pool.uniform), default=None)
        for item in resent:
            del ranks[item.id]
        uniform, top = ([item for item in part if item.id in ranks] for part in pool[1:])
        tally = pool.tally.without(RoundCounts.of(resent))

        self._recent_ids.add(self.counters.round, list(ranks.values()), now)
        self._surrogates.observe(uniform)
        pool = Pool(tally, uniform, top)
        if tally.predictions:
            self.counters.predictions_total += tally.predictions
            self.counters.last_prediction_at = now
            if self.config.audit:
                self._pending.merge(pool, ranks, rank_limit, now)
        return pool

    def _is_resent(self, item: PredictionRecord, ranks: dict[str, int]) -> bool:
        task = self._ledger.of_item(item.id)
        if task is None:
            return ranks[item.id] in self._recent_ids or self._held(item.id) is not None
        if task.counted:
            return True
        before = self._surrogates.example_of(task)
        task.item, task.counted = item, True
        self._ledger.save(task)
        self._surrogates.revise(before, self._surrogates.example_of(task))
        return False

    def _held(self, item_id: str) -> PredictionRecord | None:
        candidate = self._backlog.candidates.get(item_id)
        return candidate.item if candidate else self._pending.items.get(item_id)

    def _audit(self, new: Round, now: float) -> list[OutboxEntry]:
        """Draw from the uniform sample. An item that has been asked about keeps its one request."""
        assert self.config.audit is not None
        size = min(self._buckets["audit"].tokens, len(self._pending.items))
        if not size:
            self._pending.save()
            return []
        tally, items = self._pending.take()
        self._pending.save()
        fitted = self._surrogates.current(items)
        assert fitted.auditor is not None
        importance = importance_of(items, self.config)
        draw = fitted.auditor.draw(fitted.rows(items), size, self._rng, importance)
        weights, risks = draw.weight.tolist(), draw.forecast[draw.picked].tolist()
        tasks = [self._ledger.task_of(items[row], now) for row in draw.picked]
        for task, weight, forecast in zip(tasks, weights, risks, strict=True):
            task.drawn = Drawn(new.number, weight * tally.predictions / len(items), forecast)
        new.stratum = Stratum(
            tally,
            draw.summary(),
            draw.level_set,
            randomised=self.config.audit.strategy != "straddle",
            keys=[task.key for task in tasks],
            weights=weights,
            risks=risks,
            parts=SliceTotals.of(items, draw, tally.predictions, self.config),
        )
        unasked = [task for task in tasks if not task.attempts and task.label is None]
        return [self._ask(task, "audit", now) for task in unasked]

    def _verify(self, pooled: Sequence[PredictionRecord], now: float) -> list[OutboxEntry]:
        new = [item for item in pooled if self._ledger.of_item(item.id) is None]
        tokens = self._buckets["verify"].tokens
        if not new and not (tokens and self._backlog.candidates):
            return []
        fitted = self._surrogates.current(new or self._backlog.items())
        chosen = self._backlog.choose(new, tokens, fitted, now, self._rng)
        return [self._ask(self._ledger.task_of(item, now), "verify", now) for item in chosen]

    def _ask(self, task: LabelTask, purpose: Purpose, now: float) -> OutboxEntry:
        counters = self.counters
        self._buckets[purpose].spend()
        self._backlog.discard(task.item.id)
        counters.first_request_at = counters.first_request_at or now
        counters.waiting_since = counters.waiting_since or now
        return self._ledger.ask(task, purpose, now)

    def _open_unrequested(
        self, item_id: str, pooled: PredictionRecord | None, now: float
    ) -> LabelTask | None:
        """An unasked label trains the surrogates, and enters the audit only if that draws it."""
        held = self._held(item_id)
        item = held or pooled
        if item is None:
            return None
        self._backlog.discard(item_id)
        task = self._ledger.task_of(item, now)
        task.counted = held is not None or self.pool_rule.rank(item_id) in self._recent_ids
        return task

    def _apply(
        self, task: LabelTask, number: int | None, answer: LabelEvent, now: float
    ) -> Outcome:
        counters = self.counters
        taught, found = self._surrogates.example_of(task), bool(task.found)
        opinion = Annotation(answer.label, answer.timestamp, answer.labeller)
        if task.attempts:
            number = number or task.attempt_at(answer.timestamp)
            outcome = task.answer(number, opinion, now)
        else:
            outcome = task.volunteer(opinion)
        self._ledger.answered(task, number, now)
        if outcome in ("accepted", "late"):
            counters.last_label_at, counters.waiting_since = now, None
            if number == 1:
                self._latencies.add(task)
        self._surrogates.revise(taught, self._surrogates.example_of(task))
        self._timeline.mark_dirty(task)
        counters.verified_positives += bool(task.found) - found
        counters.verified_positives_total = max(
            counters.verified_positives_total, counters.verified_positives
        )
        return outcome


def address_of(answer: LabelEvent) -> tuple[str, int | None]:
    """The key of the case that a label is for, and its attempt if the label names one."""
    parsed = parse_request_id(answer.request_id) if answer.request_id else None
    return parsed[1:] if parsed else (task_key(answer.id or ""), None)
