"""Every label that is still kept, with its item, for retraining."""

from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from itertools import chain
from typing import IO, Any, NamedTuple

from more_itertools import countable
from pydantic_core import to_json

from leadline.config import ModelConfig
from leadline.connectors.tables import spreadsheets
from leadline.monitor.labels.tasks import UNKNOWN_CLASS, LabelTask
from leadline.ports import TableReader
from leadline.readers import ModelReader


class LabelledItem(NamedTuple):
    model: str
    id: str
    label: str
    prediction: str | None
    score: float | None
    purpose: str | None
    weight: float | None
    """How many predictions it stands for. None unless the audit drew it."""
    version: str | None
    timestamp: str
    labelled_at: str
    opinions: list[dict[str, Any]]
    features: Any
    payload: Any


def labelled_items(
    store: TableReader, model: str, config: ModelConfig, now: float
) -> Iterator[LabelledItem]:
    """Yield the labelled items in no order, in bounded memory."""
    reader = ModelReader(store, model)
    reader.check_classes(config)
    oldest = now - config.label_retention
    return (
        _labelled(model, config, task, label)
        for task in reader.all_tasks()
        if (label := task.label) is not None and task.retained_from > oldest
    )


def write_labels(output: IO[bytes], items: Iterable[LabelledItem], form: str) -> int:
    """Return how many were written."""
    counted = countable(items)
    if form in spreadsheets.WRITERS:
        spreadsheets.WRITERS[form](output, chain([LabelledItem._fields], counted))
    else:
        output.writelines(to_json(item._asdict()) + b"\n" for item in counted)
    return counted.items_seen


def _labelled(model: str, config: ModelConfig, task: LabelTask, label: int) -> LabelledItem:
    record, classes = task.record, config.classes
    return LabelledItem(
        model=model,
        id=record.id,
        label=classes[label],
        prediction=None if record.predicted == UNKNOWN_CLASS else classes[record.predicted],
        score=record.score(len(classes)),
        purpose=task.purpose,
        weight=task.drawn.weight if task.drawn else None,
        version=record.version or None,
        timestamp=_instant(record.timestamp),
        labelled_at=_instant(task.labelled_at or task.touched_at),
        opinions=[
            {"label": classes[one.label], "labeller": one.labeller or None}
            | ({} if one.source == "human" else {"source": one.source})
            for one in task.annotations
            if one.label is not None
        ],
        features=record.features,
        payload=record.payload,
    )


def _instant(seconds: float) -> str:
    return (
        datetime.fromtimestamp(seconds, UTC)
        .isoformat(timespec="milliseconds")
        .replace("+00:00", "Z")
    )
