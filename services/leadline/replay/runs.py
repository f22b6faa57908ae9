"""Several runs over one pass of a log, and how they compare with the truth."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate
from statistics import fmean, median
from typing import NamedTuple

from leadline.config import ModelConfig
from leadline.connectors.logs import Example
from leadline.monitor.report.schema.report import Report
from leadline.replay.alarms import AlarmRecord, Point, judge_alarms
from leadline.replay.extras import Extras, detail_for, extras_of
from leadline.replay.simulation import Round, Simulation, Traffic, count_mistakes


class Entry(NamedTuple):
    """One round's results. These are the fields of ``leadline replay --json``."""

    round: int
    true_error: float | None
    error: float | None
    lower: float | None
    upper: float | None
    audit: float | None
    confidence: float | None
    breached: bool | None
    audit_labels: int
    verify_labels: int
    verified_positives: int
    proxy_labels: int
    extras: Extras

    @classmethod
    def of(cls, end: Round, extras: Extras) -> "Entry":
        report = end.report
        estimates = report.error, report.lower, report.upper, report.audit, report.confidence
        counts = end.audit_labels, end.verify_labels, end.verified_positives, end.proxy_labels
        return cls(end.number, end.true_error, *estimates, report.breached, *counts, extras)


class Run(NamedTuple):
    config: ModelConfig
    seed: int
    rounds: list[Entry]
    report: Report
    """The final report, with its breakdown."""
    truth: Sequence[tuple[int, int]] = ()
    """Each round's rows and mistakes."""

    @property
    def window(self) -> int:
        return round(self.config.window / self.config.round)

    @property
    def alarms(self) -> AlarmRecord:
        if self.config.error_limit is None:
            return AlarmRecord([], [])
        own = (mistakes / rows if rows else None for rows, mistakes in self.truth)
        points = [
            Point(one.round, one.true_error, one.breached, next(own, None)) for one in self.rounds
        ]
        return judge_alarms(points, self.config.error_limit, self.window)


def run_all(
    rounds: Iterable[Traffic],
    configs: Sequence[ModelConfig],
    seeds: Sequence[int],
    reference: Sequence[Example] = (),
    metrics: Sequence[str] = (),
) -> list[list[Run]]:
    """Run each configuration with each seed. The runs advance together, so the log is read once."""

    def start(config: ModelConfig, seed: int) -> Simulation:
        detail = detail_for(config, metrics)
        return Simulation(config, seed, reference=reference, detail=detail)

    running = [[(seed, start(config, seed), list[Entry]()) for seed in seeds] for config in configs]
    truth = []
    for traffic in rounds:
        truth.append((len(traffic.examples), count_mistakes(traffic.examples)))
        for runs in running:
            for _, simulation, entries in runs:
                end = simulation.step(traffic)
                entries.append(Entry.of(end, extras_of(end, simulation.monitor.config, metrics)))
    return [
        [
            Run(config, seed, entries, one.monitor.report(one.now), truth)
            for seed, one, entries in runs
        ]
        for config, runs in zip(configs, running, strict=True)
    ]


class Summary(NamedTuple):
    """Means over runs. Accuracy is judged on full windows, or on the last if none is full."""

    miss: float | None
    """The root mean square distance of the headline estimate from the truth."""
    audit_miss: float | None
    confidence_miss: float | None
    random_miss: float | None
    """What the mean of a uniform sample with the audit's labels is expected to miss by."""
    windows: float
    """How many windows that do not overlap these rest on, in all runs together."""
    half_width: float | None
    coverage: float | None
    audit_labels: float
    verify_labels: float
    verified_positives: float
    alarms: AlarmRecord
    """Of all runs together."""

    @property
    def first_alarm(self) -> float | None:
        """The median round in which a breach raised its first alarm."""
        starts = [one.alarm.start for one in self.alarms.breaches if one.alarm]
        return median(starts) if starts else None

    @property
    def verification_yield(self) -> float | None:
        return self.verified_positives / self.verify_labels if self.verify_labels else None


def summarise(runs: Sequence[Run]) -> Summary:
    first_full = min(runs[0].window, len(runs[0].rounds))
    judged = [
        (entry.true_error, entry)
        for run in runs
        for entry in run.rounds[first_full - 1 :]
        if entry.true_error is not None
    ]
    intervals = [
        (truth, entry.lower, entry.upper)
        for truth, entry in judged
        if entry.lower is not None and entry.upper is not None
    ]
    variances = [one for run in runs for one in _uniform_variances(run, first_full)]

    def miss(field: str) -> float | None:
        pairs = ((truth, getattr(entry, field)) for truth, entry in judged)
        squared = _mean([(value - truth) ** 2 for truth, value in pairs if value is not None])
        return None if squared is None else squared**0.5

    def total(field: str) -> float:
        return fmean(sum(getattr(entry, field) for entry in run.rounds) for run in runs)

    return Summary(
        miss=miss("error"),
        audit_miss=miss("audit"),
        confidence_miss=miss("confidence"),
        random_miss=fmean(variances) ** 0.5 if variances else None,
        windows=len(runs) * len(runs[0].rounds) / runs[0].window,
        half_width=_mean([(upper - lower) / 2 for _, lower, upper in intervals]),
        coverage=_mean([lower <= truth <= upper for truth, lower, upper in intervals]),
        audit_labels=total("audit_labels"),
        verify_labels=total("verify_labels"),
        verified_positives=total("verified_positives"),
        alarms=AlarmRecord.pooled([run.alarms for run in runs]),
    )


def _uniform_variances(run: Run, first_round: int) -> Iterator[float]:
    """Yield, for each window, the variance of the mean of as many labels drawn uniformly."""
    labels = [0, *accumulate(entry.audit_labels for entry in run.rounds)]
    rows = [0, *accumulate(rows for rows, _ in run.truth)]
    for end in range(first_round, len(rows)):
        start, entry = max(end - run.window, 0), run.rounds[end - 1]
        drawn, among = labels[end] - labels[start], rows[end] - rows[start]
        if drawn and entry.error is not None and (truth := entry.true_error) is not None:
            yield truth * (1 - truth) / drawn * max(among - drawn, 0) / max(among - 1, 1)


def _mean(values: Sequence[float]) -> float | None:
    return fmean(values) if values else None
