"""The selector role: holds its share of the models, and runs each."""

import math
import time
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from itertools import islice
from threading import Event, Thread

import numpy as np
import structlog

from leadline.config import Config
from leadline.errors import LeadlineError, StateError, Unavailable
from leadline.monitor.report.schema.report import Report
from leadline.monitor.state.tables import REPORT_KEY, StateTable, Write
from leadline.ports import Bus, Commit, Lease, LeaseLost, SelectorStore
from leadline.readers import read_report
from leadline.records import PredictionRecord
from leadline.workers.model_runner import ModelRunner
from leadline.workers.published import INDEX_SECONDS, PublishedRequests
from leadline.workers.runner import instance_name

_RETRY_FAILED = 30.0
_LONGEST_STEP = 600.0
_REST = 0.1
_REST_A_MODEL = 0.005

log = structlog.get_logger()

Reference = tuple[Sequence[PredictionRecord], Sequence[int]]


def rest_between_steps(models: int) -> float:
    """It grows with the models, so that looking into their empty inboxes has a bounded cost."""
    return _REST + _REST_A_MODEL * models


class Selector:
    role = "selector"

    def __init__(
        self,
        config: Config,
        bus: Bus,
        store: SelectorStore,
        references: Mapping[str, Reference] | None = None,
        clock: Callable[[], float] = time.time,
        owner: str | None = None,
        rng: np.random.Generator | None = None,
    ) -> None:
        self._config = config
        self._bus = bus
        self._store = store
        self._references = references or {}
        self._clock = clock
        self._rng = rng
        self._owner = owner or instance_name(config)
        self._leases: dict[str, Lease] = {}
        self._runners: dict[str, ModelRunner] = {}
        self._lost_state: set[str] = set()
        # Times since these count either way, so that a clock which steps back holds nothing up.
        self._failed_at: dict[str, float] = {}
        self._renewed_at = -math.inf
        self._turns = deque(config.models)
        self._published = PublishedRequests(bus, store, config.topics.requests)
        self._index_due = time.monotonic() + INDEX_SECONDS

    def step(self) -> float:
        """Stops well within a lease's time, so that many busy models cannot starve renewals."""
        deadline = time.monotonic() + self._config.lease / 5
        if abs(self._clock() - self._renewed_at) >= min(self._config.lease / 5, 2.0):
            self._renew_leases()
        with self._keeping_leases():
            return self._run_models(deadline)

    def close(self) -> None:
        for model in list(self._leases):
            self._release(model)

    def _run_models(self, deadline: float) -> float:
        self._load(deadline)
        if time.monotonic() >= self._index_due:
            self._index_due = time.monotonic() + INDEX_SECONDS
            self._published.update_index(self._clock())
        notified = self._store.with_notices(list(self._runners))
        for _ in range(len(self._turns)):
            model = self._turns[0]
            self._turns.rotate(-1)
            if model in self._runners:
                with self._isolating(model):
                    self._runners[model].advance(has_notices=model in notified)
            if time.monotonic() > deadline:
                return 0.0
        rounds_due = [runner.monitor.next_round_at for runner in self._runners.values()]
        until_round = min(rounds_due, default=math.inf) - self._clock()
        return max(min(rest_between_steps(len(self._runners)), until_round), 0.0)

    @contextmanager
    def _keeping_leases(self) -> Iterator[None]:
        """Renew the leases from another thread while one piece of work outlasts them.

        Otherwise two selectors that each need longer than a lease to load a model would take it
        from one another for ever. One that seems stuck still loses its models in the end.
        """
        done, models, ttl = Event(), list(self._leases), self._config.lease

        def renew() -> None:
            give_up_at = time.monotonic() + _LONGEST_STEP
            while not done.wait(ttl / 5) and time.monotonic() < give_up_at:
                with suppress(LeadlineError):
                    self._store.announce(self.role, self._owner, ttl)
                    self._store.lease_each(models, self._owner, ttl)

        thread = Thread(target=renew, name="leases", daemon=True)
        thread.start()
        try:
            yield
        finally:
            done.set()
            thread.join()

    def _renew_leases(self) -> None:
        models = self._config.models
        share = math.ceil(len(models) / max(self._store.instances(self.role), 1))
        for model in list(self._leases)[share:]:
            self._release(model)
        others = (model for model in models if model not in self._leases)
        self._renew(list(self._leases))
        while wanted := list(islice(others, share - len(self._leases))):
            self._renew(wanted)
        self._renewed_at = self._clock()

    def _renew(self, models: Sequence[str]) -> None:
        """Take or renew these leases. A damaged model gets none, and its overview says why."""
        leases = self._store.lease_each(models, self._owner, self._config.lease)
        for model in models:
            self._record_lease(model, leases.get(model))

    def _record_lease(self, model: str, lease: Lease | None) -> None:
        known = self._latest_lease(model)
        if lease != known:
            self._runners.pop(model, None)
        if lease is None:
            self._leases.pop(model, None)
            return
        if known and lease.revision < known.revision:
            self._lost_state.add(model)
        self._leases[model] = lease

    def _latest_lease(self, model: str) -> Lease | None:
        runner = self._runners.get(model)
        return runner.lease if runner else self._leases.get(model)

    def _release(self, model: str) -> None:
        self._runners.pop(model, None)
        with suppress(StateError):
            self._store.release(self._leases.pop(model))

    def _load(self, deadline: float) -> None:
        """Load the models newly held, and check them all against one read of the requests."""
        loaded: dict[str, ModelRunner] = {}
        for model, lease in self._leases.items():
            since_failure = abs(self._clock() - self._failed_at.get(model, -math.inf))
            if model in self._runners or since_failure < _RETRY_FAILED:
                continue
            with self._isolating(model):
                loaded[model] = ModelRunner(
                    self._config, self._bus, self._store, lease, self._clock, self._rng
                )
            if time.monotonic() > deadline:
                break
        if not loaded:
            return
        self._bus.prepare()
        since = {model: runner.complete_until for model, runner in loaded.items()}
        stateless = {model for model, runner in loaded.items() if runner.monitor.is_new}
        published = self._published.read(since, stateless, self._clock())
        for model, runner in loaded.items():
            self._runners[model] = runner
            with self._isolating(model):
                if model in self._references:
                    runner.monitor.warm_start(*self._references[model])
                runner.reconcile(published[model], known_loss=model in self._lost_state)
                self._lost_state.discard(model)

    @contextmanager
    def _isolating(self, model: str) -> Iterator[None]:
        """Whatever goes wrong, the model is loaded afresh, and only an outage stops the others."""
        try:
            yield
        except Exception as error:
            self._leases[model] = self._latest_lease(model) or self._leases[model]
            self._runners.pop(model, None)
            self._renewed_at = -math.inf
            if isinstance(error, Unavailable):
                raise
            if not isinstance(error, LeaseLost):
                self._fail(model, error)

    def _fail(self, model: str, error: Exception) -> None:
        if isinstance(error, LeadlineError):
            cause = str(error)
            log.error("model failed", model=model, cause=cause)
        else:
            # An unforeseen exception's own text could quote a payload.
            cause = f"The selector hit an internal {type(error).__name__}; see its log."
            log.error("model failed", model=model, exc_info=error)
        now = self._clock()
        self._failed_at[model] = now
        with suppress(LeaseLost, StateError):
            [stored] = self._store.get(model, StateTable.VIEWS, [REPORT_KEY])
            report = read_report(stored) or Report(model=model, updated_at=now, fresh_until=now)
            report.failure = cause
            write = Write(StateTable.VIEWS, REPORT_KEY, report.model_dump_json().encode())
            self._leases[model] = self._store.commit(self._leases[model], Commit([write], now=0))
