"""The report's breakdown: its estimates nested by class and slice, and its limits."""

from collections.abc import Sequence

from leadline.config import ModelConfig
from leadline.monitor.audit.alarms import Alarms
from leadline.monitor.report.schema.breakdown import Breakdown, ClassReport, Limit, Slice
from leadline.monitor.report.schema.values import MetricValue

_FIELDS = frozenset(Breakdown.model_fields)


def nest(config: ModelConfig, estimates: Sequence[MetricValue]) -> Breakdown:
    """Arrange those estimates for which the breakdown has a field."""
    breakdown = Breakdown(
        classes={name: ClassReport() for name in config.classes},
        segments={name: {} for name in config.segments},
    )
    for one in estimates:
        labels = one.labels
        match one.name.split("_"):
            case ["class", "ratio"]:
                setattr(breakdown.classes[labels["class"]], labels["metric"], one.interval)
            case ["macro", "ratio"]:
                setattr(breakdown.macro, labels["metric"], one.interval)
            case _ if one.name in _FIELDS:
                setattr(breakdown, one.name, one.interval)
            case ["version", field, *_]:
                _fill(breakdown.versions, labels["version"], field, one)
            case ["segment", field, *_]:
                _fill(breakdown.segments[labels["segment"]], labels["value"], field, one)
    return breakdown


def check_limits(config: ModelConfig, alarms: Alarms, window: Breakdown) -> list[Limit]:
    """Each limit's alarm, and whether its whole interval in the window is past it."""
    limits = [
        Limit(**vars(one), breached=alarms.of_limit(one, config).firing) for one in config.limits
    ]
    for one in limits:
        if interval := window.interval_of(one):
            is_above, is_below = interval.lower > one.limit, interval.upper < one.limit
            one.suspect = is_above if one.is_ceiling else is_below
    return limits


def _fill(slices: dict[str, Slice], value: str, field: str, estimate: MetricValue) -> None:
    part = slices.setdefault(value, Slice(share=0, labels=0, error=None))
    match field:
        case "traffic":
            part.share = estimate.value
        case "labels":
            part.labels = int(estimate.value)
        case "error":
            part.error = estimate.interval
