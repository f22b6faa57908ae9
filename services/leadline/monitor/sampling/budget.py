"""Decides how many labels each round may ask for.

The audit's estimate is best when every prediction has the same share of the budget. So the traffic
that waits earns its share of itself and of what is forecast for the rest of the period.
Verification and a comparison earn by time, because they keep the window's candidates. All wait
while no labeller works, and the audit also waits for a batch to end.
"""

import math
from collections.abc import Container, Mapping
from typing import Literal

from leadline.config import Budget, ModelConfig
from leadline.config.values import DAY
from leadline.monitor.report.schema.report import Purpose
from leadline.monitor.sampling.token_bucket import Account, TokenBucket, period_start
from leadline.monitor.sampling.traffic import TrafficForecast, TrafficLog

Fund = Literal["audit", "verify", "compare", "reserve", "proxy"]

_FROM_POOL = ("audit", "verify", "proxy")
_LEAST_PACE = 0.5
"""Of an even pace: for disputes, and for pilot draws while a possible batch is arriving."""
_RESERVE_LABELS = 3
"""For each of the audit's own, while an alarm is building."""


class Budgets:
    def __init__(
        self,
        config: ModelConfig,
        accounts: dict[Fund, Account],
        log: TrafficLog,
        now: float,
        phase: float = 0.0,
    ) -> None:
        self._config = config
        self._accounts = accounts
        self._log = log
        self._buckets = {
            fund: TokenBucket(budget, accounts.setdefault(fund, Account()), now, phase)
            for fund, budget in budgets_of(config).items()
        }
        period = config.audit.budget.period if config.audit else None
        self._forecast = TrafficForecast(log, period or config.round, config.round)
        self._open: set[Fund] = set()
        """Those that may be spent in this round."""

    @property
    def in_batch(self) -> bool:
        """Whether the audit's tokens are only for a pilot draw."""
        return self._forecast.in_batch

    def accrue(
        self, now: float, elapsed: float, traffic: int, waiting: int, disputed: Container[Purpose]
    ) -> None:
        """Earn a round's tokens. ``waiting`` counts the predictions since the last audit draw."""
        forecast, buckets = self._forecast, self._buckets
        forecast.observe(traffic, elapsed, now)
        for bucket in buckets.values():
            bucket.account.waited_rounds += 1
        is_working = self._config.labellers.working(now, now + self._config.round)
        self._open = buckets.keys() - {"reserve"} if is_working else set()
        batch_share = 0.0
        for fund in self._open & {"audit", "proxy"}:
            by_time, ahead = self._time_share(fund, now)
            share = waiting / (waiting + forecast.ahead(now, now + ahead)) if waiting else 0.0
            if forecast.in_batch:
                share = _LEAST_PACE * by_time
                if forecast.expects_batch(now):
                    self._open.remove(fund)
            elif "audit" in disputed:
                share = max(share, _LEAST_PACE * by_time)
            buckets[fund].earn(share, now, of_whole_period=forecast.batch_ended)
        for fund in self._open & {"verify", "compare"}:
            share, ahead = self._time_share(fund, now)
            if forecast.batch_ended:
                batch_share = waiting / (waiting + forecast.ahead(now, now + ahead) or 1)
            buckets[fund].earn(max(share, batch_share), now, of_whole_period=forecast.batch_ended)

    def labels_due(self, traffic: int, now: float) -> float:
        """Return about how many labels the largest budget has for a round with this traffic.

        It goes by the past day and not by a forecast, so that a batch or a new model gets more.
        """
        share = traffic / (traffic + self._log.past_day(now)) if traffic else 0.0
        drawing = (one for fund, one in budgets_of(self._config).items() if fund in _FROM_POOL)
        due = (one.amount * (share * DAY / one.period if one.period else 1) for one in drawing)
        return max(due, default=0.0)

    def open_reserve(self, now: float) -> None:
        """Let this round's audit draw spend the reserve too."""
        if "reserve" in self._buckets:
            self._buckets["reserve"].earn(1.0, now, of_whole_period=True)
            self._open.add("reserve")

    def tokens(self, purpose: Fund) -> int:
        own = self._tokens(purpose)
        extra = min(self._tokens("reserve"), _RESERVE_LABELS * own) if purpose == "audit" else 0
        return own + extra

    def spend(self, purpose: Fund, labels: int = 1) -> None:
        for _ in range(labels):
            self._buckets[purpose if self._tokens(purpose) else "reserve"].spend()

    def room(self, now: float) -> int:
        """Return how many more audit requests this period may publish, whenever they were paid."""
        audit = self._config.audit
        return max(math.ceil(audit.budget.amount if audit else 0) - self._published(now)[1], 0)

    def may_publish(self, labels: int, now: float) -> bool:
        """Whether so many prepaid requests fit in the working hours and in this period."""
        is_working = self._config.labellers.working(now, now + self._config.round)
        # The budget may have been lowered since they were paid for.
        return bool(is_working) and (labels <= self.room(now) or not self._published(now)[1])

    def count_published(self, labels: int, now: float) -> None:
        start, published = self._published(now)
        self._accounts["audit"].published = start, published + labels

    def from_reserve(self, labels: int) -> int:
        """Return how many of so many audit labels the reserve would pay for."""
        return max(labels - self._tokens("audit"), 0)

    def refund(self, labels: int) -> None:
        """Leave prepaid audit labels that needed no request out of the total."""
        self._accounts["audit"].requests_total -= labels

    def close(self, purpose: Fund) -> None:
        """Note that all that waited has had its chance, if this round could give it one."""
        if purpose in self._open:
            self._buckets[purpose].close()

    def waited(self, purpose: Purpose) -> float:
        """Return the time since then."""
        return self._accounts.get(purpose, Account()).waited_rounds * self._config.round

    def left(self, fund: Fund, now: float) -> int:
        return self._buckets[fund].left(now)

    def requests_total(self, purpose: Fund) -> int:
        funds: tuple[Fund, ...] = ("audit", "reserve") if purpose == "audit" else (purpose,)
        return sum(self._accounts.get(fund, Account()).requests_total for fund in funds)

    def charge(self, purpose: Purpose, issued_at: float, now: float) -> None:
        """Account for a request that was published but lost from the state."""
        if purpose in self._buckets:
            is_over = purpose == "audit" and not self.left("audit", now)
            fund: Fund = "reserve" if is_over and "reserve" in self._buckets else purpose
            self._buckets[fund].charge(issued_at, now)

    def follow_jump(self, now: float, before: Mapping[Fund, Account]) -> None:
        for fund, bucket in self._buckets.items():
            bucket.follow_jump(now, before.get(fund))

    def _published(self, now: float) -> tuple[float, int]:
        audit, (start, published) = self._config.audit, self._accounts["audit"].published
        current = period_start((audit and audit.budget.period) or self._config.round, now)
        return current, published if math.isclose(start, current, rel_tol=0, abs_tol=1e-4) else 0

    def _tokens(self, fund: Fund) -> int:
        return self._buckets[fund].tokens if fund in self._open else 0

    def _time_share(self, fund: Fund, now: float) -> tuple[float, float]:
        """Return the wait's share of the time, and the time to the period's last working round."""
        bucket, length = self._buckets[fund], self._config.round
        shifts = self._config.labellers.working(now, bucket.period_end(now))
        rounds = max(math.ceil((shifts[-1][1] - now) / length) - 1, 0) if shifts else 0
        waited = bucket.account.waited_rounds
        return waited / (waited + rounds), rounds * length


def budgets_of(config: ModelConfig) -> dict[Fund, Budget]:
    budgets: dict[Fund, Budget] = {}
    if config.audit:
        budgets["audit"] = config.audit.budget
    if config.audit and config.audit.reserve and config.audit.reserve.amount:
        budgets["reserve"] = config.audit.reserve
    if config.proxy:
        budgets["proxy"] = config.proxy.budget
    if config.verify:
        budgets["verify"] = config.verify.budget
    if config.compare and config.compare.budget.amount:
        budgets["compare"] = config.compare.budget
    return budgets
