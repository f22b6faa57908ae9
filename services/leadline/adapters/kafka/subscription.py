"""A consumer-group subscription that tracks each batch's start offset and topic id."""

import time
from collections import deque
from collections.abc import Collection, Mapping, Sequence

from leadline.adapters.kafka.cluster import Cluster, close_with_timeout
from leadline.adapters.kafka.library import Consumer
from leadline.ports import Batch, Record

_CHECK_SECONDS = 1.0  # Between commits, and between checks on a broker that sends nothing.


class KafkaSubscription:
    def __init__(self, cluster: Cluster, topic: str, group: str) -> None:
        self._cluster = cluster
        self._topic = topic
        self._group = group
        self._member: _Member | None = None
        self._next_check = 0.0

    def poll(self, timeout: float) -> list[Batch]:
        with self._cluster.failures(f"reading {self._topic} in the group {self._group}"):
            if self._member is None:
                self._member = _Member(self._cluster, self._topic, self._group)
            member = self._member
            try:
                fetched = member.fetch(timeout)
            except BaseException:
                self.close()
                raise
            try:
                due = time.monotonic() >= self._next_check
                # Check after the fetch, so that no record of a recreated topic is attributed to the
                # deleted one.
                if (fetched or due) and member.topic_was_recreated():
                    self.close()
                    return []
                member.follow_rebalance()
                if due:
                    member.send_commit(idle=member.positions.keys() - fetched.keys())
                    self._next_check = time.monotonic() + _CHECK_SECONDS
                return member.batches(fetched)
            except BaseException:
                # Stay in the group: a new member would wait for this one's session to end.
                member.pending_seeks.update(fetched)
                raise

    def seek(self, source: str, offset: int) -> None:
        if self._member is not None:
            self._member.seek(source, offset)

    def commit(self) -> None:
        """Mark the current positions for commit.

        Later polls send them, at most once a second, and so does ``close``.
        """
        if self._member is not None:
            self._member.to_commit = dict(self._member.positions)

    def close(self) -> None:
        member, self._member = self._member, None
        if member is not None:
            close_with_timeout(member.send_last_commit, member.consumer.close)


class _Member:
    """One consumer, tied to one topic id. It is replaced if the topic is recreated."""

    def __init__(self, cluster: Cluster, topic: str, group: str) -> None:
        self._cluster = cluster
        self._topic = topic
        self._group = group
        self._topic_id = cluster.topic(topic).id
        self._assignments: deque[Collection[int]] = deque()
        self.positions: dict[int, int] = {}
        """The start offset of the next batch, for each assigned partition."""
        self.pending_seeks: set[int] = set()
        """Partitions on which the consumer still has to seek to that position."""
        self.to_commit: dict[int, int] = {}
        self.consumer: Consumer = cluster.library.consumer(topic, group)
        self.consumer.subscribe(self._assignments.append)

    def fetch(self, timeout: float) -> Mapping[int, Sequence[Record]]:
        self.pending_seeks = {
            partition
            for partition, position in self.positions.items()
            if partition in self.pending_seeks and not self.consumer.seek(partition, position)
        }
        return self.consumer.poll(timeout)

    def topic_was_recreated(self) -> bool:
        return self._cluster.topic(self._topic).id != self._topic_id

    def follow_rebalance(self) -> None:
        """Apply assignment changes, starting each partition at its committed offset.

        The offsets are fetched here because the start of each batch must be known exactly.
        """
        while self._assignments:
            self.positions, self.to_commit = {}, {}
            held = self._assignments[0]
            if held:
                committed = self._cluster.committed(self._topic, held, self._group)
                self.positions = {p: committed.get(p, 0) for p in sorted(held)}
            self.pending_seeks = set(held)
            self._assignments.popleft()

    def batches(self, fetched: Mapping[int, Sequence[Record]]) -> list[Batch]:
        batches = [self._batch(held, fetched.get(held, ())) for held in self.positions]
        self.positions = {batch.partition: batch.end for batch in batches}
        return batches

    def seek(self, source: str, offset: int) -> None:
        for partition, position in self.positions.items():
            if self._source(partition) == source and offset != position:
                self.positions[partition] = offset
                self.pending_seeks.add(partition)

    def send_commit(self, idle: Collection[int]) -> None:
        """Commit asynchronously, even if nothing changed, so that a lost commit is repaired."""
        offsets = dict(self.to_commit)
        for partition in offsets.keys() & set(idle) - self.pending_seeks:
            if offsets[partition] == self.positions[partition]:
                # Transaction markers after the last record would count as lag for ever.
                offsets[partition] = max(offsets[partition], self.consumer.position(partition))
        if offsets:
            self.consumer.commit(offsets, wait=False)

    def send_last_commit(self) -> None:
        if self.to_commit and not self._assignments and not self.topic_was_recreated():
            self.consumer.commit(self.to_commit, wait=True)

    def _batch(self, partition: int, records: Sequence[Record]) -> Batch:
        source, start = self._source(partition), self.positions[partition]
        if partition in self.pending_seeks or not records:
            return Batch(source, partition, start, start, ())
        if records[0].offset >= start:
            return Batch(source, partition, start, records[-1].offset + 1, records)
        # The library rewound by itself, because the broker truncated the log.
        self.pending_seeks.add(partition)
        end = min(start, self._cluster.offsets(self._topic, [partition], "newest")[partition])
        return Batch(source, partition, end, end, (), truncated=end < start)

    def _source(self, partition: int) -> str:
        topic_key = self._topic_id.hex if self._topic_id.int else self._topic
        return f"{topic_key}/{partition}"
