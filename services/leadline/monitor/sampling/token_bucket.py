"""One budget, as tokens that accrue through a period and never pass its cap."""

import math
from dataclasses import dataclass, field

from leadline.config import Budget
from leadline.config.values import DAY

_ROUNDING = 1e-9
_FIRST_MONDAY = 4 * DAY
_REMEMBERED_PERIODS = 16


@dataclass(slots=True)
class Account:
    """The stored part of one budget."""

    requests_total: int = 0
    credit: float = 0.0
    """Tokens at hand."""
    earned: float = 0.0
    """The part of ``credit`` that the wait since the last spending has earned."""
    waited_rounds: int = 0
    period_length: float | None = None
    period_start: float = 0.0
    spent: int = 0
    forfeited: float = 0.0
    """The share of the period that had passed before there was anything to spend it on."""
    published: tuple[float, int] = (0.0, 0)
    """The start of a period, and the requests made in it, whenever they were paid for."""
    rewound_from: list[float] = field(default_factory=list)
    """The starts of the latest periods that a step back of the clock has left."""


class TokenBucket:
    """Periods start on multiples of their length, and weeks on Monday, in UTC.

    Each of a period's tokens comes early by the fraction ``phase`` of one.
    """

    def __init__(self, budget: Budget, account: Account, now: float, phase: float = 0.0) -> None:
        self.account = account
        self._cap = budget.amount
        self._period = period = budget.period
        self._phase = 0.0 if period is None else phase
        if period is not None and account.period_length != period:
            # Only the rest of the new period is funded, so what was spent before does not count.
            account.period_start, account.spent = period_start(period, now), 0
            account.forfeited = (now - account.period_start) / period
            # Lent from the period, so that a new model's first round asks for a label.
            account.credit, account.earned = 1.0, 0.0
        account.period_length = period

    @property
    def tokens(self) -> int:
        whole = max(int(self.account.credit + self._phase + _ROUNDING), 0)
        unspent = max(int(self._cap) - self.account.spent, 0)
        return whole if self._period is None else min(whole, unspent)

    def period_end(self, now: float) -> float:
        if self._period is None:
            return now
        account = self.account
        if now >= account.period_start + self._period:
            account.period_start = period_start(self._period, now)
            account.spent, account.forfeited = 0, 0.0
        return account.period_start + self._period

    def left(self, now: float) -> int:
        if self._period is None:
            return int(self._cap)
        self.period_end(now)
        return max(int(self._funded + _ROUNDING) - self.account.spent, self.tokens)

    def earn(self, share: float, now: float, *, of_whole_period: bool = False) -> None:
        """Let the wait since ``close`` be worth this share of what the period has left.

        So a budget neither runs out early nor goes unused: tokens that found no use return to the
        rest. A budget per round earns its amount whatever the share.
        """
        account = self.account
        if self._period is None:
            account.credit = min(account.credit + self._cap, _most_tokens(self._cap))
            return
        self.period_end(now)
        if of_whole_period:
            account.forfeited = 0.0
        carried = min(account.credit - account.earned, 1.0)
        account.earned = max(self._funded - account.spent - max(carried, -self._phase), 0.0) * share
        account.credit = carried + account.earned

    def close(self) -> None:
        """End the wait: what it was for has had its chance of a label."""
        self.account.earned, self.account.waited_rounds = 0.0, 0
        self.account.credit = max(self.account.credit, -self._phase)

    def spend(self) -> None:
        self.account.credit = max(self.account.credit - 1, -self._phase)
        self.account.spent += 1
        self.account.requests_total += 1

    def charge(self, issued_at: float, now: float) -> None:
        """Account for a request that was published but lost from the state."""
        self.account.requests_total += 1
        if self._period is not None:
            self.period_end(now)
            self.account.spent += issued_at >= self.account.period_start

    def follow_jump(self, now: float, before: Account | None) -> None:
        """Follow a clock that has jumped, or has returned to where it left ``before``.

        What was spent meanwhile is charged to the period that the clock is now in. A jump brings a
        period's tokens only once, or a clock that went to and fro would be paid on each visit.
        """
        account, period = self.account, self._period
        if period is None:
            return
        left, entered = account.period_start, period_start(period, now)
        if before and before.period_length == period:
            account.spent = before.spent + account.requests_total - before.requests_total
            account.period_start, account.forfeited = before.period_start, before.forfeited
        elif account.period_start > now + period:
            account.period_start = entered
        if max(account.period_start, entered) < left and left not in account.rewound_from:
            account.rewound_from = [*account.rewound_from, left][-_REMEMBERED_PERIODS:]
        if entered in account.rewound_from:
            account.period_start = max(account.period_start, entered)

    @property
    def _funded(self) -> float:
        return self._cap * (1 - self.account.forfeited)


def period_start(period: float, now: float) -> float:
    return now - (now - _FIRST_MONDAY) % period


def _most_tokens(per_round: float) -> float:
    """Fractions carry over, but no round may spend more than its budget rounded up."""
    return per_round if per_round == int(per_round) else math.ceil(per_round) + 1 - 2 * _ROUNDING
