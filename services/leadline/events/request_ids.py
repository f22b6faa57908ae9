"""Request ids: the same model, item and attempt always give the same one.

A resend is therefore recognisable, and a label can be routed by its request id alone. The item's
id is hashed so that any id gives a short request id that survives a spreadsheet.
"""

import re
from hashlib import blake2b

_REQUEST_ID = re.compile(r"([A-Za-z0-9][A-Za-z0-9_.-]*):([0-9a-f]{20}):([1-9][0-9]{0,5})")


def task_key(item_id: str) -> str:
    return blake2b(item_id.encode(), digest_size=10).hexdigest()


def request_id(model: str, key: str, attempt: int) -> str:
    return f"{model}:{key}:{attempt}"


def parse_request_id(text: str) -> tuple[str, str, int] | None:
    """The model, case key and attempt; None if leadline cannot have made this id."""
    parts = _REQUEST_ID.fullmatch(text)
    return (parts[1], parts[2], int(parts[3])) if parts else None
