"""Autoescaping templates, and their filters for numbers and times."""

from datetime import UTC, datetime
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

UNDEFINED = "–"

_UNITS = ((86400, "d"), (3600, "h"), (60, "min"))


def percent(ratio: float | None, upper: float | None = None) -> str:
    """Format a ratio as a percentage. Pass an interval's ``upper`` end to share its precision."""
    if ratio is None:
        return UNDEFINED
    # A rare class or a very good model must not be rounded to nothing.
    return f"{ratio:.2%}" if 0 < abs(upper or ratio) < 0.01 else f"{ratio:.1%}"


def between(lower: float | None, upper: float | None) -> str:
    return UNDEFINED if lower is None else f"{percent(lower)} to {percent(upper)}"


def count(number: float | None) -> str:
    return UNDEFINED if number is None else f"{number:,.0f}"


def amount(number: float | None) -> str:
    if number is None:
        return UNDEFINED
    return count(number) if abs(number) >= 100 else f"{number:.3g}"


def duration(seconds: float | None) -> str:
    if seconds is None:
        return UNDEFINED
    for length, unit in _UNITS:
        if seconds >= 2 * length or seconds == length:
            return f"{seconds / length:.0f} {unit}"
    return f"{round(max(seconds, 0), 1 if seconds < 10 else 0):g} s"


def clock(time: float, pattern: str) -> str:
    return datetime.fromtimestamp(time, UTC).strftime(pattern)


def templates_in(package: str, folder: str) -> Environment:
    environment = Environment(
        loader=PackageLoader(package, folder),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(percent=percent, count=count, amount=amount, duration=duration)
    return environment


_templates = templates_in("leadline.web", "templates")


def render(template: str, **context: object) -> Markup:
    return Markup(_templates.get_template(template).render(context))


def stylesheet() -> Markup:
    """The pages' CSS, for a document that has to stand alone."""
    return Markup((files("leadline.web") / "static" / "leadline.css").read_text("utf-8"))
