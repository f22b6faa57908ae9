"""Builds a model's report from its monitor's state."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain
from statistics import fmean, median
from typing import Literal, NamedTuple, get_args

import numpy as np

from leadline.config import ModelConfig
from leadline.config.values import DAY
from leadline.monitor.audit.sample import Stratum
from leadline.monitor.audit.timeline import Timeline
from leadline.monitor.audit.window import Window
from leadline.monitor.labels.latency import Latencies
from leadline.monitor.labels.ledger import Ledger
from leadline.monitor.labels.screening import Screening
from leadline.monitor.labels.summaries import LabellerAnswer, Summaries
from leadline.monitor.labels.tasks import Attempt
from leadline.monitor.report.breakdown import check_limits, nest
from leadline.monitor.report.data_warnings import data_warnings
from leadline.monitor.report.estimates import WindowEstimator
from leadline.monitor.report.health import add_health, traffic_has_ended
from leadline.monitor.report.known import Known
from leadline.monitor.report.proxy import proxy_report
from leadline.monitor.report.regions import FailingRegions
from leadline.monitor.report.schema.breakdown import Breakdown
from leadline.monitor.report.schema.comparison import ComparisonReport
from leadline.monitor.report.schema.history import Trend, TrendPoint
from leadline.monitor.report.schema.report import (
    PURPOSES,
    Labeller,
    OutcomeReport,
    ProxyReport,
    Purpose,
    Report,
    Spending,
)
from leadline.monitor.report.verification import add_sorted_baseline, add_verification
from leadline.monitor.report.window_sample import WindowSample
from leadline.monitor.sampling.budget import Budgets, budgets_of
from leadline.monitor.sampling.pool import RoundCounts
from leadline.monitor.sampling.sorted_queue import SortedQueue
from leadline.monitor.state.stored import ModelCounters
from leadline.records import PredictionRecord
from leadline.segments import segment_value
from leadline.stats.estimators.evidence import audit_estimate
from leadline.stats.estimators.headline import headline

_FRESH_ROUNDS = 3
_FRESH_SECONDS = 60.0
"""Longer than another selector takes to step in."""
_YEAR = 365 * DAY
_LABELLERS = 20
_TREND_POINTS = 360
_TREND_WINDOWS = 6
_YOUNG_POINTS = 60

Detail = Literal["error", "health", "breakdown"]
"""How far a report goes. Each takes longer, and adds to the one before it: first the estimates of
the error and the alarms, then the labelling and the health, and last every other metric."""


class ReportInputs(NamedTuple):
    counters: ModelCounters
    ledger: Ledger
    window: Window
    timeline: Timeline
    latencies: Latencies
    budgets: Budgets
    recent: Sequence[PredictionRecord]
    """A uniform sample of recent traffic."""
    estimator: WindowEstimator
    regions: FailingRegions
    screening: Screening
    sorted_queue: SortedQueue
    outcomes: OutcomeReport | None
    comparison: ComparisonReport | None


def write_report(
    model: str, config: ModelConfig, inputs: ReportInputs, now: float, detail: Detail
) -> Report:
    counters, timeline = inputs.counters, inputs.timeline
    counts = RoundCounts.total(one.counts for one in inputs.window.strata(now))
    report = Report(
        model=model,
        breakdown=Breakdown(),
        updated_at=now,
        fresh_until=now + max(_FRESH_ROUNDS * config.round, _FRESH_SECONDS),
        confidence=counts.mean_model_error_prob if counts.scored else None,
        error_limit=config.error_limit,
        comparison=inputs.comparison,
        window_predictions=counts.predictions,
        predictions_total=counters.predictions_total,
        resent_predictions_total=counters.resent_predictions_total,
        verified_positives_total=counters.verified_positives_total,
        state_losses_total=counters.state_losses_total,
        clock_steps_back_total=counters.clock.steps_back_total,
        labels_total=counters.labels_total,
        started_at=counters.started_at,
        last_prediction_at=counters.last_prediction_at,
        last_round_at=counters.last_round_at,
        last_label_at=counters.last_label_at,
        evidence_at=timeline.evidence_at,
        waiting_since=counters.waiting_since,
        clock_stepped_back_at=counters.clock.stepped_back_at,
        clock_stepped_back_by=counters.clock.stepped_back_by,
    )
    end = timeline.covers_until(now) or now
    strata = inputs.window.strata(end)
    known = _add_error(report, config, inputs, strata, end) if config.audit else None
    if report.error is not None:
        report.covers_until = end
    if last := counters.last_prediction_at:
        report.silence_is_usual = counters.traffic.was_as_quiet(last, now)
    is_estimated = detail == "breakdown" and report.audit is not None
    sample = _add_breakdown(report, inputs, strata, known) if is_estimated else None
    if config.has_random_audit:
        report.breakdown.limits = check_limits(config, timeline.alarms, report.breakdown)
    if inputs.outcomes:
        _add_outcomes(report, config, inputs.outcomes, timeline)
    if traffic_has_ended(report, config):
        _withhold_alarms(report)
    if report.breached or any(one.breached for one in report.breakdown.limits):
        report.breached_since = timeline.alarms.breached_since
    if detail != "error":
        _add_labelling(report, config, inputs, sample, detail)
        add_health(report, config)
    return report


def trend_spacing(config: ModelConfig) -> float:
    """Return the time between the points of a full trend."""
    return max(config.window * _TREND_WINDOWS / _TREND_POINTS, config.round)


def extend_trend(trend: Trend, report: Report, config: ModelConfig) -> bool:
    """Add the report to the trend, unless the last point is too recent. True if it was added."""
    age = report.updated_at - trend.points[0].time if trend.points else 0
    # A young trend is drawn as wide as a full one, so it needs its points closer together.
    young_spacing = config.round * 2 ** int(age / config.round // _YOUNG_POINTS).bit_length()
    spacing = min(young_spacing, trend_spacing(config))
    if trend.points and trend.points[-1].time // spacing == report.updated_at // spacing:
        return False
    trend.points = [*trend.points, trend_point(report, report.updated_at)][-_TREND_POINTS:]
    return True


def trend_point(report: Report, time: float) -> TrendPoint:
    """An estimate that stands still for want of traffic or labels leaves a gap."""
    shared = report.model_dump(include=set(TrendPoint.model_fields))
    if "silent" in report.conditions:
        shared["confidence"] = None
    if report.conditions.keys() & {"silent", "stalled"}:
        shared |= dict.fromkeys(("error", "lower", "upper"))
    return TrendPoint(time=time, **shared)


def _add_error(
    report: Report, config: ModelConfig, inputs: ReportInputs, strata: Sequence[Stratum], end: float
) -> Known | None:
    """Add the estimates and alarms of the error. Return the known labels, if they were of use."""
    window, timeline = inputs.window, inputs.timeline
    randomised = config.has_random_audit
    report.level_set = timeline.level_set(window.edge(end))
    evidence = window.evidence(strata, randomised=randomised)
    report.estimate_labels = round(evidence.answered)
    estimate = audit_estimate(evidence, sum(one.counts_by(end).predictions for one in strata))
    if not randomised:
        if estimate:
            report.error = report.level_set = min(max(estimate.value, 0.0), 1.0)
        return None
    alarms = timeline.alarms
    if report.error_limit is not None:
        report.breached = alarms.error.firing
    if report.confidence is not None:
        report.contradicted = alarms.contradiction.firing
        report.gap_widened = alarms.gap.alarm.firing
    if estimate is None:
        return None
    is_exact = estimate.lower == estimate.upper
    known = None if is_exact else Known.of(inputs.ledger.summaries(), strata, len(config.classes))
    bounded = estimate.within(*known.labels.error) if known else estimate
    # Cutting it would bias it, unless what is left is the truth.
    report.audit = bounded.value if known and known.is_census else estimate.value
    report.lower, report.upper = bounded.lower, bounded.upper
    error = headline(window.bins(end), estimate)
    report.error = min(max(error, bounded.lower), bounded.upper)
    return known


def _add_labelling(
    report: Report,
    config: ModelConfig,
    inputs: ReportInputs,
    sample: WindowSample | None,
    detail: Detail,
) -> None:
    """Add what the window's requests cost, how they were answered, and what they found."""
    counters, now = inputs.counters, report.updated_at
    edge = inputs.window.edge(inputs.latencies.window_end(now, config.longest_lag))
    table = inputs.ledger.summaries()
    every = table.all
    tasks = every.where((every.is_active == 1) & (every.touched_at > edge))
    waiting = table.tasks(every.where((every.is_active == 1) & (every.is_open == 1)))
    open_requests = [(task, one) for task in waiting for one in task.attempts if one.is_open]
    open_for = [one.purpose for _, one in open_requests]
    report.spending = _spending(config, inputs, open_for, tasks, now)
    report.label_latency_median, report.label_latency_p95 = inputs.latencies.quantiles()
    in_window = [one for task, one in open_requests if task.touched_at > edge]
    _add_responses(report, tasks, in_window, inputs.latencies.usual_latency)
    if since := counters.waiting_since:
        report.waited_working_time = config.labellers.working_seconds(max(since, now - _YEAR), now)
    add_verification(report, config, counters, inputs.ledger, tasks, sample, edge)
    if detail == "breakdown":
        report.labellers = _labellers(table.answers(tasks))
        report.proxy = _proxy(config, inputs, tasks, now)
        report.data_warnings = data_warnings(config, inputs.recent, sample, edge)
        add_sorted_baseline(report, config, inputs.sorted_queue, inputs.ledger, tasks, edge)


def _add_breakdown(
    report: Report, inputs: ReportInputs, strata: Sequence[Stratum], known: Known | None
) -> WindowSample | None:
    """Add every metric of the window's sample and its failing regions, and return the sample."""
    sample, report.estimates = inputs.estimator.estimate(strata, known)
    if sample:
        report.breakdown = nest(sample.config, report.estimates)
        report.breakdown.regions = inputs.regions.of(sample, inputs.recent, inputs.counters.round)
        retired = map(segment_value, inputs.counters.rollouts.retired)
        report.retired_versions = [one for one in retired if one in report.breakdown.versions]
    return sample


def _add_outcomes(
    report: Report, config: ModelConfig, outcomes: OutcomeReport, timeline: Timeline
) -> None:
    """With no audit, a limit is breached while the outcomes' whole interval is past it."""
    report.outcomes, report.outcome_error = (
        outcomes,
        outcomes.error.value if outcomes.error else None,
    )
    if config.audit or outcomes.covers_until is None:
        return
    if config.error_limit and outcomes.error:
        report.breached = outcomes.error.lower > config.error_limit
    limits = check_limits(config, timeline.alarms, outcomes.breakdown)
    report.breakdown.limits = [one.model_copy(update={"breached": one.suspect}) for one in limits]


def _withhold_alarms(report: Report) -> None:
    report.breached = None
    for limit in report.breakdown.limits:
        limit.breached = False


def _spending(
    config: ModelConfig,
    inputs: ReportInputs,
    open_for: Sequence[Purpose],
    tasks: Summaries,
    now: float,
) -> dict[Purpose, Spending]:
    budgets = inputs.budgets
    purposes = get_args(Purpose) if config.compare else PURPOSES
    spending = {one: Spending(requests_total=budgets.requests_total(one)) for one in purposes}
    spending["audit"].requests_total -= sum(one.prepaid for one in inputs.timeline.prepaid())
    for fund, budget in budgets_of(config).items():
        amounts = budget.amount, budgets.left(fund, now)
        if fund == "reserve":
            spending["audit"].reserve, spending["audit"].reserve_left = amounts
        elif fund != "proxy":
            spending[fund].budget, spending[fund].budget_left = amounts
    for purpose, entry in spending.items():
        entry.open_requests = open_for.count(purpose)
        entry.window_labels = int(np.count_nonzero(tasks.paid_by(purpose) & (tasks.label >= 0)))
    return spending


def _proxy(
    config: ModelConfig, inputs: ReportInputs, tasks: Summaries, now: float
) -> ProxyReport | None:
    if config.proxy is None:
        return None
    ledger = inputs.ledger
    spending = Spending(
        budget=config.proxy.budget.amount,
        budget_left=inputs.budgets.left("proxy", now),
        requests_total=inputs.budgets.requests_total("proxy"),
        open_requests=sum(bool(one.request_id) for one in inputs.screening.candidates.values()),
    )
    return proxy_report(spending, ledger.summaries().tasks(tasks), ledger.labelled.values())


def _add_responses(
    report: Report, tasks: Summaries, open_requests: Iterable[Attempt], usual_latency: float
) -> None:
    """The rate leaves out the open requests that are not due yet, once it is known which are."""
    report.window_requests = int(tasks.requests.sum())
    report.window_answers = int(tasks.answered_requests.sum())
    due_before = report.updated_at - usual_latency if math.isfinite(usual_latency) else math.inf
    not_due = sum(one.issued_at >= due_before for one in open_requests)
    due = report.window_requests - not_due
    report.response_rate = report.window_answers / due if due else None


def _labellers(answers: Iterable[Iterable[LabellerAnswer]]) -> dict[str, Labeller]:
    latencies: defaultdict[str, list[float]] = defaultdict(list)
    agreements: defaultdict[str, list[bool]] = defaultdict(list)
    for labeller, latency, own in chain.from_iterable(answers):
        latencies[labeller].append(latency)
        if own:
            agreements[labeller] += own
    busiest = sorted(latencies, key=lambda name: (-len(latencies[name]), name))[:_LABELLERS]
    return {
        name or "unnamed": Labeller(
            labels=len(latencies[name]),
            agreement=fmean(agreements[name]) if agreements[name] else None,
            latency=median(latencies[name]),
        )
        for name in busiest
    }
