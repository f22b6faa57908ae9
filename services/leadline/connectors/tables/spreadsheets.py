"""Writes rows for a spreadsheet to open, such that users' text stays text."""

import csv
import io
import json
import re
from collections.abc import Iterable, Sequence
from typing import IO, Any

_FORMULA = re.compile(r"\s*[=+\-@]|[\t\r]")
_NEGATIVE_NUMBER = re.compile(r"-\d+(\.\d+)?")
# Where Excel expects semicolons, it starts a cell at each of them and at every line break.
_INNER_FORMULA = re.compile(r'(?<=[;\r\n])(?=[ \t"]*(=|[+\-@][^;\r\n]*[(|]))')
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_COLUMN_WIDTH = 32


def guarded(text: str) -> str:
    """Escape the text so that no spreadsheet runs any part of it as a formula.

    >>> guarded("=1+1"), guarded("-1"), guarded("-1+1"), guarded("a;=1 ;-)")
    ("'=1+1", '-1', "'-1+1", "a;'=1 ;-)")
    """
    is_formula = _FORMULA.match(text) and not _NEGATIVE_NUMBER.fullmatch(text)
    return _INNER_FORMULA.sub("'", f"'{text}" if is_formula else text)


def unguarded(cell: Any) -> Any:
    is_guarded = isinstance(cell, str) and cell.startswith("'") and _FORMULA.match(cell, 1)
    return cell[1:] if is_guarded else cell


def write_csv(output: IO[bytes], rows: Iterable[Sequence[Any]]) -> None:
    # Without a byte-order mark, Excel reads UTF-8 as the local code page.
    text = io.TextIOWrapper(output, "utf-8-sig", newline="")
    try:
        csv.writer(text).writerows([guarded(_as_text(value)) for value in row] for row in rows)
    finally:
        text.detach()


def write_workbook(output: IO[bytes], rows: Iterable[Sequence[Any]]) -> None:
    """Write xlsx. All cells but floats are typed as text, so no formula or locale changes them."""
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Alignment

    workbook = Workbook(write_only=True)
    sheet = workbook.create_sheet()
    sheet.freeze_panes = "A2"
    sheet.sheet_format.defaultColWidth = _COLUMN_WIDTH
    wrapped = Alignment(wrap_text=True, vertical="top")

    def cell_of(value: Any) -> Any:
        if isinstance(value, float):
            return value
        cell = WriteOnlyCell(sheet, _NOT_IN_XML.sub(" ", _as_text(value)))
        cell.data_type, cell.number_format, cell.alignment = "s", "@", wrapped
        return cell

    for row in rows:
        sheet.append(list(map(cell_of, row)))
    workbook.save(output)


WRITERS = {"csv": write_csv, "xlsx": write_workbook}
"""The writer for each format. Each takes the header as its first row."""


def _as_text(value: Any) -> str:
    if value is None or isinstance(value, str):
        return value or ""
    return json.dumps(value, ensure_ascii=False)
