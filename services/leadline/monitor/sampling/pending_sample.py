"""The uniform sample of the traffic that waits for an audit token."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from operator import attrgetter

from leadline.monitor.sampling.places import count_fitting, has_large, places_of
from leadline.monitor.sampling.pool import RoundCounts, SlotCounts, add_by_slot
from leadline.monitor.state.change_set import ChangeSet
from leadline.monitor.state.tables import StateTable
from leadline.records import PredictionRecord
from leadline.structs import Struct


class Pending(Struct, frozen=True):
    rank: int
    slot: float
    record: PredictionRecord


@dataclass(slots=True)
class PendingTraffic:
    """The traffic since the last audit draw."""

    counts: dict[float, RoundCounts] = field(default_factory=dict)
    rank_limit: int | None = None
    """Set once a pool was thinned: only ranks up to it are known for all of that traffic."""


class PendingSample:
    """Joins the pools of all rounds since the last draw, giving each prediction one chance."""

    def __init__(
        self, size: int, changes: ChangeSet, traffic: PendingTraffic, rows: Mapping[str, Pending]
    ) -> None:
        self.rows = dict(rows)
        """By prediction key."""
        self._size = size
        self._changes = changes
        self._traffic = traffic
        self._stored = set(rows)
        self._may_have_large = has_large(row.record for row in rows.values())

    def merge(
        self, counts: SlotCounts, rows: Mapping[str, Pending], rank_limit: int | None
    ) -> None:
        traffic = self._traffic
        traffic.counts = add_by_slot([*traffic.counts.items(), *counts.items()])
        self.rows |= rows
        limits = [limit for limit in (traffic.rank_limit, rank_limit) if limit is not None]
        if len(self.rows) > self._size:
            limits.append(sorted([row.rank for row in self.rows.values()])[self._size - 1])
        self._may_have_large |= has_large([row.record for row in rows.values()])
        if self._may_have_large:
            ranked = sorted(self.rows.values(), key=attrgetter("rank"))
            kept = count_fitting((places_of(row.record) for row in ranked), self._size)
            limits += [row.rank - 1 for row in ranked[kept : kept + 1]]
        if limits:
            traffic.rank_limit = limit = min(limits)
            self.rows = {key: row for key, row in self.rows.items() if row.rank <= limit}

    @property
    def predictions(self) -> int:
        return sum(counts.predictions for counts in self._traffic.counts.values())

    def keep_between(self, first_slot: float, last_slot: float) -> None:
        """Drop the traffic of all other slots."""
        traffic = self._traffic
        kept = {s: counts for s, counts in traffic.counts.items() if first_slot <= s <= last_slot}
        if len(kept) < len(traffic.counts):
            traffic.counts = kept
            traffic.rank_limit = traffic.rank_limit if kept else None
            self.rows = {key: row for key, row in self.rows.items() if row.slot in kept}

    def take(self) -> tuple[SlotCounts, dict[str, Pending]]:
        """Empty the sample. Rows go oldest first, so that a draw can spread its picks over time."""
        rows, counts = _oldest_first(self.rows), self._traffic.counts
        self._traffic.counts, self._traffic.rank_limit, self.rows = {}, None, {}
        self._may_have_large = False
        return counts, rows

    def take_some(self, keys: Iterable[str]) -> tuple[SlotCounts, dict[str, Pending]]:
        """Take out these rows, which then stand for themselves alone. The rest waits on."""
        rows = {key: self.rows.pop(key) for key in keys}
        counts = add_by_slot((row.slot, RoundCounts.of(row.record)) for row in rows.values())
        for slot, taken in counts.items():
            self._traffic.counts[slot] = self._traffic.counts.get(slot, taken).without(taken)
        return counts, _oldest_first(rows)

    def erase(self, item_key: str) -> None:
        self.rows = {key: row for key, row in self.rows.items() if not key.startswith(item_key)}

    def save(self) -> None:
        """Store the changes. Only at a commit, so a pool that is drawn at once is never stored."""
        rows, stored = self.rows, self._stored
        self._changes.delete_all(StateTable.PENDING_SAMPLE, stored.difference(rows))
        new, as_loaded = {key: rows[key] for key in rows.keys() - stored}, self._changes.as_loaded
        self._changes.put_all(
            StateTable.PENDING_SAMPLE, new, lambda row: (row.rank, row.slot, as_loaded(row.record))
        )
        self._stored = set(self.rows)


def _oldest_first(rows: dict[str, Pending]) -> dict[str, Pending]:
    times = [row.record.timestamp for row in rows.values()]
    if times == sorted(times):
        return rows
    return dict(sorted(rows.items(), key=lambda pair: pair[1].record.timestamp))
