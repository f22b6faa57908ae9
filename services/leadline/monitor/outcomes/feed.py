"""Notices when outcomes stop coming, which would otherwise read as the default class."""

from dataclasses import dataclass, field

_PATIENT_GAPS = 2
_RECURS_WITHIN = 8
"""Times its own length: a weekend's gap is usual for as long as weekends recur."""


@dataclass(slots=True)
class Feed:
    last_at: float | None = None
    gaps: list[tuple[float, float]] = field(default_factory=list)
    """The start and the end of the last two silences of over half a window."""

    def note(self, now: float, window: float) -> None:
        if self.last_at is not None and now - self.last_at > window / _PATIENT_GAPS:
            self.gaps = [*self.gaps[-1:], (self.last_at, now)]
        self.last_at = now

    def is_silent(self, now: float, window: float) -> bool:
        """One long gap was an outage. Two are a rhythm, such as that of a weekly file."""
        if self.last_at is None:
            return True
        usual = min(end - start for start, end in self.gaps) if len(self.gaps) == 2 else 0.0
        recurs = usual and self.last_at - self.gaps[0][1] <= _RECURS_WITHIN * usual
        return now - self.last_at > (_PATIENT_GAPS * usual if recurs else window)

    def redate_future(self, now: float) -> None:
        self.last_at = self.last_at and min(self.last_at, now)
        self.gaps = [gap for gap in self.gaps if gap[1] <= now]
