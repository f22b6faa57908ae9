"""Keeps large payloads in a table of their own, unread until their prediction is requested.

Ingest adds one with its pool entry, and the store deletes it if the entry is cut. From the sealing
on, the monitor deletes it once its prediction waits nowhere. A task has its payload in its record.
"""

import math
import re
from collections.abc import Iterable
from typing import NamedTuple

from leadline.codec import encode_json
from leadline.monitor.sampling.places import PLACE_BYTES
from leadline.monitor.state.change_set import ChangeSet
from leadline.monitor.state.tables import StateTable
from leadline.payload_ref import PayloadRef
from leadline.records import PredictionRecord
from leadline.texts import text_of

INLINE_BYTES = 2_000
"""A payload up to this size stays in its record."""
_PLACES = re.compile(r"[0-9a-f]{29}\*([0-9]+)")


class Detached(NamedTuple):
    pool_key: str
    """The prediction key, then ``*`` and its places, which is how the stores know them."""
    body: bytes
    payload: bytes


def detach(
    record: PredictionRecord, key: str, size: int, round_number: int, text_path: str | None
) -> Detached | None:
    """Split a record of ``size`` bytes. None if its payload is small and it fits in one place."""
    payload = encode_json(record.payload)
    if len(payload) <= INLINE_BYTES and size <= PLACE_BYTES:
        return None
    places = math.ceil(size / PLACE_BYTES)
    pool_key = f"{key}*{places}"
    text = text_of(record, text_path) if text_path else ""
    ref = PayloadRef(payload_key(pool_key, round_number), places, text)
    return Detached(pool_key, record.replace(payload=ref).dump(), payload)


def payload_key(pool_key: str, round_number: int) -> str:
    """With the round, so that cutting a resend leaves the payload of its original alone."""
    return f"{pool_key}:{round_number}"


def places_in(pool_key: str) -> int:
    """Read what ``detach`` wrote. A key of format 1 is an id, and may hold a ``*`` of its own."""
    found = _PLACES.fullmatch(pool_key)
    return int(found[1]) if found else 1


def with_payload(record: PredictionRecord, changes: ChangeSet) -> PredictionRecord:
    if type(record.payload) is not PayloadRef:
        return record
    key = record.payload.key
    return record.replace(payload=changes.get(StateTable.PAYLOADS, [key]).get(key))


class StoredPayloads:
    """The keys of those that the monitor has to delete."""

    def __init__(self, changes: ChangeSet) -> None:
        self._changes = changes
        self._keys: set[str] = set()

    def add(self, records: Iterable[PredictionRecord]) -> None:
        self._keys |= _keys_of(records)

    def keep_only(self, waiting: Iterable[PredictionRecord]) -> None:
        if self._keys:
            kept = _keys_of(waiting)
            for key in self._keys - kept:
                self._changes.delete(StateTable.PAYLOADS, key)
            self._keys = kept


def _keys_of(records: Iterable[PredictionRecord]) -> set[str]:
    return {one.payload.key for one in records if type(one.payload) is PayloadRef}
