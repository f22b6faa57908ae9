"""What leadline needs of a message bus and of a store.

Kafka and Redis provide them in production, and one SQLite file in the embedded default. Every
method may raise ``Unavailable``, may have taken effect all the same, and is safe to repeat.
Buses and stores may be shared among threads; a subscription belongs to one.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from leadline.monitor.sampling.pool import Admission, Entry, PoolSizes, RoundCounts, SlotCounts
from leadline.monitor.state.stored import Tables
from leadline.monitor.state.tables import Write

Headers = Sequence[tuple[str, bytes | None]]


class Message(NamedTuple):
    value: bytes | None
    key: bytes | None = None
    headers: Headers = ()


class Record(Protocol):
    """A message as it is read. kafka-python's own records fit, which saves a copy of each."""

    @property
    def offset(self) -> int: ...
    @property
    def timestamp(self) -> int:
        """When it was published, in epoch milliseconds."""

    @property
    def key(self) -> bytes | None: ...
    @property
    def value(self) -> bytes | None: ...
    @property
    def headers(self) -> Headers: ...


class Batch(NamedTuple):
    """Everything that one partition holds from offset ``start`` up to ``end``."""

    source: str
    """Names the partition and this life of its topic: a recreated topic is a new source."""
    partition: int
    start: int
    """The previous batch's ``end`` or the offset last sought, unless the partition has moved."""
    end: int
    records: Sequence[Record]
    truncated: bool = False
    """The partition has lost records that were read, and will use offsets from ``end`` again."""


class Subscription(Protocol):
    def poll(self, timeout: float) -> list[Batch]:
        """Wait briefly, then return one batch, perhaps empty, for each partition held."""

    def seek(self, source: str, offset: int) -> None:
        """Go on from ``offset``, or from the oldest record if that one is gone."""

    def commit(self) -> None:
        """Mark what has been polled as done. Losing a race with a rebalance is no error."""

    def close(self) -> None: ...


class Bus(Protocol):
    def prepare(self) -> None:
        """Create the configured topics that are missing."""

    def publish(self, topic: str, messages: Sequence[Message]) -> None:
        """Return once every message is acknowledged."""

    def subscribe(self, topic: str, group: str) -> Subscription:
        """Share the topic's partitions with the group. A new group starts at the oldest record."""

    def read(self, topic: str, since: float) -> Iterator[Record]:
        """Yield what was published from ``since`` (epoch seconds) until now, in no group."""

    def lag(self, topic: str, group: str) -> int: ...

    def erase(self, topic: str, key: bytes) -> bool:
        """Delete the messages with this key; False if this bus leaves that to retention."""

    def ping(self) -> None: ...

    def close(self) -> None: ...


class IngestCheckpoint(NamedTuple):
    """How far one model has got in one source, and what its open round still admits."""

    offset: int | None
    round: int
    admission: Admission


@dataclass(frozen=True)
class IngestWrite:
    """What a run of records holds for one model. It is stored whole or not at all."""

    source: str
    expected_offset: int | None
    offset: int
    expected_round: int | None = None
    """The round whose admission chose the entries; None where no round is concerned."""
    entries: Sequence[Entry] = ()
    """With distinct keys. One that is already pooled moves from ``counts`` to the resends."""
    counts: SlotCounts = field(default_factory=dict)
    uniform_size: int = 0
    """With ``top_size``, the bounds to which the pool is cut once entries have been added."""
    top_size: int = 0
    notices: Sequence[bytes] = ()
    """Appended to the model's inbox."""
    counters: Mapping[str, int] = field(default_factory=dict)
    """Added to the model's counters."""


class JoinSide(NamedTuple):
    """A model server's request or response, which waits for the other."""

    key: str
    side: str
    origin: str
    """The record that carried it, so that a redelivery is told from a resend."""
    data: bytes


class Sealed(NamedTuple):
    """A round that takes no more predictions."""

    total: RoundCounts
    counts: SlotCounts
    """They add up to ``total``, but for what a release of format 1 counted."""
    uniform: Sequence[tuple[int, bytes]]
    """Ranks and bodies."""
    top: Sequence[bytes]
    """The bodies in the top part that are not in the uniform part too."""


class Lease(NamedTuple):
    """The right to write one model. ``revision`` counts its commits and fences stale writers."""

    model: str
    owner: str
    revision: int


@dataclass(frozen=True)
class Commit:
    writes: Sequence[Write]
    now: float
    """Values whose ``expires_at`` has passed by then are deleted, a bounded number at a time."""
    notices_done: int = 0
    """How many notices leave the head of the inbox."""
    sealed_done: bool = False


class Overview(NamedTuple):
    report: bytes | None
    """The value of ``REPORT_KEY`` in ``StateTable.VIEWS``."""
    counters: Mapping[str, int]
    pool_size: int
    uncommitted: RoundCounts
    """Of the predictions that no commit has taken in yet: the open round, and a sealed one."""


class LeaseLost(Exception):
    """Another writer has the model, or the store is not at the revision that was expected."""


class TableReader(Tables, Protocol):
    """Reads stored bytes. Pages and exporters use ``leadline.readers``, which decodes them."""

    def overviews(self, models: Sequence[str]) -> list[Overview]: ...


class IngestStore(TableReader, Protocol):
    """What the ingest and feedback roles write to."""

    def checkpoint(self, model: str, source: str) -> IngestCheckpoint: ...

    def write_ingest(self, model: str, write: IngestWrite) -> tuple[bool, IngestCheckpoint]:
        """Store it if offset and round are as expected. Return whether, and the checkpoint."""

    def write_ingest_each(
        self, writes: Mapping[str, IngestWrite]
    ) -> dict[str, tuple[bool, IngestCheckpoint]]:
        """Do that for many models at once. One that fails is left out; alone, it would raise."""

    def pair(self, model: str, join_sides: Sequence[JoinSide], ttl: float) -> list[bytes | None]:
        """Keep each side, and give the other side's data to the one that came second.

        The first ``origin`` of a side stands: it gets the same answer whenever it asks again
        within ``ttl`` seconds, and any other origin gets None.
        """


class WriterStore(TableReader, Protocol):
    """What a model's one writer, the holder of its lease, works with."""

    def lease(self, model: str, owner: str, ttl: float) -> Lease | None:
        """Take or renew the lease; None while another owner has it."""

    def release(self, lease: Lease) -> None: ...

    def count_pooled_above(self, model: str, priority: float) -> int:
        """Count the open round's predictions above a priority, at least those of its top part."""

    def seal(self, lease: Lease, sizes: PoolSizes | None = None) -> Sealed:
        """Close the open round, cut to ``sizes``, and open the next. Raises ``LeaseLost``.

        Until a commit says ``sealed_done``, the same round is returned and no other is closed.
        """

    def inbox(self, model: str, limit: int) -> list[bytes]:
        """Return the oldest notices, which stay until a commit takes them."""

    def commit(self, lease: Lease, commit: Commit) -> Lease:
        """Apply it atomically and return the lease's next revision.

        Raises ``LeaseLost``, also if it says ``sealed_done`` and the store has lost the sealing.
        """

    def unpool(self, model: str, item_id: str) -> None:
        """Take an item's predictions out of the open and the sealed round, which count them."""


class ConnectorStore(TableReader, Protocol):
    """What pages and connectors may write, with no lease."""

    def note(self, model: str, writes: Sequence[Write]) -> None:
        """Write to ``StateTable.NOTES``. The model's commits delete the notes that expire."""

    def claim(self, model: str, key: str, holder: str, ttl: float) -> bool:
        """Take or renew a short claim; False while another holds it. A ``ttl`` of 0 gives it up."""


class InstanceRegistry(Protocol):
    """Counts the running instances of each role."""

    def announce(self, role: str, instance: str, ttl: float) -> None:
        """Count this instance among its role's for ``ttl`` seconds; 0 withdraws it."""

    def instances(self, role: str) -> int: ...

    def ping(self) -> None:
        """Raises ``StateError``, and writes nothing, if a newer release wrote this store."""


class SelectorStore(WriterStore, ConnectorStore, InstanceRegistry, Protocol):
    """What the selector needs: it shares the models out among its instances."""

    def lease_each(self, models: Sequence[str], owner: str, ttl: float) -> dict[str, Lease]:
        """Take or renew many leases at once. One that is taken, or is damaged, is left out."""

    def with_notices(self, models: Sequence[str]) -> set[str]:
        """Return those whose inbox is not empty."""


class Store(IngestStore, SelectorStore, Protocol):
    """A whole adapter. All that a model holds expires once it is left alone for long."""

    def check(self) -> list[str]:
        """Raise if its server would refuse or drop state. Return what could not be tested."""

    def close(self) -> None: ...
