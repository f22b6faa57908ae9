"""Imports a file of labels, such that importing it again changes nothing.

Of a request's labels the latest stands, so a row without a timestamp cannot simply be given the
time of its import: an old file would undo every correction made since. A note therefore keeps the
time that each row was given when it was first seen, and the same row gets that time again.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from more_itertools import chunked
from pydantic import TypeAdapter

from leadline.config import Config
from leadline.config.values import DAY
from leadline.connectors.label_publishing import TICK, label_message
from leadline.connectors.vendors.label_files import Answered, BadRow, Unanswered
from leadline.monitor.labels.tasks import Annotation, LabelTask
from leadline.monitor.monitor import address_of
from leadline.ports import Bus, ConnectorStore
from leadline.readers import ModelReader, Notes

_ROWS_AT_A_TIME = 1_000
_ROWS_REMEMBERED = 50
"""For each item."""

_NO_SUCH_REQUEST = "request_id: no such request was made, or it is no longer kept"
_UNREQUESTED = "no label was requested for this id. Further such rows are only counted"
_SUPERSEDED = "a later label stands. To put this one in its place, import with --overrule"


class ImportResult(StrEnum):
    NEW = "new"
    CORRECTED = "corrected"
    SKIPPED = "skipped"
    UNREQUESTED = "not requested"
    REPEATED = "already known"
    SUPERSEDED = "superseded"
    UNANSWERED = "not yet answered"
    REFUSED = "refused"


class _Imported(NamedTuple):
    attempt: int | None
    label: int | None
    stated: float | None
    timestamp: float


_NOTE = TypeAdapter(list[_Imported])


class Importer:
    """With ``overrule``, a row replaces even a label that is later than it."""

    def __init__(self, config: Config, bus: Bus, store: ConnectorStore, *, overrule: bool) -> None:
        self.results: Counter[ImportResult] = Counter()
        self._config = config
        self._bus = bus
        self._store = store
        self._overrule = overrule

    def take(self, rows: Iterable[Answered | Unanswered | BadRow], now: float) -> Iterator[BadRow]:
        """Publish the labels, and yield the rows that the user should hear of."""
        for some in chunked(rows, _ROWS_AT_A_TIME):
            remarks: list[BadRow] = []
            by_model: defaultdict[str, list[Answered]] = defaultdict(list)
            for row in some:
                if isinstance(row, Answered):
                    by_model[row.model].append(row)
                elif isinstance(row, BadRow):
                    self.results[ImportResult.REFUSED] += 1
                    remarks.append(row)
                else:
                    self.results[ImportResult.UNANSWERED] += 1
            for model, answered in by_model.items():
                remarks += self._take_answers(model, answered, now)
            yield from sorted(remarks)

    def _take_answers(self, model: str, rows: Sequence[Answered], now: float) -> list[BadRow]:
        config = self._config.models[model]
        keys = list({address_of(row.answer)[0] for row in rows})
        imported = Notes(self._store, model, "import:", _NOTE)
        tasks = ModelReader(self._store, model).tasks(keys)
        notes = defaultdict(list, imported.get(keys))
        remarks, messages = [], []
        for row in rows:
            key, attempt = address_of(row.answer)
            task = tasks.get(key)
            if attempt and (task is None or attempt > len(task.attempts)):
                self.results[ImportResult.REFUSED] += 1
                remarks.append(BadRow(row.line, _NO_SUCH_REQUEST))
                continue
            result, timestamp = self._judge(row, task, notes[key], now)
            self.results[result] += 1
            if result == ImportResult.UNREQUESTED and self.results[result] == 1:
                remarks.append(BadRow(row.line, _UNREQUESTED))
            if result == ImportResult.SUPERSEDED:
                remarks.append(BadRow(row.line, _SUPERSEDED))
                continue
            # A repeated row is sent again: the import that noted it may have ended before sending.
            item_id = task.item.id if task else row.answer.id
            answer = row.answer._replace(id=item_id, timestamp=timestamp)
            messages.append(label_message(model, config, answer))

        expires_at = now + config.label_retention
        # Only for cases: a file may label all the traffic, and memory must follow the budget.
        imported.put({key: (notes[key], expires_at) for key in tasks if notes[key]}, now)
        self._bus.publish(self._config.topics.labels, messages)
        return remarks

    def _judge(
        self, row: Answered, task: LabelTask | None, note: list[_Imported], now: float
    ) -> tuple[ImportResult, float]:
        """What becomes of the row, and its timestamp. It is added to the note if it is new."""
        attempt, label = address_of(row.answer)[1], row.answer.label
        earlier = [one for one in note if one.attempt == attempt]
        opinions = [Annotation(one.label, one.timestamp, "") for one in earlier]
        opinions += _standing(task, attempt)
        latest = max(opinions, key=lambda one: one.timestamp, default=None)

        seen_at = [
            one.timestamp for one in earlier if (one.label, one.stated) == (label, row.stated)
        ]
        if self._overrule and latest and latest.label != label:
            timestamp = max(now, latest.timestamp + TICK)
        else:
            timestamp = seen_at[-1] if seen_at else _first_timestamp(row, earlier, now)
        if timestamp not in seen_at:
            note[:] = [*note, _Imported(attempt, label, row.stated, timestamp)][-_ROWS_REMEMBERED:]

        if latest and latest.label == label:
            return ImportResult.REPEATED, timestamp
        if latest and latest.timestamp > timestamp:
            return ImportResult.SUPERSEDED, timestamp
        if latest and latest.label is not None:
            return ImportResult.CORRECTED, timestamp
        if label is None:
            return ImportResult.SKIPPED, timestamp
        return ImportResult.NEW if task and task.attempts else ImportResult.UNREQUESTED, timestamp


def _standing(task: LabelTask | None, attempt: int | None) -> list[Annotation]:
    if task is None:
        return []
    number = attempt or len(task.attempts)
    opinion = task.attempts[number - 1].opinion if number else task.volunteered
    return [opinion] if opinion else []


def _first_timestamp(row: Answered, earlier: Sequence[_Imported], now: float) -> float:
    """As late as the row allows, and after any label that it replaces under the same timestamp."""
    timestamp = now if row.stated is None else row.stated
    if row.whole_day:
        timestamp = min(now, timestamp + DAY - 1)
    return max([timestamp, *(one.timestamp + TICK for one in earlier if one.stated == row.stated)])
