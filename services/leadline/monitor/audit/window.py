"""The strata that the window moves over, each with its totals and its admitted rows."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from operator import attrgetter

import numpy as np

from leadline.config import ModelConfig
from leadline.monitor.audit.bins import bins_of, row_of, table_of
from leadline.monitor.audit.class_counts import ClassCounts
from leadline.monitor.audit.history import History
from leadline.monitor.audit.labelled_rows import LabelledRows
from leadline.monitor.audit.sample import AuditRound, SampleRow, Stratum, evidence_of
from leadline.monitor.audit.slices import SliceTotals
from leadline.monitor.grid import Grid
from leadline.monitor.sampling.pool import RoundCounts, SlotCounts
from leadline.monitor.state.change_set import ChangeSet
from leadline.monitor.state.tables import StateTable
from leadline.stats.estimators.evidence import Evidence, combine
from leadline.stats.estimators.headline import Bins
from leadline.stats.rows import Floats, Ints


class Window:
    """Whatever is added to a stratum is added to its period of the history too.

    A stratum is kept until all of that period has left the newest window that has its labels.
    """

    def __init__(
        self,
        config: ModelConfig,
        grid: Grid,
        changes: ChangeSet,
        strata: Iterable[Stratum],
        rounds: Iterable[AuditRound],
        evidence_at: float | None,
        now: float,
    ) -> None:
        self._length = config.window
        self._round = config.round
        self._grid = grid
        self._changes = changes
        self.history = History(config, grid, changes, min(evidence_at or now, now), now)
        self._strata = {stratum.name: stratum for stratum in strata}
        self._rows: defaultdict[str, list[SampleRow]] = defaultdict(list)
        self._segments = config.segments
        self._evidence: dict[str, Evidence] = {}
        self._labelled: dict[str, LabelledRows] = {}
        self._older_slices: tuple[list[SliceTotals], list[SliceTotals]] = [], []
        self.revision = 0
        """Counts the changes to the strata's rows and to the totals of their pools."""
        for one in rounds:
            for part, rows in one.by_stratum() if one.admitted else ():
                if part.name in self._strata:
                    self._rows[part.name] += rows

    def count(
        self, counts: SlotCounts, slots: Floats, predicted: Ints, whole_class: int | None
    ) -> None:
        """Add traffic at its own time.

        ``slots`` and ``predicted`` are those of the pool, which lacks none of ``whole_class``.
        """
        for slot, own in counts.items():
            stratum = self._changed(Stratum.around(slot, self._grid))
            pooled = Counter(predicted[slots == slot].tolist())
            unpooled = own.predictions - pooled.total()
            new = ClassCounts(pooled, {} if whole_class is None else {whole_class: unpooled})
            stratum.classes = ClassCounts.total([one for one in (stratum.classes, new) if one])
            stratum.counts = RoundCounts.total([stratum.counts, own])
            self.history.add(stratum.period, own, Evidence())

    def admit(self, part: Stratum, rows: Sequence[SampleRow]) -> None:
        """Add one draw's part of a stratum."""
        stratum = self._changed(part)
        stratum.pool = combine([stratum.pool, part.pool])
        stratum.pool_size += part.pool_size
        stratum.slices = SliceTotals.total([one for one in (stratum.slices, part.slices) if one])
        self._rows[part.name] += rows
        self._outdate(part.name)
        if part.randomised:
            self.history.add(part.period, RoundCounts(), combine([part.pool, evidence_of(rows)]))

    def revise(self, part: Stratum, change: Evidence) -> None:
        """Take in that a row which was admitted with ``part`` has another label."""
        self._outdate(part.name)
        if part.randomised:
            self.history.add(part.period, RoundCounts(), change)

    def sweep(self, end: float) -> None:
        """Drop what no window that ends at ``end`` or later needs."""
        self.history.sweep(end)
        for name, stratum in list(self._strata.items()):
            if stratum.period[1] <= end - self._length:
                self._drop(name)

    def drop_future(self, now: float) -> None:
        """Forget the strata that a clock which was ahead has left."""
        for name, stratum in list(self._strata.items()):
            if stratum.bounds[0] > now:
                self._drop(name)

    def edge(self, now: float) -> float:
        """Return the time after which the window's rounds ended.

        Ticks jitter, so half a round's margin keeps it at a whole number of rounds.
        """
        return now - self._length + self._round / 2

    def uses(self, one: AuditRound) -> bool:
        return any(part.name in self._strata for part in one.strata)

    def strata(self, end: float) -> list[Stratum]:
        """Return those that are mostly in the window that ends at ``end``, oldest first."""
        edge = end - self._length
        held = [
            one
            for one in self._strata.values()
            if (start := one.bounds[0]) < end and (start + one.bounds[1]) / 2 > edge
        ]
        return sorted(held, key=attrgetter("bounds", "name"))

    def labelled(self, stratum: Stratum) -> LabelledRows:
        name = stratum.name
        if name not in self._labelled:
            self._labelled[name] = LabelledRows.of(self._rows.get(name, ()), self._segments)
        return self._labelled[name]

    def slices(self, strata: Sequence[Stratum]) -> SliceTotals:
        """Total those that they have. All but the newest seldom change, so their total is kept."""
        *older, newest = [one.slices for one in strata if one.slices]
        if not older:
            return newest
        if older != self._older_slices[0]:
            self._older_slices = older, [SliceTotals.total(older)]
        return SliceTotals.total([*self._older_slices[1], newest])

    def evidence(self, strata: Iterable[Stratum], *, randomised: bool = True) -> Evidence:
        return combine(self._evidence_in(one) for one in strata if one.randomised == randomised)

    def bins(self, end: float) -> Bins:
        """Return the history and the strata up to ``end``, of which there must be one."""
        edge = end - self._length
        strata = table_of(
            row_of(
                one.bounds,
                one.counts_by(end),
                self._evidence_in(one) if one.randomised else Evidence(),
            )
            for one in self._strata.values()
            if one.period[1] > edge and one.bounds[0] < end
        )
        return bins_of(np.concatenate([self.history.table(edge), strata]), end, self._length)

    def _evidence_in(self, stratum: Stratum) -> Evidence:
        if not stratum.pool_size:
            return stratum.pool
        if stratum.name not in self._evidence:
            of_rows = evidence_of(self._rows.get(stratum.name, ()))
            self._evidence[stratum.name] = combine([stratum.pool, of_rows])
        return self._evidence[stratum.name]

    def _changed(self, like: Stratum) -> Stratum:
        """Return the stratum of this name, which starts empty, and mark it to be stored."""
        name = like.name
        if name not in self._strata:
            self._strata[name] = Stratum(name, like.bounds, like.period, like.randomised)
        self._changes.put(StateTable.STRATA, name, self._strata[name])
        return self._strata[name]

    def _outdate(self, name: str) -> None:
        self.revision += 1
        self._evidence.pop(name, None)
        self._labelled.pop(name, None)

    def _drop(self, name: str) -> None:
        self._outdate(name)
        del self._strata[name]
        self._rows.pop(name, None)
        self._changes.delete(StateTable.STRATA, name)
