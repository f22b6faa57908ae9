"""The best candidates for verification that have not been requested yet."""

from collections.abc import Mapping
from itertools import compress

import numpy as np

from leadline.monitor.sampling.places import backlog_places
from leadline.monitor.sampling.training import FittedSurrogates
from leadline.monitor.state.change_set import ChangeSet
from leadline.monitor.state.tables import StateTable
from leadline.records import PredictionRecord
from leadline.stats.rows import Bools, Floats, Matrix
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
        self._keys = list(self.candidates)
        """In the order of ``_facts`` and ``_embedded``. Some may have been discarded since."""
        self._facts = _facts_of(self.candidates)

    def discard(self, key: str) -> None:
        if self.candidates.pop(key, None):
            self._changes.delete(StateTable.BACKLOG, key)

    def sweep(self, before: float) -> None:
        self._keep(self._facts[_TIME] >= before)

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
        if len(self.candidates) < len(self._keys):
            self._keep(np.fromiter(map(self.candidates.__contains__, self._keys), dtype=bool))
        ranked, kept = self._candidates_for(fitted), len(self._keys)
        ranked.append(embedded)
        self._keys += new
        self._facts = np.concatenate([self._facts, _facts_of(new, fitted)], axis=1)
        values = self._facts[_VALUE] if fitted.has_values else None
        order = ranked.best_first(count, rng, values)
        picked, rest = [self._keys[row] for row in order[:count]], order[count:]
        chosen = {key: new.get(key) or self.candidates[key] for key in picked}
        staying = np.zeros(len(self._keys), dtype=bool)
        staying[rest] = self._facts[_PLACES][rest].cumsum() <= self._size
        self._keep(staying)
        entering = dict(compress(new.items(), staying[kept:].tolist()))
        self.candidates |= entering
        self._changes.put_all(StateTable.BACKLOG, entering, self._changes.as_loaded)
        return chosen

    def _candidates_for(self, fitted: FittedSurrogates) -> Candidates:
        """Return the embedded rows, which are embedded afresh if the ranker has changed."""
        assert fitted.ranker is not None
        if self._embedded is None or self._embedded.ranker is not fitted.ranker:
            held = {key: self.candidates[key] for key in self._keys}
            self._embedded, self._facts = Candidates(fitted.ranker), _facts_of(held, fitted)
            self._embedded.append(fitted.embed(held))
        return self._embedded

    def _keep(self, staying: Bools) -> None:
        """Drop the other rows. The last rows take their places, so that few are copied."""
        size = int(np.count_nonzero(staying))
        if size == len(staying):
            return
        keys, leaving = self._keys, (~staying).nonzero()[0]
        gone = [keys[row] for row in leaving.tolist() if self.candidates.pop(keys[row], None)]
        self._changes.delete_all(StateTable.BACKLOG, gone)
        sources, targets = size + staying[size:].nonzero()[0], leaving[leaving < size]
        for source, target in zip(sources.tolist(), targets.tolist(), strict=True):
            keys[target] = keys[source]
        del keys[size:]
        self._facts[:, targets] = self._facts[:, sources]
        self._facts = self._facts[:, :size]
        if self._embedded:
            self._embedded.move(sources, targets, size)


def _facts_of(
    by_key: Mapping[str, PredictionRecord], fitted: FittedSurrogates | None = None
) -> Floats:
    """Return a row of their times, one of their places, and one of their values."""
    records, facts = list(by_key.values()), np.zeros((3, len(by_key)))
    facts[_TIME], facts[_PLACES] = [one.timestamp for one in records], backlog_places(records)
    if fitted and fitted.has_values:
        facts[_VALUE] = fitted.values(records)
    return facts
