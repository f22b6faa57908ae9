"""Every case in memory, and the life of its requests."""

import heapq
from collections import OrderedDict
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from typing import Any, NamedTuple

from leadline.config import ModelConfig
from leadline.events.messages import LabelRequest
from leadline.events.request_ids import case_key, request_id
from leadline.monitor.labels.tasks import Attempt, Case
from leadline.monitor.report.schema import Purpose
from leadline.monitor.state.change_set import Journal
from leadline.monitor.state.tables import Section
from leadline.records import Item

LESSONS = 2_000
"""How many of the latest labels a surrogate is rebuilt from."""


class Order(NamedTuple):
    """A request that has just been made."""

    request_id: str
    purpose: Purpose
    item_id: str
    issued_at: float


class Ledger:
    """A case stays while it is active or among the latest labelled, and is then archived."""

    def __init__(
        self, model: str, config: ModelConfig, journal: Journal, cases: Iterable[Case]
    ) -> None:
        self._model = model
        self._config = config
        self._journal = journal
        by_age = sorted(cases, key=lambda case: case.touched_at)
        labelled = [case for case in by_age if case.labelled_at is not None]
        labelled.sort(key=lambda case: case.labelled_at or 0.0)
        self.active = OrderedDict((case.key, case) for case in by_age)
        self.labelled = OrderedDict((case.key, case) for case in labelled[-LESSONS:])
        self._deadlines = sorted(
            (attempt.expires_at, case.key)
            for case in by_age
            for attempt in case.attempts
            if attempt.is_open
        )
        self._disputed = {case.key: case for case in by_age if self._is_disputed(case)}

    def get(self, key: str) -> Case | None:
        return self.active.get(key) or self.labelled.get(key)

    def of_item(self, item_id: str) -> Case | None:
        return self.get(case_key(item_id))

    def case_of(self, item: Item, now: float) -> Case:
        """The item's case, opened if it has none, and active from now on."""
        key = case_key(item.id)
        case = self.get(key) or Case(key, item, now)
        self._touch(case, now)
        return case

    def recall(self, case: Case) -> None:
        """Take an archived case back, until the next sweep."""
        self._journal.delete(Section.ARCHIVE, case.key)
        self.active[case.key] = case
        self.active.move_to_end(case.key, last=False)
        self.save(case)

    def save(self, case: Case) -> None:
        self._journal.put(Section.LEDGER, case.key, case)

    def ask(self, case: Case, purpose: Purpose, now: float) -> Order:
        name = self.record(case, Attempt(purpose, now, now + self._config.label_timeout))
        order = Order(name, purpose, case.item.id, now)
        self._journal.put(Section.OUTBOX, name, order)
        return order

    def record(self, case: Case, attempt: Attempt) -> str:
        """Open an attempt and return its request id."""
        if not case.attempts:
            case.target = self._config.verify_target
        case.attempts.append(attempt)
        self._touch(case, attempt.issued_at)
        self._disputed.pop(case.key, None)
        heapq.heappush(self._deadlines, (attempt.expires_at, case.key))
        name = request_id(self._model, case.key, len(case.attempts))
        self._journal.put(Section.REQUESTS, name, self._request(name, case.item, attempt))
        return name

    def answered(self, case: Case, number: int | None, now: float) -> None:
        """Note that attempt ``number``, or the volunteered label, has a new opinion."""
        if number is not None:
            self._withdraw(case, number)
        if self._is_disputed(case):
            self._disputed[case.key] = case
        else:
            self._disputed.pop(case.key, None)
        if case.labelled_at is None and case.label is not None:
            case.labelled_at = now
            self.labelled[case.key] = case
            if len(self.labelled) > LESSONS:
                self._drop_oldest_lesson()
        self.save(case)

    def is_pending(self, case: Case) -> bool:
        """Whether more opinions are on their way."""
        return case.is_open or case.key in self._disputed

    def disputes(self, purpose: Purpose) -> list[Case]:
        return [case for case in self._disputed.values() if case.purpose == purpose]

    def expire(self, now: float) -> Iterator[Case]:
        """Close the requests whose time is up, and yield their cases."""
        while self._deadlines and self._deadlines[0][0] < now:
            case = self.get(heapq.heappop(self._deadlines)[1])
            if case is None:
                continue
            for number, attempt in enumerate(case.attempts, 1):
                if attempt.is_open and attempt.expires_at < now:
                    attempt.expired = True
                    self._withdraw(case, number)
                    self.save(case)
                    yield case

    def sweep(self, before: float, now: float) -> None:
        """Retire the cases last touched at or before ``before``, and pay for no more opinions."""
        self._disputed = {k: case for k, case in self._disputed.items() if case.touched_at > before}
        while self.active:
            case = next(iter(self.active.values()))
            if case.touched_at > before or case.is_open:
                break
            del self.active[case.key]
            if case.key not in self.labelled:
                self._archive(case)
        while self.labelled and self._kept_until(next(iter(self.labelled.values()))) <= now:
            self._drop_oldest_lesson()

    def erase(self, key: str) -> Case | None:
        case = self.get(key)
        for cases in (self.active, self.labelled, self._disputed):
            cases.pop(key, None)
        for number in range(len(case.attempts) if case else 0):
            for section in (Section.REQUESTS, Section.OUTBOX):
                self._journal.delete(section, request_id(self._model, key, number + 1))
        self._journal.delete(Section.LEDGER, key)
        self._journal.delete(Section.ARCHIVE, key)
        return case

    def _is_disputed(self, case: Case) -> bool:
        return self._config.second_opinions and case.is_disputed

    def _touch(self, case: Case, now: float) -> None:
        case.touched_at = now
        self.active[case.key] = case
        self.active.move_to_end(case.key)
        self.save(case)

    def _withdraw(self, case: Case, number: int) -> None:
        self._journal.delete(Section.REQUESTS, request_id(self._model, case.key, number))

    def _drop_oldest_lesson(self) -> None:
        _, case = self.labelled.popitem(last=False)
        if case.key not in self.active:
            self._archive(case)

    def _kept_until(self, case: Case) -> float:
        return case.retained_from + self._config.label_retention

    def _archive(self, case: Case) -> None:
        self._journal.delete(Section.LEDGER, case.key)
        self._journal.put(Section.ARCHIVE, case.key, case, self._kept_until(case))

    def _request(self, name: str, item: Item, attempt: Attempt) -> LabelRequest:
        classes = self._config.classes
        extras: dict[str, Any] = {
            "prediction": classes[item.predicted],
            "score": item.score(len(classes)),
            "features": item.features,
        }
        return LabelRequest(
            request_id=name,
            id=item.id,
            model=self._model,
            classes=list(classes),
            payload=item.payload,
            expires_at=datetime.fromtimestamp(attempt.expires_at, UTC),
            **{shown: extras[shown] for shown in self._config.show},
        )
