"""Hands open requests to the reviewers on the review page, each to one of them.

A claim keeps a request for one open page. An answer also leaves a note of who gave it, which
covers the time until the selector closes the request, however long that is.
"""

from dataclasses import dataclass
from operator import attrgetter

from more_itertools import chunked

from leadline.config import ModelConfig
from leadline.events.messages import LabelRequest
from leadline.events.request_ids import task_key
from leadline.monitor.labels.tasks import LabelTask
from leadline.monitor.state.tables import StateTable, Write
from leadline.ports import Store

_LEASE_SECONDS = 120.0
"""Longer than the minute to which browsers slow the timers of a hidden tab."""

_PRESENCE_KEY = "reviewer-present"
_PRESENCE_SECONDS = 10.0
_REQUESTS_AT_A_TIME = 500


def reviewer_present(store: Store, model: str) -> bool:
    """Whether somebody is looking at this model's review page."""
    return not store.claim(model, _PRESENCE_KEY, "onlooker", 0)


@dataclass(frozen=True)
class ReviewQueue:
    """One open page (``seat``) of one reviewer, for one model."""

    store: Store
    model: str
    config: ModelConfig
    reviewer: str
    seat: str

    def show_presence(self) -> None:
        self.store.claim(self.model, _PRESENCE_KEY, "review-page", _PRESENCE_SECONDS)

    def take_next(self, now: float) -> LabelRequest | None:
        """Newest first: a reviewer who cannot keep up would otherwise answer everything late."""
        stored = self.store.scan(self.model, StateTable.REQUESTS)
        requests = (LabelRequest.model_validate_json(body) for _, body in stored)
        for some in chunked(requests, _REQUESTS_AT_A_TIME):
            for request in sorted(some, key=attrgetter("expires_at"), reverse=True):
                if self._may_answer(request, now) and self.hold(request.request_id):
                    return request
        return None

    def hold(self, name: str) -> bool:
        """Take or renew the request; False if it has gone to somebody else."""
        claimed = self.store.claim(self.model, _key(name), self.seat, _LEASE_SECONDS)
        return claimed and self._answerer(name) in (None, self._signature)

    def release(self, name: str) -> None:
        self.store.claim(self.model, _key(name), self.seat, 0)

    def note_answer(self, name: str, now: float) -> None:
        note = Write(StateTable.NOTES, _key(name), self._signature, now + self.config.label_timeout)
        self.store.note(self.model, [note], now)

    def forget_answer(self, name: str, now: float) -> None:
        self.store.note(self.model, [Write(StateTable.NOTES, _key(name), None)], now)

    @property
    def _signature(self) -> bytes:
        return self.reviewer.casefold().encode()

    def _may_answer(self, request: LabelRequest, now: float) -> bool:
        if request.expires_at.timestamp() <= now or self._answerer(request.request_id):
            return False
        # A second opinion is worth nothing from whoever gave the first, by whatever route.
        [stored] = self.store.get(self.model, StateTable.LEDGER, [task_key(request.id)])
        attempts = LabelTask.load(stored).attempts if stored else []
        earlier = {one.opinion.labeller.casefold() for one in attempts if one.opinion}
        return self.reviewer.casefold() not in earlier

    def _answerer(self, name: str) -> bytes | None:
        return self.store.get(self.model, StateTable.NOTES, [_key(name)])[0]


def _key(request: str) -> str:
    return f"review:{request}"
