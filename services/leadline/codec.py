"""How values are stored: as JSON, or MessagePack if they hold an embedding or a ``PayloadRef``."""

from collections.abc import Callable
from typing import Any

import msgspec
import numpy as np
from msgspec.msgpack import Ext

from leadline.payload_ref import PayloadRef
from leadline.stats.packed_features import (
    Embedding,
    NamedEmbedding,
    PackedRow,
    Series,
    unpack_features,
)

_EMBEDDING, _NAMED_EMBEDDING, _PAYLOAD_REF = 1, 2, 3
_FIRST_NON_ASCII = b"\x80"
"""MessagePack's lists and maps start with this byte or a later one, and JSON never does."""


class _NeedsMessagePack(Exception):
    pass


def dump(value: object) -> bytes:
    try:
        return _encode_plain(value)
    except _NeedsMessagePack:
        pass
    try:
        return _encode_packed(value)
    except OverflowError:
        return encode_json(value)  # A payload holds an integer of more than 64 bits.


def is_json(stored: bytes) -> bool:
    return stored < _FIRST_NON_ASCII


def loader(kind: Any) -> Callable[[bytes], Any]:
    """Return a function that reads what ``dump`` wrote. It raises ``ValueError`` for damage."""
    from_json = msgspec.json.Decoder(kind).decode
    from_packed = msgspec.msgpack.Decoder(kind, ext_hook=_from_extension).decode
    return lambda stored: from_json(stored) if stored < _FIRST_NON_ASCII else from_packed(stored)


def _to_plain(value: Any) -> Any:
    if isinstance(value, np.generic):
        return value.item()
    if isinstance(value, PackedRow):
        return unpack_features(value)
    raise _NeedsMessagePack


def _to_json(value: Any) -> Any:
    is_packed = isinstance(value, Embedding | NamedEmbedding | PackedRow)
    return unpack_features(value) if is_packed else np.generic.item(value)


def _to_extension(value: Any) -> Any:
    if isinstance(value, Embedding):
        return Ext(_EMBEDDING, value.packed)
    if isinstance(value, NamedEmbedding):
        parts = value.others, value.series, value.embedding.packed
        return Ext(_NAMED_EMBEDDING, _encode_packed(parts))
    if isinstance(value, PayloadRef):
        return Ext(_PAYLOAD_REF, _encode_packed((value.key, value.places, value.text)))
    return np.generic.item(value)


def _from_extension(code: int, data: memoryview) -> Any:
    if code == _EMBEDDING:
        return Embedding(bytes(data))
    if code == _PAYLOAD_REF:
        return PayloadRef(*_decode_ref(data))
    others, series, packed = _decode_named(data)
    return NamedEmbedding(others, series, Embedding(packed))


encode_json = msgspec.json.Encoder(enc_hook=_to_json).encode
_encode_plain = msgspec.json.Encoder(enc_hook=_to_plain).encode
_encode_packed = msgspec.msgpack.Encoder(enc_hook=_to_extension).encode
_decode_ref = msgspec.msgpack.Decoder(tuple[str, int, str]).decode
_decode_named = msgspec.msgpack.Decoder(tuple[dict[str, Any], tuple[Series, ...], bytes]).decode
