"""The fields that a replay's JSON entries have only if their flags were given."""

from collections.abc import Sequence

from leadline.config import ModelConfig
from leadline.monitor.report.builder import Detail
from leadline.monitor.report.schema.report import Report
from leadline.replay.simulation import Round

Extras = dict[str, float | str | None]


def detail_for(config: ModelConfig, metrics: Sequence[str]) -> Detail:
    """Return how much of each round's report its entry needs."""
    return "breakdown" if metrics else "health" if config.compare else "error"


def extras_of(end: Round, config: ModelConfig, metrics: Sequence[str]) -> Extras:
    extras = comparison_fields(end.report, end.true_difference)
    if config.verify and config.verify.value:
        extras["verified_value"] = end.verified_value
    for name in metrics:
        one = next((one for one in end.report.estimates if one.name == name), None)
        figures = (one.value, one.lower, one.upper) if one else (None, None, None)
        extras |= zip((name, f"{name}_lower", f"{name}_upper"), figures, strict=True)
    return extras


def comparison_fields(report: Report, true_difference: float | None) -> Extras:
    """These are for the run so far."""
    if (comparison := report.comparison) is None:
        return {}
    return {
        "true_difference": true_difference,
        "difference": comparison.difference,
        "difference_lower": comparison.lower,
        "difference_upper": comparison.upper,
        "verdict": comparison.verdict,
        "compare_labels": report.spending["compare"].requests_total,
    }
