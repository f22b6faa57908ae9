"""What has changed since the last commit, so that a commit costs no more than its changes."""

import msgspec
from pydantic_core import to_json

from leadline.monitor.state.tables import Section, Write


class Journal:
    """Values are held by reference and serialised once, as they are when drained."""

    def __init__(self, *, recording: bool) -> None:
        self._recording = recording
        self._changes: dict[tuple[Section, str], tuple[object, float | None]] = {}

    def put(
        self, section: Section, key: str, value: object, expires_at: float | None = None
    ) -> None:
        if self._recording:
            self._changes[section, key] = value, expires_at

    def delete(self, section: Section, key: str) -> None:
        self.put(section, key, None)

    def drain(self) -> list[Write]:
        changes, self._changes = self._changes, {}
        return [
            Write(section, key, None if value is None else _dump(section, value), expires_at)
            for (section, key), (value, expires_at) in changes.items()
        ]


def _dump(section: Section, value: object) -> bytes:
    """Items go by the thousand, and msgspec is far quicker. It would drop the others' NaNs."""
    holds_items = section in (Section.WAITING, Section.BACKLOG)
    return msgspec.json.encode(value) if holds_items else to_json(value)
