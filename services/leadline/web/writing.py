"""POST /v1/predictions and /v1/labels.

Every message is published as it was sent, including rejected ones. Ingest and feedback validate
them by the same rules, so that dead letters and their counts have one source.
"""

import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

import anyio
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from leadline.errors import MessageRejected, Unavailable
from leadline.events.messages import MODEL_HEADER
from leadline.intake.reader import Unpaired, is_stale
from leadline.limits import BODY_BYTES, MESSAGE_BYTES, NAME_LENGTH, UPLOADS_BYTES
from leadline.ports import Headers, Message
from leadline.web.access import Right
from leadline.web.bodies import split_messages
from leadline.web.context import AppContext
from leadline.web.responses import Receipt, Rejection
from leadline.web.uploads import Uploads

_PUBLISHERS = 8
"""The posts that a route publishes at once. It keeps threads for scrapes if the bus hangs."""
_QUEUE_SECONDS = 10.0
_ATTRIBUTE_BYTES = 16 * 1024

_Check = Callable[[AppContext, bytes, Headers, float], str | None]
"""Validates a message and returns its key, or raises ``MessageRejected``."""


def writing_routes(context: AppContext) -> list[Route]:
    uploads, topics = Uploads(), context.config.topics

    def route(path: str, right: Right, topic: str, check: _Check, limit: int) -> Route:
        publishers = anyio.Semaphore(_PUBLISHERS)

        async def post(request: Request) -> Response:
            context.guard.require(request, right)
            async with uploads.receive(request, limit) as body, _publishing_slot(publishers):
                # After a failure the thread's arguments can lie in a cycle, so it takes this out.
                take = [body].pop
                return await run_in_threadpool(_publish, context, topic, check, request, take)

        return Route(path, post, methods=["POST"])

    return [
        route(
            "/v1/predictions", Right.PREDICT, topics.predictions, _check_prediction, UPLOADS_BYTES
        ),
        route("/v1/labels", Right.LABEL, topics.labels, _check_label, UPLOADS_BYTES + BODY_BYTES),
    ]


@asynccontextmanager
async def _publishing_slot(publishers: anyio.Semaphore) -> AsyncIterator[None]:
    try:
        with anyio.fail_after(_QUEUE_SECONDS):
            await publishers.acquire()
    except TimeoutError:
        raise Unavailable("Earlier requests are still waiting to be published.") from None
    try:
        yield
    finally:
        publishers.release()


def _publish(
    context: AppContext, topic: str, check: _Check, request: Request, take_body: Callable[[], bytes]
) -> Response:
    now, body = time.time(), take_body()
    attributes = _event_attributes(request)
    headers = [*attributes, *_model_header(request)]
    values = [body] if attributes else split_messages(body)
    messages, rejected = [], []
    for index, whole in enumerate(values):
        # Truncate an oversized message: it is still rejected, but a broker can carry it to the dead
        # letters.
        value = whole[: MESSAGE_BYTES + 1]
        key = None
        try:
            key = check(context, value, headers, now)
        except MessageRejected as rejection:
            rejected.append(Rejection(index=index, reason=str(rejection)))
        messages.append(Message(value, key.encode() if key else None, headers))
    if messages:
        context.bus.publish(topic, messages)
    receipt = Receipt(accepted=len(messages) - len(rejected), rejected=rejected)
    return JSONResponse(receipt.model_dump())


def _check_prediction(
    context: AppContext, value: bytes, headers: Headers, now: float
) -> str | None:
    rows = context.intake.predictions(value, headers, now, context.config.topics.predictions)
    if isinstance(rows, Unpaired):
        return rows.key
    if rows and all(is_stale(item, context.config.models[model], now) for model, item in rows):
        raise MessageRejected("stale", "timestamp: older than the window")
    return rows[0][1].id if rows else None


def _check_label(context: AppContext, value: bytes, headers: Headers, now: float) -> str | None:
    _, answer = context.intake.label(value, headers, now)
    return answer.id or answer.request_id


def _event_attributes(request: Request) -> Headers:
    """A CloudEvent's HTTP headers, as Kafka's binding names them."""
    attributes = [
        (f"ce_{name[3:]}", value.encode("latin-1"))
        for name, value in request.headers.items()
        if name.startswith("ce-")
    ]
    if sum(len(name) + len(value) for name, value in attributes) > _ATTRIBUTE_BYTES:
        raise HTTPException(431, f"The Ce- headers are over {_ATTRIBUTE_BYTES:,} bytes.")
    return attributes


def _model_header(request: Request) -> Headers:
    model = request.query_params.get("model")
    return [(MODEL_HEADER, model[: NAME_LENGTH + 1].encode())] if model else []
