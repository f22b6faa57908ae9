"""A table's rows, one by one or a block at a time."""

import csv
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import compress
from pathlib import Path
from typing import Any, NamedTuple, Protocol, TypeVar

from leadline.errors import InputError

T = TypeVar("T")
Line = tuple[int, Sequence[Any]]

_FIX = "Close it, and write one inside quoted text as two"


class Row(NamedTuple):
    line: int
    """Where the row starts in a text file or a sheet, or its position in Parquet; from 1."""
    cells: dict[str, Any]
    """Cells by column name. An empty one is None, and every other cell of a CSV file is text."""
    problem: str | None = None
    """Why the row cannot be read. It then has no cells, and later rows are still read."""
    part: Path | None = None
    """The file that it is in, if the table is a folder."""


class Block(Protocol):
    """Consecutive rows, which can also be read by column."""

    def __len__(self) -> int: ...

    def __iter__(self) -> Iterator[Row]: ...

    def column(self, name: str) -> list[Any]:
        """Return each row's cell, or None. The list must not be changed."""

    def converted(self, name: str, convert: Callable[[Any], T]) -> list[T]:
        """Convert each cell of a column. It may be done once for all that are equal."""

    def row(self, index: int, columns: Iterable[str]) -> Row:
        """Return a row that has only these cells."""

    def take(self, chosen: Sequence[bool]) -> "Block": ...


class RowBlock:
    """A ``Block`` of any format."""

    def __init__(self, rows: list[Row]) -> None:
        self._rows = rows

    def __len__(self) -> int:
        return len(self._rows)

    def __iter__(self) -> Iterator[Row]:
        return iter(self._rows)

    def column(self, name: str) -> list[Any]:
        return [row.cells.get(name) for row in self._rows]

    def converted(self, name: str, convert: Callable[[Any], T]) -> list[T]:
        return list(map(convert, self.column(name)))

    def row(self, index: int, columns: Iterable[str]) -> Row:
        row = self._rows[index]
        return row._replace(cells={name: row.cells.get(name) for name in columns})

    def take(self, chosen: Sequence[bool]) -> "RowBlock":
        return RowBlock(list(compress(self._rows, chosen)))


def parse_csv(
    lines: Iterable[str], separator: str, start: int, count: int
) -> tuple[list[Line], int]:
    """Parse up to so many records, from line ``start``. Also return the line after them."""
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    parsed: list[Line] = []
    with suppress(StopIteration):
        while len(parsed) < count:
            number = start + reader.line_num
            try:
                parsed.append((number, next(reader)))
            except csv.Error:
                cause, last = "an unbalanced quotation mark", start + reader.line_num - 1
                if last > number:
                    # Skipping it as one bad row would lose all the rows that it runs over.
                    raise InputError(
                        f"line {number}: {cause} runs to line {last}. {_FIX}"
                    ) from None
                parsed.append((number, [csv.Error(f"{cause}. {_FIX}")]))
    return parsed, start + reader.line_num


def grid_rows(lines: Iterable[Line], names: list[str]) -> Iterator[Row]:
    width = len(names)
    for number, raw in lines:
        if raw and type(raw[0]) is csv.Error:
            yield Row(number, {}, str(raw[0]))
            continue
        cells = tidy_all(raw)
        # Files that were joined end to end repeat their header.
        if (not any(cells) and cells.count(None) == len(cells)) or cells == names:
            continue
        if len(cells) > width and any(cell is not None for cell in cells[width:]):
            problem = f"{len(cells)} cells under {width} names. Quote text that holds the separator"
            yield Row(number, {}, problem)
            continue
        cells += [None] * (width - len(cells))
        by_name = dict(zip(names, cells, strict=False))
        by_name.pop("", None)
        yield Row(number, by_name)


def tidy_all(raw: Sequence[Any]) -> list[Any]:
    """Most rows are texts in ASCII, which need only be stripped."""
    try:
        is_ascii = "".join(raw).isascii()
    except TypeError:
        is_ascii = False
    return [cell.strip() or None for cell in raw] if is_ascii else list(map(tidy, raw))


def tidy(cell: Any) -> Any:
    return unicodedata.normalize("NFC", cell).strip() or None if isinstance(cell, str) else cell
