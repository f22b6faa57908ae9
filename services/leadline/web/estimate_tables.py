"""Lays a report's estimates out as tables, for the pages and the terminal alike."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from leadline.formatting import amount, count, percent
from leadline.monitor.metrics import Metric, described
from leadline.monitor.report.schema.values import MetricValue


class Cell(NamedTuple):
    value: str
    lower: str | None = None
    upper: str | None = None


@dataclass
class EstimateTable:
    subject: str
    """What a row stands for, such as "class"; empty where a row is a metric of the whole."""
    rows: dict[str, dict[str, Cell]] = field(default_factory=dict)
    """By the row's name and then the column's. What is undefined has no cell."""

    @property
    def columns(self) -> list[str]:
        """In the order of the fullest row."""
        fullest_first = sorted(self.rows.values(), key=len, reverse=True)
        return list(dict.fromkeys(column for cells in fullest_first for column in cells))


def estimate_tables(estimates: Iterable[MetricValue]) -> list[EstimateTable]:
    """Put the values that have the same labels in one table, with a column for each metric.

    The last label names the row, and the values of any before it name the table.
    """
    metrics = described()
    tables: dict[tuple[str, ...], EstimateTable] = {}
    for one in estimates:
        if (metric := metrics.get(one.name)) is None:
            continue  # A selector of another release wrote it.
        title = metric.title.format_map(one.labels)
        title = title[:1].upper() + title[1:]
        labels = {name: value for name, value in one.labels.items() if name != "metric"}
        *parts, row = labels.values() or [title]
        column = title if labels else "Estimate"
        subject = ", ".join(parts or labels)
        table = tables.setdefault((*labels, *parts), EstimateTable(subject))
        table.rows.setdefault(row, {})[column] = _cell(one, metric)
    return list(tables.values())


def _cell(one: MetricValue, metric: Metric) -> Cell:
    numbers = [number for number in (one.value, one.lower, one.upper) if number is not None]
    if one.lower == one.upper:
        numbers = numbers[:1]
    if metric.unit in ("count", "amount"):
        return Cell(*map(count if metric.unit == "count" else amount, numbers))
    if one.interval and one.interval.is_uninformative:
        return Cell("too few labels")
    if metric.unit == "index":
        return Cell(*(f"{number:.3f}" for number in numbers))
    return Cell(*(percent(number, one.upper) for number in numbers))
