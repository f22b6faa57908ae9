"""The audit sample: a row for each drawn prediction, stored by the round that drew it.

Every estimate is a function of these rows and of the totals of the pools that they came from.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import numpy as np

from leadline.config import ModelConfig
from leadline.monitor.audit.class_counts import ClassCounts
from leadline.monitor.audit.slices import SliceTotals, counted_as, segment_of, version_of
from leadline.monitor.grid import Bounds, Grid
from leadline.monitor.sampling.pool import PROB_UNIT, RoundCounts, SlotCounts, add_by_slot
from leadline.records import Alternatives, PredictionRecord
from leadline.stats.estimators.evidence import Evidence, label_evidence, pool_evidence
from leadline.stats.rows import Floats
from leadline.stats.strategies.draw import Draw, DrawSummary


@dataclass(slots=True)
class SampleRow:
    """One drawn prediction. All but its label is fixed before the label is seen."""

    task: str
    """The key of its label task; empty once its item has been erased."""
    stratum: int
    """An index into its round's ``strata``."""
    weight: float
    """How many predictions it represents: the inverse of its chance of being drawn."""
    forecast: float
    """The surrogate's probability that it is wrong."""
    timestamp: float = 0.0
    predicted: int = 0
    model_error_prob: float | None = None
    alternatives: Alternatives = ()
    version: str = ""
    segments: dict[str, str] = field(default_factory=dict)
    label: int | None = None
    offset: float = 0.0
    """For the alarms: its share of the noise of a first phase, in mistakes."""

    def describe(self, record: PredictionRecord, totals: SliceTotals) -> "SampleRow":
        """Fill in the prediction, and return the row."""
        self.timestamp, self.predicted = record.timestamp, record.predicted
        self.model_error_prob, self.alternatives = record.model_error_prob, record.alternatives
        self.version = counted_as(version_of(record), totals.versions)
        self.segments = {
            name: counted_as(segment_of(record, name), domains)
            for name, domains in totals.segments.items()
        }
        return self

    def erase(self) -> None:
        """Forget the prediction. The draw remains, and counts as unanswered."""
        self.task, self.timestamp, self.predicted, self.label = "", 0.0, 0, None
        self.model_error_prob, self.alternatives, self.version, self.segments = None, (), "", {}


@dataclass(slots=True)
class Stratum:
    """Totals of the traffic of one stretch of time, or of the part that one draw covered."""

    name: str
    bounds: Bounds
    period: Bounds
    randomised: bool
    """False for ``straddle``, whose draws support no interval and no alarm."""
    counts: RoundCounts = field(default_factory=RoundCounts)
    pool: Evidence = field(default_factory=Evidence)
    """What the pools of the draws say before any label."""
    pool_size: int = 0
    slices: SliceTotals | None = None
    classes: ClassCounts | None = None

    @classmethod
    def around(cls, slot: float, grid: Grid) -> "Stratum":
        return cls(grid.stratum_name(slot), grid.stratum(slot), grid.period(slot), grid.randomised)

    def counts_by(self, end: float) -> RoundCounts:
        """Count the traffic up to the draw at ``end``, which may be within the stratum."""
        if self.bounds[1] <= end:
            return self.counts
        pool = self.pool
        return RoundCounts(
            *map(round, (pool.traffic, pool.scored, pool.model_error_prob * PROB_UNIT))
        )


@dataclass(slots=True)
class AuditRound:
    """A round that drew from the pending sample, or in which a version stopped serving."""

    number: int
    end: float
    restart: bool = False
    """A version stopped serving, so the alarms forget everything up to here."""
    admitted: bool = False
    """Whether its rows have entered the estimates and the alarms."""
    counts: RoundCounts = field(default_factory=RoundCounts)
    """Of the traffic that it drew from."""
    summary: DrawSummary | None = None
    level_set: float | None = None
    strata: list[Stratum] = field(default_factory=list)
    rows: list[SampleRow] = field(default_factory=list)
    prepaid: int = 0
    """The labels that it has paid for and will draw once the proxy has answered."""
    from_reserve: int = 0
    """How many of those the reserve paid for."""

    def record_pool(
        self,
        draw: Draw,
        counts: SlotCounts,
        slots: Sequence[float],
        records: Sequence[PredictionRecord],
        config: ModelConfig,
        grid: Grid,
    ) -> Callable[[int, float], SampleRow]:
        """Split a draw's pool, given as its slots and records, among its strata.

        Return a function that makes the row of a position in the pool, given its weight there.
        """
        self.counts = RoundCounts.total(counts.values())
        self.summary = draw.summary()
        self.level_set = None if math.isnan(draw.level_set) else draw.level_set
        thinning = self.thinning
        exact = add_by_slot((grid.stratum(slot)[0], one) for slot, one in counts.items())
        starts = {slot: grid.stratum(slot)[0] for slot in dict.fromkeys(slots)}
        start_of = np.fromiter(map(starts.__getitem__, slots), float, len(slots))

        places = {}
        for start in dict.fromkeys(starts.values()):
            [part], stratum = (start_of == start).nonzero(), Stratum.around(start, grid)
            is_whole = len(part) == len(records)
            own = records if is_whole else [records[position] for position in part.tolist()]
            summary = self.summary if is_whole else draw.summary(part)
            mean_prob = exact.get(start, self.counts).mean_model_error_prob
            stratum.pool, stratum.pool_size = pool_evidence(summary, thinning, mean_prob), len(part)
            stratum.slices = SliceTotals.of(
                own, draw.forecast[part], draw.every_weight[part], thinning, config
            )
            places[start] = len(self.strata), stratum.slices
            self.strata.append(stratum)

        def row_at(position: int, weight: float) -> SampleRow:
            index, totals = places[starts[slots[position]]]
            row = SampleRow("", index, weight * thinning, draw.forecast.item(position))
            return row.describe(records[position], totals)

        return row_at

    @property
    def thinning(self) -> float:
        """How many predictions each row of its pool stands for."""
        return max(self.counts.predictions / self.summary.pool, 1.0) if self.summary else 1.0

    @property
    def answered(self) -> int:
        return sum(row.label is not None for row in self.rows)

    def by_stratum(self) -> list[tuple[Stratum, list[SampleRow]]]:
        grouped: list[tuple[Stratum, list[SampleRow]]] = [(one, []) for one in self.strata]
        for row in self.rows:
            grouped[row.stratum][1].append(row)
        return grouped


def columns_of(rows: Sequence[SampleRow]) -> tuple[Floats, Floats, Floats]:
    """Return the rows' weights, forecasts and losses. A loss is NaN where there is no label."""
    losses = [math.nan if row.label is None else row.label != row.predicted for row in rows]
    weights, forecasts = [row.weight for row in rows], [row.forecast for row in rows]
    return np.array(weights), np.array(forecasts), np.array(losses, dtype=float)


def evidence_of(rows: Sequence[SampleRow]) -> Evidence:
    return label_evidence(*columns_of(rows))
