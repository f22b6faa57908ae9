"""The confluent-kafka (librdkafka) backend, installed by the ``fast`` extra."""

import logging
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from concurrent import futures
from functools import partial
from itertools import chain
from typing import Any
from uuid import UUID

import confluent_kafka
from confluent_kafka import (
    OFFSET_INVALID,
    IsolationLevel,
    KafkaError,
    KafkaException,
    TopicCollection,
    TopicPartition,
)
from confluent_kafka.admin import AdminClient, NewTopic, OffsetSpec  # type: ignore[attr-defined]

from leadline.adapters.kafka import library
from leadline.adapters.kafka.library import Moment, Topic
from leadline.adapters.kafka.tokens import tokens_for
from leadline.adapters.records import PlainRecord
from leadline.config import KafkaConfig
from leadline.ports import Message, Record

_POLL_RECORDS = 32_000  # Each poll costs as much as a few thousand records.
_CHUNK = 250  # Messages per consume call: few enough to stay in cache and not trigger the GC.
_NO_RESPONSE = KafkaError(KafkaError._TIMED_OUT, "disconnected, or no broker answers")
_SLICE_SECONDS = 0.05  # Callbacks run only while a client is polled.


class Confluent:
    def __init__(self, config: KafkaConfig) -> None:
        library.tls(config)  # Check the files first: librdkafka's own error is cryptic.
        self._config = config
        settings = {
            "bootstrap.servers": ",".join(config.bootstrap_servers),
            "client.id": "leadline",
            "enable.metrics.push": False,
            "log_level": 0,
            # Fatal errors would go straight to standard error. They are raised as well.
            "logger": logging.Logger("librdkafka", logging.CRITICAL + 1),
            "allow.auto.create.topics": False,
            "reconnect.backoff.max.ms": library.RECONNECT_MS,
            "topic.metadata.refresh.interval.ms": library.METADATA_AGE_MS,
            "socket.timeout.ms": library.timeout_ms(config, at_least=60),
            "socket.keepalive.enable": True,
            "connections.max.idle.ms": library.IDLE_MS,
            "security.protocol": config.security_protocol,
            "ssl.ca.location": config.ssl_ca_file,
            "ssl.certificate.location": config.ssl_cert_file,
            "ssl.key.location": config.ssl_key_file or config.ssl_cert_file,
        }
        self._tokens = tokens = tokens_for(config)
        if tokens:
            settings |= {
                "sasl.mechanism": "OAUTHBEARER",
                "oauth_cb": lambda _: (*tokens.current(), "leadline", config.oauth_extensions),
            }
        elif config.sasl_password:
            settings |= {
                "sasl.mechanism": config.sasl_mechanism,
                "sasl.username": config.sasl_username,
                "sasl.password": config.sasl_password.get_secret_value(),
            }
        self._settings: dict[str, Any] = {
            name: value for name, value in settings.items() if value is not None
        }

    def admin(self) -> "_Admin":
        return _Admin(self._settings_with_token(), self._config, self._new_consumer)

    def producer(self) -> "_Producer":
        settings = {
            "enable.idempotence": True,
            # As in kafka-python and Java, so that a key keeps its partition across clients.
            "partitioner": "murmur2_random",
            "batch.size": library.batch_bytes(self._config),
            "message.max.bytes": self._config.max_request_bytes,
            "request.timeout.ms": library.timeout_ms(self._config, at_least=30),
            "queue.buffering.max.messages": 0,
        }
        return _Producer(confluent_kafka.Producer(self._settings_with_token() | settings))

    def consumer(self, topic: str, group: str | None) -> "_Consumer":
        return _Consumer(self._new_consumer(group), topic)

    def _settings_with_token(self) -> dict[str, Any]:
        """Return the settings once there is a token. Without one, a client only times out."""
        if self._tokens:
            self._tokens.current()
        return self._settings

    def _new_consumer(self, group: str | None) -> Any:
        settings = {
            # The library insists on a group's name, even for a reader that never joins one.
            "group.id": group or f"{self._config.group_prefix}.reader",
            "enable.auto.commit": False,
            "auto.offset.reset": "earliest",
            "isolation.level": "read_committed",
            "session.timeout.ms": int(self._config.session_timeout * 1000),
            "heartbeat.interval.ms": library.heartbeat_ms(self._config),
            "fetch.wait.max.ms": library.FETCH_WAIT_MS,
            "fetch.max.bytes": library.FETCH_BYTES,
            "queued.max.messages.kbytes": library.FETCH_BYTES // 1024,
            # By default a full queue stops fetching for a second, and runs dry meanwhile.
            "fetch.queue.backoff.ms": 10,
            "check.crcs": True,
        }
        return confluent_kafka.Consumer(self._settings_with_token() | settings)

    def cause(self, error: Exception) -> str | None:
        if isinstance(error, BufferError):
            return "too much is waiting to be sent"
        if not isinstance(error, KafkaException):
            return None
        reason = error.args[0]
        if reason.code() == KafkaError._AUTHENTICATION:
            return f"authentication failed ({reason.str()})"
        return str(reason.str())

    def is_too_large(self, error: Exception) -> bool:
        return _has_code(error, KafkaError.MSG_SIZE_TOO_LARGE, KafkaError.RECORD_LIST_TOO_LARGE)


def _has_code(error: Exception, *codes: int) -> bool:
    return isinstance(error, KafkaException) and error.args[0].code() in codes


class _Admin:
    def __init__(
        self,
        settings: dict[str, Any],
        config: KafkaConfig,
        new_consumer: Callable[[str], Any],
    ) -> None:
        self._config = config
        self._new_consumer = new_consumer
        self._offset_readers: dict[str, Any] = {}
        self._lock = threading.Lock()
        self._errors: list[KafkaError] = []
        settings = settings | {"error_cb": self._errors.append}
        self._client: Any = AdminClient(settings)

    def ping(self) -> None:
        self._result(self._client.describe_cluster())

    def describe(self, topic: str) -> Topic | None:
        try:
            found = self._result(self._client.describe_topics(TopicCollection([topic]))[topic])
        except KafkaException as error:
            if _has_code(error, KafkaError.UNKNOWN_TOPIC_OR_PART):
                return None
            raise
        high, low = (
            bits % 2**64
            for bits in (
                found.topic_id.get_most_significant_bits(),
                found.topic_id.get_least_significant_bits(),
            )
        )
        return Topic(UUID(int=high << 64 | low), [partition.id for partition in found.partitions])

    def create(self, topic: str, settings: Mapping[str, str]) -> None:
        config = self._config
        new = NewTopic(topic, config.partitions, config.replication_factor, config=dict(settings))
        try:
            self._result(self._client.create_topics([new])[topic])
        except KafkaException as error:
            if not _has_code(error, KafkaError.TOPIC_ALREADY_EXISTS):
                raise

    def offsets(self, topic: str, partitions: Collection[int], at: Moment) -> dict[int, int]:
        specs: Any = OffsetSpec
        if isinstance(at, int):
            spec = specs.for_timestamp(at)
        else:
            spec = specs.earliest() if at == "oldest" else specs.latest()
        wanted = {TopicPartition(topic, partition): spec for partition in partitions}
        asked = self._client.list_offsets(wanted, isolation_level=IsolationLevel.READ_COMMITTED)
        found = {key.partition: self._result(future).offset for key, future in asked.items()}
        if OFFSET_INVALID in found.values():  # The library's only sign of a lost connection.
            raise KafkaException(_NO_RESPONSE)
        return {partition: offset for partition, offset in found.items() if offset >= 0}

    def committed(self, topic: str, partitions: Collection[int], group: str) -> dict[int, int]:
        """Fetch committed offsets through a consumer.

        The admin client segfaults if the group's coordinator has moved.
        """
        wanted = [TopicPartition(topic, partition) for partition in partitions]
        with self._lock:
            if group not in self._offset_readers:
                self._offset_readers[group] = self._new_consumer(group)
            found = self._offset_readers[group].committed(wanted, self._config.request_timeout)
        for entry in found:
            if entry.error:
                raise KafkaException(entry.error)
        return {entry.partition: entry.offset for entry in found if entry.offset >= 0}

    def close(self) -> None:
        del self._client  # It has no other way to close in every supported version.
        for reader in self._offset_readers.values():
            reader.close()

    def _result(self, future: "futures.Future[Any]") -> Any:
        """Wait for the future, and raise the cause of a connection failure.

        When the library cannot connect, the future only times out. The cause goes to a callback.
        """
        deadline = time.monotonic() + self._config.request_timeout
        while futures.wait([future], _SLICE_SECONDS).not_done:
            self._client.poll(0)
            errors = list(self._errors)
            causes = [one for one in errors if one.code() != KafkaError._ALL_BROKERS_DOWN]
            if len(causes) < len(errors) or time.monotonic() > deadline:
                raise KafkaException(causes[-1] if causes else _NO_RESPONSE)
        self._client.poll(0)
        self._errors.clear()
        return future.result()


class _Producer:
    def __init__(self, client: Any) -> None:
        self._client = client

    def send(self, topic: str, messages: Sequence[Message]) -> Callable[[float], bool]:
        outcomes: list[KafkaError | None] = []

        def report(error: KafkaError | None, _: object) -> None:
            outcomes.append(error)

        for value, key, headers in messages:
            self._client.produce(topic, value, key, headers=list(headers), on_delivery=report)

        def acknowledged(timeout: float) -> bool:
            deadline = time.monotonic() + timeout
            while len(outcomes) < len(messages) and time.monotonic() < deadline:
                # Poll briefly, since another thread's poll may receive these delivery reports.
                self._client.poll(0.005)
            finished = len(outcomes) == len(messages)
            for error in outcomes:
                if error is not None:
                    raise KafkaException(error)
            return finished

        return acknowledged

    def close(self) -> None:
        self._client.purge()
        self._client.flush(0)
        del self._client


# For a header name that is not UTF-8, ``headers`` returns with its exception still set. A direct
# call misses that, and a call through ``partial`` raises it.
_read_headers = partial(confluent_kafka.Message.headers)


class _Consumer:
    def __init__(self, client: Any, topic: str) -> None:
        self._client = client
        self._topic = topic

    def subscribe(self, on_change: Callable[[Collection[int]], None]) -> None:
        self._client.subscribe(
            [self._topic],
            on_assign=lambda _, assigned: on_change([held.partition for held in assigned]),
            on_revoke=lambda *_: on_change(()),
        )

    def assign(self, offsets: Mapping[int, int]) -> None:
        self._client.assign(self._topic_partitions(offsets))

    def poll(self, timeout: float) -> Mapping[int, Sequence[Record]]:
        # ``consume`` alone would wait out the timeout for a full batch.
        first = self._client.poll(timeout)
        if first is None:
            return {}
        fetched = defaultdict(list)
        for message in chain([first], chain.from_iterable(self._queued())):
            if message.error() is not None:
                raise KafkaException(message.error())
            try:
                headers: Any = _read_headers(message)
            except (SystemError, UnicodeDecodeError):
                headers = None
            record = PlainRecord(
                message.offset(),
                message.timestamp()[1],
                message.key(),
                message.value(),
                headers or (),
            )
            fetched[message.partition()].append(record)
        return fetched

    def _queued(self) -> Iterator[list[Any]]:
        """Yield chunks of what has arrived. The queue refills meanwhile, so they are capped."""
        room = library.FETCH_BYTES
        for _ in range((_POLL_RECORDS - 1) // _CHUNK):
            if room <= 0 or not (chunk := self._client.consume(_CHUNK, 0)):
                return
            room -= sum(map(len, chunk))
            yield chunk

    def seek(self, partition: int, offset: int) -> bool:
        try:
            self._client.seek(TopicPartition(self._topic, partition, offset))
        except KafkaException as error:
            if _has_code(error, KafkaError._STATE, KafkaError._UNKNOWN_PARTITION):
                return False
            raise
        return True

    def position(self, partition: int) -> int:
        return int(self._client.position([TopicPartition(self._topic, partition)])[0].offset)

    def commit(self, offsets: Mapping[int, int], *, wait: bool) -> None:
        self._client.commit(offsets=self._topic_partitions(offsets), asynchronous=not wait)

    def close(self) -> None:
        self._client.close()

    def _topic_partitions(self, offsets: Mapping[int, int]) -> list[TopicPartition]:
        return [TopicPartition(self._topic, *entry) for entry in offsets.items()]
