"""One model's state machine. The selector, replay and the demo all drive it.

In go sealed pools (``close_round``), labels (``receive``) and erasures. Out come requests to
publish, a ``report``, and the ``changes`` to store. It is given the time and its randomness. It
writes nothing itself, and reads only through the ``StoredState`` that it is given.

A prediction is counted in the stratum of its own timestamp. If it is pooled, it waits in the
pending sample until the audit has a token, and may stay in the backlog for verification. It gets a
task once it is drawn, requested or labelled. Each of a task's requests has one of four statuses:

    OPEN      -> LABELLED   a label arrives
    OPEN      -> SKIPPED    a null label arrives
    OPEN      -> EXPIRED    ``label_timeout`` passes
    EXPIRED   -> LABELLED   a late label arrives (or SKIPPED, if it is null)
    EXPIRED   -> OPEN       the clock that expired it turns out to have been ahead
    LABELLED <-> SKIPPED    a label is retracted, or given after all

A round of the audit is drawn, then admitted once its labels are in or overdue, then archived. With
a proxy it is first prepaid: it draws a larger sample for the proxy, and ``finish_draws`` draws the
people's from that. Outcomes never touch a task: ``outcomes/`` joins them to a sample of its own.
``compare/`` draws from its own sample of two versions' predictions, and shares their tasks.

Invariants:

- Requests never pass a budget, and each has been paid for before it is published.
- A prediction has at most one task, and no request id is used for two requests.
- A draw's weights are fixed before any of its labels is seen.
- A row of the sample has its task's label, however late that comes.
- A task's label does not depend on the order in which its labels arrive.
- A period's sums are those of its admitted rows and their pools.
- A monitor that is loaded from its stored changes gives the same report.
- Memory follows the budgets and the pool's size, never the traffic or the unrequested labels.
"""

from collections import ChainMap
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain
from typing import Any

import numpy as np

from leadline.config import ModelConfig
from leadline.events.messages import LabelRequest
from leadline.events.request_ids import item_key, parse_request_id, prediction_part
from leadline.monitor.arrivals import Arrivals
from leadline.monitor.audit.draws import Draws
from leadline.monitor.audit.timeline import Timeline
from leadline.monitor.audit.window import Window
from leadline.monitor.compare.comparison import Comparison, start_afresh
from leadline.monitor.compare.sampling import SampledBatch
from leadline.monitor.grid import Grid
from leadline.monitor.labels.applier import LabelApplier
from leadline.monitor.labels.early import EarlyLabels
from leadline.monitor.labels.latency import Latencies
from leadline.monitor.labels.ledger import Ledger, OutboxEntry
from leadline.monitor.labels.screening import Screening
from leadline.monitor.labels.tasks import UNKNOWN_CLASS, Attempt, LabelTask
from leadline.monitor.labels.verified import VerifiedOutbox
from leadline.monitor.outcomes.early import EarlyOutcomes
from leadline.monitor.outcomes.join import OutcomeJoin
from leadline.monitor.outcomes.sampling import Remembered
from leadline.monitor.report.builder import Detail, ReportInputs, write_report
from leadline.monitor.report.comparison import comparison_report
from leadline.monitor.report.estimates import WindowEstimator
from leadline.monitor.report.neighbourhoods import Neighbourhoods
from leadline.monitor.report.outcomes import OutcomeReporter
from leadline.monitor.report.regions import FailingRegions
from leadline.monitor.report.schema.report import Disposition, Purpose, Report
from leadline.monitor.requester import Requester
from leadline.monitor.sampling.backlog import Backlog
from leadline.monitor.sampling.budget import Budgets
from leadline.monitor.sampling.payloads import StoredPayloads
from leadline.monitor.sampling.pending_sample import PendingSample
from leadline.monitor.sampling.pool import Pool, PoolRule, PoolSizes
from leadline.monitor.sampling.pool_sizes import pool_sizes
from leadline.monitor.sampling.recent_ids import RecentIds
from leadline.monitor.sampling.sorted_queue import SortedQueue
from leadline.monitor.sampling.training import SurrogateTrainer
from leadline.monitor.state.change_set import ChangeSet
from leadline.monitor.state.stored import ModelCounters, StoredState
from leadline.monitor.state.tables import COUNTERS_KEY, StateTable, Write
from leadline.records import LabelEvent, PredictionRecord
from leadline.stats.surrogates.text import Embed


class Monitor:
    """Given ``stored`` state, it resumes from that and records its ``changes`` for the store.

    Monitors with the same budgets buy their labels in different rounds if their ``phase`` differs.
    """

    def __init__(
        self,
        model: str,
        config: ModelConfig,
        rng: np.random.Generator,
        now: float,
        pool_key: str | None = None,
        stored: StoredState | None = None,
        embed: Embed | None = None,
        phase: float = 0.0,
    ) -> None:
        def load(table: StateTable) -> dict[str, Any]:
            return dict(stored.scan(table)) if stored else {}

        self.model = model
        self.config = config
        self.pool_rule = PoolRule(config, pool_key or model)
        grid = Grid(config)
        self._changes = changes = ChangeSet(stored)
        resumed = stored.counters() if stored else None
        self.is_new = resumed is None
        self.counters = counters = resumed or ModelCounters(list(config.classes), now, now)

        self._ledger = ledger = Ledger(model, config, changes, load(StateTable.LEDGER).values())
        rounds = sorted(load(StateTable.ROUNDS).values(), key=lambda one: one.number)
        strata = load(StateTable.STRATA).values()
        self._window = Window(
            config, grid, changes, strata, rounds, counters.timeline.evidence_at, now
        )
        self._timeline = Timeline(config, changes, ledger, self._window, counters.timeline, rounds)
        self._trainer = SurrogateTrainer(config, ledger, rng, embed)
        self._estimator = WindowEstimator(config, self._window)
        self._regions = FailingRegions(ledger, Neighbourhoods(config.text, embed))
        self._latencies = Latencies(ledger.labelled.values())
        self._recent_ids = RecentIds(changes, load(StateTable.RECENT_IDS))
        self._pending = PendingSample(
            config.pool.uniform, changes, counters.pending, load(StateTable.PENDING_SAMPLE)
        )
        self._backlog = Backlog(config.pool.backlog, changes, load(StateTable.BACKLOG))
        self._sorted_queue = SortedQueue(config, changes, load(StateTable.SORTED_QUEUE))
        self._screening = Screening(model, config, changes, load(StateTable.SCREENED))
        self._outcomes: OutcomeJoin | None = None
        self._outcome_reporter: OutcomeReporter | None = None
        if config.outcomes:
            history, cohorts = self._window.history, load(StateTable.COHORTS).values()
            early = EarlyOutcomes(changes, load(StateTable.EARLY_OUTCOMES))
            self._outcomes = OutcomeJoin(
                config, config.outcomes, changes, history, counters.outcomes, cohorts, early
            )
            self._outcome_reporter = OutcomeReporter(config, self._outcomes, history)
        fresh = start_afresh(counters.comparison, config.compare, changes, now)
        counters.comparison = state = fresh or counters.comparison
        self.comparison: Comparison | None = None
        if config.compare:
            self.comparison = Comparison(
                config, config.compare, changes, ledger, state, (lambda _: {}) if fresh else load
            )
        self._verified = VerifiedOutbox(model, config, changes)
        self._labels = LabelApplier(
            counters,
            ledger,
            EarlyLabels(config, changes, load(StateTable.EARLY_LABELS)),
            self._recent_ids,
            self._backlog,
            self._timeline,
            self._trainer,
            self._latencies,
            self._screening,
            self._outcomes,
            self.comparison,
            self._verified,
            config.source.numbers_rows,
        )
        self._budgets = Budgets(config, counters.accounts, counters.traffic, now, phase)
        self._arrivals = Arrivals(
            config,
            grid,
            self.pool_rule,
            counters,
            ledger,
            self._window,
            self._recent_ids,
            self._pending,
            self._backlog,
            self._trainer,
        )
        draws = Draws(
            config, grid, self._budgets, self._pending, self._screening, ledger, self._trainer, rng
        )
        self._requester = Requester(
            config,
            counters,
            self._budgets,
            ledger,
            self._timeline,
            draws,
            self._pending,
            self._backlog,
            self._sorted_queue,
            self._trainer,
            self._latencies,
            self._outcomes,
            self.comparison,
            rng,
        )
        self._payloads = StoredPayloads(changes)
        self._payloads.add(record for _, record in self.held())
        self._follow_config()

    @property
    def next_round_at(self) -> float:
        """Rounds end on multiples of their length, so a restart never adds one."""
        last = self.counters.last_round_at or self.counters.started_at
        due = (last // self.config.round + 1) * self.config.round
        return max(due, self.counters.clock.paused_until)

    def warm_start(self, records: Sequence[PredictionRecord], labels: Sequence[int]) -> None:
        """Train the surrogates on labelled reference data. It enters no estimate."""
        self._trainer.warm_start(records, labels)

    def follow_clock(self, now: float) -> float | None:
        """Take in a reading of the clock. Return how far it is from the last, if it has jumped."""
        counters, clock = self.counters, self.counters.clock
        step = now - counters.saved_at
        if not clock.is_jump(step, self.config.round):
            if clock.trust(now):
                self._redate_future(now)
            return None
        undone = clock.follow(step, now, self.config.round, counters.accounts)
        self._budgets.follow_jump(now, undone.accounts if undone else {})
        if undone:
            self._redate_future(now)
        if step < 0:
            counters.last_round_at = now
        counters.saved_at = now
        return step

    def pool_sizes(
        self, predictions: int, count_above: Callable[[float], int], now: float
    ) -> PoolSizes | None:
        """Return the sizes to seal a round of so many predictions with. None is the whole pool.

        ``count_above`` counts those in its pool that have more than a priority.
        """
        if predictions <= self.config.pool.uniform:
            return None  # What is complete stays so: resends and labels by id then match exactly.
        labels = self._budgets.labels_due(predictions, now)
        contenders = partial(count_above, self.pool_rule.least_priority(self._sorted_queue.floor))
        return pool_sizes(self.config, labels, contenders, self._ledger, self._trainer.sample)

    def close_round(self, pool: Pool, now: float) -> list[OutboxEntry]:
        """Take in a sealed pool, and spend the tokens that have accrued."""
        counters = self.counters
        elapsed = now - (counters.last_round_at or counters.started_at)
        # By the slots that have traffic, since a jump of the clock would look like a long lull.
        elapsed = min(elapsed, (len(pool.counts) + 1) * self.config.round)
        counters.round += 1
        counters.last_round_at = now
        pooled = *pool.uniform, *pool.top
        self._payloads.add([one.record for one in pooled])
        self._changes.know_bodies([(one.record, one.body) for one in pooled if one.body])
        pool = self._arrivals.take_in(pool, now)
        self.restate(now)
        self._sweep(now)
        new = {one.key: one.record for one in (*pool.uniform, *pool.top)}
        self._labels.retry_early(lambda: chain(self.held(), new.items()), now)
        return self._requester.spend(pool, new, elapsed, now)

    def finish_draws(self, now: float) -> list[OutboxEntry]:
        """Ask people about the draws that the proxy has answered, or has had its time for."""
        return self._requester.finish_draws(now)

    def receive(self, events: Sequence[LabelEvent], now: float) -> list[Disposition | None]:
        """Apply labels in order. The disposition of one that waits for its prediction is None."""
        return self._labels.receive(events, self.held, now)

    def remember(self, batch: Remembered, now: float) -> None:
        """Keep predictions until their outcomes have matured."""
        if self._outcomes:
            self._outcomes.remember(batch, self.counters.clock.earliest(now))

    def compare(self, batch: SampledBatch, now: float) -> None:
        """Take in predictions of the champion and the challenger."""
        if self.comparison:
            self.comparison.receive(batch, now)

    def restate(self, now: float) -> None:
        """Bring the figures by outcomes up to date, as each round does."""
        if self._outcomes:
            self._outcomes.restate(self.counters.clock.earliest(now))

    def recover_request(
        self, request: LabelRequest, purpose: Purpose, issued_at: float, now: float
    ) -> bool:
        """Account for a published request. Return whether the state had lost it."""
        parsed = parse_request_id(request.request_id)
        if parsed is None:
            return False
        _, key, number = parsed
        self._ledger.unarchive([key])
        task = self._ledger.get(key)
        if task is not None and number <= len(task.attempts):
            return False
        if task is None:
            prefix = prediction_part(key)
            held = next((one for own, one in self.held() if own.startswith(prefix)), None)
            unknown = PredictionRecord(request.id, issued_at, UNKNOWN_CLASS, None)
            record = (held or unknown).replace(payload=request.payload)
            task = LabelTask(key, record, issued_at, counted=held is not None)
            self._backlog.discard(task.prediction_key)
        self._ledger.open_request(task, Attempt(purpose, issued_at, request.expires_at.timestamp()))
        self._budgets.charge(purpose, issued_at, now)
        if issued_at > (self.counters.last_round_at or self.counters.started_at):
            # That round has been paid for, and must not be held again.
            self.counters.last_round_at = issued_at
        return True

    def erase(self, item_id: str, now: float) -> None:
        """Forget every prediction, request and label of an item."""
        key = item_key(item_id)
        tasks = self._ledger.erase(key)
        if self.comparison:
            self.comparison.erase(item_id, tasks)
        for task in tasks:
            self._verified.erase(task)
            self._timeline.revise(task, now, erase=True)
            if self._outcomes:
                self._outcomes.note_label(task, now, erase=True)
        if self._outcomes:
            self._outcomes.erase(key)
        for holder in (self._recent_ids, self._pending, self._backlog, self._screening):
            holder.erase(key)
        self._sorted_queue.erase(key)
        self._labels.early.erase(item_id)
        self._trainer.erase(item_id)
        self._regions.forget()

    def held(self) -> Iterator[tuple[str, PredictionRecord]]:
        """Return the predictions that may yet get their first request, with their keys."""
        return chain(
            self._backlog.candidates.items(),
            ((key, row.record) for key, row in self._pending.rows.items()),
            ((key, one.record) for key, one in self._screening.candidates.items()),
            self.comparison.held() if self.comparison else (),
        )

    def count_used(self, request_ids: Iterable[str], now: float) -> int:
        """Count the requests whose label is in an estimate: of the error, yield or comparison."""
        self._settle(now)
        keys = [named[1] for named in map(parse_request_id, request_ids) if named]
        archived = self._changes.get(StateTable.ARCHIVE, keys)
        tasks = filter(None, (self._ledger.get(key) or archived.get(key) for key in keys))
        return sum(
            self._timeline.counts(task) or (task.purpose != "audit" and task.label is not None)
            for task in tasks
        )

    def discard_archive(self) -> None:
        """Free what a monitor with no store keeps only for late labels and ``count_used``."""
        self._changes.discard(StateTable.ARCHIVE, StateTable.LATEST_TASKS, StateTable.SAMPLE)

    def report(self, now: float, detail: Detail = "breakdown") -> Report:
        self._settle(now)
        inputs = ReportInputs(
            self.counters,
            self._ledger,
            self._window,
            self._timeline,
            self._latencies,
            self._budgets,
            self._trainer.sample,
            self._estimator,
            self._regions,
            self._screening,
            self._sorted_queue,
            self._outcome_reporter.report(now) if self._outcome_reporter else None,
            comparison_report(self.comparison, now) if self.comparison else None,
        )
        return write_report(self.model, self.config, inputs, now, detail)

    def changes(self, now: float) -> list[Write]:
        """Return what must be stored to resume from here, since this was last called."""
        self._settle(now)
        self._pending.save()
        self._payloads.keep_only(record for _, record in self.held())
        self.counters.saved_at = now
        self._changes.put(StateTable.COUNTERS, COUNTERS_KEY, self.counters)
        return self._changes.drain()

    def _follow_config(self) -> None:
        counters, config = self.counters, self.config
        counters.classes = list(config.classes)
        if counters.error_limit != config.error_limit:
            counters.error_limit = config.error_limit
            self._timeline.rerun_alarms()

    def _redate_future(self, now: float) -> None:
        self.counters.outcomes.feed.redate_future(now)
        self._sorted_queue.redate_future(now)
        for holder in (self.counters, self._ledger, self._timeline, self._latencies):
            holder.redate_future(now)

    def _settle(self, now: float) -> None:
        clock = self.counters.clock
        if now < clock.paused_until:
            now = clock.earliest(now)
        for task in self._ledger.expire(now):
            self._trainer.revise(None, self._trainer.example_of(task))
        asking_since = self.counters.first_request_at or now
        self._timeline.settle(now, lambda at: self._latencies.is_overdue(at, now, asking_since))
        if self.comparison:
            self.comparison.settle(now)

    def _sweep(self, now: float) -> None:
        """Drop what has left the window. What cannot be had again goes by the earliest time."""
        self._settle(now)
        config, clock = self.config, self.counters.clock
        self._recent_ids.sweep(self._window.edge(now))
        earliest = clock.earliest(now)
        oldest_candidate = now - config.window - self._budgets.waited("verify")
        self._backlog.sweep(oldest_candidate)
        longest_wait = config.window + config.labellers.longest_break + 2 * config.round
        self._pending.keep_between(earliest - longest_wait, clock.latest(now))
        described = self._timeline.earliest_end(earliest)
        self._window.sweep(described)
        self._timeline.compact(earliest)
        answered = self._latencies.window_end(earliest, config.longest_lag)
        edge = self._window.edge(min(described, answered) if config.audit else answered)
        self._sorted_queue.sweep(oldest_candidate, edge)
        self._ledger.sweep(
            edge, earliest, ChainMap[str, Any](self._pending.rows, self._screening.candidates)
        )
        if self._outcomes:
            self._outcomes.sweep(earliest)
