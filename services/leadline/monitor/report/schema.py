"""What leadline says about one model. ``None`` means undefined, never zero."""

from typing import Literal

from pydantic import BaseModel

Purpose = Literal["audit", "verify"]
Outcome = Literal["accepted", "duplicate", "corrected", "skipped", "late", "unrequested", "unknown"]


class Interval(BaseModel):
    """An estimate with its 95% interval."""

    value: float
    lower: float
    upper: float


class ClassReport(BaseModel):
    precision: Interval | None = None
    recall: Interval | None = None
    f1: Interval | None = None
    prevalence: Interval | None = None


class Slice(BaseModel):
    """A model version, or one value of a segment."""

    share: float
    labels: int
    error: Interval | None


class Region(BaseModel):
    """A part of the traffic where mistakes concentrate."""

    rule: str
    share: float
    error: Interval
    examples: list[str]


class Limit(BaseModel):
    metric: str
    class_name: str | None
    limit: float
    breached: bool


class Breakdown(BaseModel):
    classes: dict[str, ClassReport] = {}
    macro: ClassReport = ClassReport()
    expected_cost: Interval | None = None
    limits: list[Limit] = []
    versions: dict[str, Slice] = {}
    segments: dict[str, dict[str, Slice]] = {}
    regions: list[Region] = []
    verification_baseline: float | None = None
    """The yield that picking at random would give."""
    unverified_positives: float | None = None


class Spending(BaseModel):
    """One purpose's budget and requests."""

    budget: float = 0
    budget_left: int = 0
    requests_total: int = 0
    open_requests: int = 0
    window_labels: int = 0


class Labeller(BaseModel):
    labels: int
    agreement: float | None
    """How often another opinion on the same item was the same."""
    latency: float
    """The median, in seconds."""


class Report(BaseModel):
    """Times are epoch seconds. Estimates cover the window that ends at ``updated_at``."""

    model: str
    updated_at: float
    fresh_until: float
    """A report not renewed by then is stale, and its estimates are withheld."""
    failure: str | None = None
    """Why the selector cannot run this model."""

    error: float | None = None
    lower: float | None = None
    upper: float | None = None
    audit: float | None = None
    confidence: float | None = None
    level_set: float | None = None
    error_limit: float | None = None
    breached: bool | None = None
    contradicted: bool | None = None
    verification_yield: float | None = None
    breakdown: Breakdown = Breakdown()

    window_predictions: int = 0
    predictions_total: int = 0
    verified_positives_total: int = 0
    state_losses_total: int = 0
    labels_total: dict[Outcome, int] = {}
    spending: dict[Purpose, Spending] = {}

    response_rate: float | None = None
    label_latency_median: float | None = None
    label_latency_p95: float | None = None
    labellers: dict[str, Labeller] = {}

    started_at: float | None = None
    last_prediction_at: float | None = None
    last_round_at: float | None = None
    last_label_at: float | None = None
    evidence_at: float | None = None
    """The end of the newest round whose labels are in the estimate."""
    waiting_since: float | None = None
    """When the oldest request since the last label was made."""

    def as_of(self, now: float) -> "Report":
        """This report as it may be shown at ``now``: silence must not look like health."""
        if now <= self.fresh_until and self.failure is None:
            return self
        return self.model_copy(update=dict.fromkeys(_ESTIMATES) | {"breakdown": Breakdown()})


_ESTIMATES = (
    "error",
    "lower",
    "upper",
    "audit",
    "confidence",
    "level_set",
    "breached",
    "contradicted",
    "verification_yield",
)


class TrendPoint(BaseModel):
    time: float
    error: float | None
    lower: float | None
    upper: float | None
    confidence: float | None
    breached: bool | None
    verification_yield: float | None


class Trend(BaseModel):
    """Earlier reports, oldest first, for the status page."""

    points: list[TrendPoint] = []
