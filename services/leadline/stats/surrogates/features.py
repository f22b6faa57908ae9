"""Turns features as users send them into a bounded matrix of comparable numbers.

A number is standardised and clipped. A text gets one indicator for each common value of its
column. Whatever is missing, unseen or not finite lands on the column's average.
"""

import math
import struct
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import repeat
from operator import itemgetter
from typing import Any

import numpy as np

from leadline.stats.rows import Features, Floats, Matrix

SAMPLE_ROWS = 2500
"""Rows that an encoder learns from, at most."""

_MAX_COLUMNS = 2048
_MAX_INDICATORS = 512
_MAX_VALUES_PER_COLUMN = 48
_CLIP = 4.0
_LARGEST = 1e100  # Its square still fits in a double.
_PROBE_ROWS = 64

_Key = str | int


class Encoder:
    """Learns columns, scales and categories from a sample. The same sample gives the same one."""

    def __init__(self, sample: Sequence[Features]) -> None:
        self._fitted_rows = len(sample)
        sample = _evenly(sample, SAMPLE_ROWS)
        keys = [key for key, _ in _count_keys(sample).most_common(_MAX_COLUMNS)]
        self._known = set(keys)
        columns = dict(zip(keys, zip(*_cells(sample, keys), strict=True), strict=False))

        self._numeric = [key for key in keys if _holds_numbers(columns[key])]
        numbers = _numbers(sample, self._numeric)
        present = ~np.isnan(numbers)
        self._gappy = np.flatnonzero(~present.all(axis=0))[:_MAX_INDICATORS]
        self._centre, self._scale = _centre_and_scale(numbers)

        self._indicators = _common_texts(columns)
        self._offset = np.zeros(self.width, dtype=np.float32)
        if sample:
            self._offset = self.transform(sample).mean(axis=0)

    @property
    def width(self) -> int:
        return len(self._numeric) + len(self._gappy) + sum(map(len, self._indicators.values()))

    def transform(self, features: Sequence[Features]) -> Matrix:
        """One row of ``width`` finite numbers for each of ``features``."""
        standard = _numbers(features, self._numeric)
        standard -= self._centre
        standard /= self._scale
        np.clip(standard, -_CLIP, _CLIP, out=standard)
        missing = np.isnan(standard)
        standard[missing] = 0.0
        parts = [standard, missing[:, self._gappy], self._one_hot(features)]
        return np.concatenate(parts, axis=1, dtype=np.float32) - self._offset

    def is_outdated(self, sample: Sequence[Features]) -> bool:
        """Whether ``sample`` is so much larger than, or unlike, what was learnt as to refit."""
        if self._fitted_rows < SAMPLE_ROWS // 10 and len(sample) >= max(2 * self._fitted_rows, 1):
            return True
        probe = _evenly(sample, _PROBE_ROWS)
        if not probe:
            return False
        if len(self._known) < _MAX_COLUMNS and any(
            key not in self._known and 2 * count > len(probe)
            for key, count in _count_keys(probe).items()
        ):
            return True
        # Clipping has flattened a column once most of its values lie beyond it.
        distance = np.abs(_numbers(probe, self._numeric) - self._centre) / self._scale
        clipped = (distance > _CLIP).mean(axis=0) > 0.5
        return len(probe) == _PROBE_ROWS and bool(clipped.any())

    def _one_hot(self, features: Sequence[Features]) -> Matrix:
        size = sum(map(len, self._indicators.values()))
        # The spare last column takes every value that has no indicator.
        hot = np.zeros((len(features), size + 1), dtype=np.float32)
        rows = np.arange(len(features))
        columns = zip(*_cells(features, list(self._indicators)), strict=True)
        for places, column in zip(self._indicators.values(), columns, strict=False):
            hot[rows, np.fromiter(map(places.get, column, repeat(size)), int, len(rows))] = 1.0
        return hot[:, :size]


def _evenly(sample: Sequence[Features], size: int) -> Sequence[Features]:
    if len(sample) <= size:
        return sample
    return [sample[index * len(sample) // size] for index in range(size)]


def _count_keys(sample: Sequence[Features]) -> Counter[_Key]:
    shapes = Counter(
        tuple(row) if isinstance(row, Mapping) else range(len(row))
        for row in sample
        if row is not None
    )
    counts: Counter[_Key] = Counter()
    for keys, rows in shapes.items():
        for key in keys:
            counts[key] += rows
    return counts


def _cells(features: Sequence[Features], keys: Sequence[_Key]) -> list[Sequence[Any]]:
    """The values under ``keys`` (names, or positions in a list), with None for those absent."""
    if len(keys) < 2:
        return [[_cell(row, key) for key in keys] for row in features]
    take_all: Any = itemgetter(*keys)
    cells = []
    for row in features:
        try:
            cells.append(take_all(row))
        except (LookupError, TypeError):
            cells.append([_cell(row, key) for key in keys])
    return cells


def _cell(row: Any, key: _Key) -> Any:
    if type(row) is dict or isinstance(row, Mapping):  # The second test alone is slow.
        return row.get(key)
    return row[key] if row is not None and isinstance(key, int) and key < len(row) else None


def _holds_numbers(column: Sequence[Any]) -> bool:
    return not all(issubclass(kind, str | None) for kind in set(map(type, column)))


def _numbers(features: Sequence[Features], keys: Sequence[_Key]) -> Floats:
    # Several times quicker than numpy at reading Python's floats, which matters for embeddings.
    pack = struct.Struct(f"{len(keys)}d").pack
    packed = bytearray()
    for row in _cells(features, keys):
        try:
            packed += pack(*row)
        except (struct.error, OverflowError):
            packed += pack(*map(_number, row))
    numbers = np.frombuffer(packed).reshape(len(features), len(keys))
    numbers[np.isinf(numbers)] = np.nan
    return np.clip(numbers, -_LARGEST, _LARGEST, out=numbers)


def _number(value: Any) -> float:
    try:
        return math.nan if value is None else float(value)
    except (TypeError, ValueError, OverflowError):
        return math.nan


def _centre_and_scale(numbers: Floats) -> tuple[Floats, Floats]:
    """Each column's mean and deviation, unmoved by a few wild values such as 1e300."""
    centre, scale = np.zeros(numbers.shape[1]), np.ones(numbers.shape[1])
    for index, column in enumerate(numbers.T):
        values = np.sort(column[~np.isnan(column)])
        if not len(values):
            continue
        tail = len(values) // 100
        low, high = values[tail], values[-1 - tail]
        if low < high:
            values = np.clip(values, low, high)
        centre[index] = values.mean()
        if values[0] < values[-1]:
            scale[index] = max(values.std(), 1 / _LARGEST)
    return centre, scale


def _common_texts(columns: Mapping[_Key, Sequence[Any]]) -> dict[_Key, dict[str, int]]:
    """The place of each text's indicator. A text seen once, such as an id, teaches nothing."""
    repeated = []
    for key, column in columns.items():
        if any(issubclass(kind, str) for kind in set(map(type, column))):
            texts = Counter({v: n for v, n in Counter(column).items() if isinstance(v, str)})
            common = texts.most_common(_MAX_VALUES_PER_COLUMN)
            repeated += [(count, key, text) for text, count in common if count > 1]
    repeated.sort(key=itemgetter(0), reverse=True)
    places: dict[_Key, dict[str, int]] = {}
    for place, (_, key, text) in enumerate(repeated[:_MAX_INDICATORS]):
        places.setdefault(key, {})[text] = place
    return places
