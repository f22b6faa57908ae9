"""Reads a monitor's books into its report."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean, median
from typing import NamedTuple

from leadline.config import ModelConfig
from leadline.monitor.audit.timeline import Round, Timeline, evidence_of
from leadline.monitor.labels.latency import Latencies
from leadline.monitor.labels.ledger import Ledger
from leadline.monitor.labels.tasks import LabelTask
from leadline.monitor.report.breakdown import write_breakdown
from leadline.monitor.report.schema import Labeller, Purpose, Report, Spending, Trend, TrendPoint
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
    timeline: Timeline
    latencies: Latencies
    buckets: Mapping[Purpose, TokenBucket]
    recent: Sequence[PredictionRecord]
    """A uniform sample of recent traffic."""


def write_report(
    model: str, config: ModelConfig, inputs: ReportInputs, now: float, *, breakdown: bool
) -> Report:
    counters, timeline = inputs.counters, inputs.timeline
    window = timeline.window(now)
    edge = timeline.edge(now)
    tasks = [task for task in inputs.ledger.active.values() if task.touched_at > edge]
    tally = RoundCounts.total(one.tally for one in window)
    finds = [found for task in tasks if (found := task.found) is not None]
    latency_median, latency_p95 = inputs.latencies.quantiles()
    report = Report(
        model=model,
        updated_at=now,
        fresh_until=now + max(_FRESH_ROUNDS * config.round, _FRESH_SECONDS),
        confidence=tally.mean_model_error_prob if tally.scored else None,
        error_limit=config.error_limit,
        verification_yield=fmean(finds) if finds else None,
        window_predictions=tally.predictions,
        predictions_total=counters.predictions_total,
        verified_positives_total=counters.verified_positives_total,
        state_losses_total=counters.state_losses_total,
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
    )
    if config.audit:
        _add_estimates(report, timeline, window, randomised=config.audit.strategy != "straddle")
    if breakdown:
        report.labellers = _labellers(tasks)
    if breakdown and report.audit is not None:
        report.breakdown = write_breakdown(config, inputs.ledger, window, inputs.recent)
        if config.verify:
            _add_what_verification_buys(report, config, tasks)
    return report


def extend_trend(trend: Trend, report: Report, config: ModelConfig) -> bool:
    """Add the report to the trend, unless the last point is too recent. True if it was added."""
    spacing = max(config.window * _TREND_WINDOWS / _TREND_POINTS, config.round)
    if trend.points and trend.points[-1].time // spacing == report.updated_at // spacing:
        return False
    shared = report.model_dump(include=set(TrendPoint.model_fields))
    trend.points = [*trend.points, TrendPoint(time=report.updated_at, **shared)][-_TREND_POINTS:]
    return True


def _add_estimates(
    report: Report, timeline: Timeline, window: Sequence[Round], *, randomised: bool
) -> None:
    report.level_set = _level_set(window)
    evidence = evidence_of(window, randomised=randomised)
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
        report.error = headline(timeline.bins(report.updated_at), estimate)
        # Early answers flatter, so they may raise the interval's upper end and do nothing else.
        early = timeline.early_evidence(window)
        if early.answered:
            so_far = audit_estimate(combine([evidence, early]), report.window_predictions)
            assert so_far is not None
            report.upper = max(estimate.upper, so_far.upper)


def _add_what_verification_buys(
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


def _level_set(window: Sequence[Round]) -> float | None:
    strata = [s for one in window if (s := one.stratum) and not math.isnan(s.level_set)]
    traffic = [stratum.tally.predictions for stratum in strata]
    return fmean([stratum.level_set for stratum in strata], traffic) if strata else None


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
    """Of the requests that are closed or overdue, the share that got a label."""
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
        answered = [attempt for attempt in task.attempts if attempt.label is not None]
        for attempt in answered:
            name = attempt.opinion.labeller if attempt.opinion else ""
            latencies[name].append(attempt.latency or 0.0)
            agreements[name] += [o.label == attempt.label for o in answered if o is not attempt]
    busiest = sorted(latencies, key=lambda name: -len(latencies[name]))[:_LABELLERS]
    return {
        name or "unnamed": Labeller(
            labels=len(latencies[name]),
            agreement=fmean(agreements[name]) if agreements[name] else None,
            latency=median(latencies[name]),
        )
        for name in busiest
    }
