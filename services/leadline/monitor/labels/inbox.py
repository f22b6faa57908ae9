"""The notices in a model's inbox: labels, and orders to erase an item."""

from typing import NamedTuple

from pydantic_core import from_json, to_json

from leadline.records import LabelEvent


class Erasure(NamedTuple):
    item_id: str


def dump_notice(notice: LabelEvent | Erasure) -> bytes:
    return to_json({"erase" if isinstance(notice, Erasure) else "label": notice})


def load_notice(stored: bytes) -> LabelEvent | Erasure:
    notice = from_json(stored)
    return Erasure(*notice["erase"]) if "erase" in notice else LabelEvent(*notice["label"])
