"""The label tasks in memory, and the life of their requests."""

import heapq
from collections import OrderedDict
from collections.abc import Collection, Container, Iterable, Iterator, Mapping, Sequence
from datetime import UTC, datetime
from itertools import compress, islice
from typing import Any, Literal, NamedTuple

from leadline.config import ModelConfig
from leadline.events.messages import LabelRequest
from leadline.events.request_ids import item_part, request_id, task_key
from leadline.monitor.labels.summaries import SummaryTable
from leadline.monitor.labels.tasks import Attempt, LabelTask, RequestStatus
from leadline.monitor.report.schema.report import Purpose
from leadline.monitor.sampling.payloads import with_payload
from leadline.monitor.state.change_set import ChangeSet
from leadline.monitor.state.tables import StateTable
from leadline.records import PredictionRecord
from leadline.stats.packed_features import unpack_features

TRAINING_EXAMPLES = 2_000
"""How many of the latest labels a surrogate is rebuilt from."""
UNREQUESTED_TASKS = 5_000
"""How many of the latest labels that were neither requested nor drawn are kept."""


class OutboxEntry(NamedTuple):
    """A request that has just been made."""

    request_id: str
    purpose: Purpose | Literal["proxy"]
    item_id: str
    issued_at: float


class Ledger:
    """Keeps a task while it is in one of three queues, each oldest first, and then archives it."""

    def __init__(
        self, model: str, config: ModelConfig, changes: ChangeSet, tasks: Iterable[LabelTask]
    ) -> None:
        self._model = model
        self._config = config
        self._changes = changes
        self._tasks: dict[str, LabelTask] = {}
        self._summaries = SummaryTable()
        self._outdated: dict[str, LabelTask] = {}
        """The tasks that have changed since they were summarised."""
        self._by_item: dict[str, dict[str, LabelTask]] = {}
        self._by_prediction: dict[str, LabelTask] = {}
        self.active: OrderedDict[str, LabelTask] = OrderedDict()
        """Requested or drawn in the window, or with a request that is still open."""
        self.unrequested: OrderedDict[str, LabelTask] = OrderedDict()
        self.labelled: OrderedDict[str, LabelTask] = OrderedDict()
        """The training examples."""
        self._deadlines: list[tuple[float, str]] = []
        by_age = sorted(tasks, key=lambda task: task.touched_at)
        for task in by_age:
            self._add(task)
            self._deadlines += [(one.expires_at, task.key) for one in task.attempts if one.is_open]
        self._deadlines.sort()
        labelled = [task for task in by_age if task.labelled_at is not None]
        labelled.sort(key=lambda task: task.labelled_at or 0.0)
        self.labelled.update((task.key, task) for task in labelled[-TRAINING_EXAMPLES:])
        self._disputed = {task.key: task for task in by_age if self._is_disputed(task)}

    def get(self, key: str) -> LabelTask | None:
        return self._tasks.get(key)

    def summaries(self) -> SummaryTable:
        """Return the summaries of all tasks, as they are now."""
        for key, task in self._outdated.items():
            queues = key in self.active, key in self.unrequested
            self._summaries.put(task, *queues, self.is_pending(task))
        self._outdated.clear()
        return self._summaries

    def of_prediction(self, key: str) -> LabelTask | None:
        return self._by_prediction.get(key)

    def of_item(self, key: str) -> Iterable[LabelTask]:
        return self._by_item.get(key, {}).values()

    def of_known_items(self, prediction_keys: Collection[str]) -> set[str]:
        """Return those of the keys whose item has a task."""
        are_known = map(self._by_item.__contains__, map(item_part, prediction_keys))
        return set(compress(prediction_keys, are_known))

    def without_tasks(self, records: Mapping[str, PredictionRecord]) -> dict[str, PredictionRecord]:
        """Return those of the predictions that have no task."""
        rest = dict(records)
        for key in filter(self._by_prediction.__contains__, records):
            del rest[key]
        return rest

    def task_of(self, key: str, record: PredictionRecord, now: float) -> LabelTask:
        """Return the task of the prediction with this key, which is opened if there is none."""
        task = self.of_prediction(key)
        if task is None:
            self._add(task := LabelTask(task_key(key, now), self.with_payload(record), now))
            self.save(task)
        return task

    def with_payload(self, record: PredictionRecord) -> PredictionRecord:
        """Return the record as a task holds it."""
        return with_payload(record, self._changes)

    def activate(self, task: LabelTask, now: float) -> None:
        """Note that the task has just been drawn or requested."""
        task.touched_at = now
        if self._tasks.get(task.key) is not task:
            self._add(task)
        self.unrequested.pop(task.key, None)
        self.active[task.key] = task
        self.active.move_to_end(task.key)
        self.save(task)

    def unarchive(self, task_keys: Iterable[str], item_keys: Iterable[str] = ()) -> None:
        """Take back these tasks and these items' latest, if archived, until the next sweep."""
        items = {key for key in item_keys if key not in self._by_item}
        latest = self._changes.get(StateTable.LATEST_TASKS, items)
        wanted = {*task_keys, *(latest.get(key, key) for key in items)}
        absent = [key for key in wanted if key not in self._tasks]
        for key, task in self._changes.get(StateTable.ARCHIVE, sorted(absent)).items():
            self._changes.delete(StateTable.ARCHIVE, key)
            self._add(task).move_to_end(key, last=False)
            self.save(task)

    def save(self, task: LabelTask) -> None:
        """Note that the task has changed, or will have before the next report."""
        self._outdated[task.key] = task
        self._changes.put(StateTable.LEDGER, task.key, task)

    def ask(self, task: LabelTask, purpose: Purpose, now: float) -> OutboxEntry:
        name = self.open_request(task, Attempt(purpose, now, now + self._config.label_timeout))
        entry = OutboxEntry(name, purpose, task.record.id, now)
        self._changes.put(StateTable.OUTBOX, name, entry)
        return entry

    def open_request(self, task: LabelTask, attempt: Attempt) -> str:
        """Add an attempt, and return its request id."""
        if not task.attempts:
            task.target = self._config.verify_target
            expires_at = attempt.expires_at + self._config.label_retention
            self._changes.put(StateTable.LATEST_TASKS, item_part(task.key), task.key, expires_at)
        attempt.by_majority = self._config.labellers.votes == "majority"
        task.attempts.append(attempt)
        self.activate(task, attempt.issued_at)
        self._disputed.pop(task.key, None)
        return self._list(task, len(task.attempts))

    def answered(self, task: LabelTask, number: int | None, now: float) -> None:
        """Note that attempt ``number``, or else the task itself, has a new annotation."""
        if number and not task.attempts[number - 1].is_open:
            self._withdraw(task, number)
        if self._is_disputed(task):
            self._disputed[task.key] = task
        else:
            self._disputed.pop(task.key, None)
        self.save(task)
        if task.labelled_at is None and task.label is not None:
            task.labelled_at = now
            self.labelled[task.key] = task
            if len(self.labelled) > TRAINING_EXAMPLES:
                self._leave(self.labelled, _oldest(self.labelled))

    def is_pending(self, task: LabelTask) -> bool:
        """Whether more answers are on their way, and could change its label."""
        return (task.is_open or task.key in self._disputed) and not task.is_overridden

    def disputes(self, purpose: Purpose) -> list[LabelTask]:
        return [task for task in self._disputed.values() if task.purpose == purpose]

    def expire(self, now: float) -> Iterator[LabelTask]:
        """Close the requests whose time is up, and yield their tasks."""
        while self._deadlines and self._deadlines[0][0] < now:
            task = self.get(heapq.heappop(self._deadlines)[1])
            for number, attempt in enumerate(task.attempts if task else (), 1):
                if task and attempt.is_open and attempt.expires_at < now:
                    attempt.status = RequestStatus.EXPIRED
                    self._withdraw(task, number)
                    self.save(task)
                    yield task

    def sweep(self, edge: float, now: float, drawable: Container[str]) -> None:
        """Retire the tasks last touched by ``edge``, and the oldest unrequested ones.

        Those whose prediction key is ``drawable`` stay, or the audit would pay for their labels.
        """
        for key in [key for key, task in self._disputed.items() if task.touched_at <= edge]:
            task = self._disputed.pop(key)
            if key in self._tasks:
                self._outdated[key] = task
        while self.active:
            task = _oldest(self.active)
            if task.touched_at > edge or task.is_open:
                break
            self._leave(self.active, task)
        surplus = max(len(self.unrequested) - UNREQUESTED_TASKS, 0)
        for task in list(islice(self.unrequested.values(), surplus)):
            if task.prediction_key not in drawable:
                self._leave(self.unrequested, task)
        for queue in (self.labelled, self.unrequested):
            while queue and self._kept_until(_oldest(queue)) <= now:
                self._leave(queue, _oldest(queue))

    def redate_future(self, now: float) -> None:
        """Undo what a clock that was ahead has done: date nothing after ``now``, expire nothing."""
        for task in self._tasks.values():
            for number, attempt in enumerate(task.attempts, 1):
                is_future = attempt.issued_at > now
                if is_future:
                    attempt.issued_at, attempt.expires_at = now, now + self._config.label_timeout
                is_cut_short = attempt.status is RequestStatus.EXPIRED and attempt.expires_at > now
                if is_cut_short or (is_future and attempt.is_open):
                    attempt.status = RequestStatus.OPEN
                    self._list(task, number)
                    self.save(task)
            if task.retained_from > now:
                task.touched_at = min(task.touched_at, now)
                task.labelled_at = task.labelled_at and min(task.labelled_at, now)
                self.save(task)

    def erase(self, item_key: str) -> Sequence[LabelTask]:
        """Delete all of an item's tasks, and return them."""
        self.unarchive(self._changes.keys(StateTable.ARCHIVE, item_key))
        self._changes.delete(StateTable.LATEST_TASKS, item_key)
        tasks = list(self.of_item(item_key))
        for task in tasks:
            for queue in (self.active, self.labelled, self.unrequested, self._disputed):
                queue.pop(task.key, None)
            for number in range(len(task.attempts)):
                for table in (StateTable.REQUESTS, StateTable.OUTBOX):
                    self._changes.delete(table, request_id(self._model, task.key, number + 1))
            self._remove(task)
        return tasks

    def _add(self, task: LabelTask) -> OrderedDict[str, LabelTask]:
        """Index the task, and return the queue that it joins."""
        self._tasks[task.key] = self._by_prediction[task.prediction_key] = task
        self._by_item.setdefault(item_part(task.key), {})[task.key] = task
        queue = self.active if task.is_needed else self.unrequested
        queue[task.key] = self._outdated[task.key] = task
        return queue

    def _leave(self, queue: OrderedDict[str, LabelTask], task: LabelTask) -> None:
        del queue[task.key]
        is_active, is_unrequested = task.key in self.active, task.key in self.unrequested
        if is_active or is_unrequested or task.key in self.labelled:
            self._summaries.move(task.key, is_active, is_unrequested)
            return
        self._remove(task)
        # Format 1 kept every unrequested label for as long as the others.
        if task.is_needed or task.is_from_format_1:
            self._changes.put(StateTable.ARCHIVE, task.key, task, self._kept_until(task))

    def _remove(self, task: LabelTask) -> None:
        item = item_part(task.key)
        self._summaries.remove(task.key)
        self._outdated.pop(task.key, None)
        del self._tasks[task.key], self._by_item[item][task.key]
        if not self._by_item[item]:
            del self._by_item[item]
        if self._by_prediction.get(prediction_key := task.prediction_key) is task:
            del self._by_prediction[prediction_key]
        self._changes.delete(StateTable.LEDGER, task.key)

    def _is_disputed(self, task: LabelTask) -> bool:
        return self._config.second_opinions and task.is_disputed

    def _kept_until(self, task: LabelTask) -> float:
        return task.retained_from + self._config.label_retention

    def _withdraw(self, task: LabelTask, number: int) -> None:
        self._changes.delete(StateTable.REQUESTS, request_id(self._model, task.key, number))

    def _list(self, task: LabelTask, number: int) -> str:
        """Put an open request where vendors find it, and return its id."""
        name = request_id(self._model, task.key, number)
        expires_at = task.attempts[number - 1].expires_at
        heapq.heappush(self._deadlines, (expires_at, task.key))
        if self._changes.is_stored:
            request = request_for(self._model, self._config, name, task.record, expires_at)
            self._changes.put(StateTable.REQUESTS, name, request)
        return name


def request_for(
    model: str, config: ModelConfig, name: str, record: PredictionRecord, expires_at: float
) -> LabelRequest:
    extras: dict[str, Any] = {
        "prediction": config.classes[record.predicted],
        "score": record.score(len(config.classes)),
        "features": unpack_features(record.features),
    }
    return LabelRequest(
        request_id=name,
        id=record.id,
        model=model,
        classes=list(config.classes),
        payload=record.payload,
        expires_at=datetime.fromtimestamp(expires_at, UTC),
        **{shown: extras[shown] for shown in config.show},
    )


def _oldest(queue: OrderedDict[str, LabelTask]) -> LabelTask:
    return next(iter(queue.values()))
