"""Hands open requests to the reviewers on the review page, each to one of them.

A claim keeps a request for one open page. An answer also leaves a note of who gave it, which
covers the time until the selector closes the request, however long that is.
"""

from dataclasses import dataclass
from operator import attrgetter

from more_itertools import chunked

from leadline.config import ModelConfig
from leadline.events.messages import LabelRequest
from leadline.events.request_ids import parse_request_id
from leadline.ports import ConnectorStore
from leadline.readers import TEXT, ModelReader, Notes

_LEASE_SECONDS = 120.0
"""Longer than the minute to which browsers slow the timers of a hidden tab."""

_PRESENCE_KEY = "reviewer-present"
_PRESENCE_SECONDS = 10.0
_REQUESTS_AT_A_TIME = 500


def reviewer_present(store: ConnectorStore, model: str) -> bool:
    """Whether somebody is looking at this model's review page."""
    return not store.claim(model, _PRESENCE_KEY, "onlooker", 0)


@dataclass(frozen=True)
class ReviewQueue:
    """One open page (``seat``) of one reviewer, for one model."""

    store: ConnectorStore
    model: str
    config: ModelConfig
    reviewer: str
    seat: str

    def show_presence(self) -> None:
        self.store.claim(self.model, _PRESENCE_KEY, "review-page", _PRESENCE_SECONDS)

    def take_next(self, now: float) -> LabelRequest | None:
        """Newest first: a reviewer who cannot keep up would otherwise answer everything late."""
        requests = ModelReader(self.store, self.model).open_requests(now)
        for some in chunked(requests, _REQUESTS_AT_A_TIME):
            for request in sorted(some, key=attrgetter("expires_at"), reverse=True):
                if self._may_answer(request) and self.hold(request.request_id):
                    return request
        return None

    def hold(self, name: str) -> bool:
        """Take or renew the request; False if it has gone to somebody else."""
        claimed = self.store.claim(self.model, _key(name), self.seat, _LEASE_SECONDS)
        return claimed and self._answerer(name) in (None, self._signature)

    def release(self, name: str) -> None:
        self.store.claim(self.model, _key(name), self.seat, 0)

    def note_answer(self, name: str, now: float) -> None:
        self._answerers.put({name: (self._signature, now + self.config.label_timeout)})

    def forget_answer(self, name: str) -> None:
        self._answerers.delete([name])

    @property
    def _signature(self) -> str:
        return self.reviewer.casefold()

    @property
    def _answerers(self) -> Notes[str]:
        return Notes(self.store, self.model, _key(""), TEXT)

    def _may_answer(self, request: LabelRequest) -> bool:
        if self._answerer(request.request_id):
            return False
        # A second opinion is worth nothing from whoever gave the first, by whatever route.
        parsed = parse_request_id(request.request_id)
        tasks = ModelReader(self.store, self.model).tasks([parsed[1]] if parsed else [])
        earlier = {one.labeller.casefold() for task in tasks.values() for one in task.annotations}
        return self._signature not in earlier

    def _answerer(self, name: str) -> str | None:
        return self._answerers.get([name]).get(name)


def _key(request: str) -> str:
    return f"review:{request}"
