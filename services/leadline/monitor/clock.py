"""Notices when the selector's clock jumps, so that a wrong clock deletes nothing.

A step forward cannot be told from a stop of the service. After either, and after a step back, the
new reading is used but not trusted: one round is skipped, and nothing is archived or deleted by it
until it has held for as long as the jump, or for a day. A clock that returns undoes the jump.
"""

from dataclasses import dataclass, field

from leadline.config.values import DAY, MINUTE
from leadline.monitor.report.schema import Purpose
from leadline.monitor.sampling.budget import Account

SKEW = MINUTE
"""Hosts' clocks may differ by this much. Within it, time stands still instead of going back."""
_LONGEST_SILENCE = 10 * MINUTE
"""A selector commits every round. A gap that is longer by this much is a jump."""


@dataclass(slots=True)
class ClockState:
    jump: float = 0.0
    """The sum of the steps that are not trusted yet."""
    trusted_at: float = 0.0
    paused_until: float = 0.0
    accounts: dict[Purpose, Account] = field(default_factory=dict)
    """The budgets as they stood before the jump."""

    steps_back_total: int = 0
    stepped_back_at: float | None = None
    stepped_back_by: float | None = None

    def is_jump(self, step: float, round_length: float) -> bool:
        return step < -SKEW or step > round_length + _LONGEST_SILENCE or self._returns(step)

    def follow(self, step: float, now: float, round_length: float) -> bool:
        """Record a jump. Return whether the clock is back where it was before the last."""
        if step < 0:
            self.steps_back_total += 1
            self.stepped_back_at, self.stepped_back_by = now, -step
        if self._returns(step) or abs(self.jump + step) <= round_length:
            self.jump = self.paused_until = 0.0
            return True
        self.jump += step
        self.trusted_at = now + min(abs(self.jump), DAY)
        self.paused_until = now + min(round_length, MINUTE)
        return False

    def earliest(self, now: float) -> float:
        """Return the earliest that the time may really be."""
        return now - max(self.jump, 0.0)

    def latest(self, now: float) -> float:
        """Return the latest that the time may really be."""
        return now - min(self.jump, 0.0)

    def _returns(self, step: float) -> bool:
        left = abs(self.jump + step)
        return abs(step) > SKEW and left <= min(abs(self.jump) / 2, _LONGEST_SILENCE)
