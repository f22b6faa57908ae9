"""Recognises resends of predictions that were pooled in earlier rounds."""

from collections.abc import Mapping
from typing import NamedTuple

from leadline.monitor.state.change_set import ChangeSet
from leadline.monitor.state.tables import StateTable

_REMEMBERED_IDS = 10_000


class RecentRound(NamedTuple):
    end: float
    ranks: list[int]


class RecentIds:
    """The ranks of the latest pooled ids, by which a producer's resend is recognised."""

    def __init__(self, changes: ChangeSet, rounds: Mapping[str, RecentRound]) -> None:
        self._changes = changes
        self._rounds = dict(sorted(rounds.items(), key=lambda pair: int(pair[0])))
        self._ranks = {rank for one in rounds.values() for rank in one.ranks}

    def __contains__(self, rank: int) -> bool:
        return rank in self._ranks

    def add(self, number: int, ranks: list[int], now: float) -> None:
        if ranks:
            self._rounds[str(number)] = seen = RecentRound(now, ranks)
            self._ranks.update(ranks)
            self._changes.put(StateTable.RECENT_IDS, str(number), seen)

    def sweep(self, before: float) -> None:
        while self._rounds:
            key, oldest = next(iter(self._rounds.items()))
            if oldest.end > before and len(self._ranks) - len(oldest.ranks) < _REMEMBERED_IDS:
                return
            self._ranks.difference_update(self._rounds.pop(key).ranks)
            self._changes.delete(StateTable.RECENT_IDS, key)

    def erase(self, rank: int) -> None:
        self._ranks.discard(rank)
        for key, one in self._rounds.items():
            if rank in one.ranks:
                one.ranks.remove(rank)
                self._changes.put(StateTable.RECENT_IDS, key, one)
