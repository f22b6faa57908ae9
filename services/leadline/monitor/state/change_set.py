"""Collects what changes between commits, so that a commit costs no more than its changes."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import chain, repeat
from typing import Any, Protocol, TypeVar

from msgspec import Raw
from pydantic import BaseModel

from leadline import codec
from leadline.monitor.state.tables import EXPIRING_TABLES, StateTable, Write

T = TypeVar("T")


class Committed(Protocol):
    """Reads the state as it was last committed."""

    def get(self, table: StateTable, keys: Sequence[str]) -> dict[str, Any]: ...

    def keys(self, table: StateTable) -> Iterable[str]: ...


class ChangeSet:
    """Holds values by reference, and serialises each once, as it is when drained.

    With nothing ``committed``, as in a replay, it is never drained. It then keeps just the tables
    that a monitor reads back.
    """

    def __init__(self, committed: Committed | None) -> None:
        self._committed = committed
        self.is_stored = committed is not None
        self._writes: defaultdict[StateTable, dict[str, object]] = defaultdict(dict)
        self._expiries: defaultdict[StateTable, dict[str, float | None]] = defaultdict(dict)
        self._bodies: dict[int, tuple[object, Raw]] = {}

    def know_bodies(self, loaded: Iterable[tuple[object, bytes]]) -> None:
        """Note what these immutable values were loaded from. It is kept until the next drain."""
        self._bodies |= {id(one): (one, Raw(body)) for one, body in loaded if codec.is_json(body)}

    def as_loaded(self, value: object) -> object:
        """Return what to store for a value: its body if that is known, which needs no encoding."""
        return self._bodies.get(id(value), (value, value))[1]

    def put(
        self, table: StateTable, key: str, value: object, expires_at: float | None = None
    ) -> None:
        if self.is_stored or table in EXPIRING_TABLES:
            self._writes[table][key] = value
            if self.is_stored and table in EXPIRING_TABLES:
                self._expiries[table][key] = expires_at

    def put_all(
        self, table: StateTable, values: Mapping[str, T], stored_as: Callable[[T], object]
    ) -> None:
        """The table must be one that does not expire."""
        if self.is_stored:
            self._writes[table].update(zip(values, map(stored_as, values.values()), strict=True))

    def delete(self, table: StateTable, key: str) -> None:
        if self.is_stored:
            self.put(table, key, None)
        else:
            self._writes[table].pop(key, None)

    def delete_all(self, table: StateTable, keys: Iterable[str]) -> None:
        """The table must be one that does not expire."""
        if self.is_stored:
            self._writes[table].update(dict.fromkeys(keys))

    def get(self, table: StateTable, keys: Iterable[str]) -> dict[str, Any]:
        """Read values as the next commit would leave them. Absent keys are left out."""
        found, unchanged, changed = {}, [], self._writes[table]
        for key in keys:
            if key not in changed:
                unchanged.append(key)
            elif changed[key] is not None:
                found[key] = changed[key]
        if unchanged and self._committed:
            found |= self._committed.get(table, unchanged)
        return found

    def keys(self, table: StateTable, prefix: str) -> set[str]:
        """Scan a table for the keys with this prefix. Some may have been deleted since."""
        stored = self._committed.keys(table) if self._committed else ()
        return {key for key in chain(stored, self._writes[table]) if key.startswith(prefix)}

    def discard(self, *tables: StateTable) -> None:
        for table in tables:
            self._writes.pop(table, None)

    def drain(self) -> list[Write]:
        writes: list[Write] = []
        for table, values in self._writes.items():
            encoded = [None if value is None else encode(value) for value in values.values()]
            expiries = map(self._expiries[table].get, values)
            writes += map(Write, repeat(table), values, encoded, expiries)
        self._writes.clear()
        self._expiries.clear()
        self._bodies.clear()
        return writes


def encode(value: object) -> bytes:
    if type(value) is Raw:
        return bytes(value)
    # Most values are tuples, and pydantic's own check of an instance is slow.
    if not isinstance(value, tuple) and isinstance(value, BaseModel):
        return value.model_dump_json().encode()
    return codec.dump(value)
