"""The one reader of tabular files: CSV, JSON Lines, Parquet and xlsx, gzipped or not."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from datetime import date, datetime
from decimal import Decimal
from functools import cached_property, lru_cache, partial
from itertools import chain, islice
from pathlib import Path
from typing import Any

from more_itertools import chunked

from leadline.connectors.tables import cells, formats
from leadline.connectors.tables.blocks import Block, Row, RowBlock
from leadline.connectors.tables.folders import Part, parts_of
from leadline.errors import InputError
from leadline.paths import CompiledPath

MESSAGE = "message"

_HEAD_ROWS = 200


class Table:
    """The rows of a file, or of a folder of parts. Each iteration streams them again.

    ``expected`` are likely column names, used to tell the header from titles above it. ``rows`` is
    the path to a list in each record that holds the rows; they reach their record as ``message``.
    An error in a whole file raises ``InputError``, and an error in one row is that row's
    ``problem``.
    """

    def __init__(self, path: Path, expected: Collection[str], rows: str | None = None) -> None:
        self.path = path
        self._expected = {cells.name_key(name) for name in expected}
        self._rows = CompiledPath(rows) if rows else None
        self._paths: dict[str, CompiledPath] = {}
        self._readers: dict[str, Callable[[str], float | str | None]] = {}
        self._day_first: dict[str, bool | None] = {}
        if path.exists() and not (path.is_file() or path.is_dir()):
            raise InputError(f"{path} is not a regular file")
        self._parts = parts_of(path) if path.is_dir() else []
        first = self._parts[0] if self._parts else Part(path, {})
        with self._open(first.path) as source:
            self.typed, self._header = source.typed or bool(rows), source.columns
            self.head = list(islice(self if self._parts or rows else source.rows, _HEAD_ROWS))
        in_rows = (name for row in self.head for name in row.cells)
        self.columns = list(dict.fromkeys(chain(() if rows else self._header or (), in_rows)))
        if not self.columns:
            nothing = f"it has no entry at --rows {rows}" if rows else "it is empty"
            problem = next((f"line {row.line}: {row.problem}" for row in self.head), nothing)
            raise InputError(f"{path}: {problem}")

    def __iter__(self) -> Iterator[Row]:
        rows = self._records()
        if self._rows:
            rows = chain.from_iterable(map(partial(_entries, self._rows), rows))
        return map(self._with_paths, rows) if self._paths else rows

    def blocks(self) -> Iterator[Block]:
        """Yield the same rows, many at a time."""
        if not (self._parts or self._rows or self._paths):
            with self._open(self.path) as source:
                if source.blocks:
                    yield from source.blocks
                    return
        yield from map(RowBlock, chunked(self, _HEAD_ROWS))

    def place(self, row: Row) -> str:
        return f"{row.part or self.path}, line {row.line}"

    def locate(self, name: str) -> str | None:
        """Return the key under which rows hold this column, or what this path finds.

        None if it is neither a column nor a path that starts at columns.
        """
        if found := self.find(name):
            return found
        try:
            path = CompiledPath(name)
        except InputError:
            if "(" in name or "{" in name:
                raise
            return None
        if not set(path.roots) <= set(self.columns):
            return None
        return self.add_path(name)

    def add_path(self, text: str) -> str:
        """Give each row a cell with what the path finds, and return its key."""
        self._paths[text] = CompiledPath(text)
        self.head = list(map(self._with_paths, self.head))
        return text

    def is_path(self, key: str) -> bool:
        return key in self._paths

    def filled_cells(self, key: str) -> Iterator[Any]:
        """Yield those that are not empty: of the first rows, and then of all rows."""
        for rows in (self.head, self):
            yield from (cell for row in rows if (cell := row.cells.get(key)) is not None)

    def first_cell(self, key: str) -> Any:
        return next(self.filled_cells(key), None)

    def sources(self, key: str) -> list[str]:
        """Return the columns that a key from ``locate`` is read from."""
        return self._paths[key].roots if key in self._paths else [key]

    def find(self, name: str) -> str | None:
        """The column of this name, whatever its case and spacing."""
        if name in self.columns:
            return name
        key = cells.name_key(name)
        return next((column for column in self.columns if cells.name_key(column) == key), None)

    def value(self, column: str, cell: Any) -> Any:
        """The cell, as a number if it spells one. ``1,234`` is read as the column's others are."""
        if type(cell) is not str:
            return float(cell) if isinstance(cell, Decimal) else cell
        return self.reader(column)(cell)

    def reader(self, column: str) -> Callable[[str], float | str | None]:
        """Return a cached parser for one column's text, much faster per cell than ``value``."""
        if column not in self._readers:
            reader = partial(cells.as_value, mark=self._mark_of(column))
            self._readers[column] = lru_cache(maxsize=256)(reader)
        return self._readers[column]

    def has_plain_numbers(self, column: str) -> bool:
        """Whether ``plain_numbers`` may read the column, and can in its first rows."""
        texts = [row.cells.get(column) for row in self.head if not row.problem]
        return cells.plain_numbers(texts) is not None and self.has_decimal_point(column)

    def has_decimal_point(self, column: str) -> bool:
        """Whether a number that Python can read in the column means just that."""
        return self._mark_of(column) != ","

    def moment(self, column: str, cell: Any) -> datetime | float | None:
        """The cell as an instant, or as the number of an epoch time. Raises ``InputError``."""
        cell = self.value(column, cell)
        if cell is None or type(cell) in (int, float):
            return None if cell is None else float(cell)
        if not isinstance(cell, str | date):
            raise InputError("it is not a date")
        if not cells.needs_day_order(cell):
            return cells.as_datetime(cell)
        if column not in self._day_first:
            orders = (cells.infer_day_first(row.cells.get(column)) for row in self)
            self._day_first[column] = next((one for one in orders if one is not None), None)
        return cells.as_datetime(cell, self._day_first[column])

    def _mark_of(self, column: str) -> str | None:
        return cells.decimal_mark(row.cells.get(column) for row in self.head) or self._decimal_mark

    @cached_property
    def _decimal_mark(self) -> str | None:
        return cells.decimal_mark(cell for row in self.head for cell in row.cells.values())

    def _records(self) -> Iterator[Row]:
        if not self._parts:
            with self._open(self.path) as source:
                yield from source.rows
        for path, partition in self._parts:
            with self._open(path) as source:
                if set(source.columns or ()) != set(self._header or ()):
                    raise InputError(f"its columns are not those of {self._parts[0].path.name}")
                for row in source.rows:
                    yield Row(row.line, row.cells and row.cells | partition, row.problem, path)

    def _with_paths(self, row: Row) -> Row:
        if row.problem:
            return row
        try:
            found = {name: path.find(row.cells, name) for name, path in self._paths.items()}
        except InputError as error:
            return row._replace(cells={}, problem=str(error))
        return row._replace(cells=row.cells | found)

    @contextmanager
    def _open(self, path: Path) -> Iterator[formats.Source]:
        try:
            with formats.open_bytes(path) as stream:
                yield formats.read(stream, self._expected)
        except InputError as error:
            raise InputError(f"{path}: {error}") from None
        except formats.READ_ERRORS as error:
            cause = getattr(error, "strerror", None) or error
            raise InputError(f"{path} cannot be read: {cause}") from None


def _entries(path: CompiledPath, record: Row) -> list[Row]:
    if record.problem:
        return [record]
    try:
        entries = path.find(record.cells, "--rows") or []
    except InputError as error:
        return [record._replace(cells={}, problem=str(error))]
    if not isinstance(entries, list) or not all(isinstance(one, dict) for one in entries):
        return [record._replace(cells={}, problem="--rows: not a list of objects")]
    return [record._replace(cells={MESSAGE: record.cells} | one) for one in entries]
