"""The error rate of each model version, and of each value of a segment."""

from collections.abc import Container, Iterator, Mapping, Sequence

import numpy as np

from leadline.monitor.audit.slices import OTHER, Domains, counted_as
from leadline.monitor.metrics import Metric
from leadline.monitor.report.schema.values import MetricValue
from leadline.monitor.report.window_sample import WindowSample, figure
from leadline.segments import MISSING
from leadline.stats.estimators.domains import Domain, rate_in

SERIES = 10
"""The values reported of each segment, besides those with a limit. The rest are ``OTHER``."""

AUDIT_ONLY = True
METRICS = {
    "version_traffic_ratio": Metric("Traffic", "The share of predictions made by a model version."),
    "version_labels": Metric("Labels", "The window's audit labels of a model version.", "count"),
    "version_error_ratio": Metric("Error", "The error rate of a model version."),
    "segment_traffic_ratio": Metric(
        "Traffic", "The share of predictions in one value of a segment."
    ),
    "segment_labels": Metric(
        "Labels", "The window's audit labels in one value of a segment.", "count"
    ),
    "segment_error_ratio": Metric("Error", "The error rate in one value of a segment."),
}


def estimate(sample: WindowSample) -> Iterator[MetricValue]:
    totals, rows = sample.totals, sample.labelled
    if set(totals.versions) != {MISSING}:
        yield from _slices(sample, totals.versions, rows.versions, None)
    for name in sample.config.segments:
        yield from _slices(sample, totals.segments.get(name, {}), rows.segments[name], name)


def shown_values(sizes: Mapping[str, float], limited: Container[str]) -> list[str]:
    """Return the values that get a series of their own, the largest first."""
    ranked = sorted(sizes.keys() - {OTHER}, key=lambda value: (-sizes[value], value))
    return [value for place, value in enumerate(ranked) if place < SERIES or value in limited]


def _slices(
    sample: WindowSample, domains: Domains, values: Sequence[str], segment: str | None
) -> Iterator[MetricValue]:
    """``values`` are the rows' own. That of a row which is older than the segment is empty."""
    sizes = {value: domain.size for value, domain in domains.items()}
    shown = {
        one: domains[one] for one in shown_values(sizes, sample.config.limited_values(segment))
    }
    if rest := [domain for value, domain in domains.items() if value not in shown]:
        shown[OTHER] = Domain.total(rest)
    numbers = {value: number for number, value in enumerate(shown)}
    place_of = {one: numbers.get(counted_as(one, shown), -1) if one else -1 for one in set(values)}
    places = np.fromiter(map(place_of.__getitem__, values), int, len(values))
    traffic = sum(domain.size for domain in shown.values())
    weight, forecast, predicted, truth, _ = sample.labels
    residual = (truth != predicted) - forecast

    kind = "version" if segment is None else "segment"
    for value, domain in shown.items():
        labels = {"version": value} if segment is None else {"segment": segment, "value": value}
        [inside] = (places == numbers[value]).nonzero()
        error = rate_in(domain, weight[inside], residual[inside], sample.evidence.response)
        yield from figure(f"{kind}_traffic_ratio", domain.size / traffic, **labels)
        yield from figure(f"{kind}_labels", len(inside), **labels)
        yield from figure(f"{kind}_error_ratio", error if len(inside) else None, **labels)
