"""Sorts a payload into what a page can show: images, passages of text and a table."""

import json
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

_PASSAGE_KEYS = ("", "text")
_PASSAGE_LENGTH = 80
_TABLE_DEPTH = 4


class Exhibit(NamedTuple):
    """A payload split up for display. Each part is a list of (name, content)."""

    images: list[tuple[str, str]]
    passages: list[tuple[str, str]]
    rows: list[tuple[str, str]]


def exhibit(payload: Any, image_origins: Sequence[str]) -> Exhibit:
    """Split a payload into images, passages and table rows.

    A URL is loaded as an image only from ``image_origins``: any other could track the reviewer.
    """
    image_starts = ("data:image/", *(f"{origin}/" for origin in image_origins))
    parts = Exhibit([], [], [])
    for name, value in _leaves("", payload, _TABLE_DEPTH) if payload is not None else ():
        if not isinstance(value, str):
            parts.rows.append((name, json.dumps(value, ensure_ascii=False)))
        elif value.startswith(image_starts):
            parts.images.append((name, value))
        elif is_link(value):
            parts.rows.append((name, value))
        elif name in _PASSAGE_KEYS or len(value) > _PASSAGE_LENGTH or "\n" in value:
            parts.passages.append((name, value))
        else:
            parts.rows.append((name, value))
    return parts


def is_link(text: str) -> bool:
    return text.startswith(("https://", "http://")) and len(text.split()) == 1


def _leaves(name: str, value: Any, depth: int) -> Iterator[tuple[str, Any]]:
    if depth and isinstance(value, dict):
        members = list(value.items())
    elif depth and isinstance(value, list) and any(isinstance(one, str | dict) for one in value):
        members = list(enumerate(value, 1))
    else:
        yield name, value
        return
    for key, member in members:
        yield from _leaves(f"{name} › {key}" if name else str(key), member, depth - 1)
