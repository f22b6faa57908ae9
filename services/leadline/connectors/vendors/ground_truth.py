"""The input and output manifests of SageMaker Ground Truth."""

from collections.abc import Mapping
from typing import Any

from leadline.errors import InputError
from leadline.events.messages import LabelRequest
from leadline.events.payloads import exhibit

_ATTRIBUTE_LENGTH = 20_000
_METADATA = "-metadata"


def manifest_entry(request: LabelRequest) -> dict[str, str]:
    """One line of an input manifest. Raises ``InputError`` if Ground Truth cannot show the item."""
    shown = exhibit(request.payload, ["s3:/"])
    if shown.images:
        [(_, address), *others] = shown.images
        if others or not address.startswith("s3://"):
            raise InputError("Ground Truth takes one image an item, by its s3:// address")
        return {"source-ref": address, "request_id": request.request_id}

    configured = exhibit(request.disclosed(), ())
    parts = [*shown.passages, *shown.rows, *configured.passages, *configured.rows]
    named = "\n".join(f"{name}: {text}" if name else text for name, text in parts)
    source = (parts[0][1] if len(parts) == 1 else named) or request.id
    if len(source) > _ATTRIBUTE_LENGTH:
        raise InputError(f"Ground Truth takes at most {_ATTRIBUTE_LENGTH:,} characters an item")
    return {"source": source, "request_id": request.request_id}


def is_output(entry: Mapping[str, Any]) -> bool:
    return ("source" in entry or "source-ref" in entry) and bool(_job_metadata(entry))


def label_fields(entry: Mapping[str, Any]) -> dict[str, Any]:
    """A line of an output manifest as a row of labels.

    Raises ``InputError`` for an item that failed, or that no person labelled.
    """
    # A chained job adds its metadata to that of earlier jobs, so take the latest.
    metadata = max(_job_metadata(entry), key=lambda one: str(one.get("creation-date", "")))
    if "failure-reason" in metadata:
        raise InputError("the job failed on this item: see its failure-reason")
    if metadata.get("human-annotated") == "no":
        raise InputError("a machine labelled it, which is no evidence about another model")
    chosen = metadata.get("class-map")
    names = list(chosen.values()) if isinstance(chosen, dict) else [metadata.get("class-name")]
    if len(names) != 1 or names[0] is None:
        raise InputError("it names no class, or several. Use a single-label classification job")
    return {
        "request_id": entry.get("request_id"),
        "label": names[0],
        "labeller": metadata.get("job-name"),
        "timestamp": metadata.get("creation-date"),
    }


def _job_metadata(entry: Mapping[str, Any]) -> list[dict[str, Any]]:
    return [one for key, one in entry.items() if key.endswith(_METADATA) and isinstance(one, dict)]
