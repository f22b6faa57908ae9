"""Builds a model's report from its monitor's state."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean, median
from typing import NamedTuple

from leadline.config import ModelConfig
from leadline.monitor.audit.sample import Stratum
from leadline.monitor.audit.timeline import Timeline
from leadline.monitor.audit.window import Window
from leadline.monitor.labels.latency import Latencies
from leadline.monitor.labels.ledger import Ledger
from leadline.monitor.labels.tasks import LabelTask
from leadline.monitor.metrics import estimate_all
from leadline.monitor.report.breakdown import check_limits, failing_regions, nest
from leadline.monitor.report.schema import Labeller, Purpose, Report, Spending, Trend, TrendPoint
from leadline.monitor.report.window_sample import WindowSample
from leadline.monitor.sampling.budget import TokenBucket, budgets_of
from leadline.monitor.sampling.pool import RoundCounts
from leadline.monitor.state.stored import ModelCounters
from leadline.records import PredictionRecord
from leadline.stats.estimators.evidence import audit_estimate, combine
from leadline.stats.estimators.headline import headline

_FRESH_ROUNDS = 3
_FRESH_SECONDS = 60.0
"""Longer than another selector takes to step in."""
_LABELLERS = 20
_TREND_POINTS = 360
_TREND_WINDOWS = 6


class ReportInputs(NamedTuple):
    counters: ModelCounters
    ledger: Ledger
    window: Window
    timeline: Timeline
    latencies: Latencies
    buckets: Mapping[Purpose, TokenBucket]
    recent: Sequence[PredictionRecord]
    """A uniform sample of recent traffic."""


def write_report(
    model: str, config: ModelConfig, inputs: ReportInputs, now: float, *, breakdown: bool
) -> Report:
    counters, timeline = inputs.counters, inputs.timeline
    strata, edge = inputs.window.strata(now), inputs.window.edge(now)
    tasks = [task for task in inputs.ledger.active.values() if task.touched_at > edge]
    counts = RoundCounts.total(one.counts for one in strata)
    finds = [found for task in tasks if (found := task.found) is not None]
    latency_median, latency_p95 = inputs.latencies.quantiles()
    report = Report(
        model=model,
        updated_at=now,
        fresh_until=now + max(_FRESH_ROUNDS * config.round, _FRESH_SECONDS),
        confidence=counts.mean_model_error_prob if counts.scored else None,
        error_limit=config.error_limit,
        verification_yield=fmean(finds) if finds else None,
        window_predictions=counts.predictions,
        predictions_total=counters.predictions_total,
        resent_predictions_total=counters.resent_predictions_total,
        verified_positives_total=counters.verified_positives_total,
        state_losses_total=counters.state_losses_total,
        clock_steps_back_total=counters.clock.steps_back_total,
        labels_total=counters.labels_total,
        spending=_spending(config, inputs, tasks, now),
        response_rate=_response_rate(tasks, now - inputs.latencies.wait_cutoff(math.inf)),
        label_latency_median=latency_median,
        label_latency_p95=latency_p95,
        started_at=counters.started_at,
        last_prediction_at=counters.last_prediction_at,
        last_round_at=counters.last_round_at,
        last_label_at=counters.last_label_at,
        evidence_at=timeline.evidence_at,
        waiting_since=counters.waiting_since,
        clock_stepped_back_at=counters.clock.stepped_back_at,
        clock_stepped_back_by=counters.clock.stepped_back_by,
    )
    if config.audit:
        _add_error(report, inputs, strata, randomised=config.audit.strategy != "straddle")
    if breakdown:
        report.labellers = _labellers(tasks)
    if breakdown and report.audit is not None:
        _add_breakdown(report, config, inputs, strata)
        if config.verify:
            unrequested = (t for t in inputs.ledger.unrequested.values() if t.touched_at > edge)
            _add_verification_baseline(report, config, [*tasks, *unrequested])
    return report


def extend_trend(trend: Trend, report: Report, config: ModelConfig) -> bool:
    """Add the report to the trend, unless the last point is too recent. True if it was added."""
    spacing = max(config.window * _TREND_WINDOWS / _TREND_POINTS, config.round)
    if trend.points and trend.points[-1].time // spacing == report.updated_at // spacing:
        return False
    shared = report.model_dump(include=set(TrendPoint.model_fields))
    trend.points = [*trend.points, TrendPoint(time=report.updated_at, **shared)][-_TREND_POINTS:]
    return True


def _add_error(
    report: Report, inputs: ReportInputs, strata: Sequence[Stratum], *, randomised: bool
) -> None:
    window, timeline, now = inputs.window, inputs.timeline, report.updated_at
    report.level_set = _level_set(timeline, window.edge(now))
    evidence = window.evidence(strata, randomised=randomised)
    estimate = audit_estimate(evidence, report.window_predictions)
    if not randomised:
        if estimate:
            report.error = report.level_set = min(max(estimate.value, 0.0), 1.0)
        return
    alarms = timeline.alarms
    if report.error_limit is not None:
        report.breached = alarms.error.firing
    if report.confidence is not None:
        report.contradicted = alarms.contradiction.firing
    if estimate:
        report.audit, report.lower, report.upper = estimate.value, estimate.lower, estimate.upper
        report.error = headline(window.bins(now), estimate)
        # Early answers flatter, so they may raise the interval's upper end and do nothing else.
        early = timeline.early_evidence(now)
        if early.answered:
            so_far = audit_estimate(combine([evidence, early]), report.window_predictions)
            assert so_far is not None
            report.upper = max(estimate.upper, so_far.upper)


def _add_breakdown(
    report: Report, config: ModelConfig, inputs: ReportInputs, strata: Sequence[Stratum]
) -> None:
    sample = WindowSample.of(config, inputs.window, strata)
    if sample is None:
        return
    report.estimates = estimate_all(sample)
    report.breakdown = serving = nest(config, report.estimates)
    restarts = [one.end for one in inputs.timeline.rounds.values() if one.restart]
    since = [one for one in strata if one.bounds[0] > max(restarts, default=0) - config.round / 2]
    if config.limits and len(since) < len(strata):
        newer = WindowSample.of(config, inputs.window, since)
        serving = nest(config, estimate_all(newer) if newer else ())
    report.breakdown.limits = check_limits(config, serving)
    report.breakdown.regions = failing_regions(sample, inputs.ledger, inputs.recent)


def _add_verification_baseline(
    report: Report, config: ModelConfig, tasks: Sequence[LabelTask]
) -> None:
    target, baseline = config.verify_target, report.error
    known = sum(bool(task.wrong) for task in tasks)
    if target is not None:
        of_target = report.breakdown.classes.get(config.classes[target])
        baseline = of_target.prevalence.value if of_target and of_target.prevalence else None
        known = sum(task.label == target for task in tasks)
    if baseline is not None:
        report.breakdown.verification_baseline = baseline
        report.breakdown.unverified_positives = max(baseline * report.window_predictions - known, 0)


def _level_set(timeline: Timeline, edge: float) -> float | None:
    rounds = [one for one in timeline.rounds.values() if one.end > edge]
    shares = [
        (one.level_set, one.counts.predictions) for one in rounds if one.level_set is not None
    ]
    return fmean(*zip(*shares, strict=True)) if shares else None


def _spending(
    config: ModelConfig, inputs: ReportInputs, tasks: Sequence[LabelTask], now: float
) -> dict[Purpose, Spending]:
    spending: dict[Purpose, Spending] = {"audit": Spending(), "verify": Spending()}
    for purpose, account in inputs.counters.accounts.items():
        spending[purpose].requests_total = account.requests_total
    for purpose, budget in budgets_of(config).items():
        spending[purpose].budget = budget.amount
        spending[purpose].budget_left = inputs.buckets[purpose].left(now)
    attempts = [attempt for task in inputs.ledger.active.values() for attempt in task.attempts]
    open_for = [attempt.purpose for attempt in attempts if attempt.is_open]
    labelled_for = [task.purpose for task in tasks if task.label is not None]
    for purpose, entry in spending.items():
        entry.open_requests = open_for.count(purpose)
        entry.window_labels = labelled_for.count(purpose)
    return spending


def _response_rate(tasks: Iterable[LabelTask], overdue_before: float) -> float | None:
    """Return the share of the closed or overdue requests that got a label."""
    answered = [
        attempt.label is not None
        for task in tasks
        for attempt in task.attempts
        if not attempt.is_open or attempt.issued_at < overdue_before
    ]
    return fmean(answered) if answered else None


def _labellers(tasks: Iterable[LabelTask]) -> dict[str, Labeller]:
    latencies: defaultdict[str, list[float]] = defaultdict(list)
    agreements: defaultdict[str, list[bool]] = defaultdict(list)
    for task in tasks:
        answers = [
            (one, attempt.latency or 0.0)
            for attempt in task.attempts
            for one in attempt.annotations
            if one.label is not None and one.source == "human" and attempt.label is not None
        ]
        for own, latency in answers:
            latencies[own.labeller].append(latency)
            agreements[own.labeller] += [a.label == own.label for a, _ in answers if a is not own]
    busiest = sorted(latencies, key=lambda name: -len(latencies[name]))[:_LABELLERS]
    return {
        name or "unnamed": Labeller(
            labels=len(latencies[name]),
            agreement=fmean(agreements[name]) if agreements[name] else None,
            latency=median(latencies[name]),
        )
        for name in busiest
    }
