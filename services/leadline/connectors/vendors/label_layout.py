"""Which column of a file of labels, or which path into its rows, holds each field."""

import shlex
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

from leadline.classes import ClassSet, meaning
from leadline.connectors.logs.class_names import is_among, listed
from leadline.connectors.tables.blocks import Row
from leadline.connectors.tables.cells import name_key
from leadline.connectors.tables.spreadsheets import unguarded
from leadline.connectors.tables.table import MESSAGE, Table
from leadline.connectors.tables.vectors import as_collection
from leadline.connectors.vendors import ground_truth
from leadline.errors import InputError
from leadline.events.request_ids import parse_request_id
from leadline.intake import sagemaker
from leadline.paths import leaves

_FIELDS = ("request_id", "label", "id", "model", "labeller", "timestamp", "source")
_SPELLINGS = {name_key(field): field for field in _FIELDS} | {"labeler": "labeller"}
_EXPORTED = ("payload", "features", "classes", "prediction", "score")
"""What an exported request has beside the label's fields."""
_VERDICTS = {"accept", "reject", "ignore"}
_REJECTIONS = {"reject", "rejected", "discarded"}
_PLACES_SHOWN = 3

_LABEL_STUDIO_ROWS = (
    # As in the connector: annotations made from predictions in bulk took nobody any time, and a
    # skip counts only where nobody has answered.
    "annotations[?!was_cancelled && (!parent_prediction || lead_time > `0`)] "
    "|| annotations[?was_cancelled]"
)
_LABEL_STUDIO_PATHS = {
    "request_id": "message.data.request_id",
    "id": "message.data.id",
    "label": "was_cancelled && 'skip' || result[].value.choices[]",
    "labeller": "join('-', ['label-studio', to_string(completed_by.id || completed_by)])",
    "timestamp": "updated_at",
}


class LabelLayout:
    """``named`` has the column or path of some fields, and the others go by their own name."""

    def __init__(
        self, path: Path, named: Mapping[str, str], rows: str | None, classes: Sequence[ClassSet]
    ) -> None:
        self._classes = classes
        expected = [*_FIELDS, *named.values()]
        self.table = table = Table(path, expected, rows)
        self._named: dict[str, str] = {}
        if not rows and "label" not in named and _is_label_studio_export(table):
            self.table = table = Table(path, expected, _LABEL_STUDIO_ROWS)
            self._named = {one: table.add_path(text) for one, text in _LABEL_STUDIO_PATHS.items()}
        if any("expires_at;" in name or "request_id,label," in name for name in table.columns):
            raise InputError(
                f"{path} was opened with each line in one cell, as Excel does where it expects "
                "semicolons. Split it with Data > Text to Columns, or export as xlsx"
            )
        for field, name in named.items():
            if not (key := table.locate(name)):
                raise InputError(
                    f"{path} has no column {name!r} (it has {listed(table.columns)}). "
                    "Check its spelling"
                )
            self._named[field] = key
        self._check_columns()

    def fields_in(self, row: Row) -> tuple[dict[str, Any], dict[str, str]]:
        """Return the row's fields, and where each came from. A missing label is ``""``."""
        cells, typed = row.cells, self.table.typed
        if typed and "label" not in self._named:
            kept = {key: cells.get(key) for key in self._named.values()}
            if sagemaker.GROUND_TRUTH_KEY in cells:
                cells = kept | sagemaker.ground_truth_label(cells)
            elif ground_truth.is_output(cells):
                cells = kept | ground_truth.label_fields(cells)
        columns = self._columns(cells)
        fields = {
            field: cells.get(column) if typed else unguarded(cells.get(column))
            for field, column in columns.items()
        }
        # In JSON, a null label is a skip. An empty cell is not, nor is a path that finds nothing.
        column = columns.get("label", "")
        may_skip = typed and column in cells and not self.table.is_path(column)
        if fields.get("label") is None and not may_skip:
            fields["label"] = ""
        if isinstance(chosen := self._as_choices(fields["label"]), list):
            if len(chosen) > 1:
                raise InputError(f"label: has {len(chosen)} classes, and a label is one")
            fields["label"] = chosen[0] if chosen else ""
        return fields, columns

    def advice(self) -> str:
        """Say where the first rows have request ids and classes, if those are not being read."""
        columns = self._columns(self.table.columns)
        found = {
            "request_id": self._places(_is_request_id),
            "label": self._places(self._is_class),
        }
        sentences = [
            f"For the {'request ids' if field == 'request_id' else 'classes'} in it, pass "
            + " or ".join(f"{flag} {shlex.quote(one)}" for one in places[:_PLACES_SHOWN])
            for field, places in found.items()
            if places and columns.get(field) not in places
            if (flag := f"--{field.replace('_', '-')}-column")
        ]
        general = "--request-id-column, --id-column and --label-column take a name or a path"
        return ". ".join(sentences or [general])

    def warnings(self) -> Iterator[str]:
        """Name other columns that may hold the answer, unless the label's was chosen."""
        head, label = self.table.head, self._columns(self.table.columns).get("label")
        if "label" in self._named or label is None:
            return
        for column in self.table.columns:
            if _field_of(column) or column.lower().startswith(_EXPORTED):
                continue
            pairs = [(row.cells.get(column), row.cells.get(label)) for row in head]
            texts = [(one, own) for one, own in pairs if isinstance(one, str) and one]
            if not texts:
                continue
            if all(self._is_class(one) and isinstance(meaning(one), str) for one, _ in texts):
                if any(meaning(one) != meaning(str(own).strip()) for one, own in texts):
                    yield (
                        f"{column} holds classes too, and differs from {label}, which is what is "
                        "read. To choose, pass --label-column."
                    )
            elif any(one.lower() in _REJECTIONS for one, _ in texts):
                yield (
                    f"{column} marks some rows as rejected, and their labels are read all the "
                    "same. A path in --label-column can leave them out."
                )

    def _columns(self, names: Iterable[str]) -> dict[str, str]:
        taken = self._named.values()
        own = {field: one for one in names if (field := _field_of(one)) and one not in taken}
        # A tool's own `id` or `request_id` must not stand in for the one that was chosen.
        if "id" in self._named or "request_id" in self._named:
            own = {field: one for field, one in own.items() if field not in ("id", "request_id")}
        return own | self._named

    def _check_columns(self) -> None:
        table, named = self.table, self._named
        if "label" not in named and (answer := table.find("answer")):
            verdicts = {str(row.cells.get(answer) or "accept").lower() for row in table.head}
            if verdicts <= _VERDICTS and table.find("label") and table.first_cell(answer):
                raise InputError(
                    f"{table.path}: `label` is a question, which `{answer}` accepts or rejects. "
                    f'Say what each answer means, as in --label-column "lookup({{accept: label, '
                    f"reject: '{self._other_class()}', ignore: 'skip'}}, {answer})\""
                )
        columns = self._columns(table.columns)
        if "request_id" not in columns and "id" not in named and self._places(_is_request_id):
            raise InputError(f"{table.path} has no column 'request_id'. {self.advice()}")
        if table.typed:
            return
        if "label" not in columns or columns.keys().isdisjoint({"request_id", "id"}):
            raise InputError(
                f"{table.path} needs the columns request_id and label, or id and label (it has "
                f"{listed(table.columns)}). {self.advice()}"
            )
        fields = Counter(field for field in map(_field_of, table.columns) if field not in named)
        if repeated := next((one for one, count in fields.items() if one and count > 1), None):
            raise InputError(f"{table.path} has two columns for {repeated}. Rename one")

    def _other_class(self) -> str:
        """Return the class that rejecting the question means, if there is just one."""
        asked = {str(row.cells.get(self.table.find("label") or "")) for row in self.table.head}
        others = {name for one in self._classes for name in one.names} - asked
        return others.pop() if len(others) == len(asked) == 1 else "CLASS"

    def _as_choices(self, label: Any) -> Any:
        """A tool that allows several choices writes a list, which CSV holds as text."""
        return label if isinstance(label, str) and self._is_class(label) else as_collection(label)

    def _is_class(self, text: str) -> bool:
        return any(is_among(text, classes) for classes in self._classes)

    def _places(self, fits: Callable[[str], bool]) -> list[str]:
        """Return the columns and paths at which all the first rows' texts fit, fullest first."""
        fitting, others = Counter[str](), set()
        for row in self.table.head:
            for column in self.table.columns:
                cell = row.cells.get(column)
                is_nested = isinstance(cell, dict | list)
                for place, text in leaves({column: cell}) if is_nested else [(column, cell)]:
                    if isinstance(text, str) and fits(text):
                        fitting[place] += 1
                    elif text not in (None, ""):
                        others.add(place)
        places = (place for place, _ in fitting.most_common() if place not in others)
        return [one for one in places if not one.removeprefix(f"{MESSAGE}.").startswith(_EXPORTED)]


def _is_request_id(text: str) -> bool:
    return parse_request_id(text.strip()) is not None


def _is_label_studio_export(table: Table) -> bool:
    return table.typed and all(
        isinstance(row.cells.get("data"), dict) and isinstance(row.cells.get("annotations"), list)
        for row in table.head
    )


@lru_cache(maxsize=1024)
def _field_of(column: str) -> str | None:
    return _SPELLINGS.get(name_key(column))
