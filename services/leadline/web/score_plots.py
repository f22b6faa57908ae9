"""Plots over the score: the calibration curve, and what each threshold would do."""

from collections.abc import Callable, Iterable, Sequence

from markupsafe import Markup

from leadline.monitor.report.schema.values import Interval, MetricValue
from leadline.monitor.report.thresholds import Advice, Row, threshold_text
from leadline.web.chart import Band, Line, chart
from leadline.web.rendering import render


def calibration_chart(estimates: Iterable[MetricValue]) -> Markup:
    """Draw how often scores came true against their mean, where the labels are enough."""
    curve = {(one.name, one.labels.get("score")): one for one in estimates}
    points = [
        (mean.value, observed.interval)
        for (name, score), mean in curve.items()
        if name == "calibration_score_ratio"
        if (observed := curve.get(("calibration_observed_ratio", score)))
        if observed.interval and not observed.interval.is_uninformative
    ]
    if not points:
        return Markup()
    scores, intervals = zip((0.0, None), *points, (1.0, None), strict=True)
    line, band = _series("Came true", intervals)
    lines = [line, Line("Perfectly calibrated", scores, "reference")]
    x = [100 * score for score in scores]
    return chart("The calibration curve", x, lines, band=band, x_name="Score, %")


def threshold_page(name: str, advice: Advice) -> Markup:
    """Return a page that stands alone, with a plot each of precision, recall and cost."""
    goal, rows = advice.goal, advice.thresholds
    chosen = advice.best_guess if advice.threshold is None else advice.threshold
    # The chosen one is listed twice, so that a line can rise straight up from it.
    rows = sorted(
        [*rows, *(row for row in rows if row.threshold == chosen)],
        key=lambda row: row.threshold or 0.0,
    )
    scale = next((10**n for n in range(2, 12) if 10**n * (rows[-1].threshold or 1) >= 10), 100)
    x = [scale * (row.threshold or 0.0) for row in rows]
    marker = "Best guess" if advice.threshold is None else "Recommended"

    def plot(title: str, metric: str, interval_of: Callable[[Row], Interval | None]) -> Markup:
        line, band = _series(title, [interval_of(row) for row in rows])
        ends = iter([0.0, max((one or 0.0) for one in band.upper)])
        rising = [next(ends) if row.threshold == chosen else None for row in rows]
        return chart(
            f"{title} by threshold",
            x,
            [line, Line(f"{marker}: {threshold_text(chosen)}", rising, "positive")],
            band=band,
            limit=goal.floor if metric == goal.metric else None,
            x_name="Threshold, %" if scale == 100 else f"Threshold × {scale:,}",
        )

    def relative_cost(row: Row) -> Interval | None:
        """Leave out what costs over twice as much as today, or it would flatten the rest."""
        now = advice.current.cost.value or advice.current.cost.upper or 1.0
        relative = Interval(**{bound: value / now for bound, value in row.cost})
        return relative if relative.value <= 2 else None

    cost = f"{goal.cost_name.title()}, as a share of today's"
    plots = {
        "Precision": plot("Precision", "precision", lambda row: row.precision),
        "Recall": plot("Recall", "recall", lambda row: row.recall),
        cost: plot(goal.cost_name.title(), "cost", relative_cost),
    }
    return render("thresholds.html", name=name, advice=advice, plots=plots)


def _series(label: str, intervals: Sequence[Interval | None]) -> tuple[Line, Band]:
    value, lower, upper = (
        [getattr(one, bound, None) for one in intervals] for bound in Interval.model_fields
    )
    return Line(label, value), Band("95% interval", lower, upper)
