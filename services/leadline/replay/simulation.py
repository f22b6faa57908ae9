"""Drives one monitor through rounds of labelled items. A label is revealed only on request."""

import heapq
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, repeat
from typing import NamedTuple

import numpy as np

from leadline.config import ModelConfig
from leadline.connectors.logs import Example
from leadline.events.request_ids import prediction_part
from leadline.monitor.labels.ledger import OutboxEntry
from leadline.monitor.monitor import Monitor
from leadline.monitor.report.schema import Purpose, Report
from leadline.records import LabelEvent

START = 1_767_225_600.0
"""Where the simulated clock starts: at midnight, so that a daily budget starts with it."""


@dataclass(frozen=True)
class SimulatedVendor:
    """Who answers the requests. The default answers every one, at once and correctly."""

    delay: Callable[[Example, np.random.Generator], float] | None = None
    """The seconds that an answer takes."""
    loss: float = 0.0
    """The chance that a request is never answered."""
    noise: float = 0.0
    """The chance that an answer is some other class."""

    def answer(
        self, example: Example, class_count: int, rng: np.random.Generator
    ) -> tuple[float, int] | None:
        """The delay and the label; None if the request is lost."""
        if rng.random() < self.loss:
            return None
        label = example.label
        if rng.random() < self.noise:
            label = (label + int(rng.integers(1, class_count))) % class_count
        return self.delay(example, rng) if self.delay else 0.0, label


class Traffic:
    """One round's examples. Any number of simulations can share it."""

    def __init__(self, examples: Sequence[Example]) -> None:
        self.examples = examples
        self.mistakes = sum(example.wrong for example in examples)

    def dated(self, start: float, length: float) -> dict[float, Example]:
        """Spread the examples over a simulated round, in order, and return them by their times."""
        spacing = length / max(len(self.examples), 1)
        return {start + (row + 0.5) * spacing: one for row, one in enumerate(self.examples)}


class _Past(NamedTuple):
    """What is kept of a round: its counts, and the examples that can still be asked about."""

    predictions: int
    mistakes: int
    pooled: dict[str, Example]
    """By prediction key."""


class Round(NamedTuple):
    """The end of a round. The truth and the report cover the window, and counts this round."""

    number: int
    true_error: float | None
    report: Report
    requests: Sequence[OutboxEntry]
    audit_labels: int
    verify_labels: int
    verified_positives: int


class Simulation:
    """One seed's run. ``reference`` is a warm start; ``breakdown`` asks for the costlier report."""

    def __init__(
        self,
        config: ModelConfig,
        seed: int = 0,
        *,
        vendor: SimulatedVendor | None = None,
        reference: Sequence[Example] = (),
        breakdown: bool = False,
    ) -> None:
        monitor_rng, self._vendor_rng = np.random.default_rng(seed).spawn(2)
        self.monitor = Monitor("replay", config, monitor_rng, START, pool_key=str(seed))
        if reference:
            self.monitor.warm_start(
                [one.record for one in reference], [one.label for one in reference]
            )
        self.now = START
        self._config = config
        self._vendor = vendor or SimulatedVendor()
        self._breakdown = breakdown
        self._rounds = 0
        self._window_rounds = max(round(config.window / config.round), 1)
        self._recent: deque[_Past] = deque()
        self._unaudited_rounds = 0
        self._disputable: dict[str, Example] = {}
        self._due: list[tuple[float, str, Purpose, int]] = []

    def step(self, traffic: Traffic) -> Round:
        """Run a round and report on it."""
        found_before = self.monitor.counters.verified_positives_total
        requests, labels = self.advance(traffic)
        report = self.monitor.report(self.now, breakdown=self._breakdown)
        counts = labels["audit"], labels["verify"], report.verified_positives_total - found_before
        return Round(self._rounds, self._true_error(), report, requests, *counts)

    def advance(self, traffic: Traffic) -> tuple[list[OutboxEntry], Counter[Purpose]]:
        """Run a round without the cost of a report. Returns its requests, and its labels."""
        self._rounds += 1
        self.now = START + self._rounds * self._config.round
        dated = traffic.dated(self.now - self._config.round, self._config.round)
        records = [one.record._replace(timestamp=at, stamped=True) for at, one in dated.items()]
        pool = self.monitor.pool_rule.pool(records)
        pooled = {one.key: dated[one.record.timestamp] for one in (*pool.uniform, *pool.top)}
        self._recent.appendleft(_Past(len(dated), traffic.mistakes, pooled))

        labels = self._deliver()
        requests = self.monitor.close_round(pool, self.now)
        for request in requests:
            self._ask(request)
        labels += self._deliver()
        self._forget(requests)
        return requests, labels

    def _ask(self, request: OutboxEntry) -> None:
        key = prediction_part(request.request_id.split(":")[1])
        example = self._disputable.get(key) or next(
            past.pooled[key] for past in self._recent if key in past.pooled
        )
        if self._config.second_opinions:
            self._disputable[key] = example
        if answer := self._vendor.answer(example, len(self._config.classes), self._vendor_rng):
            delay, label = answer
            heapq.heappush(
                self._due, (self.now + delay, request.request_id, request.purpose, label)
            )

    def _forget(self, requests: Sequence[OutboxEntry]) -> None:
        """The monitor can still ask about the window, and about all since its last audit."""
        waiting = self._config.audit and not any(request.purpose == "audit" for request in requests)
        self._unaudited_rounds = self._unaudited_rounds + 1 if waiting else 0
        while len(self._recent) > max(self._window_rounds, self._unaudited_rounds):
            self._recent.pop()

    def _deliver(self) -> Counter[Purpose]:
        delivered: Counter[Purpose] = Counter()
        while self._due and self._due[0][0] <= self.now:
            time, request_id, purpose, label = heapq.heappop(self._due)
            self.monitor.receive([LabelEvent(label, time, "simulated", request_id)], time)
            delivered[purpose] += 1
        return delivered

    def _true_error(self) -> float | None:
        window = list(islice(self._recent, self._window_rounds))
        predictions = sum(past.predictions for past in window)
        return sum(past.mistakes for past in window) / predictions if predictions else None


def in_rounds(examples: Iterable[Example], sizes: int | Iterable[int]) -> Iterator[Traffic]:
    """Cut ``examples`` into rounds of one size, or of each size in turn. A size may be 0."""
    remaining = iter(examples)
    for size in repeat(sizes) if isinstance(sizes, int) else sizes:
        taken = list(islice(remaining, size))
        if size and not taken:
            return
        yield Traffic(taken)
