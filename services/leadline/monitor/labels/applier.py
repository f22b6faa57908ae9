"""Applies each label to its tasks, and passes the change on to what depends on them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, partial

from leadline.events.request_ids import PROXY_ATTEMPT, item_part, parse_request_id
from leadline.events.row_ids import item_meant, keys_to_look_up
from leadline.monitor.audit.timeline import Timeline
from leadline.monitor.compare.comparison import Comparison
from leadline.monitor.labels.early import EarlyLabels
from leadline.monitor.labels.latency import Latencies
from leadline.monitor.labels.ledger import Ledger
from leadline.monitor.labels.matching import Waited, subjects_of
from leadline.monitor.labels.screening import Screening
from leadline.monitor.labels.tasks import Annotation, LabelTask
from leadline.monitor.labels.verified import VerifiedOutbox
from leadline.monitor.outcomes.join import OutcomeJoin
from leadline.monitor.report.schema.report import Disposition
from leadline.monitor.sampling.backlog import Backlog
from leadline.monitor.sampling.recent_ids import RecentIds
from leadline.monitor.sampling.training import SurrogateTrainer
from leadline.monitor.state.stored import ModelCounters
from leadline.records import LabelEvent, PredictionRecord

Held = Callable[[], Iterable[tuple[str, PredictionRecord]]]
"""Lists the pooled predictions that could still be requested, with their keys."""
_ByItem = Callable[[], dict[str, dict[str, PredictionRecord]]]


@dataclass(frozen=True)
class LabelApplier:
    counters: ModelCounters
    ledger: Ledger
    early: EarlyLabels
    recent_ids: RecentIds
    backlog: Backlog
    timeline: Timeline
    trainer: SurrogateTrainer
    latencies: Latencies
    screening: Screening
    outcomes: OutcomeJoin | None
    comparison: Comparison | None
    verified: VerifiedOutbox
    numbered_rows: bool

    def receive(
        self, events: Sequence[LabelEvent], held: Held, now: float
    ) -> list[Disposition | None]:
        """Apply labels in order. The disposition of one that waits for its prediction is None."""
        outcomes = [event for event in events if event.source == "outcome"]
        if self.outcomes and outcomes:
            self.outcomes.receive(outcomes, now)
        taken = list(map(self._take_from_other_source, events))
        for disposition in filter(None, taken):
            self._count(disposition)
        others = [event for event, own in zip(events, taken, strict=True) if own is None]
        applied = iter(self._receive(others, held, now))
        return [own or next(applied) for own in taken]

    def _take_from_other_source(self, event: LabelEvent) -> Disposition | None:
        """Return None if the label is a matter for the tasks."""
        if event.source == "outcome" and self.outcomes:
            return "outcome"
        if event.source == "proxy" and self.screening.answer(event):
            return "proxy"
        return "not_human" if (event.request_id or "").endswith(f":{PROXY_ATTEMPT}") else None

    def _receive(
        self, events: Sequence[LabelEvent], held: Held, now: float
    ) -> list[Disposition | None]:
        self._unarchive(events)
        by_item = _index(held)
        dispositions = [self._route(event, by_item, Waited.NOT_YET, now) for event in events]
        for event, disposition in zip(events, dispositions, strict=True):
            if disposition is None:
                self.early.add(event, now)
        for event in self.early.overflow():
            self._route(event, by_item, Waited.CUT_SHORT, now)
        return dispositions

    def retry_early(self, held: Held, now: float) -> None:
        """Join the labels that wait to a newly sealed pool, and give up on the overdue ones."""
        if not self.early.waiting:
            return
        self._unarchive([label.event for label in self.early.waiting.values()])
        by_item = _index(held)
        for number, label in list(self.early.waiting.items()):
            waited = Waited.IN_FULL if self.early.is_overdue(label, now) else Waited.A_ROUND
            if self._route(label.event, by_item, waited, now):
                self.early.remove(number)

    def _unarchive(self, events: Sequence[LabelEvent]) -> None:
        requests = [parse_request_id(event.request_id or "") for event in events]
        ids = {one.id for one, named in zip(events, requests, strict=True) if one.id and not named}
        items = [key for one in ids for key in keys_to_look_up(one, self.numbered_rows)]
        self.ledger.unarchive([named[1] for named in requests if named], items)

    def _route(
        self, event: LabelEvent, by_item: _ByItem, waited: Waited, now: float
    ) -> Disposition | None:
        disposition: Disposition | None = "unknown"
        if request := parse_request_id(event.request_id or ""):
            _, key, number = request
            task = self.ledger.get(key)
            if task and event.is_override:
                disposition = self._apply(task, None, event, now)
            elif task and number <= len(task.attempts):
                disposition = self._apply(task, number, event, now)
        elif event.id is not None:
            item = item_meant(event.id, self.numbered_rows, partial(self._is_known, by_item))
            disposition = self._route_by_id(item, event, by_item, waited, now)
        if disposition:
            self._count(disposition)
        return disposition

    def _is_known(self, by_item: _ByItem, item: str) -> bool:
        return self.recent_ids.has_item(item) or any(self.ledger.of_item(item)) or item in by_item()

    def _count(self, disposition: Disposition) -> None:
        totals = self.counters.labels_total
        totals[disposition] = totals.get(disposition, 0) + 1

    def _route_by_id(
        self, item: str, event: LabelEvent, by_item: _ByItem, waited: Waited, now: float
    ) -> Disposition | None:
        ledger, repeated_at = self.ledger, self.counters.ids_repeated_at
        tasks = list(ledger.of_item(item))
        held = [
            one for key, one in by_item().get(item, {}).items() if not ledger.of_prediction(key)
        ]
        dispositions: list[Disposition] = []
        for subject in subjects_of(event, tasks, held, ids_repeated_at=repeated_at, waited=waited):
            if isinstance(subject, LabelTask):
                task = subject
            elif event.source == "human":
                task = ledger.task_of(subject.key(), subject, now)
                self.backlog.discard(subject.key())
            else:
                dispositions.append("not_human")
                continue
            number = task.attempt_at(event.timestamp) if task.attempts else None
            dispositions.append(self._apply(task, number, event, now))
        if dispositions:
            return min(dispositions, key=lambda disposition: disposition == "unrequested")
        was_predicted = bool(tasks) or self.recent_ids.has_item(item)
        if waited.is_over or (was_predicted and not tasks and repeated_at is None):
            return "unrequested" if was_predicted else "unknown"
        return None

    def _apply(
        self, task: LabelTask, number: int | None, event: LabelEvent, now: float
    ) -> Disposition:
        counters = self.counters
        example, found = self.trainer.example_of(task), bool(task.found)
        label = task.label
        if event.is_override:
            disposition = task.set_override(Annotation.of(event))
        else:
            disposition = task.annotate(number, Annotation.of(event), now)
        self.ledger.answered(task, number, now)
        if disposition in ("accepted", "late"):
            counters.last_label_at, counters.waiting_since = now, None
            if number == 1:
                self.latencies.add(task)
        self.trainer.revise(example, self.trainer.example_of(task))
        self.timeline.revise(task, now)
        if task.label != label:
            self.verified.revise(task, now)
            if self.comparison:
                self.comparison.revise(task)
        if self.outcomes:
            self.outcomes.note_label(task, now)
        if gained := bool(task.found) - found:
            counters.verified_positives += gained
            counters.verified_value += gained * task.value
            counters.verified_positives_total = max(
                counters.verified_positives_total, counters.verified_positives
            )
        return disposition


def _index(held: Held) -> _ByItem:
    """Group the predictions by item, but only once a label without a request id needs it."""

    @cache
    def by_item() -> dict[str, dict[str, PredictionRecord]]:
        grouped: defaultdict[str, dict[str, PredictionRecord]] = defaultdict(dict)
        for key, record in held():
            grouped[item_part(key)][key] = record
        return grouped

    return by_item
