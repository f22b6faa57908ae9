"""The audit's rounds in order: when each is admitted, and the alarms that they drive.

If hard cases come back late, the answered ones look too good. So rounds are admitted in order,
each once its labels are in or nearly all would be. A label that comes after that revises its own
row and period, and the alarms are run again from its round.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from leadline.config import ModelConfig
from leadline.monitor.audit.sample import AuditRound, columns_of, evidence_of
from leadline.monitor.audit.window import Window
from leadline.monitor.labels.ledger import Ledger
from leadline.monitor.labels.tasks import LabelTask
from leadline.monitor.state.change_set import ChangeSet
from leadline.monitor.state.tables import StateTable
from leadline.stats.alarm import Alarm, advance, contradiction_limit
from leadline.stats.estimators.evidence import Evidence, combine

_NEWER_LABELS = 1_000
"""A round can move the alarms until it has left the window and this many labels have followed."""
_MOST_OLD_ROWS = 10_000
"""The bound on rows kept for that, while labels do not come."""


class Alarms(NamedTuple):
    error: Alarm = Alarm()
    contradiction: Alarm = Alarm()


@dataclass(slots=True)
class TimelineState:
    alarms: Alarms = field(default_factory=Alarms)
    """As they stood before the oldest round that is not archived."""
    evidence_at: float | None = None
    """The end of the newest admitted round that has a label."""


class Timeline:
    def __init__(
        self,
        config: ModelConfig,
        changes: ChangeSet,
        ledger: Ledger,
        window: Window,
        state: TimelineState,
        rounds: Iterable[AuditRound],
    ) -> None:
        self._config = config
        self._changes = changes
        self._ledger = ledger
        self._window = window
        self._state = state
        self.rounds = {one.number: one for one in rounds}
        self._alarms_after: dict[int, Alarms] = {}
        """For an unbroken run of the oldest rounds. It is recomputed, and never stored."""

    def append(self, new: AuditRound) -> None:
        self.rounds[new.number] = new
        self._save(new)

    def revise(self, task: LabelTask, now: float, *, erase: bool = False) -> None:
        """Give a drawn task's row the task's label. An erased one counts as unanswered."""
        one = self._round(task.drawn.round) if task.drawn else None
        index = task.drawn.row if task.drawn else 0
        # The task may be older than the sample, or than a loss of stored state.
        if one is None or index >= len(one.rows) or one.rows[index].task != task.key:
            return
        row = one.rows[index]
        if row.label == task.label and not erase:
            return
        before = evidence_of([row]) if one.admitted else Evidence()
        row.label = task.label
        if erase:
            row.erase()
        if one.admitted:
            self._window.revise(one.strata[row.stratum], evidence_of([row]).without(before))
            self._note_evidence(one)
        while one.number in self._alarms_after:
            self._alarms_after.popitem()
        if one.number in self.rounds:
            self._save(one)
        else:
            self._archive(one, now)

    def rerun_alarms(self) -> None:
        """Start again from the oldest round, as under a new limit."""
        self._state.alarms = Alarms()
        self._alarms_after.clear()

    def settle(self, now: float, wait_cutoff: float) -> None:
        """Admit the rounds that are ready, and bring the alarms up to date."""
        alarms = next(reversed(self._alarms_after.values()), self._state.alarms)
        for one in list(self.rounds.values())[len(self._alarms_after) :]:
            if not one.admitted:
                if not self._is_ready(one, now, wait_cutoff):
                    break
                self._admit(one)
            alarms = self._alarms_after[one.number] = self._advance(alarms, one)

    def compact(self, now: float) -> None:
        """Archive the oldest rounds, once neither the window nor the alarms need them."""
        answered = sum(one.answered for one in self.rounds.values())
        rows = sum(len(one.rows) or 1 for one in self.rounds.values())
        for number, alarms in list(self._alarms_after.items()):
            one = self.rounds[number]
            answered -= one.answered
            if one.end > now - self._config.window or self._window.uses(one):
                return
            is_retained = one.end > now - self._config.label_retention
            if is_retained and answered < _NEWER_LABELS and rows <= _MOST_OLD_ROWS:
                return
            rows -= len(one.rows) or 1
            self._state.alarms = alarms
            del self.rounds[number], self._alarms_after[number]
            self._changes.delete(StateTable.ROUNDS, str(number))
            self._archive(one, now if is_retained else one.end)

    def redate_future(self, now: float) -> None:
        """Move what a clock that was ahead has dated after ``now`` back to it."""
        self._window.drop_future(now)
        for one in self.rounds.values():
            if one.end > now:
                one.end = now
                self._save(one)
        if self._state.evidence_at:
            self._state.evidence_at = min(self._state.evidence_at, now)

    @property
    def alarms(self) -> Alarms:
        """A restart takes effect at once, without waiting for the old version's last labels."""
        for one in reversed(self.rounds.values()):
            if one.restart:
                return Alarms()
            if one.number in self._alarms_after:
                return self._alarms_after[one.number]
        return self._state.alarms

    @property
    def evidence_at(self) -> float | None:
        return self._state.evidence_at

    def early_evidence(self, now: float) -> Evidence:
        """Sum what has come back for the window's rounds that are not admitted. It may flatter."""
        waiting = (one for one in self.rounds.values() if not one.admitted and one.answered)
        return combine(
            combine([part.pool, evidence_of(rows)])
            for one in waiting
            for part, rows in one.by_stratum()
            if part.randomised and self._window.holds(part, now)
        )

    def _round(self, number: int) -> AuditRound | None:
        if number in self.rounds:
            return self.rounds[number]
        return self._changes.get(StateTable.SAMPLE, [str(number)]).get(str(number))

    def _is_ready(self, one: AuditRound, now: float, wait_cutoff: float) -> bool:
        """Each opinion gets the time that the first had, from when it was called for."""
        timeout = self._config.label_timeout

        def is_overdue(task: LabelTask) -> bool:
            last = task.attempts[-1]
            waited = now - max(last.issued_at + (last.latency or 0.0), one.end)
            # A dispute with no open request is waiting for a token, not for a labeller.
            return waited > (min(wait_cutoff, timeout) if task.is_open else timeout)

        tasks = filter(None, (self._ledger.get(row.task) for row in one.rows))
        return all(map(is_overdue, filter(self._ledger.is_pending, tasks)))

    def _admit(self, one: AuditRound) -> None:
        one.admitted = True
        for part, rows in one.by_stratum():
            self._window.admit(part, rows)
            part.slices = None
        self._note_evidence(one)
        self._save(one)

    def _note_evidence(self, one: AuditRound) -> None:
        if one.answered:
            self._state.evidence_at = max(one.end, self._state.evidence_at or one.end)

    def _advance(self, before: Alarms, one: AuditRound) -> Alarms:
        if one.restart:
            return Alarms()
        summary = one.summary
        if summary is None or not one.strata[0].randomised or not one.answered:
            return before
        weight, forecast, loss = columns_of(one.rows)

        def against(limit: float | None, alarm: Alarm) -> Alarm:
            if limit is None:
                return Alarm()
            return advance(
                alarm,
                summary,
                weight=weight / one.thinning,
                forecast=forecast,
                loss=loss,
                limit=limit,
                threshold=self._config.alarm_labels,
            )

        counts = one.counts
        expected = contradiction_limit(counts.mean_model_error_prob) if counts.scored else None
        return Alarms(
            against(self._config.error_limit, before.error), against(expected, before.contradiction)
        )

    def _save(self, one: AuditRound) -> None:
        self._changes.put(StateTable.ROUNDS, str(one.number), one)

    def _archive(self, one: AuditRound, since: float) -> None:
        expires_at = since + self._config.label_retention
        self._changes.put(StateTable.SAMPLE, str(one.number), one, expires_at)
