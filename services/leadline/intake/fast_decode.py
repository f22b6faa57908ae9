"""The usual form of a prediction, which msgspec reads three times as fast as pydantic.

These are only shortcuts. They take a subset of what ``Prediction`` takes and give the same item;
anything else is left to ``Prediction``, which also words the refusals.
"""

from datetime import datetime
from typing import Annotated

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
"""Too few for any limit on features, or on the digits of a number, to be passed."""
_FEW_CLASSES = Meta(max_length=limits.CLASSES)
_FEW_FEATURES = Meta(max_length=limits.FEATURES)


class _Fields(msgspec.Struct, gc=False):
    id: Annotated[str, Meta(min_length=1, max_length=limits.ID_LENGTH)] | _Integer
    model: str
    version: _Name | _Integer | None = None
    timestamp: datetime | Annotated[float, Meta(ge=0, le=1e14)] | None = None
    score: _Probability | None = None
    scores: (
        Annotated[dict[str, _Probability], _FEW_CLASSES]
        | Annotated[list[_Probability], _FEW_CLASSES]
        | None
    ) = None
    prediction: _Scalar = None
    payload: _Scalar | dict[str, _Shallow] | list[_Shallow] = None


class FastPrediction(_Fields, gc=False):
    features: (
        Annotated[dict[str, _Scalar], _FEW_FEATURES]
        | Annotated[list[_Scalar], _FEW_FEATURES]
        | None
    ) = None


class PredictionHeader(_Fields, gc=False):
    """The features stay as text: building their values is more than half of reading a message."""

    features: msgspec.Raw = msgspec.Raw(b"{}")


_decode_header = msgspec.json.Decoder(PredictionHeader).decode
fast_decode = msgspec.json.Decoder(FastPrediction).decode
FAST_DECODE_ERRORS = (msgspec.DecodeError, UnicodeDecodeError, RecursionError)
"""What ``fast_decode`` raises for a message in any other form."""


def read_header(value: bytes | None) -> PredictionHeader | None:
    """A message in the usual form whose features are sure to be accepted. None for any other."""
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
    return header
