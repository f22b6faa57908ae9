"""Sums of the traffic and of the audit sample by period. They outlive the labels."""

import math
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import astuple, dataclass, field
from itertools import compress

from leadline.config import ModelConfig
from leadline.monitor.audit.bins import STOP, row_of, table_of
from leadline.monitor.grid import Bounds, Grid, name_of
from leadline.monitor.outcomes.counts import OutcomeCounts
from leadline.monitor.report.schema.history import HistoryEntry
from leadline.monitor.sampling.pool import RoundCounts
from leadline.monitor.state.change_set import ChangeSet
from leadline.monitor.state.tables import StateTable
from leadline.stats.estimators.evidence import Evidence, audit_estimate, combine
from leadline.stats.estimators.tally import Tally, add_cells, traffic_of
from leadline.stats.rows import Floats

RECENT_WINDOWS = 12
"""How far back periods are kept in memory, for the headline."""


@dataclass(slots=True)
class Period:
    bounds: Bounds
    counts: RoundCounts = field(default_factory=RoundCounts)
    evidence: Evidence = field(default_factory=Evidence)
    """A cache of what the admitted rows of the sample, and their pools, add up to."""
    outcomes: OutcomeCounts | None = None
    awaits_outcomes: bool = False
    """Whether it has predictions that ``outcomes`` has yet to count."""

    @property
    def predictions(self) -> int:
        """Those that came too late for the window are counted only for their outcomes."""
        remembered, is_census = traffic_of(self.outcomes.cells if self.outcomes else ())
        if self.counts.predictions and not is_census:
            return self.counts.predictions
        return max(self.counts.predictions, round(remembered))

    @property
    def row(self) -> bytes:
        return row_of(self.bounds, self.counts, self.evidence)

    def add(self, counts: RoundCounts, evidence: Evidence) -> None:
        self.counts = RoundCounts.total([self.counts, counts])
        self.evidence = combine([self.evidence, evidence])


class History:
    """Writes the periods. An old one is read back when a late label revises it."""

    def __init__(
        self, config: ModelConfig, grid: Grid, changes: ChangeSet, described: float, now: float
    ) -> None:
        self._config = config
        self._grid = grid
        self._changes = changes
        since = max(described, now - config.longest_lag - config.label_timeout)
        names = map(name_of, grid.periods(since - RECENT_WINDOWS * config.window, now))
        self._recent: dict[str, Period] = changes.get(StateTable.HISTORY, names)
        self._rows = {name: one.row for name, one in self._recent.items()}

    def add(self, bounds: Bounds, counts: RoundCounts, evidence: Evidence) -> None:
        name, period = name_of(bounds), self._changed(bounds)
        period.add(counts, evidence)
        self._recent[name], self._rows[name] = period, period.row

    def table(self, until: float) -> Floats:
        """Return the recent periods that had ended by then."""
        table = table_of(self._rows.values())
        return table[table[:, STOP] <= until]

    def await_outcomes(self, bounds: Bounds) -> None:
        self._changed(bounds).awaits_outcomes = True

    def restate(self, bounds: Bounds, outcomes: OutcomeCounts) -> None:
        period = self._changed(bounds)
        period.outcomes, period.awaits_outcomes = outcomes, False

    def get(self, bounds: Bounds) -> Period:
        name = name_of(bounds)
        if name in self._recent:
            return self._recent[name]
        return self._changes.get(StateTable.HISTORY, [name]).get(name) or Period(bounds)

    def sweep(self, now: float) -> None:
        oldest = now - RECENT_WINDOWS * self._config.window
        are_old = table_of(self._rows.values())[:, STOP] <= oldest
        for name in list(compress(self._rows, are_old.tolist())):
            del self._recent[name], self._rows[name]

    def _changed(self, bounds: Bounds) -> Period:
        period, expires_at = self.get(bounds), bounds[1] + self._grid.history_length
        self._changes.put(StateTable.HISTORY, name_of(bounds), period, expires_at)
        return period


def summarise(
    periods: Iterable[Period],
    config: ModelConfig,
    now: float,
    *,
    since: float | None = None,
    until: float | None = None,
    step: float | None = None,
) -> list[HistoryEntry]:
    """Estimate the error for each ``step`` that has traffic, oldest first.

    Steps count from ``since``, or else from the epoch. They are whole numbers of periods, and one
    window long by default.
    """
    grid = Grid(config)
    length = grid.period_length
    step = max(round((step or config.window) / length), 1) * length
    origin = 0.0 if since is None else grid.period(grid.slot(since))[0]
    earliest = max(since or 0.0, now - grid.history_length)
    latest = now if until is None else until
    last_end = math.inf if until is None else grid.period(grid.last_slot(until))[1]

    steps: defaultdict[int, list[Period]] = defaultdict(list)
    for period in periods:
        start, end = period.bounds
        if end > earliest and start < latest:
            steps[int(((start + end) / 2 - origin) // step)].append(period)
    starts = {origin + number * step: steps[number] for number in sorted(steps)}
    return [entry_of(start, min(start + step, last_end), own) for start, own in starts.items()]


def entry_of(start: float, end: float, periods: list[Period]) -> HistoryEntry:
    predictions = sum(period.predictions for period in periods)
    evidence = combine(period.evidence for period in periods)
    entry = HistoryEntry(
        start=start, end=end, predictions=predictions, labels=round(evidence.answered)
    )
    if estimate := audit_estimate(evidence, predictions):
        entry.error = min(max(estimate.value, 0.0), 1.0)
        entry.lower, entry.upper = estimate.lower, estimate.upper
    if not any(period.awaits_outcomes for period in periods):
        cells = add_cells(cell for one in periods if one.outcomes for cell in one.outcomes.cells)
        if cells and (error := Tally(cells).error()):
            entry.outcome_error, entry.outcome_lower, entry.outcome_upper = astuple(error)
    return entry
