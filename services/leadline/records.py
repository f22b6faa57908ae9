"""Predictions and labels, once they have been checked against their model."""

from typing import Annotated, Any, NamedTuple

import msgspec
from pydantic import PlainValidator

from leadline.stats.rows import Features

Alternatives = tuple[tuple[int, float], ...]


class PredictionRecord(NamedTuple):
    """One prediction. Classes are indexes into the model's declared classes."""

    id: str
    timestamp: float
    predicted: int
    model_error_prob: float | None
    """One minus the probability of the predicted class; None if the model gave no score."""
    alternatives: Alternatives = ()
    """The likeliest other classes, with their probabilities. The rest share what doubt is left."""
    version: str = ""
    features: Features = None
    payload: Any = None

    def chance_of(self, target: int | None, class_count: int) -> float | None:
        """The model's own probability of class ``target``, or of a mistake if that is None."""
        return chance_of(
            target, class_count, self.predicted, self.model_error_prob, self.alternatives
        )

    def score(self, class_count: int) -> float | None:
        """As in a message: the probability of the last of two classes, or of the predicted one."""
        return self.chance_of(1 if class_count == 2 else self.predicted, class_count)

    def dump(self) -> bytes:
        return msgspec.json.encode(self)

    @classmethod
    def load(cls, body: bytes) -> "PredictionRecord":
        return record_from_fields(msgspec.json.decode(body))


def chance_of(
    target: int | None,
    class_count: int,
    predicted: int,
    model_error_prob: float | None,
    alternatives: Alternatives,
) -> float | None:
    if model_error_prob is None or target is None:
        return model_error_prob
    if target == predicted:
        return 1.0 - model_error_prob
    for alternative, probability in alternatives:
        if alternative == target:
            return probability
        model_error_prob -= probability
    return model_error_prob / (class_count - 1 - len(alternatives)) if model_error_prob > 0 else 0.0


def record_from_fields(fields: list[Any]) -> PredictionRecord:
    try:
        fields[4] = tuple(map(tuple, fields[4]))
        return PredictionRecord(*fields)
    except (LookupError, TypeError):
        raise ValueError("not a stored item") from None


StoredRecord = Annotated[PredictionRecord, PlainValidator(record_from_fields)]
"""An item inside stored state, read back as it was written: validation would coerce features."""


class LabelEvent(NamedTuple):
    """One label. It names its item by ``request_id``, or else by ``id``."""

    label: int | None
    """None is a skip or a retraction."""
    timestamp: float
    labeller: str = ""
    request_id: str | None = None
    id: str | None = None
