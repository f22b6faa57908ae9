"""Caps the waiting predictions in bytes: a large one takes several places of `pool`'s sizes.

A uniform sample keeps the longest run of smallest ranks that fits, and passes over none to make
room for a smaller one. Whether the run fits does not depend on its order, so its mean is unbiased
however size and error are related (Pathak, "Unbiased estimation in fixed cost sequential sampling
schemes", 1976).
"""

from collections.abc import Iterable, Sequence
from itertools import accumulate, takewhile

from more_itertools import ilen

from leadline.payload_ref import PayloadRef
from leadline.records import PredictionRecord
from leadline.stats.packed_features import PACKED, embedding_in

PLACE_BYTES = 32 * 1024

_DIMENSIONS_A_PLACE = 150
_MOST_FOR_AN_EMBEDDING = 5


def places_of(record: PredictionRecord) -> int:
    return record.payload.places if type(record.payload) is PayloadRef else 1


def has_large(records: Iterable[PredictionRecord]) -> bool:
    """Whether one of them takes several places."""
    return any(one.payload.places > 1 for one in records if type(one.payload) is PayloadRef)


def backlog_places(records: Sequence[PredictionRecord]) -> list[int]:
    """An embedding takes several too, since the selector holds the backlog's in memory."""
    if {type(one.features) for one in records}.isdisjoint(PACKED) and not has_large(records):
        return [1] * len(records)
    dimensions = (len(embedding_in(one.features) or ()) for one in records)
    own = (min(one // _DIMENSIONS_A_PLACE, _MOST_FOR_AN_EMBEDDING) for one in dimensions)
    return list(map(max, own, map(places_of, records)))


def count_fitting(places: Iterable[int], size: int) -> int:
    """Return how many of the first fit in ``size`` places. One fits in any but none.

    >>> count_fitting([1, 4, 4, 1], 6), count_fitting([9, 1], 6), count_fitting([1], 0)
    (2, 1, 0)
    """
    totals = enumerate(accumulate(places))
    return ilen(takewhile(lambda pair: pair[1] <= size or not pair[0], totals)) if size else 0
