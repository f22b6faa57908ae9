"""One verdict on a model's health, which every page, command and metric shows."""

from collections.abc import Iterator

from leadline.config import ModelConfig
from leadline.formatting import between, clock, counted, duration, percent
from leadline.monitor.report.schema.report import CONDITIONS, Health, Report
from leadline.monitor.report.schema.values import Interval
from leadline.monitor.sampling.traffic import FEW_PREDICTIONS

_PATIENT_ROUNDS = 10
"""No silence and no wait for labels that is shorter than this is a fault."""
_PATIENT_LATENCIES = 5
"""Times the 95th percentile. Labellers who go home for the night may stay away for a weekend."""
_LABELS_FOR_A_PACE = 5
_FEWEST_LABELS = 20
_WIDEST_INTERVAL = 0.4
"""With fewer labels than that, or an interval this wide, a quiet alarm is no sign of health."""

NO_SCORES = "A limit on the scores is not watched, because no prediction has one."

Verdict = tuple[Health, str]


def add_health(report: Report, config: ModelConfig) -> None:
    """Set the first verdict that holds, and the conditions behind it. "ok" needs evidence."""
    reasons: dict[Health, str] = {}
    for check in (_limits, _inputs, _outcomes, _evidence):
        for health, reason in check(report, config):
            reasons.setdefault(health, reason)
    report.health, report.health_reason = next(iter(reasons.items()))
    report.conditions = {name: reasons[name] for name in CONDITIONS if name in reasons}


def traffic_has_ended(report: Report, config: ModelConfig) -> bool:
    """Whether a whole window has passed with no prediction and no label, against its rhythm.

    The alarms then have nothing to be about.
    """
    last = max(report.last_prediction_at or report.updated_at, report.last_label_at or 0)
    if config.outcomes and not config.audit:
        last += config.outcomes.matures_after
    is_long = report.updated_at - last > max(config.window, _PATIENT_ROUNDS * config.round)
    return is_long and not report.silence_is_usual


def _limits(report: Report, config: ModelConfig) -> Iterator[Verdict]:
    limit, limits = percent(report.error_limit), report.breakdown.limits
    since = f" since {clock(report.breached_since)}" if report.breached_since else ""
    if report.breached:
        yield "alarm", f"The error has been above its limit of {limit}{since}."
    elif one := next((one for one in limits if one.breached), None):
        yield "alarm", f"The {one.subject} has been past its limit of {one.limit:g}{since}."
    elif traffic_has_ended(report, config):
        return
    elif report.error_limit and (report.lower or 0) > report.error_limit and not _rollback(report):
        interval = between(report.lower, report.upper)
        reason = f"The error's whole interval, {interval}, is above its limit of {limit}"
        if report.lower == report.upper:
            reason = f"The error of {percent(report.error)} is above its limit of {limit}"
        yield "suspect", f"{reason}, though the alarm has not fired."
    elif name := _bad_successor(report):
        yield "suspect", f"The error of version {name} is clearly above the limit of {limit}."
    elif one := next((one for one in limits if one.suspect), None):
        reason = f"The whole interval of the {one.subject} is past its limit of {one.limit:g}."
        if retired := report.retired_versions:
            reason += f" The window includes version {retired[-1]}, which has stopped serving."
        yield "suspect", reason


def _inputs(report: Report, config: ModelConfig) -> Iterator[Verdict]:
    if report.last_prediction_at is None:
        yield "silent", "No traffic: no prediction has arrived yet."
    elif _is_silent(report, report.last_prediction_at, config):
        yield "silent", f"No traffic since {clock(report.last_prediction_at)}."
    has_pace = report.labels_total.get("accepted", 0) >= _LABELS_FOR_A_PACE
    patience, pace = config.label_timeout, report.label_latency_p95 if has_pace else None
    if pace is not None:
        patience = min(max(_PATIENT_LATENCIES * pace, _PATIENT_ROUNDS * config.round), patience)
    if report.waiting_since and (report.waited_working_time or 0) > patience:
        reason = f"The labellers have not answered since {clock(report.waiting_since)}."
        if pace is not None:
            reason += f" They usually take up to {duration(max(pace, 1))}."
        if not config.labellers.hours:
            reason += " If they have gone home, set labellers.hours."
        yield "stalled", reason


def _outcomes(report: Report, config: ModelConfig) -> Iterator[Verdict]:
    if config.outcomes is None or (outcomes := report.outcomes) is None:
        return
    if outcomes.is_silent:
        since = f"since {clock(outcomes.last_outcome_at)}" if outcomes.last_outcome_at else "yet"
        yield "incomplete", f"No outcome has arrived {since}."
    if outcomes.may_be_lost and config.outcomes.default is not None:
        yield "incomplete", "Too many outcomes came before their predictions. Send them again."
    if config.audit:
        return
    if outcomes.covers_until is None:
        yield "waiting", f"Outcomes mature after {duration(config.outcomes.matures_after)}."
    elif outcomes.error is None or outcomes.error.is_uninformative:
        yield "uncertain", "Too many predictions have matured with no outcome and no label."
    else:
        window = f"the {duration(config.window)} up to {clock(outcomes.covers_until)}"
        yield "ok", f"By outcomes, the error was {percent(outcomes.error.value)} in {window}."


def _evidence(report: Report, config: ModelConfig) -> Iterator[Verdict]:
    if rollback := _rollback(report):
        yield "recovering", rollback
    if report.gap_widened:
        yield "overconfident", "The model's scores understate its error by more than they used to."
    if config.audit is None:
        yield "unaudited", "The error is unknown, because there is no audit budget."
    elif report.error is None or report.covers_until is None:
        yield "waiting", _why_no_estimate(report)
    elif report.lower is None or report.upper is None:
        yield "uncertain", "This audit strategy is biased, and has no interval or alarm."
    elif report.estimate_labels < _FEWEST_LABELS or report.upper - report.lower >= _WIDEST_INTERVAL:
        labels = counted(report.estimate_labels, "label")
        yield "uncertain", f"Too few labels to judge the model by: the estimate rests on {labels}."
    elif report.confidence is None and any(one.is_on_scores for one in config.limits):
        yield "uncertain", NO_SCORES
    else:
        window = f"the {duration(config.window)} up to {clock(report.covers_until)}"
        reason = f"The error was {percent(report.error)} in {window}."
        if report.error_limit and report.error > report.error_limit:
            reason += " That is above its limit, but by no more than chance explains."
        yield "ok", reason


def _why_no_estimate(report: Report) -> str:
    audit = report.spending["audit"]
    waiting = counted(audit.open_requests, "open audit request")
    if audit.open_requests and audit.window_labels:
        return (
            f"Too few labels: {audit.window_labels:,} so far, with {waiting}. "
            "A round counts once its requests have been answered."
        )
    if audit.open_requests:
        return f"No label has come for the {waiting}."
    if not audit.requests_total:
        return "No label has been requested yet: the budget is spread over the working hours."
    return "No label of recent traffic has come, and no audit request is open."


def _version_errors(report: Report, *, retired: bool) -> dict[str, Interval]:
    """The one with the most traffic comes first."""
    return {
        name: one.error
        for name, one in report.breakdown.versions.items()
        if one.error and (name in report.retired_versions) == retired
    }


def _bad_successor(report: Report) -> str | None:
    """Name the serving version, if only a retired one keeps the window's error down."""
    limit, serving = report.error_limit, _version_errors(report, retired=False)
    if limit and report.retired_versions and all(one.lower > limit for one in serving.values()):
        return next(iter(serving), None)
    return None


def _rollback(report: Report) -> str | None:
    """Explain an error above its limit by a version that has stopped serving, if that does."""
    limit = report.error_limit
    if limit is None or report.error is None or report.error <= limit:
        return None
    errors, serving = (_version_errors(report, retired=one) for one in (True, False))
    gone = max(errors, key=lambda name: errors[name].value, default=None)
    if gone is None or errors[gone].value <= limit:
        return None
    if any(error.lower > limit for error in serving.values()):
        return None
    main = next((f"Version {n} is at {percent(one.value)}." for n, one in serving.items()), "")
    return (
        f"The error of {percent(report.error)} is above its limit of {percent(limit)} because the "
        f"window still includes version {gone}, which was at {percent(errors[gone].value)} and has "
        f"been rolled back or replaced. {main or 'Its successor has no label yet.'}"
    )


def _is_silent(report: Report, last: float, config: ModelConfig) -> bool:
    """Whether the silence is unusual for this time, and long for this rate of traffic."""
    if report.silence_is_usual:
        return False
    silence = report.updated_at - last
    busy = min(config.window - silence, last - (report.started_at or last))
    gaps = FEW_PREDICTIONS * busy / max(report.window_predictions, 1)
    return silence > min(_PATIENT_ROUNDS * config.round + gaps, config.window + config.round)
