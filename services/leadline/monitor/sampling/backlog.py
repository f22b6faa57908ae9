"""The best candidates for verification that have not been requested yet."""

from collections.abc import Iterable, Sequence
from itertools import compress, takewhile
from operator import attrgetter
from typing import Any, NamedTuple

import msgspec
import numpy as np

from leadline.monitor.sampling.training import FittedSurrogates
from leadline.monitor.state.change_set import ChangeSet
from leadline.monitor.state.tables import StateTable
from leadline.records import PredictionRecord, StoredRecord, record_from_fields
from leadline.stats.rows import Matrix
from leadline.stats.strategies.verification import Ranker


class Candidate(NamedTuple):
    added_at: float
    item: StoredRecord

    @classmethod
    def load(cls, body: bytes) -> "Candidate":
        added_at, fields = _read_candidate(body)
        return cls(added_at, record_from_fields(fields))


_read_candidate = msgspec.json.Decoder(tuple[float, list[Any]]).decode


class Backlog:
    """The unasked items of the window that verification ranks highest."""

    def __init__(self, size: int, changes: ChangeSet, candidates: Iterable[Candidate]) -> None:
        oldest_first = sorted(candidates, key=attrgetter("added_at"))
        self.candidates = {one.item.id: one for one in oldest_first}
        self._size = size
        self._changes = changes
        self._ranker: Ranker | None = None
        self._embedded: Matrix = np.empty((0, 0), dtype=np.float32)
        self._embedded_ids: list[str] = []

    def items(self) -> list[PredictionRecord]:
        return [one.item for one in self.candidates.values()]

    def discard(self, item_id: str) -> None:
        if self.candidates.pop(item_id, None):
            self._changes.delete(StateTable.BACKLOG, item_id)

    def sweep(self, before: float) -> None:
        for old in list(takewhile(lambda one: one.added_at <= before, self.candidates.values())):
            self.discard(old.item.id)

    def choose(
        self,
        new: Sequence[PredictionRecord],
        count: int,
        fitted: FittedSurrogates,
        now: float,
        rng: np.random.Generator,
    ) -> list[PredictionRecord]:
        """Take the best ``count`` of the backlog and ``new``, and keep the next best."""
        ranker = fitted.ranker
        assert ranker is not None
        kept = len(self.candidates)
        ids = [*self.candidates, *(item.id for item in new)]
        embedded = self._cached(fitted, ranker)
        if new:
            added = ranker.embed(fitted.rows(new))
            embedded = np.concatenate([embedded, added]) if kept else added
        best_first = ranker.best_first(embedded, rng)
        staying = np.ones(len(ids), dtype=bool)
        picked = best_first[:count]
        chosen = [self.candidates[ids[r]].item if r < kept else new[r - kept] for r in picked]
        staying[picked] = False
        staying[best_first[count + self._size :]] = False

        for row in np.flatnonzero(~staying[:kept]).tolist():
            self.discard(ids[row])
        for item in compress(new, staying[kept:].tolist()):
            self.candidates[item.id] = candidate = Candidate(now, item)
            self._changes.put(StateTable.BACKLOG, item.id, candidate)
        self._ranker, self._embedded, self._embedded_ids = ranker, embedded, ids
        return chosen

    def _cached(self, fitted: FittedSurrogates, ranker: Ranker) -> Matrix:
        """The candidates' embeddings, which last as long as the ranker does."""
        if ranker is not self._ranker and self.candidates:
            return ranker.embed(fitted.rows(self.items()))
        still_here = map(self.candidates.__contains__, self._embedded_ids)
        return np.asarray(self._embedded[np.fromiter(still_here, dtype=bool)])
