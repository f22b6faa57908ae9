"""Where a model's state is stored, as keys and bytes."""

from enum import StrEnum
from typing import NamedTuple

FORMAT_VERSION = 1
"""Of everything stored: the sections' contents and the adapters' own layout."""

REPORT_KEY = "report"
TREND_KEY = "trend"

TASK_NOTES = "label-studio:"
"""Starts the notes that an erasure leaves, because an item's tasks are removed by them."""

UNROUTED = "_unrouted"
"""Stands in for a model where a message has none, to hold its offsets and counters."""


class StateTable(StrEnum):
    COUNTERS = "core"
    """Budgets, counters and the little else that changes all the time."""
    ROUNDS = "rounds"
    RECENT_IDS = "seen"
    """The ranks of recently pooled ids, by round."""
    PENDING_SAMPLE = "waiting"
    """The uniform sample that awaits an audit token, by item id."""
    BACKLOG = "backlog"
    """Candidates for verification, by item id."""
    LEDGER = "ledger"
    """Cases that can still move an estimate or train a surrogate, by case key."""
    ARCHIVE = "archive"
    """Labelled cases that have left the ledger, until their retention ends."""
    REQUESTS = "requests"
    """Open requests as a vendor sees them, by request id."""
    OUTBOX = "outbox"
    """The order for each request that may not have been published, by request id."""
    VIEWS = "views"
    """The report and the trend."""
    NOTES = "notes"
    """What connectors and pages remember. The selector never reads it."""


class Write(NamedTuple):
    table: StateTable
    key: str
    value: bytes | None
    """None deletes the key."""
    expires_at: float | None = None
    """Only in ``ARCHIVE`` and ``NOTES``."""
