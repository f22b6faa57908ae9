"""Which column of a log, or which path into its rows, holds each field."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from more_itertools import unique_everseen

from leadline.classes import ClassSet, class_name
from leadline.connectors.logs.class_names import is_among, listed
from leadline.connectors.tables.blocks import Block, Row
from leadline.connectors.tables.cells import as_text, is_missing, without_zero_fraction
from leadline.connectors.tables.table import MESSAGE, Table
from leadline.connectors.tables.vectors import as_collection, is_collection
from leadline.errors import InputError, MessageRejected
from leadline.paths import leaves, quoted_key

ROLES = ("id", "label", "score", "prediction", "timestamp")
"""The fields that are found by their own name."""
_encode = msgspec.json.Encoder(enc_hook=repr).encode
_MESSAGE_FIELDS = {"model", "version", "scores", "features", "payload"}
_CLASS_SCORE = re.compile(r"score[_ ](.+)", re.IGNORECASE)
_SAVED_INDEX = re.compile(r"Unnamed: 0(\.\d+)?")
"""What pandas calls an index that it has saved and read again."""


class BadRow(InputError):
    """One row cannot be used, and the others can."""


class UndeclaredClass(BadRow):
    """The row may be sound, and the list of classes wrong."""


class Columns(NamedTuple):
    """The column or path of each field. None means its usual name, if it is there."""

    id: str | None = None
    label: str | None = None
    score: str | None = None
    prediction: str | None = None
    timestamp: str | None = None
    version: str | None = None
    """Only if named: a plain ``version`` is as likely to be the app's as the model's."""
    proxy: str | None = None
    """A proxy's answer. Only if named."""
    challenger: str | None = None
    """The class that a second version predicts. Only if named."""
    text: str | None = None
    """The item's text, which becomes its payload. Only if named."""
    scores: str | None = None
    """A list or map of probabilities, or one column for each class with commas between them."""
    confidence: str | None = None
    """The probability of the predicted class. Only if named."""
    features: str | None = None
    """A list or map that holds all features."""
    rows: str | None = None
    """The list in each record that holds one prediction per entry."""
    ignore: Sequence[str] = ()
    payload: Sequence[str] = ()
    """What a labeller sees. Unless they are ignored, these are features too."""
    order: Sequence[str] = ()
    """The classes in the model's order, for indexes and for columns of scores with other names."""


class Layout:
    """The keys under which a log's rows hold each field. One that they lack is ``""``.

    A flat log's ``model`` column is a feature, unless ``by_model`` says that it names models.
    """

    def __init__(self, path: Path, named: Columns, *, labelled: bool, by_model: bool) -> None:
        expected = [getattr(named, role) or role for role in ROLES]
        self.table = table = Table(path, expected, named.rows)
        ignored = set(map(self.column, named.ignore))
        given = {
            role: self._field(name)
            for role in (*ROLES, "version", "proxy", "challenger", "text", "confidence", "features")
            if (name := getattr(named, role))
        }
        self._listed_scores, self.scores = self._named_scores(named)
        outputs = [self.scores, given.get("confidence"), *self._listed_scores.values()]
        taken = {*given.values(), *outputs}

        def find(role: str) -> str:
            usual = table.find(role) or ""
            column = given.get(role, "" if usual in taken else usual)
            return "" if column in ignored else column

        self.are_messages = table.typed and any(map(_is_message, table.head))
        self.id, self.label, self.score, self.prediction, self.timestamp = map(find, ROLES)
        if any(outputs) and not named.score:
            self.score = ""
        elif not self.scores and self.score and is_collection(self.table.first_cell(self.score)):
            self.score, self.scores = "", self.score
        self.version = find("version") if named.version or self.are_messages else ""
        self.model = find("model") if by_model or self.are_messages else ""
        self.features = find("features") if named.features or self.are_messages else ""
        self.has_own_scores = self.are_messages and not self.scores and bool(find("scores"))
        """Whether they are a message's `scores`, which are in the order of its model's classes."""
        self.scores = find("scores") if self.has_own_scores else self.scores
        self.payload = [*map(self._field, named.payload)] or [*filter(None, [find("payload")])]
        self.proxy, self.challenger, self.text, self.confidence = (
            given.get(role, "") for role in ("proxy", "challenger", "text", "confidence")
        )
        fields = {*map(find, ROLES), *taken, self.version, self.model, self.features, self.scores}
        # All of a column that a path reads from is left out, since it may hold the label.
        self.reserved = {one for key in filter(None, fields) for one in (key, *table.sources(key))}
        self.reserved |= ignored | (set(self.payload) - set(table.columns))
        self.reserved |= set(filter(_SAVED_INDEX.fullmatch, table.columns))
        self.reserved |= _MESSAGE_FIELDS if self.are_messages else set()
        self.reserved |= {MESSAGE} if named.rows else set()
        self.has_other_features = not (named.features or (self.are_messages and self.model))
        """Whether further columns are features. The service ignores those of a whole message."""
        self._class_scores = self._listed_scores or {
            match[1]: column
            for column in table.columns
            if column not in self.reserved
            and not any(outputs)
            and (match := _CLASS_SCORE.fullmatch(column))
        }
        self.outputs = [self.score, self.prediction, self.scores, self.confidence]
        self.outputs += self._class_scores.values()
        self.indexes = {
            column: names
            for column in filter(None, (self.prediction, self.label, self.proxy, self.challenger))
            if named.order and (names := self._indexed(column, named.order))
        }
        """For each column that holds indexes, the class that each stands for."""
        self._check(labelled)

    def column(self, name: str) -> str:
        """The column's own spelling."""
        if found := self.table.find(name):
            return found
        raise self._no_column(name, "Check its spelling")

    def path_of(self, key: str) -> str:
        """Write a field's key as a path."""
        return quoted_key(key) if key in self.table.columns else key

    def scores_by_class(self, classes: ClassSet) -> dict[str, str]:
        """Each class's column. Beside a plain score, ``score_<class>`` may be features instead."""
        declared = {
            name: column for name, column in self._class_scores.items() if is_among(name, classes)
        }
        if (self.score or self.prediction) and not self._listed_scores:
            return declared if len(declared) >= (2 if self.score else 1) else {}
        return self._class_scores

    def id_in(self, row: Row) -> str:
        return _item_id(row.cells.get(self.id))

    def ids_in(self, block: Block) -> list[str]:
        cells = block.column(self.id)
        with suppress(TypeError):
            if "." not in "".join(cells):
                return cells
        return list(map(_item_id, cells))

    def identities_in(self, block: Block) -> list[bytes | None]:
        """Return a key for each row that only its resends share; None if it has no id."""
        columns = self.id and (self.model, self.version, self.timestamp, *self.outputs)
        rows = zip(self.ids_in(block), *map(block.column, filter(None, columns)), strict=True)
        return [_encode(row) if row[0] else None for row in rows]

    def models_in(self, block: Block) -> list[str]:
        return block.converted(self.model, as_text)

    def payload_in(self, row: Row) -> Any:
        """Return a `payload` column's cell as it is, and other columns by name."""
        if self.text:
            return {"text": as_text(row.cells.get(self.text))}
        shown = {column: row.cells.get(column) for column in self.payload}
        is_whole = [column.lower() for column in shown] == ["payload"]
        return shown[self.payload[0]] if is_whole else shown or None

    def class_in(self, row: Row, column: str) -> str:
        """Empty if the cell names none."""
        return self._class_of(column, row.cells.get(column))

    def classes_in(self, block: Block, column: str) -> list[str]:
        return block.converted(column, partial(self._class_of, column))

    def scored_in(self, block: Block) -> list[list[str]]:
        """The classes that each row's map of scores names."""
        maps = (
            one if isinstance(one, dict) else {}
            for one in map(as_collection, block.column(self.scores))
        )
        return [
            [class_name(name) for name, score in one.items() if score is not None] for one in maps
        ]

    def bad_row(self, row: Row, column: str, cause: Exception | str) -> BadRow:
        place = self.table.place(row)
        is_rejection = isinstance(cause, MessageRejected)
        kind = UndeclaredClass if getattr(cause, "reason", "") == "unknown_class" else BadRow
        if not column:
            return kind(f"{place}: {cause}")
        cell = as_text(row.cells.get(column))
        state = f"is {cell[:40]!r}" if cell else "is empty"
        reason = str(cause).split(": ", 1)[-1] if is_rejection else cause
        if kind is UndeclaredClass and is_missing(cell):
            reason = "a missing value"
        return kind(f"{place}: {column} {state} ({reason})")

    def _class_of(self, column: str, cell: Any) -> str:
        name = _class_name(cell)
        if column in self.indexes:
            return self.indexes[column].get(without_zero_fraction(name), name)
        return name

    def _field(self, name: str) -> str:
        if not (key := self.table.locate(name)):
            raise self._no_column(name, "Check its spelling")
        if self.table.is_path(key) and self.table.first_cell(key) is None:
            problem = next((f" ({row.problem})" for row in self.table.head if row.problem), "")
            text = "" if self.table.typed else ". JSON inside a cell needs from_json()"
            raise InputError(f"{self.table.path}: no row has anything at {name}{problem or text}")
        return key

    def _named_scores(self, named: Columns) -> tuple[dict[str, str], str]:
        """Return the column of each class, or else the one that holds the scores of all."""
        if not named.scores:
            return {}, ""
        names = [named.scores] if self.table.locate(named.scores) else named.scores.split(",")
        columns = [self._field(name.strip()) for name in names]
        if len(columns) == 1 and is_collection(self.table.first_cell(columns[0])):
            return {}, columns[0]
        order = ClassSet(named.order)
        if len(columns) == len(order.names) and not any(is_among(one, order) for one in columns):
            return dict(zip(order.names, columns, strict=True)), ""
        return {column: column for column in columns}, ""

    def _indexed(self, column: str, order: Sequence[str]) -> dict[str, str]:
        """A column holds indexes if it names no class, and has only one of 0 and the count."""
        classes, found = ClassSet(order), set()
        for name in unique_everseen(map(_class_name, self.table.filled_cells(column))):
            if is_among(name, classes):
                return {}
            found.add(without_zero_fraction(name))
        from_one = str(len(order)) in found
        if from_one == ("0" in found):
            return {}
        return {str(index): name for index, name in enumerate(classes.names, from_one)}

    def _check(self, labelled: bool) -> None:
        if labelled and not self.label:
            raise self._no_column("label", "Name the true class's column with --label-column")
        if self.confidence and not self.prediction:
            fix = "--confidence-column needs the predicted class: name it with --prediction-column"
            raise self._no_column("prediction", fix)
        for role in ("prediction", "label"):
            self._check_is_class(role)
        if any(self.outputs):
            return
        fix = (
            "Name the predicted class with --prediction-column, the probability of the last of two "
            "classes with --score-column, or those of all classes with --scores-column"
        )
        labels = {self.table.find(self.class_in(row, self.label)) for row in self.table.head}
        if len(by_class := [column for column in self.table.columns if column in labels]) > 1:
            fix = f"If each class has a column, pass --scores-column {','.join(by_class)}"
        raise self._no_column("score", fix)

    def _check_is_class(self, role: str) -> None:
        column = getattr(self, role)
        cell = next((row.cells[column] for row in self.table.head if row.cells.get(column)), None)
        if isinstance(cell, dict | list) and not _is_single(cell):
            paths = [path for path, _ in islice(leaves(cell, self.path_of(column)), 6)]
            scores = ". For probabilities, pass --scores-column" if role == "prediction" else ""
            raise InputError(
                f"{self.table.path}: {column} holds several values, and not one class. Give "
                f"--{role}-column a path, such as one of {', '.join(paths)}{scores}"
            )

    def _no_column(self, name: str, fix: str) -> InputError:
        there = listed(self.table.columns)
        return InputError(f"{self.table.path} has no column {name!r} (it has {there}). {fix}")


def _item_id(cell: Any) -> str:
    return cell if type(cell) is str and "." not in cell else without_zero_fraction(as_text(cell))


def _is_message(row: Row) -> bool:
    """As against a flat row, in which `model` may well be a feature."""
    nested = any(isinstance(row.cells.get(name), dict | list) for name in _MESSAGE_FIELDS)
    return nested or ("model" in row.cells and row.cells.keys() <= _MESSAGE_FIELDS | {*ROLES})


def _is_single(cell: Any) -> bool:
    """Whether it is a list of at most one class, as fastText and labelling tools write."""
    return type(cell) is list and len(cell) < 2 and not any(isinstance(x, dict) for x in cell)


def _class_name(cell: Any) -> str:
    if type(cell) is not str:
        if _is_single(cell):
            return _class_name(cell[0]) if cell else ""
        return "" if cell is None or cell != cell else class_name(cell)
    # A spreadsheet with decimal commas writes the class 1.0 as 1,0.
    name = cell[:-2] if cell.endswith(",0") and cell[:-2].lstrip("-").isdecimal() else cell
    return name.strip()
