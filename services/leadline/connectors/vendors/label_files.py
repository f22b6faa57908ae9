"""Reads a vendor's file of labels, row by row, into label events."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import datetime, time
from pathlib import Path
from typing import Any, NamedTuple

from pydantic_core import to_json

from leadline.classes import ClassSet
from leadline.config import Config
from leadline.connectors.tables.blocks import Row
from leadline.connectors.tables.cells import (
    EARLIEST_EPOCH,
    as_text,
    without_zero_fraction,
)
from leadline.connectors.vendors.label_layout import LabelLayout
from leadline.errors import InputError, MessageRejected
from leadline.events.request_ids import parse_request_id
from leadline.intake.reader import Intake
from leadline.records import LabelEvent

_SKIP = "skip"
"""The cell text for a skip, like a null label in a message."""

_GERMAN_BOOLEANS = {"wahr": True, "falsch": False}
_ROUNDED_ID = re.compile(r"\d[.,]\d+E\+\d\d")


class Answered(NamedTuple):
    line: int
    model: str
    answer: LabelEvent
    stated: float | None
    """The row's own timestamp, if it has one."""
    whole_day: bool
    """Whether that timestamp is a date without a time."""
    part: Path | None = None


class Unanswered(NamedTuple):
    line: int


class BadRow(NamedTuple):
    line: int
    problem: str
    part: Path | None = None


class LabelFile:
    """A vendor's file of labels. ``model`` and ``labeller`` are defaults for rows without them."""

    def __init__(
        self,
        layout: LabelLayout,
        config: Config,
        *,
        model: str | None,
        labeller: str | None,
        source: str | None = None,
    ) -> None:
        self._layout = layout
        self._table = layout.table
        self._models = config.models
        self._intake = Intake(config)
        self._model = model
        self._labeller = labeller
        self._source = source
        self._votes: Counter[tuple[str, int]] = Counter()

    def rows(self, now: float) -> Iterator[Answered | Unanswered | BadRow]:
        for row in self._table:
            try:
                if row.problem:
                    raise InputError(row.problem)
                yield self._read(row, now)
            except InputError as error:
                yield BadRow(row.line, str(error), row.part)

    def _read(self, row: Row, now: float) -> Answered | Unanswered:
        fields, columns = self._layout.fields_in(row)
        if (label := fields.get("label", "")) == "":
            return Unanswered(row.line)

        source = self._source or as_text(fields.get("source"))
        message = self._identifiers(fields) | {"source": source}
        model = self._models.get(message["model"])  # Intake rejects an unknown model below.
        message["label"] = self._class(label, columns["label"], model.class_set) if model else None
        if model and model.labellers.votes == "majority" and not as_text(fields.get("labeller")):
            message["labeller"] = self._voter(message, model.classes)
        stated = self._timestamp(columns.get("timestamp", ""), fields.get("timestamp"))
        name, answer = self._intake.label(to_json(message | {"timestamp": stated}), (), now)
        whole_day = isinstance(stated, datetime) and stated.time() == time()
        return Answered(
            row.line, name, answer, answer.timestamp if stated else None, whole_day, row.part
        )

    def _voter(self, message: dict[str, Any], classes: Sequence[str]) -> str | None:
        """Name the row's voter, alike at every import, so that its vote counts exactly once."""
        if message["source"].strip().lower() in ("outcome", "proxy"):
            return self._labeller
        choice = 0 if message["label"] is None else classes.index(message["label"]) + 1
        self._votes[vote := (message.get("request_id") or message["id"], choice)] += 1
        return f"{self._labeller or 'voter'} {choice}.{self._votes[vote]}"

    def _identifiers(self, fields: dict[str, Any]) -> dict[str, Any]:
        labeller = as_text(fields.get("labeller")) or self._labeller
        model = as_text(fields.get("model")) or self._model
        request = as_text(fields.get("request_id")).strip()
        # The id and model beside a request id are not read: a spreadsheet rewrites 042 and 1e5.
        if parsed := parse_request_id(request):
            return {"request_id": request, "model": parsed[0], "labeller": labeller}
        if request:
            raise InputError("request_id: not one that leadline made")
        item_id = fields.get("id")
        if item_id is None:
            raise InputError("request_id: missing")
        if not model:
            raise InputError("request_id: missing. To go by its id, name the model with --model")
        if not self._table.typed:
            item_id = without_zero_fraction(as_text(item_id))
            if _ROUNDED_ID.fullmatch(item_id):
                raise InputError("id: a spreadsheet has rounded it. Keep the request_id column")
        return {"id": item_id, "model": model, "labeller": labeller}

    def _class(self, cell: Any, column: str, classes: ClassSet) -> str | None:
        if cell is None:
            return None
        try:
            return classes.names[classes.index(cell)]
        except MessageRejected:
            if not isinstance(cell, str):
                raise
        word = cell.strip().casefold()
        if word == _SKIP:
            return None
        respelled = _GERMAN_BOOLEANS.get(word, self._table.value(column, cell))
        return classes.names[classes.index(respelled)]

    def _timestamp(self, column: str, cell: Any) -> datetime | float | None:
        try:
            moment = self._table.moment(column, cell or None)
        except InputError as error:
            raise InputError(f"timestamp: {error}") from None
        if isinstance(moment, float) and moment < EARLIEST_EPOCH:
            raise InputError(f"timestamp: {moment:.0f} is no epoch time. Format the cell as a date")
        return moment
