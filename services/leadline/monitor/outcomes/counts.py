"""The counts of one period's outcomes, which the history keeps when its rows are gone."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from leadline.config import ModelConfig
from leadline.monitor.audit.slices import OTHER
from leadline.monitor.outcomes.sampling import OutcomeRow
from leadline.stats.estimators.tally import Cell, Kind, add_cells

VERSIONS = ""
"""Stands among the names of segments for the model's versions."""

_VALUES = 100
"""Of each segment in a period. The rest are ``OTHER``."""


class PaidRow(NamedTuple):
    """A prediction that a person has labelled."""

    row: OutcomeRow
    label: int
    weight: float | None
    """None unless the audit drew it."""


@dataclass(slots=True)
class OutcomeCounts:
    cells: list[Cell] = field(default_factory=list)
    slices: dict[str, dict[str, list[Cell]]] = field(default_factory=dict)
    """By segment and value. These cells predict 0, and their truth is 1 for a mistake."""
    compared: int = 0
    """The predictions that have both an outcome and a person's label."""
    agreed: int = 0

    @classmethod
    def of(
        cls,
        matured: Sequence[tuple[OutcomeRow, int | None]],
        weight: float,
        paid: Iterable[PaidRow],
        config: ModelConfig,
    ) -> "OutcomeCounts":
        """Count rows with their outcomes, each of which stands for ``weight`` predictions."""
        observed = {row.key: one for row, one in matured if row.predicted not in config.unobserved}
        counts, entries = cls(), []
        for row, label in matured:
            kind = Kind.MISSING if label is None else Kind.OUTCOME
            kind = kind if row.key in observed else Kind.UNOBSERVED
            entries.append((row, kind, label if kind is Kind.OUTCOME else None, weight))
        for row, label, drawn in paid:
            if row.predicted in config.unobserved:
                entries.append((row, Kind.KNOWN, label, 1.0))
                entries += [(row, Kind.AUDITED, label, drawn)] if drawn else []
            elif (outcome := observed.get(row.key)) is not None:
                counts.compared, counts.agreed = (
                    counts.compared + 1,
                    counts.agreed + (outcome == label),
                )
        counts.cells = _cells((kind, row.predicted, one or 0, w) for row, kind, one, w in entries)

        for name in (VERSIONS, *config.segments):
            values = [row.segments.get(name) if name else row.version for row, *_ in entries]
            common = {value for value, _ in Counter(values).most_common(_VALUES)}
            common |= config.limited_values(name)
            by_value = defaultdict(list)
            for value, (row, kind, label, w) in zip(values, entries, strict=True):
                if value is not None:
                    wrong = int(label not in (None, row.predicted))
                    by_value[value if value in common else OTHER].append((kind, 0, wrong, w))
            counts.slices[name] = {value: _cells(own) for value, own in by_value.items()}
        return counts

    @classmethod
    def total(cls, parts: Sequence["OutcomeCounts"]) -> "OutcomeCounts":
        total = cls(add_cells(cell for part in parts for cell in part.cells))
        for part in parts:
            total.compared, total.agreed = (
                total.compared + part.compared,
                total.agreed + part.agreed,
            )
            for name, value, cells in part._each_slice():
                values = total.slices.setdefault(name, {})
                values[value] = add_cells([*values.get(value, ()), *cells])
        return total

    def _each_slice(self) -> Iterator[tuple[str, str, list[Cell]]]:
        return ((name, *pair) for name, own in self.slices.items() for pair in own.items())


def _cells(entries: Iterable[tuple[Kind, int, int, float]]) -> list[Cell]:
    return add_cells(Cell.of(*entry, rows) for entry, rows in Counter(entries).items())
