"""Labelled rows of the audit sample as columns, so that a report need not visit each row."""

import sys
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from leadline.monitor.audit.sample import SampleRow
from leadline.stats.rows import Floats

_FIELDS = ("weight", "forecast", "predicted", "label", "model_error_prob", "fingerprint")
_EXACT = 2**52


class LabelledRows(NamedTuple):
    rows: list[SampleRow]
    numbers: Floats
    """A column for each of ``_FIELDS``."""
    versions: list[str]
    segments: dict[str, list[str]]
    """A row that is older than a segment has an empty value."""

    @classmethod
    def of(cls, rows: Iterable[SampleRow], segments: Iterable[str]) -> "LabelledRows":
        """Take those that have a label."""
        rows = [row for row in rows if row.label is not None]
        numbers = [
            (
                row.weight,
                row.forecast,
                row.predicted,
                row.label,
                row.model_error_prob,
                hash((row.task, row.label)) % _EXACT,
            )
            for row in rows
        ]
        return cls(
            rows,
            np.array(numbers, dtype=float).reshape(-1, len(_FIELDS)),
            [sys.intern(row.version) for row in rows],
            {name: [sys.intern(row.segments.get(name, "")) for row in rows] for name in segments},
        )

    @classmethod
    def joined(cls, parts: Sequence["LabelledRows"]) -> "LabelledRows":
        rows, numbers, versions, segments = zip(*parts, strict=True)
        return cls(
            list(chain.from_iterable(rows)),
            np.concatenate(numbers),
            list(chain.from_iterable(versions)),
            {
                name: list(chain.from_iterable(one[name] for one in segments))
                for name in segments[0]
            },
        )

    def column(self, name: str) -> Floats:
        """Return a field of the rows, or the ``fingerprint`` of each one's task and label."""
        return self.numbers[:, _FIELDS.index(name)].copy()
