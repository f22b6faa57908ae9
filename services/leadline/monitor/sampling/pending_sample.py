"""The uniform sample of the traffic that waits for an audit token."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from operator import attrgetter

from leadline.monitor.sampling.pool import Pool, PoolRule, RoundCounts
from leadline.monitor.state.change_set import ChangeSet
from leadline.monitor.state.tables import StateTable
from leadline.records import PredictionRecord


@dataclass(slots=True)
class PendingTraffic:
    """The traffic since the last audit draw."""

    tally: RoundCounts = field(default_factory=RoundCounts)
    rank_limit: int | None = None
    """Set once a pool was thinned: only ids up to this rank are known for all of that traffic."""
    last_added_at: float = 0.0


class PendingSample:
    """A uniform sample of all rounds since the last draw, so that each keeps its chance."""

    def __init__(
        self,
        rule: PoolRule,
        changes: ChangeSet,
        unaudited: PendingTraffic,
        items: Iterable[PredictionRecord],
    ) -> None:
        self.unaudited = unaudited
        self.items = {item.id: item for item in items}
        self._ranks = {item_id: rule.rank(item_id) for item_id in self.items}
        self._size = rule.uniform_size
        self._changes = changes
        self._stored = set(self.items)

    def merge(
        self, pool: Pool, ranks: Mapping[str, int], rank_limit: int | None, now: float
    ) -> None:
        unaudited = self.unaudited
        unaudited.tally = RoundCounts.total([unaudited.tally, pool.tally])
        unaudited.last_added_at = now
        self.items |= {item.id: item for item in pool.uniform}
        known = self._ranks | dict(ranks)
        self._ranks = ranks = {key: known[key] for key in self.items}
        limits = [limit for limit in (unaudited.rank_limit, rank_limit) if limit is not None]
        if len(self.items) > self._size:
            limits.append(sorted(ranks.values())[self._size - 1])
        if limits:
            unaudited.rank_limit = limit = min(limits)
            self.items = {key: item for key, item in self.items.items() if ranks[key] <= limit}

    def take(self) -> tuple[RoundCounts, list[PredictionRecord]]:
        """Oldest first, so that a draw can spread its picks over time."""
        taken = self.unaudited.tally, sorted(self.items.values(), key=attrgetter("timestamp"))
        self.unaudited.tally, self.unaudited.rank_limit, self.items = RoundCounts(), None, {}
        return taken

    def save(self) -> None:
        """Called once a round is decided, so a pool that is drawn from at once is never stored."""
        for item_id in self._stored - self.items.keys():
            self._changes.delete(StateTable.PENDING_SAMPLE, item_id)
        for item_id in self.items.keys() - self._stored:
            self._changes.put(StateTable.PENDING_SAMPLE, item_id, self.items[item_id])
        self._stored = set(self.items)
