"""One model's state machine. The selector, replay and the demo all drive this."""

from collections.abc import Sequence

import numpy as np

from leadline.config import ModelConfig
from leadline.events.messages import LabelRequest
from leadline.events.request_ids import case_key, parse_request_id
from leadline.monitor.audit.slices import Parts, importance_of
from leadline.monitor.audit.timeline import Round, Stratum, Timeline
from leadline.monitor.labels.latency import Latencies
from leadline.monitor.labels.ledger import Ledger, Order
from leadline.monitor.labels.tasks import UNKNOWN_CLASS, Attempt, Case, Drawn, Opinion
from leadline.monitor.report.builder import Books, write_report
from leadline.monitor.report.schema import Outcome, Purpose, Report
from leadline.monitor.sampling.backlog import Backlog
from leadline.monitor.sampling.budget import Account, Purse, budgets_of
from leadline.monitor.sampling.pending_sample import Waiting
from leadline.monitor.sampling.pool import Pool, PoolRule, Tally
from leadline.monitor.sampling.recent_ids import Seen
from leadline.monitor.sampling.training import Surrogates
from leadline.monitor.state.change_set import Journal
from leadline.monitor.state.stored import CORE_KEY, State
from leadline.monitor.state.tables import Section, Write
from leadline.records import Answer, Item


class Monitor:
    """Given a ``state``, it resumes from it and records its ``changes`` for the store."""

    def __init__(
        self,
        model: str,
        config: ModelConfig,
        rng: np.random.Generator,
        now: float,
        pool_key: str | None = None,
        state: State | None = None,
    ) -> None:
        self.model = model
        self.config = config
        self.pool_rule = rule = PoolRule(config, pool_key or model)
        self._rng = rng
        self._journal = journal = Journal(recording=state is not None)
        state = state or State.new(config, now)
        self.core = core = state.core
        self._ledger = Ledger(model, config, journal, state.cases)
        self._timeline = Timeline(config, journal, self._ledger, core.past, state.rounds)
        self._surrogates = Surrogates(config, self._ledger, rng)
        self._latencies = Latencies(self._ledger.labelled.values())
        self._seen = Seen(journal, state.seen)
        self._waiting = Waiting(rule, journal, core.unaudited, state.waiting)
        self._backlog = Backlog(config.pool.backlog, journal, state.backlog)
        self._purses: dict[Purpose, Purse] = {}
        self._follow_config(now)

    @property
    def next_round_at(self) -> float:
        """Rounds end on multiples of their length, so a restart never adds one."""
        last = self.core.last_round_at or self.core.started_at
        return (last // self.config.round + 1) * self.config.round

    def warm_start(self, items: Sequence[Item], labels: Sequence[int]) -> None:
        """Train the surrogates on labelled reference data. It enters no estimate."""
        self._surrogates.warm_start(items, labels)

    def close_round(self, pool: Pool, now: float) -> list[Order]:
        """Take in a sealed pool, and spend the tokens that have accrued."""
        core = self.core
        elapsed = now - (core.last_round_at or core.started_at)
        core.round += 1
        core.last_round_at = now
        self._sweep(now)
        pool = self._take_in(pool, now)
        new = Round(core.round, now, pool.tally)
        if core.rollouts.retires_a_version(pool.uniform, pool.tally.predictions):
            new.restart = self._restarts_alarms()

        orders: list[Order] = []
        for purpose, purse in self._purses.items():
            purse.accrue(now, elapsed, pool.tally.predictions if purpose == "audit" else None)
            for case in self._ledger.disputes(purpose)[: purse.tokens]:
                orders.append(self._ask(case, purpose, now))
        if self.config.audit:
            orders += self._audit(new, now)
        if self.config.verify:
            orders += self._verify([*pool.uniform, *pool.top], now)
        if new.tally.predictions or new.stratum:
            self._timeline.append(new)
        return orders

    def receive(self, answer: Answer, now: float, pooled: Item | None = None) -> Outcome:
        """Apply one label. ``pooled`` is its item, if that is in the round still open."""
        key, number = address_of(answer)
        case = self._ledger.get(key)
        if case is None and answer.id is not None and number is None:
            case = self._open_unrequested(answer.id, pooled, now)
        outcome: Outcome
        if case is not None and (number or 0) <= len(case.attempts):
            outcome = self._apply(case, number, answer, now)
        elif case is None and answer.id is not None and number is None:
            outcome = "unrequested" if self.pool_rule.rank(answer.id) in self._seen else "unknown"
        else:
            outcome = "unknown"
        self.core.labels_total[outcome] = self.core.labels_total.get(outcome, 0) + 1
        return outcome

    def knows(self, key: str) -> bool:
        return self._ledger.get(key) is not None

    def recall(self, archived: Case) -> None:
        """Bring a case back from the archive, so that a label for it can be applied."""
        self._ledger.recall(archived)

    def adopt(self, request: LabelRequest, purpose: Purpose, issued_at: float, now: float) -> bool:
        """Account for a published request. True if the state had lost it."""
        parsed = parse_request_id(request.request_id)
        if parsed is None:
            return False
        _, key, number = parsed
        case = self._ledger.get(key)
        if case is not None and number <= len(case.attempts):
            return False
        if case is None:
            held = self._held(request.id)
            unknown = Item(request.id, issued_at, UNKNOWN_CLASS, None, payload=request.payload)
            case = Case(key, held or unknown, issued_at, counted=held is not None)
            self._backlog.discard(request.id)
        self._ledger.record(case, Attempt(purpose, issued_at, request.expires_at.timestamp()))
        if purpose in self._purses:
            self._purses[purpose].charge(issued_at, now)
        if issued_at > (self.core.last_round_at or self.core.started_at):
            # That round has been paid for, and must not be held again.
            self.core.last_round_at = issued_at
        return True

    def erase(self, item_id: str) -> None:
        case = self._ledger.erase(case_key(item_id))
        if case:
            self._timeline.erase(case)
        self._seen.erase(self.pool_rule.rank(item_id))
        self._waiting.items.pop(item_id, None)
        self._waiting.save()
        self._backlog.discard(item_id)
        self._surrogates.erase(item_id)

    def report(self, now: float, breakdown: bool = True) -> Report:
        self._settle(now)
        books = Books(
            self.core,
            self._ledger,
            self._timeline,
            self._latencies,
            self._purses,
            self._surrogates.sample,
        )
        return write_report(self.model, self.config, books, now, breakdown=breakdown)

    def changes(self, now: float) -> list[Write]:
        """What must be stored to resume from here, since this was last called."""
        self._settle(now)
        self.core.saved_at = now
        self._journal.put(Section.CORE, CORE_KEY, self.core)
        return self._journal.drain()

    def _follow_config(self, now: float) -> None:
        core, config = self.core, self.config
        core.classes = list(config.classes)
        if core.error_limit != config.error_limit:
            core.error_limit = config.error_limit
            self._timeline.rerun_alarms()
        for purpose, budget in budgets_of(config).items():
            account = core.accounts.setdefault(purpose, Account())
            self._purses[purpose] = Purse(budget, config.round, account, now)

    def _settle(self, now: float) -> None:
        for case in self._ledger.expire(now):
            self._surrogates.revise(None, self._surrogates.lesson_of(case))
        asking_for = now - (self.core.first_request_at or now)
        self._timeline.settle(now, self._latencies.patience(asking_for))

    def _sweep(self, now: float) -> None:
        self._settle(now)
        self._ledger.sweep(self._timeline.fold(now), now)
        edge = self._timeline.edge(now)
        self._seen.sweep(edge)
        self._backlog.sweep(edge)
        if self.core.unaudited.last_added_at <= edge:
            self._waiting.take()
            self._waiting.save()

    def _restarts_alarms(self) -> bool:
        """Withdrawing a healthy canary must not end a page that the main version caused."""
        rollouts, limit = self.core.rollouts, self.config.error_limit
        firing = self._timeline.alarms.error.firing
        if firing and limit and not rollouts.explains_alarm(self._ledger.active.values(), limit):
            return False
        asked = self.core.accounts.get("audit", Account()).requests_total
        return rollouts.may_restart(asked, firing=firing)

    def _take_in(self, pool: Pool, now: float) -> Pool:
        """Count the round, and return it without the resends of earlier rounds."""
        ranks = {item.id: self.pool_rule.rank(item.id) for item in (*pool.uniform, *pool.top)}
        resent = [item for item in (*pool.uniform, *pool.top) if self._is_resent(item, ranks)]
        rank_limit = None
        if pool.tally.predictions > len(pool.uniform):
            rank_limit = max((ranks[item.id] for item in pool.uniform), default=None)
        for item in resent:
            del ranks[item.id]
        uniform, top = ([item for item in part if item.id in ranks] for part in pool[1:])
        tally = pool.tally.without(Tally.of(resent))

        self._seen.add(self.core.round, list(ranks.values()), now)
        self._surrogates.observe(uniform)
        pool = Pool(tally, uniform, top)
        if tally.predictions:
            self.core.predictions_total += tally.predictions
            self.core.last_prediction_at = now
            if self.config.audit:
                self._waiting.merge(pool, ranks, rank_limit, now)
        return pool

    def _is_resent(self, item: Item, ranks: dict[str, int]) -> bool:
        case = self._ledger.of_item(item.id)
        if case is None:
            return ranks[item.id] in self._seen or self._held(item.id) is not None
        if case.counted:
            return True
        before = self._surrogates.lesson_of(case)
        case.item, case.counted = item, True
        self._ledger.save(case)
        self._surrogates.revise(before, self._surrogates.lesson_of(case))
        return False

    def _held(self, item_id: str) -> Item | None:
        candidate = self._backlog.candidates.get(item_id)
        return candidate.item if candidate else self._waiting.items.get(item_id)

    def _audit(self, new: Round, now: float) -> list[Order]:
        """Draw from the uniform sample. An item that has been asked about keeps its one request."""
        assert self.config.audit is not None
        size = min(self._purses["audit"].tokens, len(self._waiting.items))
        if not size:
            self._waiting.save()
            return []
        tally, items = self._waiting.take()
        self._waiting.save()
        fitted = self._surrogates.current(items)
        assert fitted.auditor is not None
        importance = importance_of(items, self.config)
        draw = fitted.auditor.draw(fitted.rows(items), size, self._rng, importance)
        weights, risks = draw.weight.tolist(), draw.risk[draw.picked].tolist()
        cases = [self._ledger.case_of(items[row], now) for row in draw.picked]
        for case, weight, risk in zip(cases, weights, risks, strict=True):
            case.drawn = Drawn(new.number, weight * tally.predictions / len(items), risk)
        new.stratum = Stratum(
            tally,
            draw.summary(),
            draw.level_set,
            randomised=self.config.audit.strategy != "straddle",
            keys=[case.key for case in cases],
            weights=weights,
            risks=risks,
            parts=Parts.of(items, draw, tally.predictions, self.config),
        )
        unasked = [case for case in cases if not case.attempts and case.label is None]
        return [self._ask(case, "audit", now) for case in unasked]

    def _verify(self, pooled: Sequence[Item], now: float) -> list[Order]:
        new = [item for item in pooled if self._ledger.of_item(item.id) is None]
        tokens = self._purses["verify"].tokens
        if not new and not (tokens and self._backlog.candidates):
            return []
        fitted = self._surrogates.current(new or self._backlog.items())
        chosen = self._backlog.choose(new, tokens, fitted, now, self._rng)
        return [self._ask(self._ledger.case_of(item, now), "verify", now) for item in chosen]

    def _ask(self, case: Case, purpose: Purpose, now: float) -> Order:
        core = self.core
        self._purses[purpose].spend()
        self._backlog.discard(case.item.id)
        core.first_request_at = core.first_request_at or now
        core.waiting_since = core.waiting_since or now
        return self._ledger.ask(case, purpose, now)

    def _open_unrequested(self, item_id: str, pooled: Item | None, now: float) -> Case | None:
        """An unasked label trains the surrogates, and enters the audit only if that draws it."""
        held = self._held(item_id)
        item = held or pooled
        if item is None:
            return None
        self._backlog.discard(item_id)
        case = self._ledger.case_of(item, now)
        case.counted = held is not None or self.pool_rule.rank(item_id) in self._seen
        return case

    def _apply(self, case: Case, number: int | None, answer: Answer, now: float) -> Outcome:
        core = self.core
        taught, found = self._surrogates.lesson_of(case), bool(case.found)
        opinion = Opinion(answer.label, answer.timestamp, answer.labeller)
        if case.attempts:
            number = number or case.attempt_at(answer.timestamp)
            outcome = case.answer(number, opinion, now)
        else:
            outcome = case.volunteer(opinion)
        self._ledger.answered(case, number, now)
        if outcome in ("accepted", "late"):
            core.last_label_at, core.waiting_since = now, None
            if number == 1:
                self._latencies.add(case)
        self._surrogates.revise(taught, self._surrogates.lesson_of(case))
        self._timeline.reconsider(case)
        core.verified_positives += bool(case.found) - found
        core.verified_positives_total = max(core.verified_positives_total, core.verified_positives)
        return outcome


def address_of(answer: Answer) -> tuple[str, int | None]:
    """The key of the case that a label is for, and its attempt if the label names one."""
    parsed = parse_request_id(answer.request_id) if answer.request_id else None
    return parsed[1:] if parsed else (case_key(answer.id or ""), None)
