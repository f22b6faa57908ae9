"""A fast path for predictions in the common form: msgspec is three times as fast as pydantic.

These types accept a subset of what ``Prediction`` accepts and give the same record. Anything else
falls back to ``Prediction``, which also produces the rejection messages.
"""

from collections.abc import Callable
from datetime import datetime
from functools import cache
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from leadline import limits
from leadline.events.fields import EXACT_INTEGERS

_Integer = Annotated[int, Meta(ge=-EXACT_INTEGERS, le=EXACT_INTEGERS)]
_Name = Annotated[str, Meta(max_length=limits.NAME_LENGTH)]
_Probability = Annotated[float, Meta(ge=0, le=1)]
_Scalar = float | _Integer | str | bool | None
_Flat = _Scalar | dict[str, _Scalar] | list[_Scalar]
_Shallow = _Scalar | dict[str, _Flat] | list[_Flat]
_BRACE, _BRACKET = b"{["
_SHORT_BYTES = 4_000
"""A message this short cannot exceed any limit on features or on the digits of a number."""
_CLASS_LIMIT = Meta(max_length=limits.CLASSES)
_FEATURE_LIMIT = Meta(max_length=limits.FEATURES)


class _Fields(msgspec.Struct, gc=False):
    id: Annotated[str, Meta(min_length=1, max_length=limits.ID_LENGTH)] | _Integer
    model: str
    version: _Name | _Integer | None = None
    timestamp: datetime | Annotated[float, Meta(ge=0, le=1e14)] | None = None
    score: _Probability | None = None
    scores: (
        Annotated[dict[str, _Probability], _CLASS_LIMIT]
        | Annotated[list[_Probability], _CLASS_LIMIT]
        | None
    ) = None
    prediction: _Scalar = None
    payload: _Scalar | dict[str, _Shallow] | list[_Shallow] = None


class FastPrediction(_Fields, gc=False):
    features: (
        Annotated[dict[str, _Scalar], _FEATURE_LIMIT]
        | Annotated[list[_Scalar], _FEATURE_LIMIT]
        | None
    ) = None


class PredictionHeader(_Fields, gc=False):
    """A prediction with its features left as raw JSON, and its payload dropped once checked.

    Parsing the features is more than half the cost of reading a message.
    """

    features: msgspec.Raw = msgspec.Raw(b"{}")


_decode_header = msgspec.json.Decoder(PredictionHeader).decode
fast_decode = msgspec.json.Decoder(FastPrediction).decode
FAST_DECODE_ERRORS = (msgspec.DecodeError, UnicodeDecodeError, RecursionError)
"""What ``fast_decode`` raises for a message in any other form."""


def read_header(value: bytes | None) -> PredictionHeader | None:
    """Decode a message's header. None unless the fast path is sure to accept the message."""
    if not value or len(value) > limits.MESSAGE_BYTES:
        return None
    try:
        header = _decode_header(value)
        # Their syntax has been checked. Short, flat and in ASCII, they can have no other fault.
        text = b"" + header.features  # Half the cost of ``bytes``.
        inside = text[1:]
        is_flat = text[0] in b"{[" and _BRACE not in inside and _BRACKET not in inside
        if not (is_flat and len(value) <= _SHORT_BYTES and value.isascii()):
            fast_decode(value)
    except FAST_DECODE_ERRORS:
        return None
    header.payload = None  # Freeing it now, in the CPU cache, is cheaper than after the batch.
    return header


@cache
def feature_reader(name: str) -> Callable[[PredictionHeader], Any]:
    """Return a function that decodes one feature, and skips the others. An absent one is None.

    The function raises one of ``FAST_DECODE_ERRORS`` if the feature needs the general path.
    """
    try:
        fields = msgspec.defstruct("Feature", [("value", Any, None)], rename={"value": name})
    except ValueError:
        # msgspec allows no quote, backslash or control character in the name of a field.
        decode_all = msgspec.json.Decoder(dict[str, Any]).decode
        return lambda header: decode_all(header.features).get(name)
    decode: Callable[[msgspec.Raw], Any] = msgspec.json.Decoder(fields).decode
    return lambda header: decode(header.features).value
