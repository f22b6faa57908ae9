"""The base of the values that are made for every prediction."""

from typing import Any, Self

import msgspec


class Struct(msgspec.Struct, frozen=True, array_like=True, forbid_unknown_fields=True, gc=False):
    """Immutable, and stored as a list of its fields, as a named tuple is.

    It is several times as quick to make and to read. It must not be part of a reference cycle.
    """

    def replace(self, **changes: Any) -> Self:
        return msgspec.structs.replace(self, **changes)
