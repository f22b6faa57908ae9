"""The review page, and the calls that its script makes."""

import time
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Annotated, Literal

from pydantic import BaseModel, StringConstraints, ValidationError
from pydantic_core import to_json
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, RedirectResponse, Response
from starlette.routing import Route

from leadline.events.messages import LabelRequest
from leadline.events.payloads import exhibit, is_link
from leadline.events.request_ids import parse_request_id
from leadline.limits import NAME_LENGTH
from leadline.ports import Message
from leadline.web.access import Right
from leadline.web.context import FORM_BYTES, Site, read_body
from leadline.web.rendering import render
from leadline.web.review_queue import Desk
from leadline.web.snapshots import snapshots

_DIGIT_KEYS = "1234567890"
_MOST_BUTTONS = 40

_Name = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=NAME_LENGTH)
]


class _Call(BaseModel):
    action: Literal["next", "hold", "answer", "undo", "leave"]
    reviewer: _Name
    seat: _Name
    visible: bool = True
    request_id: str = ""
    label: str | None = None
    """None is a skip."""


def review_routes(site: Site) -> list[Route]:
    def choose_model(request: Request) -> Response:
        site.guard.require(request, Right.LABEL)
        names = list(site.config.models)
        if len(names) == 1:
            return RedirectResponse(f"/review/{names[0]}", 303)
        models = snapshots(site.config, site.store, names, time.time())
        return site.page(request, "queues.html", reports=[model.report for model in models])

    async def page(request: Request) -> Response:
        site.guard.require(request, Right.LABEL)
        model = site.model(request)
        classes = site.config.models[model].classes
        return site.page(
            request,
            "review.html",
            model=model,
            classes=classes,
            keys=_keys(classes),
            name_length=NAME_LENGTH,
        )

    async def call(request: Request) -> Response:
        site.guard.require(request, Right.LABEL)
        model = site.model(request)
        try:
            asked = _Call.model_validate_json(await read_body(request, FORM_BYTES))
        except ValidationError:
            raise HTTPException(400, "This is not what the review page sends.") from None
        return JSONResponse(await run_in_threadpool(_perform, site, model, asked))

    return [
        Route("/review", choose_model),
        Route("/review/{model}", page),
        Route("/review/{model}", call, methods=["POST"]),
    ]


def _keys(classes: Sequence[str]) -> Sequence[str]:
    """A key for each class, or none where there are so many that they are searched for."""
    own = [name.lower() for name in classes]
    if len(set(own)) == len(own) <= _MOST_BUTTONS and all(len(name) == 1 for name in own):
        return own
    return _DIGIT_KEYS[: len(classes)] if len(classes) <= len(_DIGIT_KEYS) else ()


def _perform(site: Site, model: str, call: _Call) -> dict[str, str]:
    desk = Desk(site.store, model, site.config.models[model], call.reviewer, call.seat)
    now, name = time.time(), call.request_id
    if call.visible:
        desk.show_presence()
    if call.action == "next":
        request = desk.take_next(now)
        return _shown(site, request) if request else {}
    parsed = parse_request_id(name)
    if parsed is None or parsed[0] != model:
        raise HTTPException(400, "That is no request of this model.")
    if call.action == "leave":
        desk.release(name)
    elif not desk.hold(name):
        raise HTTPException(409, "That item has gone to another reviewer.")
    elif call.action == "answer":
        _send(site, call, call.label, now)
        desk.note_answer(name, now)
    elif call.action == "undo":
        _send(site, call, None, now)
        desk.forget_answer(name, now)
    return {}


def _shown(site: Site, request: LabelRequest) -> dict[str, str]:
    html = render(
        "item.html",
        item_id=request.id,
        parts=exhibit(request.payload, site.config.access.image_origins),
        configured=exhibit(request.disclosed(), ()),
        is_link=is_link,
    )
    return {"request_id": request.request_id, "html": html}


def _send(site: Site, call: _Call, label: str | None, now: float) -> None:
    body = to_json(
        {
            "request_id": call.request_id,
            "label": label,
            "labeller": call.reviewer,
            "timestamp": datetime.fromtimestamp(now, UTC),
        }
    )
    site.intake.label(body, (), now)
    site.bus.publish(site.config.topics.labels, [Message(body, call.request_id.encode())])
