"""The best candidates for verification that have not been requested yet."""

from collections.abc import Mapping
from itertools import compress

import numpy as np

from leadline.monitor.sampling.places import backlog_places
from leadline.monitor.sampling.training import FittedSurrogates
from leadline.monitor.state.change_set import ChangeSet
from leadline.monitor.state.tables import StateTable
from leadline.records import PredictionRecord
from leadline.stats.rows import Bools, Floats, Ints, Matrix
from leadline.stats.strategies.candidates import Candidates

_TIME, _PLACES, _VALUE = range(3)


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
        self._facts = _facts_of(self.candidates)
        """A row that has no time is vacant."""

    def discard(self, key: str) -> None:
        if self.candidates.pop(key, None):
            self._changes.delete(StateTable.BACKLOG, key)

    def sweep(self, before: float) -> None:
        self._vacate(self._facts[_TIME] < before)

    def erase(self, item_key: str) -> None:
        for key in [key for key in self.candidates if key.startswith(item_key)]:
            self.discard(key)

    def choose(
        self,
        new: Mapping[str, PredictionRecord],
        embedded: Matrix,
        count: int,
        fitted: FittedSurrogates,
        rng: np.random.Generator,
    ) -> dict[str, PredictionRecord]:
        """Take the best ``count`` of the backlog and ``new``, and keep the next best.

        ``embedded`` has the rows of ``new``.
        """
        if len(self.candidates) < np.count_nonzero(~self._vacant):
            self._vacate(~np.fromiter(map(self.candidates.__contains__, self._keys), dtype=bool))
        ranked = self._candidates_for(fitted)
        rows = self._resize(len(self.candidates) + len(new))
        self._keys[rows], self._facts[:, rows] = list(new), _facts_of(new, fitted)
        ranked.put(rows, embedded)
        order = ranked.best_first(count, rng, self._facts[_VALUE] if fitted.has_values else None)
        picked, rest = self._keys[order[:count]], order[count:]
        chosen = {key: new.get(key) or self.candidates[key] for key in picked}
        leaving = np.ones(len(self._keys), dtype=bool)
        leaving[rest] = self._facts[_PLACES][rest].cumsum() > self._size
        self._vacate(leaving)
        entering = dict(compress(new.items(), (~leaving[rows]).tolist()))
        self.candidates |= entering
        self._changes.put_all(StateTable.BACKLOG, entering, self._changes.as_loaded)
        return chosen

    @property
    def _vacant(self) -> Bools:
        return np.asarray(np.isnan(self._facts[_TIME]))

    def _candidates_for(self, fitted: FittedSurrogates) -> Candidates:
        """Return the embedded rows, which are embedded afresh if the ranker has changed."""
        assert fitted.ranker is not None
        if self._embedded is None or self._embedded.ranker is not fitted.ranker:
            self._embedded = None
            self._resize(len(self.candidates))
            held = {key: self.candidates[key] for key in self._keys}
            self._embedded = Candidates(fitted.ranker, fitted.embed(held))
            self._facts = _facts_of(held, fitted)
        return self._embedded

    def _vacate(self, leaving: Bools) -> None:
        [rows] = (leaving & ~self._vacant).nonzero()
        gone = [key for key in self._keys[rows].tolist() if self.candidates.pop(key, None)]
        self._changes.delete_all(StateTable.BACKLOG, gone)
        self._facts[_TIME, rows] = np.nan

    def _resize(self, size: int) -> Ints:
        """Keep so many rows, and return the vacant ones. Only rows past the end are moved."""
        if more := max(size - len(self._keys), 0):
            self._keys = np.concatenate([self._keys, np.full(more, "", dtype=object)])
            self._facts = np.concatenate([self._facts, np.full((3, more), np.nan)], axis=1)
        vacant = self._vacant
        [free], sources = vacant[:size].nonzero(), size + np.flatnonzero(~vacant[size:])
        targets = free[: len(sources)]
        self._keys[targets], self._facts[:, targets] = self._keys[sources], self._facts[:, sources]
        self._keys, self._facts = self._keys[:size], self._facts[:, :size]
        if self._embedded:
            self._embedded.resize(size, sources, targets)
        return free[len(sources) :]


def _facts_of(
    by_key: Mapping[str, PredictionRecord], fitted: FittedSurrogates | None = None
) -> Floats:
    """Return a row of their times, one of their places, and one of their values."""
    records, facts = list(by_key.values()), np.zeros((3, len(by_key)))
    facts[_TIME], facts[_PLACES] = [one.timestamp for one in records], backlog_places(records)
    if fitted and fitted.has_values:
        facts[_VALUE] = fitted.values(records)
    return facts
