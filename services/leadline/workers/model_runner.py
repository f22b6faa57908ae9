"""One model under one lease: feeds its monitor from the store, and commits what changed.

State, report and outbox are committed in one step, and only then are requests published. So a
crash can repeat a request under the same id, but never spends a token twice or loses a label.
"""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
import structlog

from leadline.config import Config
from leadline.monitor.labels.inbox import Erasure, load_notice
from leadline.monitor.labels.tasks import LabelTask
from leadline.monitor.monitor import Monitor, address_of
from leadline.monitor.report.builder import extend_trend
from leadline.monitor.sampling.pool import Pool
from leadline.monitor.state.stored import State
from leadline.monitor.state.tables import REPORT_KEY, TREND_KEY, StateTable, Write
from leadline.ports import Bus, Commit, Lease, LeaseLost, WriterStore
from leadline.readers import ModelReader
from leadline.records import LabelEvent, PredictionRecord
from leadline.workers import outbox

NOTICES_A_STEP = 5_000
_TICK = 1e-6

log = structlog.get_logger()


class ModelRunner:
    """After any exception, its memory may be ahead of the store and it must be dropped."""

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
        self._topic = config.topics.requests
        self._bus = bus
        self._store = store
        self._clock = clock
        settings, now = config.models[model], clock()
        stored = State.load(model, settings, partial(store.scan, model))
        self.complete_until = stored.counters.saved_at if stored else now - settings.label_retention
        """Requests issued after this may have been published and lost from the state."""
        state = stored or State.new(settings, now)
        self.monitor = Monitor(model, settings, np.random.default_rng(rng), now, state=state)
        self._trend = ModelReader(store, model).trend()
        self._unsent = outbox.unsent_entries(store, model)

    def reconcile(self, published: Sequence[outbox.Published], *, known_loss: bool) -> None:
        """Charge the budget for requests that the state lost, before anything more is spent."""
        now = self._now()
        recovered = sum(self.monitor.recover_request(*one, now) for one in published)
        if recovered or known_loss:
            self.monitor.counters.state_losses_total += 1
            log.warning("the store lost state", model=self._model, requests_recovered=recovered)
        self._commit(now)
        self._publish()

    def advance(self, *, may_seal: bool = True) -> bool:
        """Apply the inbox, and seal the round if it is due. True if there was anything to do."""
        notices = self._store.inbox(self._model, NOTICES_A_STEP)
        now = self._now()
        seal = may_seal and now >= self.monitor.next_round_at
        if not notices and not seal:
            return False
        self._apply([load_notice(notice) for notice in notices], now)
        if seal:
            tally, uniform, top = self._store.seal(self.lease)
            pool = Pool(
                tally,
                list(map(PredictionRecord.load, uniform)),
                list(map(PredictionRecord.load, top)),
            )
            self._unsent += self.monitor.close_round(pool, now)
        # A store that has lost these meanwhile will be sent them again, perhaps in another order.
        if notices and self._store.inbox(self._model, len(notices)) != notices:
            raise LeaseLost(self._model)
        self._commit(now, notices_done=len(notices), sealed_done=seal)
        self._publish()
        return True

    def _now(self) -> float:
        # Strictly after the last commit, whichever host's clock made it: reconciling relies on it.
        return max(self._clock(), self.monitor.counters.saved_at + _TICK)

    def _apply(self, notices: Sequence[LabelEvent | Erasure], now: float) -> None:
        monitor = self.monitor
        answers = (notice for notice in notices if isinstance(notice, LabelEvent))
        strangers = {
            key: answer.id for answer in answers if not monitor.knows(key := address_of(answer)[0])
        }
        pooled = self._look_up(strangers) if strangers else {}
        for notice in notices:
            if isinstance(notice, Erasure):
                self._store.unpool(self._model, notice.item_id)
                pooled.pop(notice.item_id, None)
                monitor.erase(notice.item_id)
            else:
                monitor.receive(notice, now, pooled.get(notice.id or ""))

    def _look_up(self, strangers: dict[str, str | None]) -> dict[str, PredictionRecord]:
        """Recall the cases that are archived, and return the items that are in the open round."""
        for stored in filter(
            None, self._store.get(self._model, StateTable.ARCHIVE, list(strangers))
        ):
            self.monitor.unarchive(LabelTask.load(stored))
        ids = [item_id for item_id in strangers.values() if item_id is not None]
        items = map(PredictionRecord.load, filter(None, self._store.pooled(self._model, ids)))
        return {item.id: item for item in items}

    def _commit(self, now: float, notices_done: int = 0, sealed_done: bool = False) -> None:
        report = self.monitor.report(now)
        writes = self.monitor.changes(now)
        writes.append(Write(StateTable.VIEWS, REPORT_KEY, report.model_dump_json().encode()))
        if sealed_done and extend_trend(self._trend, report, self.monitor.config):
            writes.append(
                Write(StateTable.VIEWS, TREND_KEY, self._trend.model_dump_json().encode())
            )
        self.lease = self._store.commit(self.lease, Commit(writes, now, notices_done, sealed_done))

    def _publish(self) -> None:
        if not self._unsent:
            return
        outbox.publish(self._bus, self._store, self._topic, self._model, self._unsent)
        sent = [Write(StateTable.OUTBOX, entry.request_id, None) for entry in self._unsent]
        self.lease = self._store.commit(self.lease, Commit(sent, self._clock()))
        self._unsent = []
