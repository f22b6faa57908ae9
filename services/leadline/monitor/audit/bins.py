"""Groups the periods and strata that the headline rests on into tenths of a window."""

import struct
from collections.abc import Iterable

import numpy as np
from msgspec.structs import astuple

from leadline.monitor.grid import Bounds
from leadline.monitor.sampling.pool import PROB_UNIT, RoundCounts
from leadline.stats.estimators.evidence import Evidence
from leadline.stats.estimators.headline import Bins
from leadline.stats.rows import Floats

_BINS_A_WINDOW = 10
_ROW = struct.Struct(f"{2 + len(RoundCounts._fields) + len(astuple(Evidence()))}d")

START, STOP = 0, 1
"""The first columns of a table. The counts and the evidence follow."""


def row_of(bounds: Bounds, counts: RoundCounts, evidence: Evidence) -> bytes:
    """Pack a stretch of time. Hundreds are read for every report, and few of them change."""
    return _ROW.pack(*bounds, *counts, *astuple(evidence))


def table_of(rows: Iterable[bytes]) -> Floats:
    return np.frombuffer(b"".join(rows)).reshape(-1, _ROW.size // 8)


def bins_of(table: Floats, end: float, window: float) -> Bins:
    """Add up the rows of a table that is not empty, for the window that ends at ``end``."""
    middles = (table[:, START] + table[:, STOP]) / 2
    tenths = (middles - (end - window)) * _BINS_A_WINDOW // window
    order = tenths.argsort(kind="stable")
    table, tenths = table[order], tenths[order]
    [firsts] = np.concatenate([[True], tenths[1:] > tenths[:-1]]).nonzero()
    sums = np.add.reduceat(table[:, STOP + 1 :], firsts).T
    ages = (end - np.maximum.reduceat(table[:, STOP], firsts)) / window
    predictions, scored, units = sums[:3]
    mean_prob = units / np.where(scored, scored * PROB_UNIT, np.nan)
    return Bins(np.maximum(ages, tenths[firsts] < 0), predictions, mean_prob, sums[3:])
