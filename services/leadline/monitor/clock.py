"""Notices when the selector's clock jumps, so that a wrong clock deletes nothing.

A step forward cannot be told from a stop of the service. After either, and after a step back, the
new reading is used but not trusted: one round is skipped, and nothing is archived or deleted by it
until it has held for as long as the jump, or for a day. A clock that returns undoes the jump.
"""

from copy import deepcopy
from dataclasses import dataclass, field
from math import inf

from leadline.config.values import DAY, MINUTE
from leadline.monitor.sampling.budget import Fund
from leadline.monitor.sampling.token_bucket import Account

SKEW = MINUTE
"""Hosts' clocks may differ by this much. Within it, time stands still instead of going back."""
_LONGEST_SILENCE = 10 * MINUTE
"""A selector commits every round. A gap that is longer by this much is a jump."""


@dataclass(slots=True)
class Jump:
    size: float
    trusted_at: float
    accounts: dict[Fund, Account]
    """The budgets as they stood before it."""


@dataclass(slots=True)
class ClockState:
    jumps: list[Jump] = field(default_factory=list)
    """Those that are not trusted yet, oldest first."""
    paused_until: float = 0.0

    steps_back_total: int = 0
    stepped_back_at: float | None = None
    stepped_back_by: float | None = None

    def is_jump(self, step: float, round_length: float) -> bool:
        is_return = abs(self._off_by + step) <= min(abs(self._off_by) / 2, _LONGEST_SILENCE)
        return step < -SKEW or step > (SKEW if is_return else round_length + _LONGEST_SILENCE)

    def follow(
        self, step: float, now: float, round_length: float, accounts: dict[Fund, Account]
    ) -> Jump | None:
        """Record a jump. If it undoes earlier ones, return the first of those."""
        if step < 0:
            self.steps_back_total += 1
            self.stepped_back_at, self.stepped_back_by = now, -step
        undone = self._undone_by(step)
        del self.jumps[len(self.jumps) - len(undone) :]
        for jump in self.jumps:
            jump.trusted_at += step
        left = step + sum(jump.size for jump in undone)
        self.paused_until = 0.0
        if abs(left) > (round_length if undone else 0):
            before = undone[0].accounts if undone else deepcopy(accounts)
            self.jumps.append(Jump(left, now + min(abs(left), DAY), before))
            self.paused_until = now + min(round_length, MINUTE)
        return undone[0] if undone else None

    def trust(self, now: float) -> bool:
        """Accept the jumps after which the clock has held. Return whether the last was one."""
        had_jumps = bool(self.jumps)
        self.jumps = [jump for jump in self.jumps if jump.trusted_at > now]
        return had_jumps and not self.jumps

    def earliest(self, now: float) -> float:
        """Return the earliest that the time may really be."""
        return now - max(self._off_by, 0.0)

    def latest(self, now: float) -> float:
        """Return the latest that the time may really be."""
        return now - min(self._off_by, 0.0)

    @property
    def _off_by(self) -> float:
        return sum(jump.size for jump in self.jumps)

    def _undone_by(self, step: float) -> list[Jump]:
        """Return the latest jumps that this step takes back, at least by half."""
        sizes = [sum(jump.size for jump in self.jumps[first:]) for first in range(len(self.jumps))]
        left = [abs(size + step) if abs(size + step) <= abs(size) / 2 else inf for size in sizes]
        return self.jumps[left.index(min(left)) :] if min(left, default=inf) < inf else []
