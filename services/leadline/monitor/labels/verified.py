"""Announces confirmed positives, and their corrections, through an outbox."""

from dataclasses import dataclass
from datetime import UTC, datetime

from leadline.config import ModelConfig
from leadline.events.messages import Verified
from leadline.events.request_ids import request_id
from leadline.monitor.labels.tasks import UNKNOWN_CLASS, LabelTask
from leadline.monitor.sampling.value import value_of
from leadline.monitor.state.change_set import ChangeSet
from leadline.monitor.state.tables import StateTable


@dataclass(frozen=True)
class VerifiedOutbox:
    """Any paid label counts, since verification never asks again for what the audit has found."""

    model: str
    config: ModelConfig
    changes: ChangeSet

    def revise(self, task: LabelTask, now: float) -> None:
        """Take in that a task has another label."""
        config, label, predicted = self.config, task.label, task.record.predicted
        if not (config.verify and task.purpose and self.changes.is_stored):
            return
        target = config.verify_target
        confirmed = bool(task.wrong) if target is None else label == target
        if not (confirmed or task.announced):
            return
        task.announced += 1
        message = Verified(
            id=task.record.id,
            model=self.model,
            request_id=request_id(self.model, task.key, 1),
            revision=task.announced,
            confirmed=confirmed,
            label=None if label is None else config.classes[label],
            prediction=None if predicted == UNKNOWN_CLASS else config.classes[predicted],
            value=value_of(task.record, config),
            purpose=task.purpose,
            predicted_at=datetime.fromtimestamp(task.record.timestamp, UTC),
            timestamp=datetime.fromtimestamp(now, UTC),
        )
        self.changes.put(StateTable.VERIFIED, _key(task, task.announced), message)

    def erase(self, task: LabelTask) -> None:
        for revision in range(task.announced):
            self.changes.delete(StateTable.VERIFIED, _key(task, revision + 1))


def _key(task: LabelTask, revision: int) -> str:
    return f"{task.key}:{revision:06d}"
