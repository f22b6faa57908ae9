"""The name under which a version, or a value of a segment, is reported."""

MISSING = "(missing)"
_LONGEST_VALUE = 64


def segment_value(cell: object) -> str:
    if cell is None or cell != cell or cell == "":
        return MISSING
    if isinstance(cell, bool):
        return str(cell).lower()
    if isinstance(cell, float) and cell.is_integer():
        cell = int(cell)
    return str(cell)[:_LONGEST_VALUE].replace("\0", "")
