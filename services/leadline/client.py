"""Logs a model's predictions to leadline without slowing or breaking the code that serves them."""

import atexit
import logging
import math
import os
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from http import HTTPStatus
from itertools import islice
from typing import Any, Self

import httpx
from pydantic_core import from_json, to_json

from leadline import limits

__all__ = ["Client"]

_log = logging.getLogger(__name__)

_BATCH_SIZE = 1000
_BATCH_BYTES = limits.BODY_BYTES // 8
_TIMEOUT = 10.0
_RETRY_SECONDS = 1.0
_WARNING_SECONDS = 60.0
_CLOSE_SECONDS = 5.0
_PATIENCE_SECONDS = 120.0
_RETRY_STATUSES = (
    HTTPStatus.TOO_MANY_REQUESTS,
    HTTPStatus.BAD_GATEWAY,
    HTTPStatus.SERVICE_UNAVAILABLE,
)

_Message = tuple[str, bytes]


class Client:
    """Queues predictions, which a background thread sends.

    ``to`` is leadline's address, such as ``http://127.0.0.1:8000``, or a kafka-python producer.
    With ``block``, as a batch job needs, ``log`` and ``close`` wait instead of dropping.
    ``sent`` counts the predictions that were accepted and ``dropped`` those that never will be.
    """

    _pid: int
    _thread: threading.Thread
    _abandoned: threading.Event

    def __init__(
        self,
        to: Any,
        model: str,
        *,
        version: str | None = None,
        token: str | None = None,
        topic: str = "leadline.predictions",
        queue_bytes: int = 32_000_000,
        block: bool = False,
    ) -> None:
        self._sender = _Http(to, token) if isinstance(to, str) else _Kafka(to, topic)
        self._shared_fields = {"model": model, "version": version}
        self._queue_bytes = queue_bytes
        self._block = self._has_blocked = block
        self._start()

    def log(
        self,
        ids: Iterable[Any],
        scores: Any = None,
        *,
        classes: Iterable[Any] | None = None,
        predictions: Any = None,
        features: Any = None,
        payloads: Any = None,
        block: bool | None = None,
    ) -> None:
        """Queue one prediction for each id. It raises nothing, and waits only with ``block``.

        ``scores`` is what ``predict_proba`` returns, with ``classes`` naming its columns, or one
        score a row. ``features`` is an array, a data frame or a list of maps.
        """
        count = 1
        try:
            if self._pid != os.getpid():
                self._start()  # A pre-forking server's workers inherit no thread.
            names = [str(item_id) for item_id in _rows(ids)]
            count = len(names)
            columns = {"prediction": predictions, "features": features, "payload": payloads}
            given = {key: _rows(column) for key, column in columns.items() if column is not None}
            if scores is not None:
                given |= _score_column(_rows(scores), classes)
            if any(len(column) != count for column in given.values()):
                raise ValueError("the columns differ in length")
            block = self._block if block is None else block
            self._has_blocked |= block
            messages = self._messages(names, given)
            while chunk := list(islice(messages, _BATCH_SIZE)):
                self._enqueue(chunk, block=block)
                count -= len(chunk)
        except Exception as error:
            self._drop(count, f"the arguments cannot be logged ({type(error).__name__})")

    def flush(self, timeout: float | None = None) -> bool:
        """Wait until everything logged is counted in ``sent`` or ``dropped``.

        Return False if ``timeout`` seconds pass first, or leadline takes nothing for two minutes.
        """
        if self._pid != os.getpid():
            return True
        with self._changed:
            return self._wait_for(lambda: not (self._queue or self._sending), timeout)

    def close(self, timeout: float | None = None) -> None:
        """Send what is queued, waiting at most ``timeout`` seconds. It also runs at exit.

        The default is 5 seconds, or as long as ``flush`` if ``block`` has been used.
        """
        atexit.unregister(self.close)
        if self._pid != os.getpid():
            return
        if timeout is None and self._has_blocked:
            self.flush()
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        self._thread.join(_CLOSE_SECONDS if timeout is None else timeout)
        self._abandoned.set()
        with self._changed:
            self._drop(len(self._queue), "the client was closed before they could be sent")
            self._queue.clear()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _start(self) -> None:
        self.sent = self.dropped = 0
        self._queue: deque[_Message] = deque()
        self._queued_bytes = 0
        self._sending = False
        self._failing_since = math.inf
        self._changed = threading.Condition()
        self._closed = False
        self._abandoned = threading.Event()
        self._drop_cause: str | None = None
        self._next_warning = 0.0
        self._pid = os.getpid()
        self._thread = threading.Thread(target=self._run, name="leadline-client", daemon=True)
        self._thread.start()
        atexit.register(self.close)

    def _messages(self, ids: list[str], columns: dict[str, list[Any]]) -> Iterator[_Message]:
        """Serialise the messages before ``log`` returns, since the caller may reuse its arrays."""
        shared: dict[str, Any] = self._shared_fields | {"timestamp": time.time()}
        rows = zip(ids, *columns.values(), strict=True)
        messages = (shared | dict(zip(("id", *columns), row, strict=True)) for row in rows)
        return ((one["id"], to_json(one, inf_nan_mode="null", fallback=_plain)) for one in messages)

    def _enqueue(self, messages: Sequence[_Message], *, block: bool) -> None:
        with self._changed:
            for message in messages:
                size = len(message[1])
                if block and not self._has_room(size):
                    self._wait_for(partial(self._has_room, min(size, self._queue_bytes)))
                if self._closed:
                    self._drop(1, "the client is closed")
                elif size > limits.MESSAGE_BYTES:
                    self._drop(1, f"a message is over {limits.MESSAGE_BYTES:,} bytes")
                elif not self._has_room(size):
                    self._drop(1, "the queue is full")
                else:
                    self._queue.append(message)
                    self._queued_bytes += size
            self._changed.notify_all()

    def _has_room(self, size: int) -> bool:
        return self._queued_bytes + size <= self._queue_bytes

    def _wait_for(self, condition: Callable[[], bool], timeout: float | None = None) -> bool:
        """Wait with the lock held, unless the client is closed or leadline stays out of reach."""

        def is_over() -> bool:
            gives_up = time.monotonic() - self._failing_since > _PATIENCE_SECONDS
            return condition() or gives_up or self._abandoned.is_set()

        self._changed.notify_all()
        self._changed.wait_for(is_over, timeout)
        return condition()

    def _drop(self, count: int, cause: str) -> None:
        """Count dropped predictions. The sender thread logs the warning, as a handler may block."""
        if count:
            with self._changed:
                self.dropped += count
                self._drop_cause = cause
                self._changed.notify_all()

    def _run(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._queue or self._closed or self._drop_cause)
                batch = self._take_batch()
                self._sending = bool(batch)
                cause, self._drop_cause = self._drop_cause, None
            if cause and time.monotonic() >= self._next_warning:
                self._next_warning = time.monotonic() + _WARNING_SECONDS
                _log.warning("%d predictions dropped so far: %s", self.dropped, cause)
            if batch:
                self._deliver(batch)
                with self._changed:
                    self._sending = False
                    self._changed.notify_all()
            elif self._closed:
                return self._sender.close()

    def _take_batch(self) -> list[_Message]:
        batch: list[_Message] = []
        size = 0
        while self._queue and len(batch) < _BATCH_SIZE and size < _BATCH_BYTES:
            batch.append(self._queue.popleft())
            size += len(batch[-1][1])
        self._queued_bytes -= size
        return batch

    def _deliver(self, batch: list[_Message]) -> None:
        try:
            failures = self._sender.send(batch)
        except _Retryable:
            with self._changed:
                self._failing_since = min(self._failing_since, time.monotonic())
                if self._abandoned.is_set():
                    return self._drop(len(batch), "leadline cannot be reached")
                self._queue.extendleft(reversed(batch))
                self._queued_bytes += sum(len(body) for _, body in batch)
            self._abandoned.wait(_RETRY_SECONDS)
            return None
        except Exception as error:
            failures = [type(error).__name__] * len(batch)
        self._failing_since = math.inf
        self.sent += len(batch) - len(failures)
        return self._drop(len(failures), failures[0] if failures else "")


class _Retryable(Exception):
    """leadline did not accept the batch, but a retry may succeed."""


class _Http:
    def __init__(self, address: str, token: str | None) -> None:
        if httpx.URL(address).scheme not in ("http", "https"):
            raise ValueError("leadline's address must start with http:// or https://")
        self._url = f"{address.rstrip('/')}/v1/predictions"
        self._headers = {"Content-Type": "application/json"}
        if token:
            self._headers["Authorization"] = f"Bearer {token}"
        # One connection per thread, so that a forked process does not write to its parent's.
        self._local = threading.local()

    def send(self, batch: Sequence[_Message]) -> list[str]:
        """Post the batch, and return the cause for each message that was not accepted."""
        if not hasattr(self._local, "http"):
            self._local.http = httpx.Client(headers=self._headers, timeout=_TIMEOUT)
        body = b"[" + b",".join(body for _, body in batch) + b"]"
        try:
            response = self._local.http.post(self._url, content=body)
        except (httpx.ConnectError, httpx.ConnectTimeout):
            raise _Retryable from None
        if response.status_code in _RETRY_STATUSES:
            raise _Retryable
        if not response.is_success:
            return [f"leadline answers HTTP {response.status_code}"] * len(batch)
        return [rejection["reason"] for rejection in response.json()["rejected"]]

    def close(self) -> None:
        if hasattr(self._local, "http"):
            self._local.http.close()


class _Kafka:
    def __init__(self, producer: Any, topic: str) -> None:
        self._producer = producer
        self._topic = topic

    def send(self, batch: Sequence[_Message]) -> list[str]:
        send = self._producer.send
        futures = [send(self._topic, key=key.encode(), value=body) for key, body in batch]
        self._producer.flush()
        return [type(future.exception).__name__ for future in futures if future.failed()]

    def close(self) -> None:
        """Do nothing: the caller owns the producer."""


def _rows(column: Any) -> list[Any]:
    if isinstance(column, str | dict):
        raise TypeError("expected one entry a row")
    if hasattr(column, "iloc"):  # pandas: its own serialiser handles missing values and dates.
        written = column.to_json(orient="records", date_format="iso", double_precision=15)
        return list(from_json(written))
    if hasattr(column, "toarray"):
        column = column.toarray()
    return list(column.tolist() if hasattr(column, "tolist") else column)


def _score_column(rows: list[Any], classes: Iterable[Any] | None) -> dict[str, list[Any]]:
    if not rows or not isinstance(rows[0], Iterable):
        return {"score": rows}
    if classes is None:
        return {"scores": rows}
    names = [str(name) for name in classes]
    return {"scores": [dict(zip(names, row, strict=True)) for row in rows]}


def _plain(value: Any) -> Any:
    return value.tolist() if hasattr(value, "tolist") else str(value)
