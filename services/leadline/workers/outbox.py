"""Requests on the bus: published after their commit, and read back when state may be lost."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError

from leadline.events import headers
from leadline.events.messages import MODEL_HEADER, LabelRequest
from leadline.monitor.labels.ledger import Order
from leadline.monitor.report.schema import Purpose
from leadline.monitor.state.tables import Section
from leadline.ports import Bus, Message, Record, Store

_CLOCK_SKEW = 300.0
_ORDER = TypeAdapter(Order)


class Published(NamedTuple):
    request: LabelRequest
    purpose: Purpose
    issued_at: float


_PUBLISHED = TypeAdapter(Published)


def unsent_orders(store: Store, model: str) -> list[Order]:
    return [_ORDER.validate_json(stored) for _, stored in store.scan(model, Section.OUTBOX)]


def publish(bus: Bus, store: Store, topic: str, model: str, orders: Sequence[Order]) -> None:
    """Send those that are still open. A resend carries the same request id."""
    bodies = store.get(model, Section.REQUESTS, [order.request_id for order in orders])
    messages = [
        Message(body, order.item_id.encode(), _headers(model, order))
        for order, body in zip(orders, bodies, strict=True)
        if body is not None
    ]
    bus.publish(topic, messages)


def published_since(bus: Bus, topic: str, since: Mapping[str, float]) -> dict[str, list[Published]]:
    """Each model's requests that were issued after its time in ``since``, oldest first."""
    found: defaultdict[str, list[Published]] = defaultdict(list)
    for record in bus.read(topic, min(since.values()) - _CLOCK_SKEW):
        fields = {name: (value or b"").decode(errors="replace") for name, value in record.headers}
        model = fields.get(MODEL_HEADER, "")
        published = _parse(record, fields) if model in since else None
        if published and published.issued_at > since[model]:
            found[model].append(published)
    return {model: sorted(found[model], key=lambda one: one.issued_at) for model in since}


def _headers(model: str, order: Order) -> list[tuple[str, bytes]]:
    return [
        (MODEL_HEADER, model.encode()),
        (headers.PURPOSE, order.purpose.encode()),
        (headers.ISSUED_AT, repr(order.issued_at).encode()),
    ]


def _parse(record: Record, fields: Mapping[str, str]) -> Published | None:
    """None for a record that somebody else wrote to the topic."""
    try:
        request = LabelRequest.model_validate_json(record.value or b"")
        return _PUBLISHED.validate_python(
            (request, fields.get(headers.PURPOSE), fields.get(headers.ISSUED_AT))
        )
    except ValidationError:
        return None
