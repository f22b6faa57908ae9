"""Keys and request ids. Each extends the one before it:

    item key         20 hex digits   a hash of the item's id
    prediction key   + 9             a hash of what was predicted, and when
    task key         + 11            the millisecond at which the task was opened
    request id       model:task key:attempt

So no request id is used twice, a label can be routed by its request id alone, and everything
about an item is found by a prefix. Hashing keeps request ids short, and safe in a spreadsheet.
A task of format 1 has its item key for its key.
"""

import re
from collections.abc import Callable
from hashlib import blake2b
from operator import itemgetter

from xxhash import xxh3_64_hexdigest

_ITEM_DIGITS = 20
_PREDICTION_DIGITS = 29
_new_hash = blake2b(digest_size=_ITEM_DIGITS // 2).copy  # Twice as fast as the constructor.
PROXY_ATTEMPT = 100
"""Marks a request to a proxy. No request to a person has so high a number."""
_REQUEST_ID = re.compile(r"([A-Za-z0-9][A-Za-z0-9_.-]*):((?:[0-9a-f]{20}){1,2}):([1-9][0-9]{0,5})")


def item_key(item_id: str) -> str:
    hashed = _new_hash()
    hashed.update(item_id.encode())
    return hashed.hexdigest()


def prediction_key(item_id: str, identity: bytes) -> str:
    """Name one prediction of an item. ``identity`` tells it from the item's other predictions."""
    return (item_key(item_id) + xxh3_64_hexdigest(identity))[:_PREDICTION_DIGITS]


def task_key(prediction: str, opened_at: float) -> str:
    return f"{prediction}{int(opened_at * 1000) % 16**11:011x}"


item_part: Callable[[str], str] = itemgetter(slice(_ITEM_DIGITS))
"""Returns the item key that a prediction key or a task key starts with."""
prediction_part: Callable[[str], str] = itemgetter(slice(_PREDICTION_DIGITS))
"""Returns the prediction key that a task key starts with."""


def request_id(model: str, key: str, attempt: int) -> str:
    return f"{model}:{key}:{attempt}"


def parse_request_id(text: str) -> tuple[str, str, int] | None:
    """Return the model, task key and attempt; None if leadline cannot have made this id."""
    parts = _REQUEST_ID.fullmatch(text)
    return (parts[1], parts[2], int(parts[3])) if parts else None
