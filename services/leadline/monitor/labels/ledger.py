"""Every case in memory, and the life of its requests."""

import heapq
from collections import OrderedDict
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from typing import Any, NamedTuple

from leadline.config import ModelConfig
from leadline.events.messages import LabelRequest
from leadline.events.request_ids import request_id, task_key
from leadline.monitor.labels.tasks import Attempt, LabelTask
from leadline.monitor.report.schema import Purpose
from leadline.monitor.state.change_set import ChangeSet
from leadline.monitor.state.tables import StateTable
from leadline.records import PredictionRecord

TRAINING_EXAMPLES = 2_000
"""How many of the latest labels a surrogate is rebuilt from."""


class OutboxEntry(NamedTuple):
    """A request that has just been made."""

    request_id: str
    purpose: Purpose
    item_id: str
    issued_at: float


class Ledger:
    """A case stays while it is active or among the latest labelled, and is then archived."""

    def __init__(
        self, model: str, config: ModelConfig, changes: ChangeSet, tasks: Iterable[LabelTask]
    ) -> None:
        self._model = model
        self._config = config
        self._changes = changes
        by_age = sorted(tasks, key=lambda task: task.touched_at)
        labelled = [task for task in by_age if task.labelled_at is not None]
        labelled.sort(key=lambda task: task.labelled_at or 0.0)
        self.active = OrderedDict((task.key, task) for task in by_age)
        self.labelled = OrderedDict((task.key, task) for task in labelled[-TRAINING_EXAMPLES:])
        self._deadlines = sorted(
            (attempt.expires_at, task.key)
            for task in by_age
            for attempt in task.attempts
            if attempt.is_open
        )
        self._disputed = {task.key: task for task in by_age if self._is_disputed(task)}

    def get(self, key: str) -> LabelTask | None:
        return self.active.get(key) or self.labelled.get(key)

    def of_item(self, item_id: str) -> LabelTask | None:
        return self.get(task_key(item_id))

    def task_of(self, item: PredictionRecord, now: float) -> LabelTask:
        """The item's case, opened if it has none, and active from now on."""
        key = task_key(item.id)
        task = self.get(key) or LabelTask(key, item, now)
        self._touch(task, now)
        return task

    def unarchive(self, task: LabelTask) -> None:
        """Take an archived case back, until the next sweep."""
        self._changes.delete(StateTable.ARCHIVE, task.key)
        self.active[task.key] = task
        self.active.move_to_end(task.key, last=False)
        self.save(task)

    def save(self, task: LabelTask) -> None:
        self._changes.put(StateTable.LEDGER, task.key, task)

    def ask(self, task: LabelTask, purpose: Purpose, now: float) -> OutboxEntry:
        name = self.record(task, Attempt(purpose, now, now + self._config.label_timeout))
        entry = OutboxEntry(name, purpose, task.item.id, now)
        self._changes.put(StateTable.OUTBOX, name, entry)
        return entry

    def record(self, task: LabelTask, attempt: Attempt) -> str:
        """Open an attempt and return its request id."""
        if not task.attempts:
            task.target = self._config.verify_target
        task.attempts.append(attempt)
        self._touch(task, attempt.issued_at)
        self._disputed.pop(task.key, None)
        heapq.heappush(self._deadlines, (attempt.expires_at, task.key))
        name = request_id(self._model, task.key, len(task.attempts))
        self._changes.put(StateTable.REQUESTS, name, self._request(name, task.item, attempt))
        return name

    def answered(self, task: LabelTask, number: int | None, now: float) -> None:
        """Note that attempt ``number``, or the volunteered label, has a new opinion."""
        if number is not None:
            self._withdraw(task, number)
        if self._is_disputed(task):
            self._disputed[task.key] = task
        else:
            self._disputed.pop(task.key, None)
        if task.labelled_at is None and task.label is not None:
            task.labelled_at = now
            self.labelled[task.key] = task
            if len(self.labelled) > TRAINING_EXAMPLES:
                self._drop_oldest_example()
        self.save(task)

    def is_pending(self, task: LabelTask) -> bool:
        """Whether more opinions are on their way."""
        return task.is_open or task.key in self._disputed

    def disputes(self, purpose: Purpose) -> list[LabelTask]:
        return [task for task in self._disputed.values() if task.purpose == purpose]

    def expire(self, now: float) -> Iterator[LabelTask]:
        """Close the requests whose time is up, and yield their cases."""
        while self._deadlines and self._deadlines[0][0] < now:
            task = self.get(heapq.heappop(self._deadlines)[1])
            if task is None:
                continue
            for number, attempt in enumerate(task.attempts, 1):
                if attempt.is_open and attempt.expires_at < now:
                    attempt.expired = True
                    self._withdraw(task, number)
                    self.save(task)
                    yield task

    def sweep(self, before: float, now: float) -> None:
        """Retire the cases last touched at or before ``before``, and pay for no more opinions."""
        self._disputed = {k: task for k, task in self._disputed.items() if task.touched_at > before}
        while self.active:
            task = next(iter(self.active.values()))
            if task.touched_at > before or task.is_open:
                break
            del self.active[task.key]
            if task.key not in self.labelled:
                self._archive(task)
        while self.labelled and self._kept_until(next(iter(self.labelled.values()))) <= now:
            self._drop_oldest_example()

    def erase(self, key: str) -> LabelTask | None:
        task = self.get(key)
        for tasks in (self.active, self.labelled, self._disputed):
            tasks.pop(key, None)
        for number in range(len(task.attempts) if task else 0):
            for table in (StateTable.REQUESTS, StateTable.OUTBOX):
                self._changes.delete(table, request_id(self._model, key, number + 1))
        self._changes.delete(StateTable.LEDGER, key)
        self._changes.delete(StateTable.ARCHIVE, key)
        return task

    def _is_disputed(self, task: LabelTask) -> bool:
        return self._config.second_opinions and task.is_disputed

    def _touch(self, task: LabelTask, now: float) -> None:
        task.touched_at = now
        self.active[task.key] = task
        self.active.move_to_end(task.key)
        self.save(task)

    def _withdraw(self, task: LabelTask, number: int) -> None:
        self._changes.delete(StateTable.REQUESTS, request_id(self._model, task.key, number))

    def _drop_oldest_example(self) -> None:
        _, task = self.labelled.popitem(last=False)
        if task.key not in self.active:
            self._archive(task)

    def _kept_until(self, task: LabelTask) -> float:
        return task.retained_from + self._config.label_retention

    def _archive(self, task: LabelTask) -> None:
        self._changes.delete(StateTable.LEDGER, task.key)
        self._changes.put(StateTable.ARCHIVE, task.key, task, self._kept_until(task))

    def _request(self, name: str, item: PredictionRecord, attempt: Attempt) -> LabelRequest:
        classes = self._config.classes
        extras: dict[str, Any] = {
            "prediction": classes[item.predicted],
            "score": item.score(len(classes)),
            "features": item.features,
        }
        return LabelRequest(
            request_id=name,
            id=item.id,
            model=self._model,
            classes=list(classes),
            payload=item.payload,
            expires_at=datetime.fromtimestamp(attempt.expires_at, UTC),
            **{shown: extras[shown] for shown in self._config.show},
        )
