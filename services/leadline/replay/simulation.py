"""Drives one monitor through rounds of labelled items. A label is revealed only on request."""

import heapq
from array import array
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, groupby, islice, repeat
from operator import attrgetter, itemgetter
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from leadline.config import ModelConfig
from leadline.connectors.logs import Example
from leadline.embeddings import load_embedder
from leadline.events.request_ids import prediction_part
from leadline.monitor.labels.ledger import OutboxEntry
from leadline.monitor.monitor import Monitor
from leadline.monitor.report.builder import Detail
from leadline.monitor.report.schema.report import Report
from leadline.records import LabelEvent
from leadline.replay.outcomes import SimulatedOutcomes
from leadline.replay.vendors import Asked, SimulatedVendor
from leadline.replay.versions import SimulatedVersions

START = 1_767_225_600.0
"""Where the simulated clock starts: at midnight, so that a daily budget starts with it."""
_PRUNE_GROWTH = 4
"""The factor by which the stored examples grow before the unneeded ones are pruned."""


class Traffic:
    """One round's examples. Any number of simulations can share it."""

    def __init__(self, examples: Sequence[Example]) -> None:
        self.examples = examples
        self._dates: tuple[float, float] | None = None

    def dated(self, start: float, length: float) -> Sequence[Example]:
        """Spread the examples over a simulated round, in order, unless that is where they are."""
        if self.examples and self._dates != (start, length):
            times = start + (np.arange(len(self.examples)) + 0.5) * (length / len(self.examples))
            self._dates = start, length
            self.examples = [
                Example(
                    replace(one.record, timestamp=time, stamped=True),
                    one.label,
                    one.proxy,
                    one.challenger,
                )
                for one, time in zip(self.examples, times.tolist(), strict=True)
            ]
        return self.examples


class Round(NamedTuple):
    """The end of a round. The truth and the report cover the window, and counts this round."""

    number: int
    true_error: float | None
    report: Report
    requests: Sequence[OutboxEntry]
    audit_labels: int
    verify_labels: int
    verified_positives: int
    proxy_labels: int
    verified_value: float
    true_difference: float | None
    """Between the errors of the challenger and the champion, in the run so far."""


class Simulation:
    """One seed's run. ``reference`` is a warm start; ``detail`` is that of a round's report.

    With no ``vendor``, labels come at once and old ones are forgotten, so that memory is bounded.
    """

    def __init__(
        self,
        config: ModelConfig,
        seed: int = 0,
        *,
        start: float = START,
        vendor: SimulatedVendor | None = None,
        reference: Sequence[Example] = (),
        detail: Detail = "health",
    ) -> None:
        monitor_rng, self._vendor_rng = np.random.default_rng(seed).spawn(2)
        embed = load_embedder(config.text_model)
        self.monitor = Monitor("replay", config, monitor_rng, start, str(seed), embed=embed)
        if reference:
            self.monitor.warm_start(
                [one.record for one in reference], [one.label for one in reference]
            )
        self.now = self._start = start
        self.requests = 0
        self._config = config
        self._vendor = vendor or SimulatedVendor()
        self._keeps_labels = bool(vendor or config.outcomes)
        self._detail = detail
        self._predictions, self._mistakes = array("q", [0]), array("q", [0])
        """Running totals at the end of each round."""
        self._askable: dict[str, Example] = {}
        """By prediction key."""
        self._kept = 0
        self._disputable: dict[str, Example] = {}
        self._due: list[tuple[float, str, str, int]] = []
        self._answered: list[str] = []
        self._outcomes = config.outcomes and SimulatedOutcomes(
            config, config.outcomes, self.monitor, self._vendor_rng
        )
        self._versions = SimulatedVersions(config, config.compare) if config.compare else None

    @property
    def true_difference(self) -> float | None:
        return self._versions.true_difference if self._versions else None

    def step(self, traffic: Traffic) -> Round:
        """Run a round and report on it."""
        counters = self.monitor.counters
        found_before, value_before = counters.verified_positives_total, counters.verified_value
        requests, labels = self.advance(traffic)
        report = self.monitor.report(self.now, self._detail)
        counts = labels["audit"], labels["verify"], report.verified_positives_total - found_before
        truth = self.true_error(report.covers_until or self.now)
        more = labels["proxy"], counters.verified_value - value_before, self.true_difference
        return Round(len(self._predictions) - 1, truth, report, requests, *counts, *more)

    def advance(self, traffic: Traffic) -> tuple[list[OutboxEntry], Counter[str]]:
        """Run a round without the cost of a report. Returns its requests, and its labels."""
        length = self._config.round
        self.now = self._start + len(self._predictions) * length
        served = self._compare(traffic.dated(self.now - length, length))
        self._predictions.append(self._predictions[-1] + len(served))
        self._mistakes.append(self._mistakes[-1] + count_mistakes(served))
        rule, records = self.monitor.pool_rule, [one.record for one in served]
        sizes = self.monitor.pool_sizes(len(records), partial(rule.count_above, records), self.now)
        pool = rule.pool(records, sizes)
        by_record = dict(zip(map(id, records), served, strict=True))
        for one in (*pool.uniform, *pool.top):
            self._askable[one.key] = by_record[id(one.record)]

        if self._outcomes:
            self._outcomes.advance(served, self.now)
        labels = self._deliver(self.now)
        requests = self.monitor.close_round(pool, self.now)
        if to_proxy := [one for one in requests if one.purpose == "proxy"]:
            self.monitor.receive(list(map(self._proxy_answer, to_proxy)), self.now)
            labels["proxy"] += len(to_proxy)
            requests = [one for one in requests if one.purpose != "proxy"]
            requests += self.monitor.finish_draws(self.now)
        for request in requests:
            self._ask(request)
        labels += self._deliver(self.now)
        if len(self._askable) > _PRUNE_GROWTH * self._kept:
            comparison = self.monitor.comparison
            unpaired = comparison.pairs.unpaired.members if comparison else ()
            keys = chain(map(itemgetter(0), self.monitor.held()), unpaired)
            self._askable = {key: kept for key in keys if (kept := self._askable.get(key))}
            self._kept = len(self._askable)
            if not self._keeps_labels:
                self.monitor.discard_archive()
                self._answered.clear()
        return requests, labels

    def true_error(self, end: float) -> float | None:
        """Return the error of the window that ends at ``end``; None if it has no traffic."""
        length = self._config.round
        last = round((end - self._start) / length)
        first = max(last - max(round(self._config.window / length), 1), 0)
        predictions = self._predictions[last] - self._predictions[first]
        return (self._mistakes[last] - self._mistakes[first]) / predictions if predictions else None

    def finish(self) -> int:
        """Let the vendor's last labels come back, and count those that are in an estimate."""
        end = max([self.now + self._config.label_timeout, *(one[0] for one in self._due)])
        self._deliver(end)
        return self.monitor.count_used(self._answered, end + self._config.round)

    def _compare(self, examples: Sequence[Example]) -> Sequence[Example]:
        """Give the comparison its sample, and return the examples that were served."""
        if self._versions is None:
            return examples
        served, batch = self._versions.split(examples, self.now)
        self.monitor.compare(batch, self.now)
        sampled = {id(one.record) for one in batch.predictions}
        self._askable |= {one.record.key(): one for one in served if id(one.record) in sampled}
        return served

    def _proxy_answer(self, request: OutboxEntry) -> LabelEvent:
        label = self._askable[_prediction_of(request)].proxy
        return LabelEvent(label, self.now, "simulated", request.request_id, source="proxy")

    def _ask(self, request: OutboxEntry) -> None:
        self.requests += 1
        key = _prediction_of(request)
        example = self._disputable.get(key) or self._askable[key]
        if self._config.second_opinions:
            self._disputable[key] = example
        asked = Asked(example, self.now, self.now + self._config.label_timeout)
        if answer := self._vendor.answer(asked, len(self._config.classes), self._vendor_rng):
            delay, label = answer
            heapq.heappush(
                self._due, (self.now + delay, request.request_id, request.purpose, label)
            )

    def _deliver(self, until: float) -> Counter[str]:
        delivered: Counter[str] = Counter()
        due = []
        while self._due and self._due[0][0] <= until:
            time, request_id, purpose, label = heapq.heappop(self._due)
            due.append(LabelEvent(label, time, "simulated", request_id))
            self._answered.append(request_id)
            delivered[purpose] += 1
        for time, together in groupby(due, attrgetter("timestamp")):
            self.monitor.receive(list(together), time)
        return delivered


def count_mistakes(examples: Iterable[Example]) -> int:
    return len([one for one in examples if one.record.predicted != one.label])


def _prediction_of(request: OutboxEntry) -> str:
    return prediction_part(request.request_id.split(":")[1])


def in_rounds(examples: Iterable[Example], sizes: int | Iterable[int]) -> Iterator[Traffic]:
    """Cut ``examples`` into rounds of one size, or of each size in turn. A size may be 0."""
    remaining = iter(examples)
    for size in repeat(sizes) if isinstance(sizes, int) else sizes:
        traffic = Traffic(list(islice(remaining, size)))
        if size and not traffic.examples:
            return
        yield traffic
