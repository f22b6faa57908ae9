"""Autoescaping templates."""

from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from leadline.formatting import amount, clock, count, duration, percent


def templates_in(package: str, folder: str) -> Environment:
    environment = Environment(
        loader=PackageLoader(package, folder),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(
        clock=clock, percent=percent, count=count, amount=amount, duration=duration
    )
    return environment


_templates = templates_in("leadline.web", "templates")


def render(template: str, **context: object) -> Markup:
    return Markup(_templates.get_template(template).render(context))


def stylesheet() -> Markup:
    """The pages' CSS, for a document that has to stand alone."""
    return Markup((files("leadline.web") / "static" / "leadline.css").read_text("utf-8"))
