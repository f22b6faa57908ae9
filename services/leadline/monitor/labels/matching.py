"""Decides which of an item's predictions a label is about, when it names no request.

An item's true class may change between its predictions. So once ids are seen to repeat, such a
label never replaces an earlier one: it may be about a prediction that was not pooled.
"""

from collections.abc import Iterable, Sequence
from enum import Enum, auto

from leadline.monitor.clock import SKEW
from leadline.monitor.labels.tasks import Annotation, LabelTask
from leadline.records import RESEND_SECONDS, LabelEvent, PredictionRecord

Subject = LabelTask | PredictionRecord
"""A prediction with its task, or one that has none yet."""

_SAME_MOMENT = 1.0
"""A label that carries a prediction's own timestamp is about that prediction."""


class Waited(Enum):
    """How long a label has waited for its prediction."""

    NOT_YET = auto()
    A_ROUND = auto()
    IN_FULL = auto()
    CUT_SHORT = auto()
    """Too many labels wait, so it can wait no longer."""

    @property
    def is_over(self) -> bool:
        return self in (Waited.IN_FULL, Waited.CUT_SHORT)


def subjects_of(
    event: LabelEvent,
    tasks: Sequence[LabelTask],
    held: Sequence[PredictionRecord],
    *,
    ids_repeated_at: float | None,
    waited: Waited,
) -> list[Subject]:
    """Return the prediction that the label is about, then other versions' of the same moment.

    ``tasks`` are the item's, and ``held`` its pooled predictions that have none. The result is
    empty if the label fits none of them, or should wait because a newer one may come.
    """
    first = _subject(event, tasks, held, ids_repeated_at, waited)
    if first is None:
        return []
    moment = _record(first).timestamp
    by_version = {_record(first).version: first}
    others: list[Subject] = [*tasks, *held]
    for other in sorted(others, key=lambda one: _distance(one, moment)):
        if _distance(other, moment) <= RESEND_SECONDS:
            by_version.setdefault(_record(other).version, other)
    return list(by_version.values())


def may_be_superseded(task: LabelTask, ids_repeated_at: float | None) -> bool:
    """Whether some item has been predicted again since this task was opened, so its item may be."""
    return ids_repeated_at is not None and ids_repeated_at >= task.touched_at


def repeats_an_id(record: PredictionRecord, tasks: Iterable[LabelTask]) -> bool:
    """Whether the item of these tasks is predicted anew, and not just by a second version."""
    return any(
        task.record.version == record.version or _distance(task, record.timestamp) > RESEND_SECONDS
        for task in tasks
    )


def _subject(
    event: LabelEvent,
    tasks: Sequence[LabelTask],
    held: Sequence[PredictionRecord],
    ids_repeated_at: float | None,
    waited: Waited,
) -> Subject | None:
    def nearest(subjects: Iterable[Subject]) -> Subject | None:
        return min(subjects, key=lambda one: _distance(one, event.timestamp), default=None)

    annotation = Annotation.of(event)
    if resent := nearest(task for task in tasks if annotation in task.annotations):
        return resent
    if ids_repeated_at is not None:
        unlabelled = nearest([*(task for task in tasks if task.label is None), *held])
        if unlabelled and _distance(unlabelled, event.timestamp) < _SAME_MOMENT:
            return unlabelled
        # A label from before a prediction is about an earlier one.
        tasks = [one for one in tasks if one.record.timestamp <= event.timestamp + SKEW]
        held = [one for one in held if one.timestamp <= event.timestamp + SKEW]
    if requested := nearest(task for task in tasks if task.is_open):
        return requested

    task = max(tasks, key=lambda one: one.record.timestamp, default=None)
    newer = nearest(one for one in held if not task or one.timestamp > task.record.timestamp)
    if newer:
        is_timely = _distance(newer, event.timestamp) <= RESEND_SECONDS
        if task and task.attempts and task.label is None and not is_timely:
            return task if waited.is_over else None
        is_certain = ids_repeated_at is None or is_timely or waited.is_over
        return newer if is_certain else None
    if task is None:
        return None
    if may_be_superseded(task, ids_repeated_at):
        return task if task.label is None and waited.is_over else None
    # A correction waits for the open round, which may hold the first id that repeats.
    is_correction = task.label not in (None, event.label)
    return None if is_correction and waited in (Waited.NOT_YET, Waited.CUT_SHORT) else task


def _record(subject: Subject) -> PredictionRecord:
    return subject.record if isinstance(subject, LabelTask) else subject


def _distance(subject: Subject, time: float) -> float:
    return abs(_record(subject).timestamp - time)
