"""Predictions and labels, once they have been checked against their model."""

from typing import Annotated, Any, NamedTuple

import msgspec
from pydantic import PlainValidator

from leadline.stats.rows import Features

Rivals = tuple[tuple[int, float], ...]


class Item(NamedTuple):
    """One prediction. Classes are indexes into the model's declared classes."""

    id: str
    timestamp: float
    predicted: int
    doubt: float | None
    """One minus the probability of the predicted class; None if the model gave no score."""
    rivals: Rivals = ()
    """The likeliest other classes, with their probabilities. The rest share what doubt is left."""
    version: str = ""
    features: Features = None
    payload: Any = None

    def chance_of(self, target: int | None, class_count: int) -> float | None:
        """The model's own probability of class ``target``, or of a mistake if that is None."""
        return chance_of(target, class_count, self.predicted, self.doubt, self.rivals)

    def score(self, class_count: int) -> float | None:
        """As in a message: the probability of the last of two classes, or of the predicted one."""
        return self.chance_of(1 if class_count == 2 else self.predicted, class_count)

    def dump(self) -> bytes:
        return msgspec.json.encode(self)

    @classmethod
    def load(cls, body: bytes) -> "Item":
        return item_from_fields(msgspec.json.decode(body))


def chance_of(
    target: int | None, class_count: int, predicted: int, doubt: float | None, rivals: Rivals
) -> float | None:
    if doubt is None or target is None:
        return doubt
    if target == predicted:
        return 1.0 - doubt
    for rival, probability in rivals:
        if rival == target:
            return probability
        doubt -= probability
    return doubt / (class_count - 1 - len(rivals)) if doubt > 0 else 0.0


def item_from_fields(fields: list[Any]) -> Item:
    try:
        fields[4] = tuple(map(tuple, fields[4]))
        return Item(*fields)
    except (LookupError, TypeError):
        raise ValueError("not a stored item") from None


StoredItem = Annotated[Item, PlainValidator(item_from_fields)]
"""An item inside stored state, read back as it was written: validation would coerce features."""


class Answer(NamedTuple):
    """One label. It names its item by ``request_id``, or else by ``id``."""

    label: int | None
    """None is a skip or a retraction."""
    timestamp: float
    labeller: str = ""
    request_id: str | None = None
    id: str | None = None
