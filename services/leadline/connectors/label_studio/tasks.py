"""What a project and its tasks look like, and what their annotations say."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from hashlib import blake2b
from typing import Any
from urllib.parse import quote
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from markupsafe import Markup

from leadline.classes import ClassSet
from leadline.connectors.label_studio.api import Project, StudioAnnotation, Task
from leadline.errors import MessageRejected
from leadline.events.messages import LabelRequest
from leadline.events.payloads import Exhibit, exhibit, is_link
from leadline.events.request_ids import parse_request_id
from leadline.monitor.labels.tasks import Annotation

_CONTROL = "label"
_TITLE_LENGTH = 50
_MOST_BUTTONS = 40
_BUCKETS = ("s3:/", "gs:/", "azure-blob:/")
"""Label Studio signs these addresses itself, if the project has a storage for them."""


def project_title(model: str) -> str:
    title = f"leadline: {model}"
    if len(title) <= _TITLE_LENGTH:
        return title
    ending = "~" + blake2b(model.encode(), digest_size=4).hexdigest()
    return title[: _TITLE_LENGTH - len(ending)] + ending


def label_config(classes: Sequence[str]) -> str:
    view = Element("View")
    SubElement(view, "HyperText", name="item", value="$html", inline="true")
    choices = SubElement(view, "Choices", name=_CONTROL, toName="item", required="true")
    choices.set("choice", "single-radio")
    choices.set("layout", "inline" if len(classes) <= _MOST_BUTTONS else "select")
    for name in classes:
        choice = SubElement(choices, "Choice", value=name)
        # Label Studio takes $word for a task's field, and has no escape. It stores the alias.
        if "$" in name:
            choice.attrib = {"value": name.replace("$", "\N{FULLWIDTH DOLLAR SIGN}"), "alias": name}
    indent(view)
    return tostring(view, encoding="unicode")


def offers(project: Project, classes: Sequence[str]) -> bool:
    control = (project.parsed_label_config or {}).get(_CONTROL, {})
    return set(control.get("labels", ())).issuperset(classes)


def task_of(request: LabelRequest, image_origins: Sequence[str]) -> dict[str, Any]:
    """The ids are in ``meta`` too, so that tasks can be listed without their payloads."""
    parts = [
        *_paragraphs(exhibit(request.payload, [*image_origins, *_BUCKETS])),
        *_paragraphs(exhibit(request.disclosed(), ())),
        Markup("<p><small>Item {}</small></p>").format(request.id),
    ]
    return {
        "data": {
            "request_id": request.request_id,
            "html": "".join(parts),
            "payload": request.payload,
        },
        "meta": {"request_id": request.request_id, "expires_at": request.expires_at.timestamp()},
    }


def request_of(task: Task, model: str) -> tuple[str, float] | None:
    """The request's id and expiry; None for a task that leadline did not add for this model."""
    meta = task.meta or {}
    name, expires_at = str(meta.get("request_id")), meta.get("expires_at")
    parsed = parse_request_id(name)
    is_ours = parsed and parsed[0] == model and isinstance(expires_at, int | float)
    return (name, float(meta["expires_at"])) if is_ours else None


def annotations_of(task: Task, classes: ClassSet) -> list[Annotation]:
    """Return the skips and then the labels, each oldest first, so that the last one stands."""
    opinions = [
        Annotation(_chosen(one, classes), one.updated_at.timestamp(), _labeller(one))
        for one in task.annotations
        # Annotations that were made from predictions in bulk took nobody any time.
        if one.parent_prediction is None or one.lead_time
    ]
    return sorted(opinions, key=lambda one: (one.label is not None, one.timestamp))


def _chosen(annotation: StudioAnnotation, classes: ClassSet) -> int | None:
    regions = [] if annotation.was_cancelled else annotation.result or []
    match [region.get("value") for region in regions if region.get("from_name") == _CONTROL]:
        case [{"choices": [choice]}]:
            with suppress(MessageRejected):
                return classes.index(choice)
    return None


def _labeller(annotation: StudioAnnotation) -> str:
    """By number: an address has no place in a metric's label."""
    user = annotation.completed_by
    return f"label-studio-{user.get('id') if isinstance(user, dict) else user}"


def _image(name: str, address: str) -> Markup:
    if not address.startswith("data:"):
        return Markup('<p><img src="{}" alt="{}" style="max-width: 100%"></p>').format(
            address, name
        )
    # Label Studio drops a `src` that holds its image, and its Image tag hangs on a task with none.
    style = f'max-width: 100%; content: url("{quote(address, safe=":/;,=+%")}")'
    return Markup('<div role="img" aria-label="{}" style="{}"></div>').format(name, style)


def _paragraphs(parts: Exhibit) -> Iterator[Markup]:
    for name, address in parts.images:
        yield _image(name, address)
    for name, text in parts.passages:
        if len(parts.passages) > 1:
            yield Markup("<p><b>{}</b></p>").format(name)
        yield Markup('<p dir="auto" style="white-space: pre-wrap">{}</p>').format(text)
    if parts.rows:
        row = Markup('<tr><th style="text-align: left; padding-right: 1em">{}</th><td>{}</td></tr>')
        link = Markup('<a href="{0}" target="_blank" rel="noreferrer">{0}</a>')
        rows = (
            row.format(name, link.format(text) if is_link(text) else text)
            for name, text in parts.rows
        )
        yield Markup("<table>{}</table>").format(Markup().join(rows))
