"""What a report needs of each label task, worked out once and kept in arrays."""

import math
from typing import NamedTuple, get_args

import numpy as np

from leadline.monitor.labels.tasks import Attempt, LabelTask
from leadline.monitor.report.schema.report import Purpose
from leadline.stats.rows import Bools, Floats

_PURPOSES = {purpose: number for number, purpose in enumerate(get_args(Purpose))}


class LabellerAnswer(NamedTuple):
    labeller: str
    latency: float
    agreements: tuple[bool, ...]
    """Whether it is the same as each other answer about its task."""


class Summaries(NamedTuple):
    """A number of each of some tasks in each field. NaN stands for None, and 1 for True."""

    place: Floats
    """Where the table has the task."""
    touched_at: Floats
    predicted_at: Floats
    is_active: Floats
    is_unrequested: Floats
    is_final: Floats
    """Its prediction has been counted, and it has a label that no open request could change."""
    purpose: Floats
    predicted: Floats
    label: Floats
    wrong: Floats
    found: Floats
    value: Floats
    requests: Floats
    answered_requests: Floats
    is_open: Floats

    @property
    def size(self) -> int:
        return len(self.place)

    def where(self, chosen: Bools) -> "Summaries":
        rows = np.flatnonzero(chosen)
        return Summaries(*[column[rows] for column in self])

    def paid_by(self, purpose: Purpose) -> Bools:
        return np.asarray(self.purpose == _PURPOSES[purpose])


class SummaryTable:
    """A place that no task holds is all NaN, so that no comparison chooses it."""

    def __init__(self) -> None:
        self._numbers = np.empty((len(Summaries._fields), 0))
        self._places: dict[str, int] = {}
        self._free: list[int] = []
        self._tasks: dict[int, LabelTask] = {}
        self._answers: dict[int, tuple[LabellerAnswer, ...]] = {}

    @property
    def all(self) -> Summaries:
        return Summaries(*self._numbers)

    def tasks(self, some: Summaries) -> list[LabelTask]:
        return list(map(self._tasks.__getitem__, some.place.astype(int).tolist()))

    def answers(self, some: Summaries) -> list[tuple[LabellerAnswer, ...]]:
        return list(map(self._answers.__getitem__, some.place.astype(int).tolist()))

    def put(self, task: LabelTask, is_active: bool, is_unrequested: bool, is_pending: bool) -> None:
        if task.key not in self._places:
            self._places[task.key] = self._free_place()
        place, wrong = self._places[task.key], task.wrong
        answered = [attempt for attempt in task.attempts if attempt.label is not None]
        self._tasks[place], self._answers[place] = task, _answers(answered)
        self._numbers[:, place] = (
            place,
            task.touched_at,
            task.record.timestamp,
            is_active,
            is_unrequested,
            task.counted and wrong is not None and not is_pending,
            _PURPOSES.get(task.purpose),
            task.record.predicted,
            task.label,
            wrong,
            task.found,
            task.value,
            len(task.attempts),
            len(answered),
            task.is_open,
        )

    def move(self, key: str, is_active: bool, is_unrequested: bool) -> None:
        """Note that a task has left a queue, and is otherwise as it was."""
        if (place := self._places.get(key)) is not None:
            self._numbers[_QUEUES, place] = is_active, is_unrequested

    def remove(self, key: str) -> None:
        if (place := self._places.pop(key, None)) is not None:
            self._numbers[:, place] = math.nan
            del self._tasks[place], self._answers[place]
            self._free.append(place)

    def _free_place(self) -> int:
        if not self._free:
            size = len(self._places)
            more = size // 4 + 16
            self._numbers = np.pad(self._numbers, ((0, 0), (0, more)), constant_values=math.nan)
            self._free += reversed(range(size, size + more))
        return self._free.pop()


_QUEUES = slice(Summaries._fields.index("is_active"), Summaries._fields.index("is_final"))


def _answers(attempts: list[Attempt]) -> tuple[LabellerAnswer, ...]:
    given = [
        (one, attempt.latency or 0.0)
        for attempt in attempts
        for one in attempt.annotations
        if one.label is not None and one.source == "human"
    ]
    answers = []
    for own, latency in given:
        agreements = [other.label == own.label for other, _ in given if other is not own]
        answers.append(LabellerAnswer(own.labeller, latency, tuple(agreements)))
    return tuple(answers)
