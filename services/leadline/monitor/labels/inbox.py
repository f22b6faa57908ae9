"""What a model's inbox holds: labels, and orders to erase an item."""

from typing import NamedTuple

from pydantic_core import from_json, to_json

from leadline.records import Answer


class Erasure(NamedTuple):
    item_id: str


def dump_notice(notice: Answer | Erasure) -> bytes:
    return to_json({"erase" if isinstance(notice, Erasure) else "label": notice})


def load_notice(stored: bytes) -> Answer | Erasure:
    notice = from_json(stored)
    return Erasure(*notice["erase"]) if "erase" in notice else Answer(*notice["label"])
