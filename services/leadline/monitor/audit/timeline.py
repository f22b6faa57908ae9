"""The audit's rounds in order: when each is admitted, and the alarms that they drive.

If hard cases come back late, the answered ones look too good. So rounds are admitted in order,
each once its labels are in or nearly all would be. A label that comes after that revises its own
row and period, and the alarms are run again from its round.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import islice

import numpy as np

from leadline.config import ModelConfig
from leadline.monitor.audit.alarms import Alarms
from leadline.monitor.audit.sample import AuditRound, SampleRow, evidence_of
from leadline.monitor.audit.window import Window
from leadline.monitor.labels.ledger import Ledger
from leadline.monitor.labels.tasks import LabelTask
from leadline.monitor.state.change_set import ChangeSet
from leadline.monitor.state.tables import StateTable
from leadline.stats.alarm import Alarm
from leadline.stats.estimators.evidence import Evidence
from leadline.stats.rows import Floats

_NEWER_LABELS = 1_000
"""A round can move the alarms until it has left the window and this many labels have followed."""
_MOST_OLD_ROWS = 10_000
"""The bound on rows kept for that, while labels do not come."""


@dataclass(slots=True)
class TimelineState:
    alarms: Alarms = field(default_factory=Alarms)
    """As they stood before the oldest round that is not archived."""
    evidence_at: float | None = None
    """The end of the newest admitted round that has a label."""
    revised_at: float = 0.0
    """When a row last got a label."""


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
        self._rows = sum(len(one.rows) or 1 for one in self.rounds.values())
        self._answered = sum(one.answered for one in self.rounds.values())
        self._level_sets = _level_sets(self.rounds.values())

    def append(self, new: AuditRound) -> None:
        self.rounds[new.number] = new
        self._rows += len(new.rows) or 1
        self._answered += new.answered
        self._level_sets = np.vstack([self._level_sets, _level_sets([new])])
        self._save(new)

    def complete(self, one: AuditRound, rows: list[SampleRow]) -> None:
        """Give a round that has waited for the proxy its rows."""
        one.rows, one.prepaid = rows, 0
        self._rows += max(len(rows) - 1, 0)
        self._answered += one.answered
        self._save(one)

    def prepaid(self) -> list[AuditRound]:
        """Return the rounds that wait for the proxy, oldest first."""
        return [one for one in self._unsettled() if one.prepaid]

    def revise(self, task: LabelTask, now: float, *, erase: bool = False) -> None:
        """Give a drawn task's row the task's label. An erased one counts as unanswered."""
        if (place := self._place_of(task)) is None:
            return
        one, row = place
        if row.label == task.label and not erase:
            return
        before = evidence_of([row]) if one.admitted else Evidence()
        was_answered, row.label = row.label is not None, task.label
        self._state.revised_at = now
        if erase:
            row.erase()
        if one.admitted:
            self._window.revise(one.strata[row.stratum], evidence_of([row]).without(before))
            self._note_evidence(one)
        while one.number in self._alarms_after:
            self._alarms_after.popitem()
        if one.number in self.rounds:
            self._answered += (row.label is not None) - was_answered
            self._save(one)
        else:
            self._archive(one, now)

    def counts(self, task: LabelTask) -> bool:
        """Whether the task's label is in the estimate of its period."""
        place = self._place_of(task)
        return place is not None and place[0].admitted and place[1].label is not None

    def rerun_alarms(self) -> None:
        """Start the error's alarm again from the oldest round, as under a new limit."""
        self._state.alarms = self._state.alarms._replace(error=Alarm())
        self._alarms_after.clear()

    def settle(self, now: float, is_overdue: Callable[[float], bool]) -> None:
        """Admit the rounds that are ready, and bring the alarms up to date.

        ``is_overdue`` says whether a request of that time is no longer worth waiting for.
        """
        alarms = next(reversed(self._alarms_after.values()), self._state.alarms)
        for one in self._unsettled():
            if not one.admitted:
                if not self._is_ready(one, now, is_overdue):
                    break
                self._admit(one)
            alarms = self._alarms_after[one.number] = alarms.after(one, self._config)

    def compact(self, now: float) -> None:
        """Archive the oldest rounds, once neither the window nor the alarms need them."""
        self._end_abandoned_alarms(now)
        while self._alarms_after:
            number, alarms = next(iter(self._alarms_after.items()))
            one = self.rounds[number]
            newer = self._answered - one.answered
            if one.end > now - self._config.window or self._window.uses(one):
                return
            is_retained = one.end > now - self._config.label_retention
            if is_retained and newer < _NEWER_LABELS and self._rows <= _MOST_OLD_ROWS:
                return
            self._rows -= len(one.rows) or 1
            self._answered, self._level_sets = newer, self._level_sets[1:]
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
        self._level_sets = _level_sets(self.rounds.values())
        self._state.revised_at = min(self._state.revised_at, now)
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

    def level_set(self, edge: float) -> float | None:
        """Return the share of the traffic since ``edge`` that was more likely wrong than right."""
        end, share, traffic = self._level_sets.T
        weight = traffic * (end > edge)
        return float(share @ weight) / float(weight.sum()) if weight.any() else None

    def covers_until(self, now: float) -> float | None:
        """Return the end of the newest window that has its labels, unless that is too old."""
        config, end = self._config, self._state.evidence_at
        if end is None:
            return None
        lag = config.longest_lag
        if any(one.end <= end + lag for one in self._unsettled()[:1]):
            lag = max(lag, config.label_timeout + config.window)
        return min(end, now) if now - end <= lag else None

    def earliest_end(self, now: float) -> float:
        """Return the earliest that a window which is yet to be described can end."""
        waiting = [one.end for one in self._unsettled()[:1]]
        return self.covers_until(now) or min([*waiting, now - self._config.longest_lag])

    def _end_abandoned_alarms(self, now: float) -> None:
        """Restart alarms whose traffic and labels are long past, so that new traffic is not blamed.

        After a shorter pause they go on firing, because nothing says that the model has changed.
        """
        last = max(self._state.evidence_at or now, self._state.revised_at)
        if now - last <= self._config.longest_lag or self.alarms.breached_since is None:
            return
        if self._unsettled() or any(one.counts.predictions for one in self._window.strata(now)):
            return
        if newest := next(reversed(self.rounds.values()), None):
            newest.restart, self._alarms_after[newest.number] = True, Alarms()
            self._save(newest)
        else:
            self._state.alarms = Alarms()

    def _unsettled(self) -> list[AuditRound]:
        """Return the rounds that the alarms have yet to take in, oldest first."""
        count = len(self.rounds) - len(self._alarms_after)
        return list(islice(reversed(self.rounds.values()), count))[::-1]

    def _place_of(self, task: LabelTask) -> tuple[AuditRound, SampleRow] | None:
        if task.drawn is None:
            return None
        number, index, _ = task.drawn
        name = str(number)
        one = self.rounds.get(number) or self._changes.get(StateTable.SAMPLE, [name]).get(name)
        # The task may be older than the sample, or than a loss of stored state.
        if one is None or index >= len(one.rows) or one.rows[index].task != task.key:
            return None
        return one, one.rows[index]

    def _is_ready(self, one: AuditRound, now: float, is_overdue: Callable[[float], bool]) -> bool:
        """Each opinion gets the time that the first had, from when it was called for."""

        def has_had_its_time(task: LabelTask) -> bool:
            last = task.attempts[-1]
            since = max(last.issued_at + (last.latency or 0.0), one.end)
            # A dispute with no open request is waiting for a token, not for a labeller.
            return now - since > self._config.label_timeout or (task.is_open and is_overdue(since))

        tasks = filter(None, (self._ledger.get(row.task) for row in one.rows))
        return not one.prepaid and all(
            map(has_had_its_time, filter(self._ledger.is_pending, tasks))
        )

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

    def _save(self, one: AuditRound) -> None:
        self._changes.put(StateTable.ROUNDS, str(one.number), one)

    def _archive(self, one: AuditRound, since: float) -> None:
        expires_at = since + self._config.label_retention
        self._changes.put(StateTable.SAMPLE, str(one.number), one, expires_at)


def _level_sets(rounds: Iterable[AuditRound]) -> Floats:
    """Return each round's end, its level set, and the traffic that it found that for."""
    rows = [
        (one.end, one.level_set or 0.0, 0 if one.level_set is None else one.counts.predictions)
        for one in rounds
    ]
    return np.array(rows, dtype=float).reshape(-1, 3)
