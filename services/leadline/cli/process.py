"""Signal handling and worker threads for long-running commands."""

import gc
import signal
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

import structlog

from leadline.errors import LeadlineError

_STOP_SECONDS = 20.0
_SIGNALS = (signal.SIGINT, signal.SIGTERM)

log = structlog.get_logger(__name__)


class Task(NamedTuple):
    """Work for one thread, which ends soon after the event is set."""

    name: str
    run: Callable[[threading.Event], None]


@contextmanager
def stop_on_signals() -> Iterator[threading.Event]:
    """Yield an event that SIGTERM or Ctrl-C sets."""
    stop = threading.Event()

    def handle(*_: object) -> None:
        # The interrupted thread may hold the event's lock, so another has to set it.
        threading.Thread(target=stop.set).start()

    previous = [signal.signal(number, handle) for number in _SIGNALS]
    try:
        yield stop
    finally:
        for number, handler in zip(_SIGNALS, previous, strict=True):
            signal.signal(number, handler)


def calm_collector() -> None:
    """Make garbage collection less frequent, and exempt the objects that exist so far.

    With default settings it takes a quarter of ingest's and the selector's time. It need not scan
    the imported modules, nor run for a batch that is about to be freed anyway.
    """
    gc.freeze()
    gc.set_threshold(10_000)


def run_tasks(tasks: Sequence[Task], stop: threading.Event) -> None:
    """Run until ``stop`` is set or any task ends. A failure is raised once all have ended."""
    failures: list[LeadlineError] = []

    def guarded(task: Task) -> None:
        try:
            task.run(stop)
        except LeadlineError as error:
            failures.append(error)
        except Exception as error:
            log.exception("crashed", role=task.name)
            failures.append(LeadlineError(f"{task.name} crashed with {type(error).__name__}"))
        finally:
            stop.set()

    threads = [
        threading.Thread(target=guarded, args=[task], name=task.name, daemon=True) for task in tasks
    ]
    for thread in threads:
        thread.start()
    # A signal that lands on another thread is only handled once this one wakes.
    while not stop.wait(0.2):
        pass
    deadline = time.monotonic() + _STOP_SECONDS
    for thread in threads:
        thread.join(max(deadline - time.monotonic(), 0))
        if thread.is_alive():
            log.warning("still waiting for a server; its work will be redone", role=thread.name)
    if failures:
        raise failures[0]
