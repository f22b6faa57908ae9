"""A ``Record`` implementation for buses whose native records do not fit that protocol."""

import msgspec

from leadline.ports import Headers


class PlainRecord(msgspec.Struct, frozen=True, gc=False):
    """A record that is cheap to create.

    The garbage collector does not track it, since thousands per poll would trigger collections.
    """

    offset: int
    timestamp: int
    key: bytes | None
    value: bytes | None
    headers: Headers
