"""Workarounds for bugs in kafka-python 3.0 that need access to its internals."""

from contextlib import suppress
from typing import Any

from kafka import errors
from kafka.net.compat import KafkaNetClient
from kafka.net.manager import KafkaConnectionManager
from kafka.net.selector import NetworkSelector
from kafka.record.default_records import DefaultRecordBatch


class _Connections(KafkaConnectionManager):  # type: ignore[misc]
    """A connection manager that fails bootstrap, with the cause, once every server has failed.

    The stock one retries until its timeout, only logs the cause, and leaves a thread running.
    """

    def __init__(self, network: Any, **settings: Any) -> None:
        super().__init__(network, **settings)
        # The clients take this setting, but do not pass it on.
        self.cluster.config["allow_auto_create_topics"] = False
        self._network = network
        self._causes: dict[Any, Exception] = {}

    def bootstrap(self, *arguments: Any) -> None:
        try:
            super().bootstrap(*arguments)
        except BaseException:
            self.close()
            self._network.close()
            raise

    def get_connection(self, node_id: Any, **options: Any) -> Any:
        if self.bootstrapped or not self.cluster.is_bootstrap(node_id):
            return super().get_connection(node_id, **options)
        if len(self._causes) == len(self.cluster.bootstrap_brokers()):
            raise self._causes[node_id]
        connection = super().get_connection(node_id, **options)
        connection.close_future.add_errback(self._causes.__setitem__, node_id)
        return connection

    async def _build_transport(self, *arguments: Any, **options: Any) -> Any:
        transport = await super()._build_transport(*arguments, **options)
        receive = transport._sock_recv

        def receive_before_error() -> tuple[bytes, Exception | None]:
            # The library drops data that arrives with a disconnect, such as why a login failed.
            data, error = receive()
            return data, None if data else error

        transport._sock_recv = receive_before_error
        return transport


def network_client(**settings: Any) -> Any:
    """Build the patched network client. Pass this as every client's ``kafka_client`` setting."""
    network = NetworkSelector(**settings)
    return KafkaNetClient(network, _Connections(network, **settings))


def drop_unsent(producer: Any) -> None:
    """Discard a producer's unsent messages.

    ``close`` alone first waits for all of them, and stays open if that times out.
    """
    producer._sender.force_close()


def finish_joins(consumer: Any) -> None:
    """Join the group in one task that outlasts a poll.

    The library forgets a join that ends between two polls, and the member may then hang for ever.
    """
    connections, coordinator = consumer._manager, consumer._coordinator
    joining = None

    def ensure_active_group(timeout_ms: float) -> bool:
        nonlocal joining
        joining = task = joining or connections.call_soon(coordinator.ensure_active_group_async)
        with suppress(errors.KafkaError):
            connections.run(connections.wait_for, task, timeout_ms)
        if not task.is_done:
            return False
        joining = None
        if task.failed():
            raise task.exception
        return bool(task.value)

    coordinator.ensure_active_group = ensure_active_group


class _LenientBytes(bytearray):
    def __getitem__(self, index: Any) -> Any:
        item = super().__getitem__(index)
        return _LenientBytes(item) if isinstance(index, slice) else item

    def decode(self, encoding: str = "utf-8", errors: str = "replace") -> str:
        return super().decode(encoding, errors)


def _read_record(batch: Any, read: Any = DefaultRecordBatch._read_msg) -> Any:
    """Read a record, tolerating a header name that is not UTF-8.

    Such a name would otherwise block its partition for ever.
    """
    try:
        return read(batch)
    except UnicodeDecodeError:
        batch._buffer = _LenientBytes(batch._buffer)
        return read(batch)


DefaultRecordBatch._read_msg = _read_record
