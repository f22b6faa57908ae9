"""The file formats of a table, told apart by their content."""

import csv
import gzip
import io
import re
import zipfile
import zlib
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain, islice, repeat
from pathlib import Path
from typing import IO, Any, NamedTuple, cast

from bs4.dammit import UnicodeDammit
from pydantic_core import from_json

from leadline import limits
from leadline.connectors.tables.blocks import Block, Line, Row, grid_rows, parse_csv, tidy
from leadline.connectors.tables.cells import as_text, name_key
from leadline.connectors.tables.lines import Lines
from leadline.errors import InputError

_SEPARATORS = ",;\t|"
_ENCODINGS = ["utf-8", "cp1252", "latin-1"]
_FIRST_BLOCK_BYTES = 4 << 20
"""The size limit of a UTF-16 file, since later blocks lack its byte-order mark."""
_BLOCK_BYTES = 1_000_000
_TITLE_LINES = 30
_OPENING = 1000
_FRACTION = re.compile(r"0[.,]\d{2,}")


class Source(NamedTuple):
    typed: bool
    """Whether text is known to be text, as in JSON, rather than perhaps a number, as in CSV."""
    columns: list[str] | None
    """The column names, or None if each row has its own."""
    rows: Iterator[Row]
    blocks: Iterator[Block] | None = None
    """The same rows, where this is quicker. Only one of the two can be read."""


def open_bytes(path: Path) -> IO[bytes]:
    return cast(IO[bytes], gzip.open(path)) if path.suffix.lower() == ".gz" else path.open("rb")


def read(stream: IO[bytes], expected: Collection[str]) -> Source:
    """Read ``stream`` lazily. ``expected`` holds the ``name_key`` of columns that mark a header."""
    signature = stream.read(4)
    stream.seek(0)
    if signature == b"PAR1":
        return _parquet(stream)
    if signature == b"PK\x03\x04":
        return _workbook(stream, expected)
    lines = Lines(_texts(stream))
    head = list(islice(lines, _TITLE_LINES))
    lines.put_back("".join(head))
    first, second, *_ = [*filter(None, ("".join(line[:_OPENING].split()) for line in head)), "", ""]
    if (first + second).startswith(("[{", "[]")) or first == "{":
        return Source(True, None, _json_list(lines))
    # Check the second line too, so that a broken first line is reported as bad JSON.
    if first.startswith("{") or second.startswith('{"'):
        return Source(True, None, _json_lines(lines))
    separator = max(_SEPARATORS, key=lambda one: _header_fit(_split_head(head, one), expected))
    known_names, _ = _header_fit(_split_head(head, separator), expected)
    if not known_names and any("\0" in line for line in head):
        raise InputError("it is not text, Parquet or xlsx. Save it as CSV in UTF-8")
    return _csv(lines, separator, expected)


READ_ERRORS = (OSError, EOFError, zlib.error, zipfile.BadZipFile)
"""What reading a missing, truncated or corrupt file raises."""


def _texts(stream: IO[bytes]) -> Iterator[str]:
    sizes = chain([_FIRST_BLOCK_BYTES], repeat(_BLOCK_BYTES))
    while block := stream.read(next(sizes)):
        room = limits.LINE_BYTES - (len(block) - block.rfind(b"\n") - 1)
        rest_of_line = stream.readline(room + 1)
        if len(rest_of_line) > room:
            raise InputError(f"a line is longer than {limits.LINE_BYTES:,} bytes")
        text = UnicodeDammit(block + rest_of_line, user_encodings=_ENCODINGS).unicode_markup
        # Files that were joined end to end keep their byte-order marks.
        yield (text or "").replace("\n\ufeff", "\n")


def _json_lines(lines: Iterable[str]) -> Iterator[Row]:
    for number, line in enumerate(lines, 1):
        if line.strip():
            try:
                yield _record(number, from_json(line))
            except ValueError as error:
                cause = str(error).replace("line 1 ", "")
                yield Row(number, {}, f"not one JSON object on one line ({cause})")


def _json_list(lines: Iterable[str]) -> Iterator[Row]:
    text = io.StringIO()
    for line in lines:
        text.write(line)
        if text.tell() > limits.UNSTREAMED_BYTES:
            raise InputError("it is too large for one JSON list. Save it as JSON Lines")
    try:
        records = from_json(text.getvalue())
    except ValueError as error:
        raise InputError(f"it is not valid JSON ({error})") from None
    for number, record in enumerate(records if isinstance(records, list) else [records], 1):
        yield _record(number, record)


def _record(number: int, record: Any) -> Row:
    if isinstance(record, dict):
        return Row(number, record)
    return Row(number, {}, "not a JSON object")


def _parquet(stream: IO[bytes]) -> Source:
    from leadline.connectors.tables.parquet import records

    return Source(True, None, (Row(*numbered) for numbered in enumerate(records(stream), 1)))


def _workbook(stream: IO[bytes], expected: Collection[str]) -> Source:
    import openpyxl

    if sum(part.file_size for part in zipfile.ZipFile(stream).infolist()) > (
        limits.UNSTREAMED_BYTES
    ):
        raise InputError("it is too large for a workbook. Save it as CSV")

    def lines(sheet: Any) -> Iterator[Line]:
        sheet.reset_dimensions()  # Some writers state a wrong size.
        try:
            yield from enumerate(sheet.iter_rows(values_only=True), 1)
        except (ValueError, SyntaxError):
            raise InputError(f"sheet {sheet.title!r} is damaged") from None

    try:
        sheets = openpyxl.load_workbook(stream, read_only=True, data_only=True).worksheets
    except (KeyError, ValueError, SyntaxError):
        raise InputError("it is an archive, but not xlsx. Save it as xlsx or CSV") from None
    sheet = max(sheets, key=lambda one: _header_fit(islice(lines(one), _TITLE_LINES), expected)[0])
    rest = lines(sheet)
    names, body = _below_header(list(islice(rest, _TITLE_LINES)), expected)
    return Source(False, [*filter(None, names)], grid_rows(chain(body, rest), names))


def _split_head(head: Sequence[str], separator: str) -> Iterator[Line]:
    csv.field_size_limit(limits.LINE_BYTES)
    for number, line in enumerate(head, 1):
        yield number, next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])


def _csv(lines: Lines, separator: str, expected: Collection[str]) -> Source:
    head, start = parse_csv(lines, separator, 1, _TITLE_LINES)
    names, body = _below_header(head, expected)

    def records() -> Iterator[Line]:
        some, at = body, start
        yield from some
        while (parsed := parse_csv(lines, separator, at, _TITLE_LINES))[0]:
            some, at = parsed
            yield from some

    def blocks() -> Iterator[Block]:
        from leadline.connectors.tables.csv_blocks import csv_blocks

        yield from csv_blocks(body, lines, separator, start, names)

    return Source(False, [*filter(None, names)], grid_rows(records(), names), blocks())


def _header_fit(lines: Iterable[Line], expected: Collection[str]) -> tuple[int, int]:
    """How much the best of these lines looks like a header: expected names, then any names."""
    fits = [(0, 0)]
    for _, cells in lines:
        texts = (cell for cell in cells[: limits.COLUMNS] if isinstance(cell, str))
        names = {name_key(text) for text in texts if not text[-1:].isdigit() or text[:1].isalpha()}
        fits.append((len(names & set(expected)), sum(name[:1].isalpha() for name in names)))
    return max(fits)


def _below_header(
    head: Sequence[Line], expected: Collection[str]
) -> tuple[list[str], Sequence[Line]]:
    """Find the header, which may be below titles and notes. Return its names, and what follows."""
    if not head:
        return [], []
    position = max(range(len(head)), key=lambda at: _header_fit([head[at]], expected))
    number, header = head[position]
    if len(header) > limits.COLUMNS:
        raise InputError(f"line {number} has more than {limits.COLUMNS:,} columns")
    names = [as_text(tidy(cell)) for cell in header]
    columns = [name for name in names if name]
    if any(map(_FRACTION.fullmatch, columns)) and not _header_fit([head[position]], expected)[0]:
        raise InputError("it has no header. Add a first line that names the columns")
    if len(set(columns)) < len(columns):
        [(repeated, _)] = Counter(columns).most_common(1)
        raise InputError(f"line {number} names the column {repeated!r} twice. Rename one")
    return names, head[position + 1 :]
