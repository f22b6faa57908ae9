"""Puts a connector's labels on the labels topic, where the feedback role finds them."""

from datetime import UTC, datetime

from pydantic_core import to_json

from leadline.config import ModelConfig
from leadline.ports import Message
from leadline.records import LabelEvent

TICK = 0.001
"""Added to a label's timestamp, it makes a label that comes just after."""


def label_message(model: str, config: ModelConfig, answer: LabelEvent) -> Message:
    body: dict[str, object] = {
        "request_id": answer.request_id,
        "id": answer.id,
        "model": model,
        "label": None if answer.label is None else config.classes[answer.label],
        "labeller": answer.labeller or None,
        "timestamp": datetime.fromtimestamp(answer.timestamp, UTC),
    }
    if answer.source != "human":
        body["source"] = answer.source
    if answer.confidence is not None:
        body["confidence"] = answer.confidence
    return Message(to_json(body), (answer.id or answer.request_id or "").encode())
