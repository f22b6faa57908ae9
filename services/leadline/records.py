"""Predictions and labels, once they have been checked against their model.

An ``id`` names an item. An item can be predicted many times, and labelled many times.
"""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple, Protocol

import numpy as np

from leadline import codec
from leadline.codec import encode_json
from leadline.events.request_ids import prediction_key
from leadline.stats.rows import Floats, Ints
from leadline.structs import Struct

RESEND_SECONDS = 300.0
"""A repeat with no timestamp of its own is a resend for this long, and for at most twice that."""

Alternatives = tuple[tuple[int, float], ...]
Source = Literal["human", "outcome", "proxy"]


class Scored(Protocol):
    """A prediction's class and scores: a record, or a row of the audit sample."""

    @property
    def predicted(self) -> int: ...
    @property
    def model_error_prob(self) -> float | None: ...
    @property
    def alternatives(self) -> Alternatives: ...


class PredictionRecord(Struct, frozen=True):
    """One prediction. Classes are indexes into the model's declared classes."""

    id: str
    timestamp: float
    predicted: int
    model_error_prob: float | None
    """One minus the probability of the predicted class; None if the model gave no score."""
    alternatives: Alternatives = ()
    """The likeliest other classes, with their probabilities. The rest share what is left."""
    version: str = ""
    features: Any = None
    """As ``pack_features`` leaves them. Untyped, like ``payload``, so that nothing is coerced."""
    payload: Any = None
    stamped: bool = True
    """False if the message had no timestamp, so that ``timestamp`` is its arrival."""

    def key(self) -> str:
        """Identify the prediction. Exact repeats have the same key, and nothing else does."""
        time = self.timestamp if self.stamped else self.timestamp // RESEND_SECONDS
        scores = self.predicted, self.model_error_prob, self.alternatives
        return prediction_key(self.id, encode_json((self.id, self.version, float(time), scores)))

    def earlier_key(self) -> str | None:
        """Return the other key that its original would have, if this is a resend with no time."""
        if self.stamped:
            return None
        return self.replace(timestamp=self.timestamp - RESEND_SECONDS).key()

    def chance_of(self, target: int | None, class_count: int) -> float | None:
        """The model's own probability of class ``target``, or of a mistake if that is None."""
        return chance_of(
            target, class_count, self.predicted, self.model_error_prob, self.alternatives
        )

    def score(self, class_count: int) -> float | None:
        """As in a message: the probability of the last of two classes, or of the predicted one."""
        return self.chance_of(1 if class_count == 2 else self.predicted, class_count)

    def dump(self) -> bytes:
        return codec.dump(self)

    @classmethod
    def load(cls, body: bytes) -> "PredictionRecord":
        record: PredictionRecord = _load(body)
        return record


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
    unlisted = model_error_prob
    for alternative, probability in alternatives:
        if alternative == target:
            return probability
        unlisted -= probability
    return unlisted / (class_count - 1 - len(alternatives)) if unlisted > 0 else 0.0


def scores_for(
    records: Sequence[PredictionRecord], target: int | None, class_count: int
) -> tuple[Ints, Floats, Floats]:
    """Return their classes, error probabilities and ``chance_of`` the target. NaN is no score."""
    predicted = np.fromiter([one.predicted for one in records], np.int64, len(records))
    error_prob = np.fromiter([one.model_error_prob for one in records], float, len(records))
    if target is None:
        return predicted, error_prob, error_prob
    if class_count == 2:
        return predicted, error_prob, np.where(predicted == target, 1 - error_prob, error_prob)
    chance = np.array([one.chance_of(target, class_count) for one in records], dtype=float)
    return predicted, error_prob, chance


class LabelEvent(NamedTuple):
    """One label as it arrives. It names its item by ``request_id``, or else by ``id``."""

    label: int | None
    """None is a skip or a retraction."""
    timestamp: float
    labeller: str = ""
    request_id: str | None = None
    id: str | None = None
    source: Source = "human"
    confidence: float | None = None
    is_override: bool = False
    """The admin's: it outranks every other label of its task, and None withdraws it."""


_load = codec.loader(PredictionRecord)
