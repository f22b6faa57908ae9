"""Sealed rounds in order: which have settled, what they add up to, and the alarms.

If hard cases come back late, the answered ones look too good. So rounds are admitted in order,
each once its labels are in or nearly all would be. Evidence and alarms are recomputed from the
cases whenever one changes, which is how a correction repairs them.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from leadline.config import ModelConfig
from leadline.monitor.audit.slices import SliceTotals
from leadline.monitor.labels.ledger import Ledger
from leadline.monitor.labels.tasks import LabelTask
from leadline.monitor.sampling.pool import RoundCounts
from leadline.monitor.state.change_set import ChangeSet
from leadline.monitor.state.tables import StateTable
from leadline.stats.alarm import Alarm, advance, contradiction_limit
from leadline.stats.estimators.evidence import Evidence, combine, weigh
from leadline.stats.estimators.headline import Bin
from leadline.stats.rows import Floats
from leadline.stats.strategies.draw import DrawSummary

BINS_A_WINDOW = 10
WINDOWS_BACK = 12


class Alarms(NamedTuple):
    error: Alarm = Alarm()
    contradiction: Alarm = Alarm()


@dataclass(slots=True)
class Stratum:
    """One audit draw. It stands for its round, and for those before it that got no token."""

    tally: RoundCounts
    summary: DrawSummary
    level_set: float
    randomised: bool
    """False for ``straddle``, whose draws support no interval and no alarm."""
    keys: list[str]
    weights: list[float]
    risks: list[float]
    parts: SliceTotals
    evidence: Evidence | None = None
    """None until it has settled."""


@dataclass(slots=True)
class Round:
    number: int
    end: float
    tally: RoundCounts
    stratum: Stratum | None = None
    restart: bool = False
    """A version stopped serving, so the alarms forget everything up to here."""
    alarms: Alarms | None = None
    """As they stood after this round. None until it and all before it have settled."""


class Span(NamedTuple):
    """Rounds that have left the window, summed."""

    end: float
    tally: RoundCounts
    evidence: Evidence


@dataclass(slots=True)
class Past:
    spans: list[Span] = field(default_factory=list)
    alarms: Alarms = field(default_factory=Alarms)
    """As they stood before the oldest round that is still kept."""
    evidence_at: float | None = None


class Timeline:
    def __init__(
        self,
        config: ModelConfig,
        changes: ChangeSet,
        ledger: Ledger,
        past: Past,
        rounds: Iterable[Round],
    ) -> None:
        self._config = config
        self._changes = changes
        self._ledger = ledger
        self._past = past
        self._rounds = {one.number: one for one in sorted(rounds, key=lambda one: one.number)}
        self._changed: set[int] = set()

    def append(self, new: Round) -> None:
        self._rounds[new.number] = new
        self._save(new)

    def mark_dirty(self, task: LabelTask) -> None:
        if task.drawn and task.drawn.round in self._rounds:
            self._changed.add(task.drawn.round)

    def erase(self, task: LabelTask) -> None:
        """Its draw counts as unanswered from now on."""
        drawn_in = self._rounds.get(task.drawn.round) if task.drawn else None
        if drawn_in and drawn_in.stratum:
            keys = drawn_in.stratum.keys
            keys[keys.index(task.key)] = ""
            self._changed.add(drawn_in.number)
            self._save(drawn_in)

    def rerun_alarms(self) -> None:
        """Start again from the oldest round, as under a new limit."""
        self._past.alarms = Alarms()
        self._changed.update(self._rounds)

    def settle(self, now: float, wait_cutoff: float) -> None:
        """Admit the rounds that are ready, and redo those that a label has changed."""
        alarms, redo = self._past.alarms, False
        for one in self._rounds.values():
            if one.alarms is None and not self._is_ready(one, now, wait_cutoff):
                break
            redo = redo or one.number in self._changed
            if one.alarms is None or redo:
                one.alarms = self._admit(one, alarms)
                self._save(one)
            alarms = one.alarms
        self._changed.clear()

    def compact(self, now: float) -> float:
        """Sum up the settled rounds that left the window. Return the time up to which all have."""
        edge = self.edge(now)
        for one in list(self._rounds.values()):
            if one.end > edge:
                break
            if one.alarms is None:
                return math.nextafter(one.end, -math.inf)
            self._past.alarms = one.alarms
            self._add_to_past(one)
            del self._rounds[one.number]
            self._changes.delete(StateTable.ROUNDS, str(one.number))
        oldest = now - WINDOWS_BACK * self._config.window
        self._past.spans = [span for span in self._past.spans if span.end > oldest]
        return edge

    def window(self, now: float) -> list[Round]:
        edge = self.edge(now)
        return [one for one in self._rounds.values() if one.end > edge]

    def edge(self, now: float) -> float:
        """The window holds what came after this.

        Ticks jitter, so half a round's margin keeps it at a whole number of rounds.
        """
        return now - self._config.window + min(self._config.round, self._config.window) / 2

    @property
    def alarms(self) -> Alarms:
        """A restart takes effect at once, without waiting for the old version's last labels."""
        for one in reversed(self._rounds.values()):
            if one.restart:
                return Alarms()
            if one.alarms is not None:
                return one.alarms
        return self._past.alarms

    @property
    def evidence_at(self) -> float | None:
        return self._past.evidence_at

    def bins(self, now: float) -> list[Bin]:
        """What the headline smooths over, newest last."""
        window = self._config.window
        edge = self.edge(now)
        groups: defaultdict[int, list[Round]] = defaultdict(list)
        for one in self._rounds.values():
            groups[int((one.end - edge) / window * BINS_A_WINDOW // 1)].append(one)
        recent = [_span_of(rounds) for rounds in groups.values()]
        bins: list[Bin] = []
        for end, tally, evidence in [*self._past.spans, *recent]:
            age = max(now - end, 0.0) / window
            if len(bins) < len(self._past.spans) or end <= edge:
                age = max(age, 1.0)
            bins.append(Bin(age, tally.predictions, tally.mean_model_error_prob, evidence))
        return bins

    def early_evidence(self, rounds: Iterable[Round]) -> Evidence:
        """What has come back so far for the rounds that are not admitted. It may flatter."""
        strata = (one.stratum for one in rounds if one.stratum)
        waiting = (s for s in strata if s.evidence is None and s.randomised)
        parts = (_weigh(stratum, self._draws(stratum)) for stratum in waiting)
        return combine(part for part in parts if part.answered)

    def _draws(self, stratum: Stratum) -> dict[str, Floats]:
        verdicts = [task.wrong if task else None for task in self._tasks(stratum)]
        return {
            "weight": np.array(stratum.weights),
            "forecast": np.array(stratum.risks),
            "loss": np.array(verdicts, dtype=float),
        }

    def _tasks(self, stratum: Stratum) -> Iterator[LabelTask | None]:
        return map(self._ledger.get, stratum.keys)

    def _is_ready(self, one: Round, now: float, wait_cutoff: float) -> bool:
        """Each opinion gets the time that the first had, from when it was called for."""
        timeout = self._config.label_timeout

        def is_overdue(task: LabelTask) -> bool:
            last = task.attempts[-1]
            waited = now - max(last.issued_at + (last.latency or 0.0), one.end)
            # A dispute with no open request is waiting for a token, not for a labeller.
            return waited > (min(wait_cutoff, timeout) if task.is_open else timeout)

        tasks = filter(None, self._tasks(one.stratum)) if one.stratum else ()
        return all(map(is_overdue, filter(self._ledger.is_pending, tasks)))

    def _admit(self, one: Round, before: Alarms) -> Alarms:
        stratum = one.stratum
        if stratum is None:
            return Alarms() if one.restart else before
        draws = self._draws(stratum)
        stratum.evidence = _weigh(stratum, draws)
        if stratum.evidence.answered:
            self._past.evidence_at = max(one.end, self._past.evidence_at or one.end)
        if one.restart:
            return Alarms()
        return self._advance(before, stratum, draws) if stratum.randomised else before

    def _advance(self, before: Alarms, stratum: Stratum, draws: dict[str, Floats]) -> Alarms:
        def against(limit: float | None, alarm: Alarm) -> Alarm:
            if limit is None:
                return Alarm()
            threshold = self._config.alarm_labels
            return advance(alarm, stratum.summary, limit=limit, threshold=threshold, **draws)

        tally = stratum.tally
        believed = contradiction_limit(tally.mean_model_error_prob) if tally.scored else None
        return Alarms(
            against(self._config.error_limit, before.error), against(believed, before.contradiction)
        )

    def _add_to_past(self, one: Round) -> None:
        spans, span = self._past.spans, _span_of([one])
        width = self._config.window / BINS_A_WINDOW
        if spans and spans[-1].end // width == span.end // width:
            last = spans.pop()
            tally = RoundCounts.total([last.tally, span.tally])
            span = Span(span.end, tally, combine([last.evidence, span.evidence]))
        spans.append(span)

    def _save(self, one: Round) -> None:
        self._changes.put(StateTable.ROUNDS, str(one.number), one)


def evidence_of(rounds: Iterable[Round], *, randomised: bool = True) -> Evidence:
    strata = (one.stratum for one in rounds if one.stratum)
    return combine(s.evidence for s in strata if s.evidence and s.randomised == randomised)


def _weigh(stratum: Stratum, draws: dict[str, Floats]) -> Evidence:
    tally = stratum.tally
    return weigh(
        stratum.summary,
        traffic=tally.predictions,
        model_error_prob=tally.mean_model_error_prob,
        **draws,
    )


def _span_of(rounds: list[Round]) -> Span:
    return Span(rounds[-1].end, RoundCounts.total(one.tally for one in rounds), evidence_of(rounds))
