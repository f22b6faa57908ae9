"""A window's figures by class, slice and region, and its limits."""

from pydantic import BaseModel, Field

from leadline.config.model import CEILINGS
from leadline.monitor.report.schema.values import Interval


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
    words: list[str] = []
    """Those that are typical of its texts."""
    filter: str = ""
    """Selects its labels, as ``region=``: its conditions as JSON, or else its rule."""
    members: list[str] = []
    """The keys of the window's labels in it, if it rests on clusters and so has no conditions."""

    @property
    def place(self) -> str:
        """The rule after its preposition: clusters are named by a noun, others by a condition."""
        return f"{'in' if self.members else 'where'} {self.rule}"


class Limit(BaseModel):
    metric: str
    class_name: str | None
    segment: str | None = None
    value: str | None = None
    """Of the segment."""
    limit: float
    breached: bool
    """Whether its sequential alarm is firing."""
    suspect: bool = False
    """Whether the window's whole interval is past it."""

    @property
    def is_ceiling(self) -> bool:
        return self.metric in CEILINGS

    @property
    def subject(self) -> str:
        """What is limited, as in "recall of fraud where country is DE"."""
        is_macro = self.metric in ClassReport.model_fields and self.class_name is None
        metric = "ROC AUC" if self.metric == "roc_auc" else self.metric.replace("_", " ")
        return "".join(
            [
                f"average {metric}" if is_macro else metric,
                f" of {self.class_name}" if self.class_name else "",
                f" where {self.segment} is {self.value}" if self.segment else "",
            ]
        )


class Breakdown(BaseModel):
    classes: dict[str, ClassReport] = {}
    macro: ClassReport = Field(default_factory=ClassReport)
    expected_cost: Interval | None = None
    roc_auc: Interval | None = None
    average_precision: Interval | None = None
    calibration_error: Interval | None = None
    limits: list[Limit] = []
    versions: dict[str, Slice] = {}
    segments: dict[str, dict[str, Slice]] = {}
    regions: list[Region] = []
    verification_baseline: float | None = None
    """The yield that picking at random would give."""
    unverified_positives: float | None = None

    def interval_of(self, limit: Limit) -> Interval | None:
        """Return the figure that is limited. A segment has none but its error."""
        if limit.segment and limit.value:
            part = self.segments.get(limit.segment, {}).get(limit.value)
            return part.error if part and limit.metric == "error" else None
        is_of_classes = limit.metric in ClassReport.model_fields
        figures = self.classes.get(limit.class_name or "", self.macro) if is_of_classes else self
        name = "expected_cost" if limit.metric == "cost" else limit.metric
        interval: Interval | None = getattr(figures, name)
        return interval
