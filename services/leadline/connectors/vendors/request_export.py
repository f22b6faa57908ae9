"""Exports open requests to a file for a vendor. The file holds only the requests' own fields."""

from collections.abc import Callable, Iterator, Sequence
from typing import IO, Any

from pydantic_core import to_json

from leadline.connectors.tables import spreadsheets
from leadline.connectors.vendors import ground_truth
from leadline.errors import InputError
from leadline.events.messages import LabelRequest
from leadline.ports import ConnectorStore
from leadline.readers import TEXT, ModelReader, Notes

_SHOWN = {"payload", "prediction", "score", "features"}
_MOST_COLUMNS = 200
_MOST_CLASSES_LISTED = 100


def open_requests(
    store: ConnectorStore, models: Sequence[str], now: float, *, only_new: bool
) -> list[LabelRequest]:
    """List open requests, soonest expiry first.

    Within a round, the order reveals nothing about an item.
    """
    requests: list[LabelRequest] = []
    for model in models:
        waiting = list(ModelReader(store, model).open_requests(now))
        exported = _export_notes(store, model).get([one.request_id for one in waiting])
        requests += (one for one in waiting if not (only_new and one.request_id in exported))
    return sorted(requests, key=lambda request: (request.expires_at, request.request_id))


def note_as_handed_over(store: ConnectorStore, requests: Sequence[LabelRequest]) -> None:
    """Remember that these requests were exported, so that they are no longer new."""
    for model in {request.model for request in requests}:
        own = (one for one in requests if one.model == model)
        notes = {one.request_id: ("1", one.expires_at.timestamp()) for one in own}
        _export_notes(store, model).put(notes)


def write_requests(
    output: IO[bytes], requests: Sequence[LabelRequest], form: str, left_out: Callable[[str], None]
) -> Sequence[LabelRequest]:
    """Write the requests and return those written.

    ``left_out`` is called with a message for each that the format cannot hold.
    """
    if form in spreadsheets.WRITERS:
        spreadsheets.WRITERS[form](output, _sheet(requests))
        return requests
    written = []
    for request in requests:
        try:
            entry = request if form == "jsonl" else ground_truth.manifest_entry(request)
        except InputError as error:
            left_out(f"{request.request_id} is left out: {error}")
        else:
            output.write(to_json(entry) + b"\n")
            written.append(request)
    return written


def _export_notes(store: ConnectorStore, model: str) -> Notes[str]:
    return Notes(store, model, "export:", TEXT)


def _sheet(requests: Sequence[LabelRequest]) -> Iterator[list[Any]]:
    """Yield a header and one row per request.

    Payload columns keep their prefix, so that a payload's `label` is never read as the answer.
    """
    whole = [request.model_dump(include=_SHOWN) for request in requests]
    shown = [dict(_flattened("", members)) for members in whole]
    if len({name for members in shown for name in members}) > _MOST_COLUMNS:
        shown = whole
    columns = list(dict.fromkeys(name for members in shown for name in members))
    # `model` is first because imports do not need it: a script that ignores the byte-order mark
    # misreads the first column's name.
    yield ["model", "request_id", "label", *columns, "classes", "id", "expires_at"]
    for request, members in zip(requests, shown, strict=True):
        yield [
            request.model,
            request.request_id,
            None,
            *map(members.get, columns),
            " | ".join(request.classes) if len(request.classes) <= _MOST_CLASSES_LISTED else None,
            request.id,
            f"{request.expires_at:%Y-%m-%dT%H:%M:%SZ}",
        ]


def _flattened(prefix: str, members: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    for name, value in members.items():
        if isinstance(value, dict):
            yield from _flattened(f"{prefix}{name}.", value)
        elif value is not None:
            yield f"{prefix}{name}", value
