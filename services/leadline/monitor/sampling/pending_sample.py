"""The uniform sample of the traffic that waits for an audit token."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from operator import attrgetter

from leadline.monitor.sampling.pool import Pool, PoolRule, Tally
from leadline.monitor.state.change_set import Journal
from leadline.monitor.state.tables import Section
from leadline.records import Item


@dataclass(slots=True)
class Unaudited:
    """The traffic since the last audit draw."""

    tally: Tally = field(default_factory=Tally)
    rank_limit: int | None = None
    """Set once a pool was thinned: only ids up to this rank are known for all of that traffic."""
    last_added_at: float = 0.0


class Waiting:
    """A uniform sample of all rounds since the last draw, so that each keeps its chance."""

    def __init__(
        self, rule: PoolRule, journal: Journal, unaudited: Unaudited, items: Iterable[Item]
    ) -> None:
        self.unaudited = unaudited
        self.items = {item.id: item for item in items}
        self._ranks = {item_id: rule.rank(item_id) for item_id in self.items}
        self._size = rule.uniform_size
        self._journal = journal
        self._stored = set(self.items)

    def merge(
        self, pool: Pool, ranks: Mapping[str, int], rank_limit: int | None, now: float
    ) -> None:
        unaudited = self.unaudited
        unaudited.tally = Tally.total([unaudited.tally, pool.tally])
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

    def take(self) -> tuple[Tally, list[Item]]:
        """Oldest first, so that a draw can spread its picks over time."""
        taken = self.unaudited.tally, sorted(self.items.values(), key=attrgetter("timestamp"))
        self.unaudited.tally, self.unaudited.rank_limit, self.items = Tally(), None, {}
        return taken

    def save(self) -> None:
        """Called once a round is decided, so a pool that is drawn from at once is never stored."""
        for item_id in self._stored - self.items.keys():
            self._journal.delete(Section.WAITING, item_id)
        for item_id in self.items.keys() - self._stored:
            self._journal.put(Section.WAITING, item_id, self.items[item_id])
        self._stored = set(self.items)
