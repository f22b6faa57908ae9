"""Turns features as users send them into a bounded matrix of comparable numbers.

A number is standardised and clipped. A text gets one indicator for each common value of its
column. Whatever is missing, unseen or not finite lands on the column's average.
"""

import math
import struct
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache
from itertools import repeat
from operator import itemgetter
from types import NoneType
from typing import Any, NamedTuple

import numpy as np
from more_itertools import map_reduce

from leadline.stats.packed_features import (
    PACKED,
    Embedding,
    NamedEmbedding,
    RowLayout,
    Series,
    unpack_features,
)
from leadline.stats.rows import Features, Floats, Matrix

SAMPLE_ROWS = 2500
"""The most rows that an encoder learns from."""

_MAX_COLUMNS = 2048
_MAX_INDICATORS = 512
_MAX_VALUES_PER_COLUMN = 48
_CLIP = 4.0
_LARGEST = 1e100  # Its square still fits in a double.
_CELLS_AT_A_TIME = 250_000
_PROBE_ROWS = 64
_TYPED_ROWS = 256
# A value or a type has grown once its count passes this multiple of the expected one, plus the
# margin. The margin keeps chance from doing that to one of many rare values.
_GROWTH_FACTOR, _GROWTH_MARGIN = 4, 5

_Key = str | int
_Trait = tuple[_Key, str | type]
"""A column, and either a text or a type of value that occurs in it."""


class _Counts(NamedTuple):
    """How often each trait occurs in some rows."""

    counts: Counter[_Trait]
    rows: int

    def grown_since(self, before: "_Counts") -> set[_Trait]:
        """The traits that are much more common now. One that was not counted is taken as rare."""
        factor = _GROWTH_FACTOR * self.rows / max(before.rows, 1)
        return {
            trait
            for trait, count in self.counts.items()
            if count > factor * before.counts.get(trait, 1) + _GROWTH_MARGIN
        }


class Encoder:
    """Encodes features by the columns, scales and texts of a sample. It uses no randomness."""

    def __init__(self, sample: Sequence[Features]) -> None:
        self._fitted_rows = len(sample)
        sample = _evenly(sample, SAMPLE_ROWS)
        keys = [key for key, _ in _count_keys(sample).most_common(_MAX_COLUMNS)]
        embedded = _embedded_keys(sample)
        columns = _columns(sample, [key for key in keys if key not in embedded])

        self._numeric = [key for key in keys if key in embedded or _holds_numbers(columns[key])]
        numbers = _numbers(sample, self._numeric)
        present = ~np.isnan(numbers)
        self._gappy = np.flatnonzero(~present.all(axis=0))[:_MAX_INDICATORS]
        self._centre, self._scale = _centre_and_scale(numbers)

        texts = _repeated_texts(columns)
        self._indicators = _indicator_places(texts)
        typed = _evenly(sample, _TYPED_ROWS)
        self._text_counts = _Counts(texts, len(sample))
        self._type_counts = _Counts(_count_types(typed), len(typed))
        self._offset = np.zeros(self.width, dtype=np.float32)
        if sample:
            self._offset = self.transform(sample).mean(axis=0)

    @property
    def width(self) -> int:
        return len(self._numeric) + len(self._gappy) + sum(map(len, self._indicators.values()))

    def transform(self, features: Sequence[Features]) -> Matrix:
        """One row of ``width`` finite numbers for each of ``features``."""
        encoded = np.empty((len(features), self.width), dtype=np.float32)
        step = _CELLS_AT_A_TIME // max(self.width, 1)
        for start in range(0, len(features), step):
            encoded[start : start + step] = self._transform(features[start : start + step])
        return encoded

    def is_outdated(self, sample: Sequence[Features]) -> bool:
        """Whether to refit on ``sample``, the latest rows with the oldest first.

        True if the encoder learnt from far fewer rows, if a column has left its range, or if a
        text, a column or a column's type is much more common than at the fit.
        """
        if self._fitted_rows < SAMPLE_ROWS // 10 and len(sample) >= max(2 * self._fitted_rows, 1):
            return True
        # Growth must show at both ends of the sample. Otherwise values that come in bursts and
        # never return, such as the id of a batch or a session, would cause a refit every round.
        third = len(sample) // 3
        grown = self._grown(sample[len(sample) - third :])
        if grown and grown & self._grown(sample[:third]):
            return True
        if len(sample) < _PROBE_ROWS:
            return False
        # Clipping has flattened a column once most of its values lie beyond it.
        numbers = _numbers(_evenly(sample, _PROBE_ROWS), self._numeric)
        clipped = np.abs(numbers - self._centre) / self._scale > _CLIP
        return bool((clipped.mean(axis=0) > 0.5).any())

    def _transform(self, features: Sequence[Features]) -> Matrix:
        standard = _numbers(features, self._numeric)
        standard -= self._centre
        standard /= self._scale
        standard.clip(-_CLIP, _CLIP, out=standard)
        missing = np.isnan(standard)
        standard[missing] = 0.0
        parts = [standard, missing.take(self._gappy, axis=1), self._one_hot(features)]
        return np.concatenate(parts, axis=1, dtype=np.float32) - self._offset

    def _grown(self, rows: Sequence[Features]) -> set[_Trait]:
        """The texts and types that are much more common in ``rows`` than at the fit."""
        # Only columns of text are read in full, so that wide embeddings stay cheap.
        probe = _evenly(rows, _PROBE_ROWS)
        types = _count_types(probe)
        text_keys = [key for (key, kind), count in types.items() if kind is str and count > 1]
        texts = _repeated_texts(_columns(rows, text_keys))
        grown_types = _Counts(types, len(probe)).grown_since(self._type_counts)
        return grown_types | _Counts(texts, len(rows)).grown_since(self._text_counts)

    def _one_hot(self, features: Sequence[Features]) -> Matrix:
        size = sum(map(len, self._indicators.values()))
        # The spare last column takes every value that has no indicator.
        hot = np.zeros((len(features), size + 1), dtype=np.float32)
        rows = np.arange(len(features))
        columns = _columns(features, list(self._indicators)).values()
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


def _count_types(sample: Sequence[Any]) -> Counter[_Trait]:
    """How often each column holds a number (``float``), a text (``str``) or a null."""
    counts: Counter[_Trait] = Counter()
    if layout := _shared_layout(sample):
        nulls = np.isnan(_packed_numbers(sample, list(layout.numbers))).sum(axis=0).tolist()
        for name, count in zip(layout.numbers, nulls, strict=True):
            counts[name, NoneType], counts[name, float] = count, len(sample) - count
        columns = zip(*[row.others for row in sample], strict=True)
        for name, column in zip(layout.others, columns, strict=True):
            counts.update(zip(repeat(name), map(_plain_type, map(type, column))))
        return +counts
    shapes: Counter[tuple[Sequence[_Key], tuple[type, ...]]] = Counter()
    for row in map(unpack_features, sample):
        if isinstance(row, Mapping):
            shapes[tuple(row), tuple(map(type, row.values()))] += 1
        elif row is not None:
            shapes[range(len(row)), tuple(map(type, row))] += 1
    for (keys, kinds), rows in shapes.items():
        for key, kind in zip(keys, kinds, strict=True):
            counts[key, _plain_type(kind)] += rows
    return +counts


@cache
def _plain_type(kind: type) -> type:
    return str if issubclass(kind, str) else kind if kind is NoneType else float


def _shared_layout(rows: Sequence[Any]) -> RowLayout | None:
    """The layout of a table's rows. None if they are not all from one."""
    with suppress(AttributeError):
        if len(layouts := {row.layout for row in rows}) == 1:
            layout: RowLayout = layouts.pop()
            return layout
    return None


def _columns(sample: Sequence[Any], keys: Sequence[Any]) -> dict[_Key, Sequence[Any]]:
    layout = _shared_layout(sample) if keys else None
    if layout and all(map(layout.others.__contains__, keys)):
        others = [row.others for row in sample]
        return {key: list(map(itemgetter(layout.others[key]), others)) for key in keys}
    return dict(zip(keys, zip(*_cells(sample, keys), strict=True), strict=False))


def _cells(features: Sequence[Features], keys: Sequence[_Key]) -> list[Sequence[Any]]:
    """The values under ``keys`` (names, or positions in a list), with None for those absent."""
    if not keys:
        return [()] * len(features)
    take_all: Any = itemgetter(*keys)
    with suppress(LookupError, TypeError):
        taken = map(take_all, features)
        return list(taken if len(keys) > 1 else zip(taken))
    cells = []
    for row in features:
        try:
            cells.append(take_all(row) if len(keys) > 1 else [take_all(row)])
        except (LookupError, TypeError):
            cells.append([_cell(row, key) for key in keys])
    return cells


def _cell(row: Any, key: _Key) -> Any:
    if type(row) is dict or isinstance(row, Mapping):  # The second test alone is slow.
        return row.get(key)
    return row[key] if row is not None and isinstance(key, int) and key < len(row) else None


def _holds_numbers(column: Sequence[Any]) -> bool:
    return not all(issubclass(kind, str | None) for kind in set(map(type, column)))


def _layout(row: Any) -> tuple[Series, ...] | int | None:
    """What the keys of a row's embedding depend on. None if it has none."""
    kind = type(row)
    return row.series if kind is NamedEmbedding else len(row) if kind is Embedding else None


def _positions(row: Any) -> Mapping[Any, int]:
    return row.positions if type(row) is NamedEmbedding else {n: n for n in range(len(row))}


def _embedded_keys(sample: Sequence[Features]) -> set[_Key]:
    examples = {_layout(row): row for row in sample}
    return {key for layout, row in examples.items() if layout for key in _positions(row)}


def _numbers(features: Sequence[Features], keys: Sequence[_Key]) -> Floats:
    """The numbers under ``keys``, with NaN for any other value. Embeddings are read as arrays."""
    if _shared_layout(features):
        return _packed_numbers(features, keys)
    if PACKED.isdisjoint(map(type, features)):
        return _plain_numbers(features, keys)
    numbers = np.empty((len(features), len(keys)))
    for layout, places in map_reduce(range(len(features)), lambda n: _layout(features[n])).items():
        rows: list[Any] = [features[place] for place in places]
        numbers[places] = _embedded_numbers(rows, keys) if layout else _plain_numbers(rows, keys)
    return numbers


def _embedded_numbers(rows: Sequence[Any], keys: Sequence[_Key]) -> Floats:
    """The same for rows whose embeddings have one layout."""
    positions, is_named = _positions(rows[0]), type(rows[0]) is NamedEmbedding
    taken = np.array([positions.get(key, -1) for key in keys], dtype=int)
    numbers = np.array([(row.embedding if is_named else row).array()[taken] for row in rows])
    others = [row.others if is_named else None for row in rows]
    numbers[:, taken < 0] = _plain_numbers(others, [key for key in keys if key not in positions])
    return np.clip(numbers, -_LARGEST, _LARGEST, out=numbers)


def _packed_numbers(rows: Sequence[Any], keys: Sequence[Any]) -> Floats:
    """The same for a table's rows of one layout."""
    places = rows[0].layout.numbers
    if not all(map(places.__contains__, keys)):
        return _plain_numbers(rows, keys)
    every = np.frombuffer(b"".join([row.numbers for row in rows])).reshape(len(rows), len(places))
    numbers = every.take([places[key] for key in keys], axis=1)
    return numbers.clip(-_LARGEST, _LARGEST, out=numbers)


def _plain_numbers(features: Sequence[Features], keys: Sequence[_Key]) -> Floats:
    # Several times quicker than numpy at reading Python's floats.
    pack = struct.Struct(f"{len(keys)}d").pack
    packed = bytearray()
    for row in _cells(features, keys):
        try:
            packed += pack(*row)
        except (struct.error, OverflowError):
            packed += pack(*[one if type(one) is float else _number(one) for one in row])
    numbers = np.frombuffer(packed).reshape(len(features), len(keys))
    numbers[np.isinf(numbers)] = np.nan
    return np.clip(numbers, -_LARGEST, _LARGEST, out=numbers)


def _number(value: Any) -> float:
    try:
        return math.nan if value is None else float(value)
    except (TypeError, ValueError, OverflowError):
        return math.nan


def _centre_and_scale(numbers: Floats) -> tuple[Floats, Floats]:
    """Each column's mean and deviation, unmoved by a few outliers such as 1e300."""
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


def _repeated_texts(columns: Mapping[_Key, Sequence[Any]]) -> Counter[_Trait]:
    """Count each column's texts, leaving out those seen once: an id teaches nothing."""
    counts: Counter[_Trait] = Counter()
    for key, column in columns.items():
        if any(issubclass(kind, str) for kind in set(map(type, column))):
            for value, count in Counter(column).items():
                if count > 1 and isinstance(value, str):
                    counts[key, value] = count
    return counts


def _indicator_places(texts: Counter[_Trait]) -> dict[_Key, dict[str | type, int]]:
    """Give the most common texts an indicator each, and return its place by column and text."""
    places: dict[_Key, dict[str | type, int]] = {}
    used = 0
    for (key, text), _ in texts.most_common():
        if used < _MAX_INDICATORS and len(places.setdefault(key, {})) < _MAX_VALUES_PER_COLUMN:
            places[key][text] = used
            used += 1
    return places
