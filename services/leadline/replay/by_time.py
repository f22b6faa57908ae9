"""Replays a log on its own timestamps, with a report at each full hour."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from statistics import fmean
from typing import NamedTuple

from more_itertools import peekable

from leadline.config import ModelConfig
from leadline.config.values import HOUR
from leadline.connectors.logs import Example
from leadline.monitor.report.schema.report import Report
from leadline.replay.extras import Extras, comparison_fields
from leadline.replay.simulation import Simulation, Traffic
from leadline.replay.vendors import SimulatedVendor


class HourlyReport(NamedTuple):
    """These are the fields of ``leadline replay --by-time --json``."""

    time: float
    covers_until: float | None
    true_error: float | None
    error: float | None
    lower: float | None
    upper: float | None
    audit: float | None
    breached: bool | None
    health: str
    extras: Extras
    outcome_covers_until: float | None = None
    outcome_true_error: float | None = None
    outcome_error: float | None = None
    outcome_lower: float | None = None
    outcome_upper: float | None = None


class TimedRun(NamedTuple):
    seed: int
    requests: int
    labels_used: int
    """The requests whose label entered an estimate, once the last had come back."""
    reports: list[HourlyReport]
    report: Report
    """The final report, with its breakdown."""


class TimedTraffic(Traffic):
    """A round whose examples keep their own timestamps."""

    def dated(self, start: float, length: float) -> Sequence[Example]:
        return self.examples


def timed_rounds(examples: Iterable[Example], start: float, length: float) -> Iterator[Traffic]:
    """Cut examples that are in the order of time into rounds, with the empty ones too."""
    remaining = peekable(examples)
    for number in count(1):
        if not remaining:
            return
        taken = []
        while remaining and remaining.peek().record.timestamp < start + number * length:
            taken.append(next(remaining))
        yield TimedTraffic(taken)


def run_by_time(
    rounds: Iterable[Traffic],
    start: float,
    config: ModelConfig,
    vendor: SimulatedVendor,
    seeds: Sequence[int],
    reference: Sequence[Example] = (),
) -> list[TimedRun]:
    """Run each seed. The runs advance together, so the log is read once."""
    running = {
        seed: Simulation(config, seed, start=start, vendor=vendor, reference=reference)
        for seed in seeds
    }
    reports: dict[int, list[HourlyReport]] = {seed: [] for seed in seeds}
    for traffic in rounds:
        for seed, simulation in running.items():
            hour = simulation.now // HOUR
            simulation.advance(traffic)
            if simulation.now // HOUR > hour:
                reports[seed].append(hourly_report(simulation))
    finals = [one.monitor.report(one.now) for one in running.values()]
    return [
        TimedRun(seed, one.requests, one.finish(), reports[seed], final)
        for (seed, one), final in zip(running.items(), finals, strict=True)
    ]


def hourly_report(simulation: Simulation) -> HourlyReport:
    report = simulation.monitor.report(simulation.now, "health")
    end = report.covers_until
    estimates = report.error, report.lower, report.upper, report.audit
    truth = None if end is None else simulation.true_error(end)
    states = report.breached, report.health, comparison_fields(report, simulation.true_difference)
    hourly = HourlyReport(simulation.now, end, truth, *estimates, *states)
    if not (report.outcomes and report.outcomes.error and (end := report.outcomes.covers_until)):
        return hourly
    return hourly._replace(
        outcome_covers_until=end,
        outcome_true_error=simulation.true_error(end),
        outcome_error=report.outcomes.error.value,
        outcome_lower=report.outcomes.error.lower,
        outcome_upper=report.outcomes.error.upper,
    )


class TimedSummary(NamedTuple):
    """Over all runs. Accuracy is judged on full windows, or on all if none is full."""

    requests: float
    labels_used: float | None
    """As a share of the requests."""
    with_estimate: float | None
    """The share of the hours from the first estimate on."""
    lag: float | None
    """The mean seconds by which ``covers_until`` trails the report."""
    miss: float | None
    half_width: float | None
    coverage: float | None


def summarise_by_time(runs: Sequence[TimedRun], full_from: float) -> TimedSummary:
    """``full_from`` is the end of the first window that the log fills."""
    started: list[HourlyReport] = []
    for run in runs:
        first = next((one.time for one in run.reports if one.error is not None), math.inf)
        started += [one for one in run.reports if one.time >= first]
    full = [one for one in started if (one.covers_until or 0) >= full_from] or started
    judged = [(one.true_error, one) for one in full if one.true_error is not None]
    intervals = [
        (truth, one.lower, one.upper)
        for truth, one in judged
        if one.lower is not None and one.upper is not None
    ]
    squared = _mean([(one.error - truth) ** 2 for truth, one in judged if one.error is not None])
    requests = sum(run.requests for run in runs)
    return TimedSummary(
        requests=requests / len(runs),
        labels_used=sum(run.labels_used for run in runs) / requests if requests else None,
        with_estimate=_mean([one.error is not None for one in started]),
        lag=_mean([one.time - one.covers_until for one in started if one.covers_until]),
        miss=None if squared is None else squared**0.5,
        half_width=_mean([(upper - lower) / 2 for _, lower, upper in intervals]),
        coverage=_mean([lower <= truth <= upper for truth, lower, upper in intervals]),
    )


def _mean(values: Sequence[float]) -> float | None:
    return fmean(values) if values else None
