"""Wires roles to the configured bus and store."""

import socket
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import chain

import structlog
from threadpoolctl import threadpool_limits

from leadline.adapters import connect
from leadline.cli.process import Task, calm_collector, run_tasks
from leadline.config import Config
from leadline.connectors.label_studio.worker import LabelStudio
from leadline.connectors.logs import read_reference
from leadline.connectors.proxy.worker import Proxy
from leadline.connectors.schema_registry import schema_fetcher
from leadline.embeddings import load_embedder
from leadline.errors import Unavailable
from leadline.intake.reader import Intake
from leadline.ports import Bus, Store
from leadline.records import PredictionRecord
from leadline.web import server
from leadline.web.app import create_app
from leadline.web.health import create_health_app
from leadline.workers import Feedback, Ingest, Runner, Selector, Worker

log = structlog.get_logger(__name__)


class _IdleWorker:
    """A worker that does nothing, for when web runs alone.

    Its runner still reports outages and rejects a store written by a newer release.
    """

    role = "web"

    def step(self) -> float:
        return 1.0

    def close(self) -> None:
        """There is nothing to release."""


@dataclass(frozen=True)
class Service:
    config: Config
    bus: Bus
    store: Store
    host: str
    listener: socket.socket | None
    stop: threading.Event

    @property
    def url(self) -> str | None:
        if self.listener is None:
            return None
        host = f"[{self.host}]" if ":" in self.host else self.host
        return f"http://{host}:{self.listener.getsockname()[1]}"

    def run(self, roles: Sequence[str], also: Sequence[Worker] = ()) -> None:
        """Run until stopped, each worker on its own thread."""
        if self.stop.is_set():
            return
        by_role = {role: self._workers(role) for role in roles}
        roles = [role for role, own in by_role.items() if own or role == "web"]
        workers = [*chain(*by_role.values()), *also]
        workers = workers or [_IdleWorker()]
        runners = [Runner(worker, self.config, self.bus, self.store) for worker in workers]
        tasks = [Task(one.role, runner.run) for one, runner in zip(workers, runners, strict=True)]
        if self.listener:
            tasks.append(self._http(self.listener, roles, lambda: all(r.ready for r in runners)))
        log.info("started", roles=list(roles), models=len(self.config.models), url=self.url)
        calm_collector()
        # The matrices are small: further BLAS threads would only compete with the other roles.
        with threadpool_limits(1):
            run_tasks(tasks, self.stop)
        log.info("stopped")

    def _workers(self, role: str) -> list[Worker]:
        config, bus, store = self.config, self.bus, self.store
        match role:
            case "ingest":
                return [
                    Ingest(config, bus, store, self._intake(), topic=topic)
                    for topic in config.prediction_topics
                ]
            case "feedback":
                return [
                    Feedback(config, bus, store, self._intake(), topic)
                    for topic in config.label_topics
                ]
            case "selector":
                for model in config.models.values():
                    load_embedder(model.text_model)  # A download must not outlast a lease.
                return [Selector(config, bus, store, references=dict(_references(config)))]
            case "label-studio" if config.label_studio and config.models:
                return [LabelStudio(config, bus, store)]
            case "proxy" if config.built_in_proxies:
                return [Proxy(config, bus, store)]
        return []

    def _intake(self) -> Intake:
        return Intake(self.config, schema_fetcher(self.config))

    def _http(
        self, listener: socket.socket, roles: Sequence[str], ready: Callable[[], bool]
    ) -> Task:
        if "web" in roles:
            intake = self._intake()
            app = create_app(self.config, self.bus, self.store, intake, host=self.host, ready=ready)
        else:
            app = create_health_app(ready)
        return Task("web", partial(server.serve, app, listener))


def _references(config: Config) -> Iterator[tuple[str, tuple[list[PredictionRecord], list[int]]]]:
    for name, model in config.models.items():
        if model.reference:
            examples = read_reference(model.reference, model)
            yield name, ([one.record for one in examples], [one.label for one in examples])


@contextmanager
def open_service(
    config: Config, host: str, port: int | None, stop: threading.Event
) -> Iterator[Service]:
    """Bind the port and, if the servers are up, create the topics before any request comes."""
    for warning in config.warnings():
        log.warning(warning)
    if not config.models:
        log.warning("no model is configured, so every prediction is refused: see `leadline init`")
    with ExitStack() as stack:
        listener = None if port is None else stack.enter_context(server.listen(host, port))
        bus, store = stack.enter_context(connect(config))
        try:
            store.ping()
            bus.prepare()
        except Unavailable:
            # The runners wait for a server to come up. An unusable SQLite file will not recover.
            if config.embedded:
                raise
        yield Service(config, bus, store, host, listener, stop)
