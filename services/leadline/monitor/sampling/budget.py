"""Budgets as tokens that accrue through a period and never pass its cap."""

import math
from dataclasses import dataclass

from leadline.config import Budget, ModelConfig
from leadline.monitor.report.schema import Purpose

_LEAST_PACE = 0.5
"""Of an even share. Even a round with no traffic earns it, for the pools and disputes that wait."""
_ROUNDING = 1e-9


@dataclass(slots=True)
class Account:
    """The stored part of one purpose's budget."""

    requests_total: int = 0
    credit: float = 0.0
    """Tokens at hand."""
    period_length: float | None = None
    period_start: float = 0.0
    spent: int = 0
    forfeited: float = 0.0
    """The share of the period that had passed before there was anything to spend it on."""
    recent_traffic: float = 0.0
    recent_seconds: float = 0.0


class TokenBucket:
    """Spreads one purpose's budget over its period."""

    def __init__(self, budget: Budget, round_length: float, account: Account, now: float) -> None:
        self.account = account
        self._cap = budget.amount
        self._period = budget.period
        self._round_length = round_length
        if budget.period is not None and account.period_length != budget.period:
            # Only the rest of the new period is funded, so what was spent before does not count.
            account.period_start, account.spent = now - now % budget.period, 0
            account.forfeited = now % budget.period / budget.period
            # Lent from the period, so that a new model's first round asks for a label.
            account.credit = 1.0
        account.period_length = budget.period

    @property
    def tokens(self) -> int:
        whole = int(self.account.credit + _ROUNDING)
        unspent = max(int(self._cap) - self.account.spent, 0)
        return whole if self._period is None else min(whole, unspent)

    def left(self, now: float) -> int:
        if self._period is None:
            return int(self._cap)
        self._turn_period(self._period, now)
        return max(int(self._funded + _ROUNDING) - self.account.spent, self.tokens)

    def accrue(self, now: float, elapsed: float, traffic: int | None = None) -> None:
        """Earn a round's tokens: by its share of the traffic if given, or else of the time.

        The share is of what is left for the rest of the period, so a budget neither runs out
        early nor goes unused. Tokens that found no use return to that rest.
        """
        account = self.account
        if self._period is None:
            account.credit = min(account.credit + self._cap, _most_tokens(self._cap))
            return
        self._turn_period(self._period, now)
        account.credit = min(account.credit, 1.0)
        to_period_end = account.period_start + self._period - now
        rounds_ahead = max(math.ceil(to_period_end / self._round_length) - 1, 0)
        ahead = rounds_ahead * self._round_length
        share = 1 / (1 + rounds_ahead)
        if traffic is not None:
            rate = self._traffic_rate(self._period, elapsed, traffic)
            share = max(traffic / (traffic + rate * ahead) if traffic else 0, _LEAST_PACE * share)
        account.credit += max(self._funded - account.spent - account.credit, 0.0) * share

    def spend(self) -> None:
        self.account.credit = max(self.account.credit - 1, 0.0)
        self.account.spent += 1
        self.account.requests_total += 1

    def charge(self, issued_at: float, now: float) -> None:
        """Account for a request that was published but lost from the state."""
        self.account.requests_total += 1
        if self._period is not None:
            self._turn_period(self._period, now)
            self.account.spent += issued_at >= self.account.period_start

    def rewind(self, now: float, before: Account | None) -> None:
        """Follow a clock that has stepped back, or has returned to where it left ``before``.

        What was spent meanwhile is charged to the period that the clock is now in.
        """
        account, period = self.account, self._period
        if period is None:
            return
        if before and before.period_length == period:
            account.spent = before.spent + account.requests_total - before.requests_total
            account.period_start, account.forfeited = before.period_start, before.forfeited
        elif account.period_start > now + period:
            account.period_start = now - now % period

    @property
    def _funded(self) -> float:
        return self._cap * (1 - self.account.forfeited)

    def _turn_period(self, period: float, now: float) -> None:
        account = self.account
        if now >= account.period_start + period:
            account.period_start, account.spent, account.forfeited = now - now % period, 0, 0.0

    def _traffic_rate(self, period: float, elapsed: float, traffic: int) -> float:
        account = self.account
        elapsed = max(elapsed, self._round_length)
        kept = math.exp(-elapsed / period)
        account.recent_traffic = account.recent_traffic * kept + traffic
        account.recent_seconds = account.recent_seconds * kept + elapsed
        return account.recent_traffic / account.recent_seconds


def budgets_of(config: ModelConfig) -> dict[Purpose, Budget]:
    budgets: dict[Purpose, Budget] = {}
    if config.audit:
        budgets["audit"] = config.audit.budget
    if config.verify:
        budgets["verify"] = config.verify.budget
    return budgets


def _most_tokens(per_round: float) -> float:
    """Fractions carry over, but no round may spend more than its budget rounded up."""
    return per_round if per_round == int(per_round) else math.ceil(per_round) + 1 - 2 * _ROUNDING
