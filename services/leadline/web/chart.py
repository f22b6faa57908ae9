"""A chart of ratios as inline SVG: lines, a band and a limit. Its look is in the stylesheet.

Positions are percentages, so the plot fills any width while its text keeps its size.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from markupsafe import Markup

from leadline.formatting import clock, percent
from leadline.web.rendering import render

Values = Sequence[float | None]
"""One value for each x. None leaves a gap."""

_MOST_TICKS = 5
_DAY = 86400
_CLOCK_STEPS = (1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 10800, 21600, 43200)


class Line(NamedTuple):
    label: str
    values: Values
    style: Literal["estimate", "reference", "truth", "positive", "other"] = "estimate"


class Band(NamedTuple):
    label: str
    lower: Values
    upper: Values


class _Scale(NamedTuple):
    """Maps ``start`` to 0 and ``end`` to 100."""

    start: float
    end: float

    def __call__(self, value: float) -> float:
        return round(100 * abs(value - self.start) / abs(self.end - self.start), 2)


def chart(
    title: str,
    x: Sequence[float],
    lines: Sequence[Line],
    *,
    band: Band | None = None,
    limit: float | None = None,
    alarms: Sequence[bool | None] = (),
    x_name: str | None = None,
) -> Markup:
    """Draw ratios from zero up, over rising ``x``: epoch seconds, unless ``x_name`` names it.

    ``alarms`` shades the stretches where it is true. With nothing to draw, the result is empty.
    """
    series = [line.values for line in lines] + ([band.upper] if band else [])
    heights = [value for values in series for value in values if value is not None]
    if not heights:
        return Markup()
    y_ticks = _ratio_ticks(max(*heights, limit or 0))
    across = _Scale(x[0], x[-1]) if x[-1] > x[0] else _Scale(x[0] - 1, x[0] + 1)
    down = _Scale(y_ticks[-1], 0)
    xs = [across(value) for value in x]

    def trace(run: Sequence[int], values: Values) -> str:
        return " ".join(f"{xs[i]:g},{down(max(values[i] or 0, 0)):g}" for i in run)

    def stroke(values: Values) -> str:
        # Starting with a step of no length makes a lone point visible.
        runs = _runs([value is not None for value in values])
        return "".join(f"M{trace(run[:1], values)} {trace(run, values)}" for run in runs)

    def area(band: Band) -> str:
        runs = _runs([None not in bounds for bounds in zip(band.lower, band.upper, strict=True)])
        return "".join(f"M{trace(run, band.upper)} {trace(run[::-1], band.lower)}Z" for run in runs)

    return render(
        "chart.html",
        title=title,
        lines=[(line, path) for line in lines if (path := stroke(line.values))],
        band=band,
        band_path=area(band) if band else "",
        limit=None if limit is None else (down(limit), percent(limit)),
        alarms=[(xs[run[0]], xs[min(run[-1] + 1, len(xs) - 1)]) for run in _runs(alarms)],
        y_ticks=[(down(tick), f"{100 * tick:g}%") for tick in y_ticks],
        x_ticks=[(across(tick), text) for tick, text in _x_ticks(across, timed=x_name is None)],
        x_name=x_name or "UTC",
    )


def _runs(flags: Sequence[bool | None]) -> Iterator[list[int]]:
    """The indexes of each unbroken stretch of true flags."""
    for flag, run in groupby(range(len(flags)), lambda index: flags[index]):
        if flag:
            yield list(run)


def _round_step(at_least: float) -> float:
    power = 10.0 ** math.floor(math.log10(at_least))
    return next(step * power for step in (1, 2, 5, 10) if step * power >= at_least)


def _ratio_ticks(highest: float) -> list[float]:
    top = min(1.05 * highest, max(highest, 1)) if highest > 0 else 0.01
    step = _round_step(top / _MOST_TICKS)
    return [index * step for index in range(math.ceil(top / step) + 1)]


def _x_ticks(scale: _Scale, *, timed: bool) -> list[tuple[float, str]]:
    least = max((scale.end - scale.start) / _MOST_TICKS, 1)
    if not timed:
        step = _round_step(least)
    elif least > _CLOCK_STEPS[-1]:
        step = _DAY * math.ceil(least / _DAY)
    else:
        step = next(step for step in _CLOCK_STEPS if step >= least)
    pattern = "%H:%M:%S" if step < 60 else "%H:%M" if step < _DAY else "%d %b"
    ticks = (n * step for n in range(math.ceil(scale.start / step), int(scale.end // step) + 1))
    return [(tick, clock(tick, pattern) if timed else f"{tick:,.0f}") for tick in ticks]
