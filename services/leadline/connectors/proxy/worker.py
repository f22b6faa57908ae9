"""The proxy role. Replicas share the models, with one replica per model at a time."""

import math
import time
import uuid
from collections import Counter, deque
from collections.abc import Callable
from multiprocessing.pool import AsyncResult, ThreadPool

import structlog

from leadline.config import Config, ProxyConfig
from leadline.connectors.label_publishing import label_message
from leadline.connectors.proxy.chat import Answer, ChatApi, Refusal
from leadline.events.messages import LabelRequest
from leadline.ports import Bus, ConnectorStore
from leadline.readers import ModelReader
from leadline.records import LabelEvent

_CLAIM = "proxy"
_LOOK_EVERY = 0.25
_BUSY_SLEEP = 0.01
_FIRST_WAIT, _LONGEST_WAIT = 1.0, 60.0
_LONGEST_RETRY_AFTER = 86_400.0
_TRIES = 3
"""A call that failed may have been billed, unless it was turned away for the rate."""

log = structlog.get_logger(__name__)


class Proxy:
    """Answers the open proxy requests of each model that has a ``proxy.url``.

    The API's failures are logged and retried here: they only cost the audit some efficiency.
    """

    role = "proxy"

    def __init__(
        self,
        config: Config,
        bus: Bus,
        store: ConnectorStore,
        clock: Callable[[], float] = time.time,
    ) -> None:
        holder = "embedded" if config.embedded else uuid.uuid4().hex
        self._models = [
            _ModelProxy(config, name, proxy, bus, store, holder, clock)
            for name, proxy in config.built_in_proxies.items()
        ]

    def step(self) -> float:
        return min(model.step() for model in self._models)

    def close(self) -> None:
        for model in self._models:
            model.close()


class _ModelProxy:
    def __init__(
        self,
        config: Config,
        model: str,
        proxy: ProxyConfig,
        bus: Bus,
        store: ConnectorStore,
        holder: str,
        clock: Callable[[], float],
    ) -> None:
        self._config, self._model, self._proxy = config, model, proxy
        self._bus, self._store, self._holder, self._clock = bus, store, holder, clock
        self._api = ChatApi(config.models[model], proxy, config.access.image_origins)
        # Its threads are daemons, so a call that hangs does not hold up a stop.
        self._threads = ThreadPool(proxy.concurrency)
        self._queue: deque[LabelRequest] = deque()
        self._calls: dict[str, tuple[LabelRequest, AsyncResult[Answer]]] = {}
        self._answered: set[str] = set()
        self._unsent: list[LabelEvent] = []
        self._failures: Counter[str] = Counter()
        self._next_look = self._next_call = -math.inf
        self._wait = _FIRST_WAIT
        self._cause = ""

    def step(self) -> float:
        now = self._clock()
        self._collect(now)
        if self._unsent:
            config = self._config.models[self._model]
            messages = [label_message(self._model, config, one) for one in self._unsent]
            self._bus.publish(self._config.topics.labels, messages)
            self._unsent = []
        if not now < self._next_look <= now + _LOOK_EVERY:
            self._look(now)
        while self._queue and len(self._calls) < self._proxy.concurrency and now >= self._next_call:
            self._call(self._queue.popleft(), now)
        return _BUSY_SLEEP if self._calls or self._queue else _LOOK_EVERY

    def close(self) -> None:
        self._threads.terminate()
        self._api.close()
        self._store.claim(self._model, _CLAIM, self._holder, 0)

    def _look(self, now: float) -> None:
        """Renew the claim, and refill the queue once it is empty."""
        self._next_look = now + _LOOK_EVERY
        if not self._store.claim(self._model, _CLAIM, self._holder, self._config.lease):
            self._queue.clear()
        elif not self._queue:
            waiting = list(ModelReader(self._store, self._model).open_requests(now, of_proxy=True))
            names = {one.request_id for one in waiting}
            self._answered &= names
            self._failures = Counter(
                {one: self._failures[one] for one in names & {*self._failures}}
            )
            names -= {*self._answered, *self._calls}
            new = (one for one in waiting if one.request_id in names)
            self._queue.extend(sorted(new, key=lambda one: one.expires_at))

    def _call(self, request: LabelRequest, now: float) -> None:
        # It may have been erased since it was queued.
        reader = ModelReader(self._store, self._model)
        if request.expires_at.timestamp() <= now or not reader.proxy_awaits(request.request_id):
            return
        if request.payload is None and request.features is None:
            self._report("its requests have no payload to ask about")
            self._answer(request, Answer(), now)
            return
        spacing = 60 / self._proxy.requests_per_minute
        self._next_call = max(self._next_call, now - _BUSY_SLEEP) + spacing
        call = self._threads.apply_async(self._api.ask, (request.payload, request.disclosed()))
        self._calls[request.request_id] = request, call

    def _collect(self, now: float) -> None:
        for name in [name for name, (_, call) in self._calls.items() if call.ready()]:
            request, call = self._calls.pop(name)
            try:
                self._answer(request, call.get(), now)
                self._wait = _FIRST_WAIT
            except Refusal as refusal:
                self._refused(request, refusal, now)

    def _refused(self, request: LabelRequest, refusal: Refusal, now: float) -> None:
        self._report(str(refusal))
        self._failures[request.request_id] += refusal.status != 429
        if refusal.is_final or self._failures[request.request_id] >= _TRIES:
            self._answer(request, Answer(), now)
        else:
            self._queue.appendleft(request)
        if not refusal.is_final:
            wait = self._wait if refusal.wait is None else min(refusal.wait, _LONGEST_RETRY_AFTER)
            self._next_call = max(self._next_call, now + wait)
            self._wait = min(2 * self._wait, _LONGEST_WAIT)

    def _answer(self, request: LabelRequest, answer: Answer, now: float) -> None:
        """Also one with no label is sent, so that the draw stops waiting for it."""
        name, subject = self._proxy.model or "", (request.request_id, request.id)
        self._unsent.append(
            LabelEvent(answer.label, now, name, *subject, "proxy", answer.confidence)
        )
        self._answered.add(request.request_id)

    def _report(self, cause: str) -> None:
        if cause != self._cause:
            log.warning("the proxy gave no answer", model=self._model, cause=cause)
        self._cause = cause
