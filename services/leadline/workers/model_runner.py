"""Runs one model under one lease: feeds its monitor from the store, and commits what changed.

State, report and outbox are committed in one step, and only then are requests published. So a
crash can repeat a request under the same id, but never spends a token twice or loses a label.
"""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
import structlog
from pydantic import BaseModel

from leadline.config import Config
from leadline.embeddings import load_embedder
from leadline.monitor.compare.sampling import SampledBatch
from leadline.monitor.grid import Grid
from leadline.monitor.labels.inbox import Notice, load_notice
from leadline.monitor.monitor import Monitor
from leadline.monitor.outcomes.sampling import Remembered
from leadline.monitor.report.builder import extend_trend
from leadline.monitor.report.diagnosis import diagnose
from leadline.monitor.report.event_log import EventRecorder, read_event_log
from leadline.monitor.sampling.pool import Pool, Pooled, RoundCounts, add_by_slot
from leadline.monitor.state.change_set import encode
from leadline.monitor.state.stored import StoredState
from leadline.monitor.state.tables import (
    EVENTS_KEY,
    FORMAT_VERSION,
    REPORT_KEY,
    TREND_KEY,
    StateTable,
    Write,
)
from leadline.ports import Bus, Commit, Lease, LeaseLost, WriterStore
from leadline.readers import ModelReader
from leadline.records import LabelEvent, PredictionRecord
from leadline.workers import outbox
from leadline.workers.published import CLOCK_SKEW, Published

NOTICES_A_STEP = 5_000
_TICK = 1e-6
_GOLDEN_RATIO = (1 + 5**0.5) / 2
"""Its multiples spread the phases of any number of models evenly."""

log = structlog.get_logger()


class ModelRunner:
    """Holds a model's monitor. After any exception it may be ahead of the store: drop it."""

    def __init__(
        self,
        config: Config,
        bus: Bus,
        store: WriterStore,
        lease: Lease,
        clock: Callable[[], float],
        rng: np.random.Generator | None = None,
    ) -> None:
        self.lease = lease
        self._model = model = lease.model
        self._topics = config.topics
        self._bus = bus
        self._store = store
        self._clock = clock
        settings, now = config.models[model], clock()
        stored = StoredState(store, model)
        if writes := stored.migration(settings):
            self.lease = store.commit(lease, Commit(writes, now=0))
            log.info("migrated the stored state", model=model, format=FORMAT_VERSION)
        embed = load_embedder(settings.text_model)
        phase = list(config.models).index(model) * _GOLDEN_RATIO % 1
        self.monitor = monitor = Monitor(
            model,
            settings,
            np.random.default_rng(rng),
            now,
            stored=stored,
            embed=embed,
            phase=phase,
        )
        saved_at = monitor.counters.saved_at
        self.complete_until = now - settings.label_retention if monitor.is_new else saved_at
        """Requests issued after this may have been published and lost from the state."""
        self._trend = ModelReader(store, model).trend()
        self._events = EventRecorder(read_event_log(store, model), settings)
        self._unsent = [entry for _, entry in stored.scan(StateTable.OUTBOX)]
        self._verified = outbox.VerifiedPublisher(bus, store, config.topics.verified, model)

    def reconcile(self, published: Sequence[Published], *, known_loss: bool) -> None:
        """Charge the budget for requests that the state lost, before anything more is spent."""
        now, _ = self._read_clock()
        # One from the future was issued while a clock was ahead, and is read back every time.
        past = (one for one in published if one.issued_at <= now + CLOCK_SKEW)
        recovered = sum(self.monitor.recover_request(*one, now) for one in past)
        if recovered or known_loss:
            self.monitor.counters.state_losses_total += 1
            log.warning("the store lost state", model=self._model, requests_recovered=recovered)
        self._commit(now)
        self._publish()

    def advance(self, *, may_seal: bool = True, has_notices: bool = True) -> bool:
        """Apply the inbox, and seal the round if it is due. True if there was anything to do.

        Unless it ``has_notices``, the inbox is read only before a sealing.
        """
        reads_inbox = has_notices or self._clock() >= self.monitor.next_round_at
        notices = self._store.inbox(self._model, NOTICES_A_STEP) if reads_inbox else []
        now, jumped = self._read_clock()
        seal = may_seal and now >= self.monitor.next_round_at
        if not (notices or seal or jumped):
            return False
        self._apply([load_notice(notice) for notice in notices], now)
        if seal:
            self._unsent += self.monitor.close_round(self._seal(now), now)
        elif may_seal:
            self._unsent += self.monitor.finish_draws(now)
        elif len(notices) < NOTICES_A_STEP:
            self.monitor.restate(now)
        # A store that has lost these meanwhile will be sent them again, perhaps in another order.
        if notices and self._store.inbox(self._model, len(notices)) != notices:
            raise LeaseLost(self._model)
        self._commit(now, notices_done=len(notices), sealed_done=seal)
        self._publish()
        return True

    def _read_clock(self) -> tuple[float, bool]:
        """Return the time, and whether the clock has jumped."""
        reading = self._clock()
        step = self.monitor.follow_clock(reading)
        if step is not None:
            event = "the clock stepped back" if step < 0 else "a long stop, or a clock that jumped"
            log.warning(event, model=self._model, seconds=round(abs(step)))
        # Strictly after the last commit, whichever host's clock made it: reconciling relies on it.
        return max(reading, self.monitor.counters.saved_at + _TICK), step is not None

    def _apply(self, notices: Sequence[Notice], now: float) -> None:
        """Apply them in order, and each run of labels at once."""
        labels: list[LabelEvent] = []
        for notice in notices:
            if isinstance(notice, LabelEvent):
                labels.append(notice)
            elif isinstance(notice, Remembered):
                self.monitor.remember(notice, now)
            elif isinstance(notice, SampledBatch):
                self.monitor.compare(notice, now)
            else:
                self.monitor.receive(labels, now)
                labels = []
                self._store.unpool(self._model, notice.item_id)
                self.monitor.erase(notice.item_id, now)
        self.monitor.receive(labels, now)

    def _seal(self, now: float) -> Pool:
        [overview] = self._store.overviews([self._model])
        count_above = partial(self._store.count_pooled_above, self._model)
        sizes = self.monitor.pool_sizes(overview.uncommitted.predictions, count_above, now)
        total, counts, uniform, top = self._store.seal(self.lease, sizes)
        undated = total.without(RoundCounts.total(counts.values()))
        if any(undated):
            # Format 1 counted by round alone, and this is the round that it left open.
            counters = self.monitor.counters
            slot = Grid(self.monitor.config).slot(counters.last_round_at or counters.started_at)
            counts = add_by_slot([*counts.items(), (slot, undated)])
        return Pool(counts, [_pooled(*pair) for pair in uniform], [_pooled(0, one) for one in top])

    def _commit(self, now: float, notices_done: int = 0, sealed_done: bool = False) -> None:
        monitor, events = self.monitor, self._events
        report, earliest = monitor.report(now), monitor.counters.clock.earliest(now)
        views: dict[str, BaseModel] = {REPORT_KEY: report}
        if events.observe(report, monitor.counters.rollouts.serving, self._trend, earliest):
            views[EVENTS_KEY] = events.log
        if sealed_done and extend_trend(self._trend, report, monitor.config):
            views[TREND_KEY] = self._trend
        report.findings = diagnose(report, monitor.config, events.log.events)
        writes = monitor.changes(now)
        self._verified.follow(writes)
        writes += [Write(StateTable.VIEWS, key, encode(view)) for key, view in views.items()]
        self.lease = self._store.commit(
            self.lease, Commit(writes, earliest, notices_done, sealed_done)
        )

    def _publish(self) -> None:
        outbox.publish(self._bus, self._store, self._topics, self._model, self._unsent)
        sent = [Write(StateTable.OUTBOX, entry.request_id, None) for entry in self._unsent]
        if sent := sent + self._verified.publish(self._clock()):
            self.lease = self._store.commit(self.lease, Commit(sent, now=0))
        self._unsent = []


def _pooled(rank: int, body: bytes) -> Pooled:
    record = PredictionRecord.load(body)
    return Pooled(record.key(), rank, record, 0.0, body)
