"""Encodes a prediction's features once, though the audit and verification both need them."""

from collections.abc import Sequence
from itertools import repeat

import numpy as np

from leadline.records import PredictionRecord
from leadline.stats.rows import Matrix
from leadline.stats.surrogates.features import Encoder

_MOST_ROWS, _MOST_CELLS = 4_000, 250_000


class EncodedFeatures:
    """The latest rows that were encoded, by prediction key. Once it is full, it starts afresh."""

    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder
        size = min(_MOST_ROWS, _MOST_CELLS // max(encoder.width, 1))
        self._rows: Matrix = np.empty((size, encoder.width), dtype=np.float32)
        self._places: dict[str, int] = {}
        self._used = 0
        self._latest_keys: Sequence[str] = ()

    def of(self, records: Sequence[PredictionRecord], keys: Sequence[str]) -> Matrix:
        if keys == self._latest_keys:
            return self._rows[self._used - len(keys) : self._used].copy()
        if self._places.keys().isdisjoint(keys):
            return self._encode(records, keys)
        places = np.fromiter(map(self._places.get, keys, repeat(-1)), np.int64, len(keys))
        inputs, missing = self._rows[places], np.flatnonzero(places < 0).tolist()
        if missing:
            own = [records[at] for at in missing], [keys[at] for at in missing]
            inputs[missing] = self._encode(*own)
        return inputs

    def _encode(self, records: Sequence[PredictionRecord], keys: Sequence[str]) -> Matrix:
        rows = self._encoder.transform([record.features for record in records])
        if len(rows) <= len(self._rows):
            if self._used + len(rows) > len(self._rows):
                self._places, self._used = {}, 0
            start, self._used = self._used, self._used + len(rows)
            self._rows[start : self._used], self._latest_keys = rows, keys
            self._places.update(zip(keys, range(start, self._used), strict=True))
        return rows
