"""The best candidates for verification that have not been requested yet."""

from collections.abc import Mapping, Sequence
from itertools import compress

import numpy as np
from more_itertools import sliced

from leadline.monitor.sampling.places import backlog_places
from leadline.monitor.sampling.training import FittedSurrogates
from leadline.monitor.state.change_set import ChangeSet
from leadline.monitor.state.tables import StateTable
from leadline.records import PredictionRecord
from leadline.stats.rows import Bools
from leadline.stats.strategies.candidates import Candidates

_CELLS_AT_A_TIME = 200_000
"""Wide rows take many times their size while they are embedded."""
_FACTS = np.dtype([("time", float), ("places", int), ("value", float)])


class Backlog:
    """The window's predictions that verification ranks highest, by prediction key."""

    def __init__(
        self, size: int, changes: ChangeSet, candidates: Mapping[str, PredictionRecord]
    ) -> None:
        self.candidates = dict(sorted(candidates.items(), key=lambda pair: pair[1].timestamp))
        self._size = size
        self._changes = changes
        self._embedded: Candidates | None = None
        self._keys = np.array(list(self.candidates), dtype=object)
        """In the order of ``_facts`` and ``_embedded``. Some may have been discarded since."""
        self._facts = _facts_of(list(self.candidates.values()))

    def discard(self, key: str) -> None:
        if self.candidates.pop(key, None):
            self._changes.delete(StateTable.BACKLOG, key)

    def sweep(self, before: float) -> None:
        self._keep(self._facts["time"] >= before)

    def erase(self, item_key: str) -> None:
        for key in [key for key in self.candidates if key.startswith(item_key)]:
            self.discard(key)

    def choose(
        self,
        new: Mapping[str, PredictionRecord],
        count: int,
        fitted: FittedSurrogates,
        rng: np.random.Generator,
    ) -> dict[str, PredictionRecord]:
        """Take the best ``count`` of the backlog and ``new``, and keep the next best."""
        if len(self.candidates) < len(self._keys):
            self._keep(np.fromiter(map(self.candidates.__contains__, self._keys), dtype=bool))
        kept = len(self._keys)
        self._keys = np.append(self._keys, np.array(list(new), dtype=object))
        self._facts = np.append(self._facts, _facts_of(list(new.values())))
        embedded = self._embed(new, fitted)
        values = self._facts["value"] if fitted.has_values else None
        picked, rest = np.split(embedded.best_first(count, rng, values), [count])
        chosen = {key: new.get(key) or self.candidates[key] for key in self._keys[picked]}
        staying = np.zeros(len(self._keys), dtype=bool)
        staying[rest] = np.cumsum(self._facts["places"][rest]) <= self._size
        self._keep(staying)
        entering = dict(compress(new.items(), staying[kept:].tolist()))
        self.candidates |= entering
        self._changes.put_all(StateTable.BACKLOG, entering, self._changes.as_loaded)
        return chosen

    def _embed(self, new: Mapping[str, PredictionRecord], fitted: FittedSurrogates) -> Candidates:
        """Embed ``new``, which ends the arrays, and the rest too if the ranker has changed."""
        assert fitted.ranker is not None
        keys, records = list(new), list(new.values())
        if self._embedded is None or self._embedded.ranker is not fitted.ranker:
            self._embedded, keys = Candidates(fitted.ranker), self._keys.tolist()
            records = [new.get(key) or self.candidates[key] for key in keys]
        if (values := fitted.values(records)) is not None:
            self._facts["value"][len(self._keys) - len(keys) :] = values
        step = _CELLS_AT_A_TIME // max(fitted.encoder.width, 1)
        for some, their_keys in zip(sliced(records, step), sliced(keys, step), strict=True):
            rows = fitted.rows(some, their_keys)
            self._embedded.append(fitted.ranker.embed(rows), len(self._keys))
        return self._embedded

    def _keep(self, staying: Bools) -> None:
        """Drop the other rows. The last rows take their places, so that few are copied."""
        size = int(np.count_nonzero(staying))
        if size == len(staying):
            return
        gone = [key for key in self._keys[~staying].tolist() if self.candidates.pop(key, None)]
        self._changes.delete_all(StateTable.BACKLOG, gone)
        sources, targets = size + np.flatnonzero(staying[size:]), np.flatnonzero(~staying[:size])
        self._keys[targets], self._facts[targets] = self._keys[sources], self._facts[sources]
        self._keys, self._facts = self._keys[:size], self._facts[:size]
        if self._embedded:
            self._embedded.move(sources, targets, size)


def _facts_of(records: Sequence[PredictionRecord]) -> np.ndarray:
    facts = np.zeros(len(records), _FACTS)
    facts["time"], facts["places"] = [one.timestamp for one in records], backlog_places(records)
    return facts
