"""Encodes a prediction's features once, though the audit and verification both need them."""

from collections.abc import Sequence
from itertools import repeat

import numpy as np

from leadline.records import PredictionRecord
from leadline.stats.rows import Matrix
from leadline.stats.surrogates.features import Encoder

_MOST_ROWS, _MOST_CELLS = 4_000, 250_000


class EncodedFeatures:
    """The latest rows that were encoded, by prediction key. The oldest are overwritten."""

    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder
        size = min(_MOST_ROWS, _MOST_CELLS // max(encoder.width, 1))
        self._rows: Matrix = np.empty((size, encoder.width), dtype=np.float32)
        self._keys = np.full(size, "", dtype=object)
        self._places: dict[str, int] = {}
        self._next = 0

    def of(self, records: Sequence[PredictionRecord], keys: Sequence[str]) -> Matrix:
        places = np.fromiter(map(self._places.get, keys, repeat(-1)), np.int64, len(keys))
        inputs, missing = self._rows[places], np.flatnonzero(places < 0).tolist()
        if missing:
            inputs[missing] = new = self._encoder.transform(
                [records[at].features for at in missing]
            )
            self._remember([keys[at] for at in missing], new)
        return inputs

    def _remember(self, keys: list[str], rows: Matrix) -> None:
        size = len(self._keys)
        if len(keys) > size:
            return
        places = (self._next + np.arange(len(keys))) % size
        for key in self._keys[places].tolist():
            self._places.pop(key, None)
        self._places.update(zip(keys, places.tolist(), strict=True))
        self._keys[places], self._rows[places], self._next = keys, rows, places[-1] + 1
