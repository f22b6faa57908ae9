"""An item that has been asked about, and what came back.

A case's label is a function of the latest opinion on each attempt, so it does not depend on the
order in which labels, corrections and retractions arrive.
"""

from collections import Counter
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from pydantic import TypeAdapter

from leadline.monitor.report.schema import Outcome, Purpose
from leadline.records import StoredRecord

MOST_ATTEMPTS = 3
UNKNOWN_CLASS = -1
"""The prediction of an item known only from its request, after the store lost data."""


class Annotation(NamedTuple):
    label: int | None
    timestamp: float
    labeller: str


class RequestStatus(StrEnum):
    """Where a request is in its life. ``monitor.py`` lists the transitions."""

    OPEN = "open"
    LABELLED = "labelled"
    SKIPPED = "skipped"
    EXPIRED = "expired"


@dataclass(slots=True)
class Attempt:
    """One request for a task's label."""

    purpose: Purpose
    issued_at: float
    expires_at: float
    opinion: Annotation | None = None
    latency: float | None = None
    """Seconds until its first label. Skips do not count."""
    expired: bool = False

    @property
    def status(self) -> RequestStatus:
        if self.opinion is None:
            return RequestStatus.EXPIRED if self.expired else RequestStatus.OPEN
        return RequestStatus.SKIPPED if self.opinion.label is None else RequestStatus.LABELLED

    @property
    def is_open(self) -> bool:
        return self.status is RequestStatus.OPEN

    @property
    def label(self) -> int | None:
        return self.opinion.label if self.opinion else None


class Drawn(NamedTuple):
    """An audit draw, fixed before its label is seen."""

    round: int
    weight: float
    """How many predictions this one stands for: the inverse of its overall chance."""
    forecast: float
    """The surrogate's chance that it is wrong."""


@dataclass(slots=True)
class LabelTask:
    key: str
    item: StoredRecord
    touched_at: float
    """When it was last drawn or requested."""
    counted: bool = True
    """False until its prediction's round is sealed, where the case came first."""
    attempts: list[Attempt] = field(default_factory=list)
    volunteered: Annotation | None = None
    """A label that nobody asked for."""
    drawn: Drawn | None = None
    target: int | None = None
    """The class that verification asked for it in the hope of; None for a mistake."""
    labelled_at: float | None = None

    @classmethod
    def load(cls, stored: bytes) -> "LabelTask":
        return _TASK.validate_json(stored)

    @property
    def purpose(self) -> Purpose | None:
        """Whose budget paid for it."""
        return self.attempts[0].purpose if self.attempts else None

    @property
    def retained_from(self) -> float:
        """When its ``label_retention`` starts."""
        return max(self.touched_at, self.labelled_at or 0.0)

    @property
    def votes(self) -> list[int]:
        return [attempt.label for attempt in self.attempts if attempt.label is not None]

    @property
    def label(self) -> int | None:
        """The majority. On a tie the model's prediction is the casting vote."""
        if not self.attempts:
            return self.volunteered.label if self.volunteered else None
        if len(self.attempts) == 1:
            return self.attempts[0].label
        counts = Counter(self.votes)
        predicted = self.item.predicted
        return max(counts, key=lambda vote: (counts[vote], vote == predicted), default=None)

    @property
    def wrong(self) -> bool | None:
        label = self.label
        if label is None or self.item.predicted == UNKNOWN_CLASS:
            return None
        return label != self.item.predicted

    @property
    def found(self) -> bool | None:
        """Whether verification got what it paid for; None if it has no answer, or did not ask."""
        if self.purpose != "verify":
            return None
        if self.target is None:
            return self.wrong
        label = self.label
        return None if label is None else label == self.target

    @property
    def is_open(self) -> bool:
        return any(attempt.is_open for attempt in self.attempts)

    @property
    def is_disputed(self) -> bool:
        """One label contradicts the model, or two contradict each other."""
        votes = self.votes
        if len(votes) != len(self.attempts) or len(votes) >= MOST_ATTEMPTS:
            return False
        return bool(self.wrong) if len(votes) == 1 else len(set(votes)) > 1

    def attempt_at(self, timestamp: float) -> int:
        """The attempt that a label without a request id answers: the newest made by its time."""
        return max(sum(attempt.issued_at <= timestamp for attempt in self.attempts), 1)

    def answer(self, number: int, opinion: Annotation, now: float) -> Outcome:
        attempt = self.attempts[number - 1]
        before, attempt.opinion = attempt.opinion, _latest(attempt.opinion, opinion)
        if before is not None and before.label == attempt.label:
            return "duplicate"
        if attempt.latency is not None:
            return "corrected"
        if opinion.label is None:
            return "skipped"
        attempt.latency = max(now - attempt.issued_at, 0.0)
        return "late" if now > attempt.expires_at else "accepted"

    def volunteer(self, opinion: Annotation) -> Outcome:
        self.volunteered = _latest(self.volunteered, opinion)
        return "unrequested"


def _latest(standing: Annotation | None, new: Annotation) -> Annotation:
    return standing if standing and standing.timestamp > new.timestamp else new


_TASK = TypeAdapter(LabelTask)
