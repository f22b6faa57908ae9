"""What has changed since the last commit, so that a commit costs no more than its changes."""

import msgspec
from pydantic_core import to_json

from leadline.monitor.state.tables import StateTable, Write


class ChangeSet:
    """Values are held by reference and serialised once, as they are when drained."""

    def __init__(self, *, recording: bool) -> None:
        self._recording = recording
        self._writes: dict[tuple[StateTable, str], tuple[object, float | None]] = {}

    def put(
        self, table: StateTable, key: str, value: object, expires_at: float | None = None
    ) -> None:
        if self._recording:
            self._writes[table, key] = value, expires_at

    def delete(self, table: StateTable, key: str) -> None:
        self.put(table, key, None)

    def drain(self) -> list[Write]:
        changes, self._writes = self._writes, {}
        return [
            Write(table, key, None if value is None else _dump(table, value), expires_at)
            for (table, key), (value, expires_at) in changes.items()
        ]


def _dump(table: StateTable, value: object) -> bytes:
    """Items go by the thousand, and msgspec is far quicker. It would drop the others' NaNs."""
    holds_items = table in (StateTable.PENDING_SAMPLE, StateTable.BACKLOG)
    return msgspec.json.encode(value) if holds_items else to_json(value)
