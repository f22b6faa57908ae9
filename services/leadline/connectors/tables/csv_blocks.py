"""Reads a CSV file a block at a time. It is imported on demand, because Arrow is slow to load."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import compress
from typing import Any, TypeVar

import numpy as np
import pyarrow as pa
from pyarrow import csv

from leadline.connectors.tables.blocks import (
    Block,
    Line,
    Row,
    RowBlock,
    grid_rows,
    parse_csv,
    tidy,
    tidy_all,
)
from leadline.connectors.tables.lines import Lines
from leadline.stats.rows import Floats

T = TypeVar("T")

_MOST_PARSED = 2_000


class CsvBlock:
    """A ``Block`` of whole lines. No cell becomes a Python object until it is asked for."""

    def __init__(self, numbers: Sequence[int], texts: Any, names: list[str]) -> None:
        self._numbers = numbers
        self._texts = texts
        self._names = names
        self._places = {name: place for place, name in enumerate(names) if name}
        self._columns: dict[str, list[Any]] = {}

    def __len__(self) -> int:
        return len(self._numbers)

    def __iter__(self) -> Iterator[Row]:
        lines = zip(*map(_as_list, self._texts.columns), strict=True)
        return grid_rows(zip(self._numbers, lines, strict=True), self._names)

    def column(self, name: str) -> list[Any]:
        if name not in self._places:
            return [None] * len(self)
        if name not in self._columns:
            self._columns[name] = tidy_all(_as_list(self._texts[self._places[name]]))
        return self._columns[name]

    def converted(self, name: str, convert: Callable[[Any], T]) -> list[T]:
        if name not in self._places:
            return [convert(None)] * len(self)
        codes = self._texts[self._places[name]].combine_chunks().dictionary_encode("encode")
        values = np.fromiter(map(convert, tidy_all(codes.dictionary.to_pylist())), object)
        converted: list[T] = values[codes.indices.to_numpy()].tolist()
        return converted

    def row(self, index: int, columns: Iterable[str]) -> Row:
        return Row(self._numbers[index], {name: self._cell(index, name) for name in columns})

    def take(self, chosen: Sequence[bool]) -> "CsvBlock":
        texts = self._texts.filter(pa.array(chosen, pa.bool_()))
        return CsvBlock(list(compress(self._numbers, chosen)), texts, self._names)

    def numbers(self, *names: str) -> Floats | None:
        """Return a row for each column, if all have only plain numbers and empty cells (NaN)."""
        chunks = [one for name in names for one in self._texts[self._places[name]].chunks]
        with suppress(pa.ArrowInvalid):
            numbers = pa.chunked_array(chunks, pa.string()).cast(pa.float64()).to_numpy()
            return np.asarray(numbers).reshape(len(names), len(self))
        return None

    def _cell(self, index: int, name: str) -> Any:
        place = self._places.get(name)
        return None if place is None else tidy(self._texts[place][index].as_py())


def csv_blocks(
    head: Sequence[Line], lines: Lines, separator: str, start: int, names: list[str]
) -> Iterator[Block]:
    """Yield the rows of ``head``, and then those of ``lines``, which begin at line ``start``."""
    yield _of_parsed(head, names)
    while text := lines.take_text():
        # Arrow reads quotation marks by other rules, and drops a byte-order mark that comes first.
        is_plain = '"' not in text and text[0] != "\ufeff"
        texts = _split(text.encode(), separator, len(names)) if is_plain else None
        numbers = range(start, start + text.count("\n") + (text[-1] != "\n"))
        if texts is not None and (block := _checked(numbers, texts, names)):
            start = numbers.stop
            yield block
        else:
            lines.put_back(text)
            count = min(max(len(numbers), text.count("\r")), _MOST_PARSED)
            parsed, start = parse_csv(lines, separator, start, count)
            yield _of_parsed(parsed, names)


def _split(text: bytes, separator: str, width: int) -> Any:
    """Return a table of texts; None unless every line has so many cells."""
    places = list(map(str, range(width)))
    with suppress(pa.ArrowInvalid):
        return csv.read_csv(
            pa.py_buffer(text),
            csv.ReadOptions(use_threads=False, block_size=len(text) + 1, column_names=places),
            csv.ParseOptions(delimiter=separator),
            csv.ConvertOptions(
                column_types=dict.fromkeys(places, pa.string()),
                null_values=[""],
                strings_can_be_null=True,
                check_utf8=False,
            ),
        )
    return None


def _of_parsed(lines: Sequence[Line], names: list[str]) -> Block:
    # A line that cannot be parsed has one cell.
    if len(names) > 1 and {len(cells) for _, cells in lines} == {len(names)}:
        numbers, cells = zip(*lines, strict=True)
        columns = [
            pa.array([one or None for one in column], pa.string())
            for column in zip(*cells, strict=True)
        ]
        if block := _checked(numbers, pa.table(columns, names), names):
            return block
    return RowBlock(list(grid_rows(lines, names)))


def _checked(numbers: Sequence[int], texts: Any, names: list[str]) -> CsvBlock | None:
    """Return None if a line may be empty or repeat the header, which shows in any column."""
    block, first = CsvBlock(numbers, texts, names), next(filter(None, names), "")
    is_sound = len(texts) == len(numbers) and {None, first}.isdisjoint(block.column(first))
    return block if is_sound else None


def _as_list(texts: Any) -> list[str]:
    filled = texts.fill_null("") if texts.null_count else texts
    cells: list[str] = filled.to_numpy(zero_copy_only=False).tolist()
    return cells
