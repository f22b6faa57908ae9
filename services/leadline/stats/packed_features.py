"""Holds an embedding, or a log's numbers, as bytes, and gives every value back exactly.

As Python floats an embedding takes ten times the memory, and as JSON three to five times the store.
"""

import re
import struct
from collections.abc import Container, ItemsView, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import chain, count
from typing import Any, NamedTuple

import numpy as np
from more_itertools import map_reduce

from leadline.stats.rows import Features, Floats

FEWEST_DIMENSIONS = 256
"""Fewer numbers may well be the columns of a table, which a region should be able to name."""

_SINGLE, _DOUBLE = b"f", b"d"
_POWERS = 10.0 ** np.arange(16)
_PROBE = 16
_read_double = struct.Struct("d").unpack_from
_NUMBERED = re.compile(r"(.*?)([0-9]{1,6})", re.DOTALL)


class Embedding(Sequence[float]):
    """A list of numbers, in the narrowest of three forms that changes none of them.

    Those are single precision, whole numbers over a power of ten, and double precision.

    >>> embedding = Embedding.of([0.25, -1.5, 0.001])
    >>> len(embedding.packed), list(embedding)
    (8, [0.25, -1.5, 0.001])
    """

    __slots__ = ("packed",)

    def __init__(self, packed: bytes) -> None:
        self.packed = packed
        """The form (a letter, or the number of decimals), the bytes a value, and the values."""

    @classmethod
    def of(cls, numbers: Sequence[Any]) -> "Embedding":
        values = np.array(numbers, dtype="<f8")
        with np.errstate(all="ignore"):
            single = values.astype("<f4")
            if (single == values).all():
                return cls(_SINGLE + b"\4" + single.tobytes())
            return cls(_pack_decimals(values) or _DOUBLE + b"\10" + values.tobytes())

    def array(self) -> Floats:
        form, width = self.packed[:1], self.packed[1]
        if form in (_SINGLE, _DOUBLE):
            return np.frombuffer(self.packed, f"<f{width}", offset=2).astype(np.float64)
        padded = np.zeros((len(self), 8), dtype=np.uint8)
        padded[:, -width:] = np.frombuffer(self.packed, np.uint8, offset=2).reshape(-1, width)
        return np.asarray((padded.view("<i8")[:, 0] >> (64 - 8 * width)) / _POWERS[form[0]])

    def __len__(self) -> int:
        return (len(self.packed) - 2) // self.packed[1]

    def __getitem__(self, index: Any) -> Any:
        return self.array()[index].tolist()

    def __iter__(self) -> Iterator[float]:
        values: list[float] = self.array().tolist()
        return iter(values)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, list | Embedding) and list(self) == list(other)

    def __hash__(self) -> int:
        return hash(tuple(self))


class Series(NamedTuple):
    """Names that differ by a running number: ``vector.0``, ``vector.1`` and so on."""

    stem: str
    first: int
    length: int
    digits: int
    """The width to which the numbers are padded with zeros."""


class NamedEmbedding(Mapping[str, Any]):
    """Named features, of which those in ``series`` are an embedding."""

    __slots__ = ("embedding", "others", "series")

    def __init__(
        self, others: Mapping[str, Any], series: tuple[Series, ...], embedding: Embedding
    ) -> None:
        self.others = others
        self.series = series
        self.embedding = embedding

    @property
    def positions(self) -> Mapping[str, int]:
        """Each name's place in the embedding."""
        return _positions(self.series)

    def __getitem__(self, name: str) -> Any:
        return self.others[name] if name in self.others else self.embedding[self.positions[name]]

    def __len__(self) -> int:
        return len(self.others) + len(self.embedding)

    def __iter__(self) -> Iterator[str]:
        return chain(self.others, self.positions)

    def items(self) -> ItemsView[str, Any]:
        """Unpack the embedding once, and not for each of its names."""
        unpacked = dict(zip(self.positions, self.embedding, strict=True))
        return {**self.others, **unpacked}.items()


class RowLayout:
    """The names that many rows share, and which of them hold numbers."""

    def __init__(self, names: Sequence[str], numeric: Container[str]) -> None:
        self.names = names
        self.numbers = dict(zip([one for one in names if one in numeric], count()))
        self.others = dict(zip([one for one in names if one not in numeric], count()))


class PackedRow(Mapping[str, Any]):
    """A table's row whose numbers stay bytes, so that an encoder can join them into a matrix."""

    __slots__ = ("layout", "numbers", "others")

    def __init__(self, layout: RowLayout, numbers: bytes, others: tuple[Any, ...]) -> None:
        self.layout = layout
        self.numbers = numbers
        """In double precision. NaN stands for None."""
        self.others = others

    def __getitem__(self, name: str) -> Any:
        if (place := self.layout.others.get(name)) is not None:
            return self.others[place]
        [number] = _read_double(self.numbers, 8 * self.layout.numbers[name])
        return number if number == number else None

    def __len__(self) -> int:
        return len(self.layout.names)

    def __iter__(self) -> Iterator[str]:
        return iter(self.layout.names)


PACKED = frozenset({Embedding, NamedEmbedding})


def pack_features(features: Features) -> Features:
    """Pack a long list of numbers, or the numbers under a long series of names. Leave the rest."""
    if features is None or len(features) < FEWEST_DIMENSIONS:
        return features
    if not isinstance(features, Mapping):
        return Embedding.of(features) if _are_numbers(features) else features
    series, other_names = _split(tuple(features))
    numbers = list(map(features.__getitem__, _positions(series)))
    if not _are_numbers(numbers):
        return features
    others = {name: features[name] for name in other_names}
    return NamedEmbedding(others, series, Embedding.of(numbers))


def unpack_features(features: Any) -> Any:
    """Return them as they were sent, with a named embedding last."""
    if type(features) in (NamedEmbedding, PackedRow):
        return dict(features.items())
    return list(features) if type(features) is Embedding else features


def embedding_in(features: Any) -> Embedding | None:
    if type(features) is NamedEmbedding:
        return features.embedding
    return features if type(features) is Embedding else None


def outside_embedding(features: Features) -> Features:
    """Return those that belong to no long series of names, whether or not they could be packed."""
    if type(features) is NamedEmbedding:
        return features.others
    if not isinstance(features, dict) or len(features) < FEWEST_DIMENSIONS:
        return features
    return {name: features[name] for name in _split(tuple(features))[1]}


def _are_numbers(values: Sequence[Any]) -> bool:
    """Whole numbers alone are counts or codes. Among others, JSON may have written 0.0 as 0."""
    kinds = set(map(type, values))
    return float in kinds and kinds <= {float, int}


def _pack_decimals(values: Floats) -> bytes | None:
    powers, probe = _POWERS[:, None], values[:_PROBE]
    for decimals in np.flatnonzero((np.rint(probe * powers) / powers == probe).all(axis=1)):
        whole = np.rint(values * _POWERS[decimals])
        largest = np.abs(whole).max()
        if largest < 2**53 and (whole / _POWERS[decimals] == values).all():
            width = int(largest).bit_length() // 8 + 1
            digits = whole.astype("<i8").view(np.uint8).reshape(-1, 8)[:, :width]
            return bytes([decimals, width]) + bytes(digits.tobytes())
    return None


@lru_cache(maxsize=64)
def _split(names: tuple[str, ...]) -> tuple[tuple[Series, ...], list[str]]:
    """Find the long series among these names, in any order. Return them, and the other names."""
    numbered = filter(None, map(_NUMBERED.fullmatch, names))
    found = []
    for stem, numbers in map_reduce(numbered, lambda one: one[1], lambda one: one[2]).items():
        if len(numbers) >= FEWEST_DIMENSIONS:
            one = Series(stem, min(map(int, numbers)), len(numbers), min(map(len, numbers)))
            if _positions((one,)).keys() <= set(names):
                found.append(one)
    series = tuple(found)
    return series, [name for name in names if name not in _positions(series)]


@lru_cache(maxsize=64)
def _positions(series: tuple[Series, ...]) -> dict[str, int]:
    names = (
        f"{stem}{number:0{digits}}"
        for stem, first, length, digits in series
        for number in range(first, first + length)
    )
    return {name: place for place, name in enumerate(names)}
