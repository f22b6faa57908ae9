"""A prediction that needs or has a label: the requests made for it, and the answers.

A task's label is a function of each labeller's latest annotation, so it does not depend on the
order in which labels, corrections and retractions arrive.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from operator import attrgetter
from typing import NamedTuple

from leadline.events.request_ids import item_part, prediction_part
from leadline.monitor.report.schema.report import Disposition, Purpose
from leadline.records import LabelEvent, PredictionRecord, Source

MOST_ATTEMPTS = 3
MOST_ANNOTATIONS = 20
"""On one request. Past it the oldest goes, so that made-up labellers cannot fill the store."""
UNKNOWN_CLASS = -1
"""The prediction of an item known only from its request, after the store lost data."""


class Annotation(NamedTuple):
    """One labeller's latest answer. A label of None is a skip or a retraction."""

    label: int | None
    timestamp: float
    labeller: str
    source: Source = "human"

    @classmethod
    def of(cls, event: LabelEvent) -> "Annotation":
        return cls(event.label, event.timestamp, event.labeller, event.source)


class RequestStatus(StrEnum):
    """Where a request is in its life. ``monitor.py`` lists the transitions."""

    OPEN = "open"
    LABELLED = "labelled"
    SKIPPED = "skipped"
    EXPIRED = "expired"


_OPEN = RequestStatus.OPEN  # An enum's members are slow to look up.


@dataclass(slots=True)
class Attempt:
    """One request for a task's label."""

    purpose: Purpose
    issued_at: float
    expires_at: float
    status: RequestStatus = RequestStatus.OPEN
    annotations: list[Annotation] = field(default_factory=list)
    """Oldest first."""
    latency: float | None = None
    """Seconds until its first label. Skips do not count."""
    by_majority: bool = False

    @property
    def is_open(self) -> bool:
        return self.status is _OPEN

    @property
    def label(self) -> int | None:
        if len(self.annotations) == 1 and self.annotations[0].source == "human":
            return self.annotations[0].label  # The usual case, which is asked for very often.
        latest = self.standing if self.annotations else None
        return latest.label if latest else None

    @property
    def standing(self) -> Annotation | None:
        return (majority if self.by_majority else standing)(self.annotations)


class Drawn(NamedTuple):
    """Where a task is in the audit sample."""

    round: int
    row: int
    weight: float


class Screened(NamedTuple):
    """What the first phase of its draw knew of a task."""

    proxy_label: int | None
    confidence: float | None
    first_forecast: float
    second_forecast: float
    first_weight: float
    plain_weight: float
    """What it would have weighed in a draw with no proxy."""


@dataclass(slots=True)
class LabelTask:
    key: str
    record: PredictionRecord
    touched_at: float
    """When it was last drawn or requested."""
    counted: bool = True
    """False until its prediction's round is sealed, where the task came first."""
    attempts: list[Attempt] = field(default_factory=list)
    unrequested: list[Annotation] = field(default_factory=list)
    """Labels that nobody asked for, oldest first."""
    drawn: Drawn | None = None
    target: int | None = None
    """The target class when verification requested it; None if that looked for mistakes."""
    labelled_at: float | None = None
    value: float = 0.0
    """Its ``verify.value`` when verification requested it; 0 if it had none."""
    screened: Screened | None = None
    announced: int = 0
    """How many messages about it have gone to the topic of confirmed positives."""
    override: Annotation | None = None
    """The admin's latest. One with no label has withdrawn the one before it."""

    @property
    def is_from_format_1(self) -> bool:
        return self.key == item_part(self.key)

    @property
    def prediction_key(self) -> str:
        return self.record.key() if self.is_from_format_1 else prediction_part(self.key)

    @property
    def is_needed(self) -> bool:
        """Whether it was paid for or is in the audit sample."""
        return bool(self.attempts or self.drawn)

    @property
    def purpose(self) -> Purpose | None:
        """Whose budget paid for it."""
        return self.attempts[0].purpose if self.attempts else None

    @property
    def retained_from(self) -> float:
        """When its ``label_retention`` starts."""
        return max(self.touched_at, self.labelled_at or 0.0)

    @property
    def annotations(self) -> Iterator[Annotation]:
        yield from self.unrequested
        for attempt in self.attempts:
            yield from attempt.annotations

    @property
    def votes(self) -> list[int]:
        return [label for attempt in self.attempts if (label := attempt.label) is not None]

    @property
    def is_overridden(self) -> bool:
        return self.override is not None and self.override.label is not None

    @property
    def label(self) -> int | None:
        """The admin's, or else the majority of its attempts. The prediction breaks a tie."""
        if self.override is not None and self.override.label is not None:
            return self.override.label
        if not self.attempts:
            latest = standing(self.unrequested)
            return latest.label if latest else None
        if len(self.attempts) == 1:
            return self.attempts[0].label
        counts = Counter(self.votes)
        predicted = self.record.predicted
        return max(counts, key=lambda vote: (counts[vote], vote == predicted), default=None)

    @property
    def wrong(self) -> bool | None:
        label = self.label
        if label is None or self.record.predicted == UNKNOWN_CLASS:
            return None
        return label != self.record.predicted

    @property
    def found(self) -> bool | None:
        """Whether verification found its target; None if it has no answer, or did not ask."""
        if self.purpose != "verify":
            return None
        if self.target is None:
            return self.wrong
        label = self.label
        return None if label is None else label == self.target

    @property
    def is_open(self) -> bool:
        for attempt in self.attempts:  # noqa: SIM110 (a third of the time, and asked very often)
            if attempt.status is _OPEN:
                return True
        return False

    @property
    def is_disputed(self) -> bool:
        """One label contradicts the model, or two contradict each other."""
        votes = self.votes
        # Doubting only the labels that contradict the champion would favour it.
        if self.purpose == "compare":
            return False
        if self.is_overridden or len(votes) != len(self.attempts) or len(votes) >= MOST_ATTEMPTS:
            return False
        return bool(self.wrong) if len(votes) == 1 else len(set(votes)) > 1

    def attempt_at(self, timestamp: float) -> int:
        """The attempt that a label without a request id answers: the newest made by its time."""
        return max(sum(attempt.issued_at <= timestamp for attempt in self.attempts), 1)

    def set_override(self, annotation: Annotation) -> Disposition:
        """Keep the latest of the admin's labels."""
        before = self.label
        if self.override is None or self.override.timestamp <= annotation.timestamp:
            self.override = annotation
        return "duplicate" if self.label == before else "corrected"

    def annotate(self, number: int | None, annotation: Annotation, now: float) -> Disposition:
        """Add an answer to attempt ``number``, or an unrequested one if that is None."""
        attempt = self.attempts[number - 1] if number else None
        annotations = attempt.annotations if attempt else self.unrequested
        before = attempt.standing if attempt else None
        _add(annotations, annotation, are_votes=bool(attempt and attempt.by_majority))
        if annotation.source != "human":
            return "not_human"
        if attempt is None:
            return "unrequested"
        label = attempt.label
        attempt.status = RequestStatus.SKIPPED if label is None else RequestStatus.LABELLED
        if before is not None and before.label == label:
            return "duplicate"
        if attempt.latency is not None:
            return "corrected"
        if annotation.label is None:
            return "skipped"
        attempt.latency = max(now - attempt.issued_at, 0.0)
        return "late" if now > attempt.expires_at else "accepted"


def standing(annotations: Sequence[Annotation]) -> Annotation | None:
    """Return the annotation that counts: the latest by a person."""
    for one in reversed(annotations):
        if one.source == "human":
            return one
    return None


def majority(annotations: Sequence[Annotation]) -> Annotation | None:
    """Return the latest vote for the class that has the most. A skip is no vote."""
    votes = [one for one in annotations if one.source == "human" and one.label is not None]
    counts = Counter(one.label for one in votes)
    return max(reversed(votes), key=lambda one: counts[one.label], default=standing(annotations))


def _add(annotations: list[Annotation], new: Annotation, *, are_votes: bool) -> None:
    """Keep each labeller's latest. Of two with one timestamp, the later to arrive is the latest.

    Votes that name no labeller are taken to be from different ones.
    """
    if not annotations:
        annotations.append(new)
        return
    own = [one for one in annotations if (one.labeller, one.source) == (new.labeller, new.source)]
    if are_votes and not new.labeller:
        own = []
    if own and own[0].timestamp > new.timestamp:
        return
    others = [one for one in annotations if one not in own]
    annotations[:] = sorted([*others, new], key=attrgetter("timestamp"))
    if len(annotations) > MOST_ANNOTATIONS:
        annotations.remove(min(annotations, key=lambda one: one.source == "human"))
