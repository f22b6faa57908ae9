"""The tables that hold a model's state, as keys and bytes."""

from enum import StrEnum

from leadline.structs import Struct

FORMAT_VERSION = 2
"""Of everything stored: the tables' contents and the adapters' own layout."""

COUNTERS_KEY = "core"
REPORT_KEY = "report"
TREND_KEY = "trend"
EVENTS_KEY = "events"

STALE_COUNTER = "stale"
RESENT_COUNTER = "resent"

TASK_NOTES = "label-studio:"
"""Starts the notes that an erasure leaves to the connector, which deletes them with the tasks."""

UNROUTED = "_unrouted"
"""Stands in for a model where a message has none, and holds what belongs to no model."""


class StateTable(StrEnum):
    COUNTERS = "core"
    """Budgets, counters and the little else that changes all the time."""
    RECENT_IDS = "seen"
    """The keys of recently pooled predictions, by round."""
    PENDING_SAMPLE = "waiting"
    """The uniform sample that awaits an audit token, by prediction key."""
    BACKLOG = "backlog"
    """Candidates for verification, by prediction key."""
    SORTED_QUEUE = "sorted_queue"
    """The cases of verification's simulated baseline, by prediction key."""
    PAYLOADS = "payloads"
    """The large payloads of the predictions that are pooled or wait. Never read whole."""

    ROUNDS = "rounds"
    """The newest part of the audit sample, by round."""
    SAMPLE = "sample"
    """The rest of the audit sample, by round, for as long as labels are kept."""
    STRATA = "strata"
    """Totals of the traffic in the window."""
    HISTORY = "history"
    """Sums of the traffic and of the sample, by period."""

    LEDGER = "ledger"
    """Label tasks that are recent or train a surrogate, by task key."""
    ARCHIVE = "archive"
    """Label tasks that have left the ledger, until their retention ends."""
    LATEST_TASKS = "latest_tasks"
    """The key of each item's latest requested task, by item key."""
    EARLY_LABELS = "early_labels"
    """Labels that wait for their prediction."""
    REQUESTS = "requests"
    """Open requests as a vendor sees them, by request id."""
    SCREENED = "screened"
    """The first samples of draws that wait for the proxy, by prediction key."""
    PROXY_REQUESTS = "proxy_requests"
    """Open requests to the proxy, by request id."""
    OUTBOX = "outbox"
    """The requests that may not have been published, by request id."""
    VERIFIED = "verified"
    """The messages about confirmed positives that may not have been published."""

    UNPAIRED = "unpaired"
    """Sampled predictions of two versions that wait for their counterpart, by prediction key."""
    PAIRS = "pairs"
    """The pairs that a comparison may draw."""
    COMPARED = "compared"
    """Those that it has drawn, by number."""

    COHORTS = "cohorts"
    """A header for each period whose predictions are remembered for their outcomes."""
    COHORT_ROWS = "cohort_rows"
    """Those predictions, in pages."""
    COHORT_LABELS = "cohort_labels"
    """People's labels of each such period."""
    OUTCOME_ITEMS = "outcome_items"
    """When each remembered item was predicted, and its outcomes, by item key."""
    EARLY_OUTCOMES = "early_outcomes"
    """Outcomes that wait for their prediction, by item key."""

    VIEWS = "views"
    """The report, the trend and the log of events."""
    NOTES = "notes"
    """What connectors and pages remember. No monitor reads it."""


EXPIRING_TABLES = (
    StateTable.SAMPLE,
    StateTable.HISTORY,
    StateTable.ARCHIVE,
    StateTable.LATEST_TASKS,
    StateTable.COHORT_ROWS,
    StateTable.COHORT_LABELS,
    StateTable.OUTCOME_ITEMS,
    StateTable.NOTES,
)
"""The tables whose values expire. They are read by key, and never loaded whole."""


class Write(Struct, frozen=True):
    table: StateTable
    key: str
    value: bytes | None
    """None deletes the key."""
    expires_at: float | None = None
    """Only in ``EXPIRING_TABLES``."""
