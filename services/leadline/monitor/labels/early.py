"""Labels that wait, for a bounded time, because their prediction may not have been read yet."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from leadline.config import ModelConfig
from leadline.monitor.state.change_set import ChangeSet
from leadline.monitor.state.tables import StateTable
from leadline.records import LabelEvent

MOST_WAITING = 10_000

_ROUNDS = 5
_SHORTEST, _LONGEST = 15.0, 300.0


class EarlyLabel(NamedTuple):
    event: LabelEvent
    received_at: float


class EarlyLabels:
    """A queue in the order of arrival."""

    def __init__(
        self, config: ModelConfig, changes: ChangeSet, waiting: Mapping[str, EarlyLabel]
    ) -> None:
        self.wait = min(max(_ROUNDS * config.round, _SHORTEST), _LONGEST)
        self._changes = changes
        self.waiting = {int(key): waiting[key] for key in sorted(waiting, key=int)}
        self._last = max(self.waiting, default=0)

    def add(self, event: LabelEvent, now: float) -> None:
        self._last += 1
        self.waiting[self._last] = label = EarlyLabel(event, now)
        self._changes.put(StateTable.EARLY_LABELS, str(self._last), label)

    def overflow(self) -> Iterator[LabelEvent]:
        """Take out the oldest labels while too many wait."""
        while len(self.waiting) > MOST_WAITING:
            yield self.remove(next(iter(self.waiting)))

    def is_overdue(self, label: EarlyLabel, now: float) -> bool:
        return abs(now - label.received_at) >= self.wait

    def remove(self, number: int) -> LabelEvent:
        self._changes.delete(StateTable.EARLY_LABELS, str(number))
        return self.waiting.pop(number).event

    def erase(self, item_id: str) -> None:
        for number in [key for key, label in self.waiting.items() if label.event.id == item_id]:
            self.remove(number)
