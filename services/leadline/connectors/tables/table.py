"""The one reader of tabular files: CSV, JSON Lines, Parquet and xlsx, gzipped or not."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from datetime import date, datetime
from decimal import Decimal
from functools import cached_property, lru_cache, partial
from itertools import islice
from pathlib import Path
from typing import Any

from leadline.connectors.tables import cells, formats
from leadline.connectors.tables.formats import Row
from leadline.errors import InputError

_HEAD_ROWS = 200


class Table:
    """A file's rows. Each iteration streams them again, so memory does not grow with the file.

    ``expected`` are likely column names, used to tell the header from titles above it. An error in
    the whole file raises ``InputError``, and an error in one row is that row's ``problem``.
    """

    def __init__(self, path: Path, expected: Collection[str]) -> None:
        self.path = path
        self._expected = {cells.name_key(name) for name in expected}
        self._readers: dict[str, Callable[[str], float | str | None]] = {}
        self._day_first: dict[str, bool | None] = {}
        if path.exists() and not path.is_file():
            raise InputError(f"{path} is not a regular file")
        with self._open() as source:
            self.typed = source.typed
            self.head = list(islice(source.rows, _HEAD_ROWS))
        named = source.columns or (name for row in self.head for name in row.cells)
        self.columns = list(dict.fromkeys(named))
        if not self.columns:
            problem = next((f"line {row.line}: {row.problem}" for row in self.head), "it is empty")
            raise InputError(f"{path}: {problem}")

    def __iter__(self) -> Iterator[Row]:
        with self._open() as source:
            yield from source.rows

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
            mark = cells.decimal_mark(row.cells.get(column) for row in self.head)
            reader = partial(cells.as_value, mark=mark or self._decimal_mark)
            self._readers[column] = lru_cache(maxsize=256)(reader)
        return self._readers[column]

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

    @cached_property
    def _decimal_mark(self) -> str | None:
        return cells.decimal_mark(cell for row in self.head for cell in row.cells.values())

    @contextmanager
    def _open(self) -> Iterator[formats.Source]:
        try:
            with formats.open_bytes(self.path) as stream:
                yield formats.read(stream, self._expected)
        except InputError as error:
            raise InputError(f"{self.path}: {error}") from None
        except formats.READ_ERRORS as error:
            cause = getattr(error, "strerror", None) or error
            raise InputError(f"{self.path} cannot be read: {cause}") from None
