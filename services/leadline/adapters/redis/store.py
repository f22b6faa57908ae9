"""The store as keys. Each transition is one script, and a model's keys share one hash slot."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import compress, starmap
from typing import Any

import msgspec
from more_itertools import chunked
from msgspec.structs import astuple

from leadline.adapters.redis.server import Arguments, Call, Server
from leadline.adapters.stores import PAGE_SIZE, SWEEP_SIZE
from leadline.errors import StateError
from leadline.events.request_ids import item_key
from leadline.monitor.report.schema.report import Report
from leadline.monitor.sampling.pool import Admission, PoolSizes, RoundCounts, SlotCounts
from leadline.monitor.state.tables import EXPIRING_TABLES, REPORT_KEY, StateTable, Write
from leadline.ports import (
    Commit,
    IngestCheckpoint,
    IngestWrite,
    JoinSide,
    Lease,
    LeaseLost,
    Overview,
    Sealed,
)

_KEYS_A_CALL = 3000  # ElastiCache Serverless takes 3,999 arguments.
_COUNT_FIELDS = (b"predictions", b"scored", b"doubt")
_WRITER = ("lease", "revision")
_CONTENTS = ("tally", "bodies", "uniform", "top", "in_both", "inbox", "counters")
_SEALED = ("sealed:tally", "sealed:bodies", "sealed:uniform")
_TABLES = (*StateTable, *(f"{table}:expiries" for table in EXPIRING_TABLES))
_LEASED_KEYS = (*_WRITER, "gate", *_CONTENTS, *_SEALED, *_TABLES)


class RedisStore:
    def __init__(self, url: str, prefix: str, retention: float) -> None:
        self._server = Server(url, format_key=f"{prefix}:format")
        self._prefix = prefix
        self._retention = _milliseconds(retention)

    def checkpoint(self, model: str, source: str) -> IngestCheckpoint:
        fields = (f"offset:{source}", "round", "rank_limit", "top_limit")
        with self._server.client(key := self._key(model, "gate")) as client:
            return _checkpoint(*client.hmget(key, fields))

    def write_ingest(self, model: str, write: IngestWrite) -> tuple[bool, IngestCheckpoint]:
        return _written(*self._server.run("write_ingest", *self._ingest_call(model, write)))

    def write_ingest_each(
        self, writes: Mapping[str, IngestWrite]
    ) -> dict[str, tuple[bool, IngestCheckpoint]]:
        calls = list(starmap(self._ingest_call, writes.items()))
        replies = zip(writes, self._server.run_each("write_ingest", calls), strict=True)
        return {model: _written(*one) for model, one in replies if _succeeded(one)}

    def pair(self, model: str, join_sides: Sequence[JoinSide], ttl: float) -> list[bytes | None]:
        others = []
        for some in chunked(join_sides, _KEYS_A_CALL):
            keys = [self._key(model, f"half:{one.key}") for one in some]
            parts = [part for one in some for part in (one.side, one.origin, one.data)]
            others += self._server.run("pair", keys, [_milliseconds(ttl), *parts])
        return others

    def unpool(self, model: str, item_id: str) -> None:
        names = ("bodies", "uniform", "top", "in_both", "sealed:bodies", "sealed:uniform")
        keys = self._keys(model, *names, "gate", StateTable.PAYLOADS)
        self._server.run("unpool", keys, [item_key(item_id), item_id])

    def lease(self, model: str, owner: str, ttl: float) -> Lease | None:
        revision = self._server.run("lease", *self._lease_call(model, owner, ttl))
        return None if revision is None else Lease(model, owner, int(revision))

    def lease_each(self, models: Sequence[str], owner: str, ttl: float) -> dict[str, Lease]:
        calls = [self._lease_call(model, owner, ttl) for model in models]
        replies = zip(models, self._server.run_each("lease", calls), strict=True)
        return {model: Lease(model, owner, int(one)) for model, one in replies if _succeeded(one)}

    def release(self, lease: Lease) -> None:
        self._server.run("claim", self._keys(lease.model, "lease"), [lease.owner, 0])

    def count_pooled_above(self, model: str, priority: float) -> int:
        with self._server.client(key := self._key(model, "top")) as client:
            return int(client.zcount(key, "-inf", f"({-priority}"))

    def seal(self, lease: Lease, sizes: PoolSizes | None = None) -> Sealed:
        names = ("gate", "top", "in_both", "tally", "bodies", "uniform", *_SEALED)
        sums, ranks, pairs = self._as_writer(
            "seal", lease, (*names, StateTable.PAYLOADS), sizes or ()
        )
        bodies = _mapping(pairs)
        uniform = [(int(float(rank)), bodies.pop(key)) for key, rank in _mapping(ranks).items()]
        return Sealed(*_sealed_counts(_mapping(sums)), uniform, list(bodies.values()))

    def inbox(self, model: str, limit: int) -> list[bytes]:
        with self._server.client(key := self._key(model, "inbox")) as client:
            return list(client.lrange(key, 0, limit - 1)) if limit else []

    def with_notices(self, models: Sequence[str]) -> set[str]:
        with self._server.client() as client:
            pipeline = client.pipeline(transaction=False)
            for model in models:
                pipeline.exists(self._key(model, "inbox"))
            return set(compress(models, pipeline.execute()))

    def commit(self, lease: Lease, commit: Commit) -> Lease:
        swept = EXPIRING_TABLES if commit.now else ()
        tables = sorted({*swept, *(write.table for write in commit.writes)})
        names = ("inbox", *_SEALED, *_table_names(tables))
        writes = _writes(tables, commit.writes, commit.now)
        arguments = [commit.notices_done, int(commit.sealed_done), *writes]
        return lease._replace(revision=self._as_writer("commit", lease, names, arguments))

    def get(self, model: str, table: StateTable, keys: Sequence[str]) -> list[bytes | None]:
        with self._server.client(key := self._key(model, table)) as client:
            return [one for some in chunked(keys, _KEYS_A_CALL) for one in client.hmget(key, some)]

    def scan(self, model: str, table: StateTable) -> Iterator[tuple[str, bytes]]:
        # HSCAN repeats keys when the hash shrinks meanwhile.
        seen = set()
        with self._server.client(name := self._key(model, table)) as client:
            for key, value in client.hscan_iter(name, count=PAGE_SIZE):
                if key not in seen:
                    seen.add(key)
                    yield key.decode(), value

    def note(self, model: str, writes: Sequence[Write]) -> None:
        tables = [StateTable.NOTES]
        keys = self._keys(model, *_table_names(tables))
        self._server.run("note", keys, [self._retention, *_writes(tables, writes, 0)])

    def claim(self, model: str, key: str, holder: str, ttl: float) -> bool:
        keys = self._keys(model, f"claim:{key}")
        return bool(self._server.run("claim", keys, [holder, _milliseconds(ttl)]))

    def overviews(self, models: Sequence[str]) -> list[Overview]:
        names = (StateTable.VIEWS, "counters", "bodies", "tally", "sealed:tally", *_WRITER)
        expiries = f"{StateTable.VIEWS}:expiries"
        calls = [(self._keys(model, *names, expiries), [REPORT_KEY]) for model in models]
        return list(map(_overview, models, self._server.read_each("overview", calls)))

    def announce(self, role: str, instance: str, ttl: float) -> None:
        arguments: Arguments = [instance, _milliseconds(ttl), self._retention]
        self._server.run("announce", [f"{self._prefix}:instances:{role}"], arguments)

    def instances(self, role: str) -> int:
        return int(self._server.read("count_instances", [f"{self._prefix}:instances:{role}"]))

    def check(self) -> list[str]:
        return self._server.check()

    def ping(self) -> None:
        self._server.ping()

    def close(self) -> None:
        self._server.close()

    def _ingest_call(self, model: str, write: IngestWrite) -> Call:
        keys = self._keys(model, "gate")
        arguments: Arguments = [
            self._retention,
            f"offset:{write.source}",
            _optional(write.expected_offset),
            write.offset,
            _optional(write.expected_round),
        ]
        if write.entries or write.counts or write.notices or write.counters:
            keys += self._keys(model, *_CONTENTS, StateTable.PAYLOADS)
            arguments = [*arguments, *_contents(write)]
        return keys, arguments

    def _lease_call(self, model: str, owner: str, ttl: float) -> Call:
        return self._keys(model, *_LEASED_KEYS), [owner, _milliseconds(ttl), self._retention]

    def _key(self, model: str, name: str) -> str:
        return f"{self._prefix}:{{{model}}}:{name}"

    def _keys(self, model: str, *names: str) -> list[str]:
        prefix = self._key(model, "")
        return [prefix + name for name in names]

    def _as_writer(
        self, script: str, lease: Lease, names: Sequence[str], arguments: Arguments
    ) -> Any:
        keys = self._keys(lease.model, *_WRITER, *names)
        reply = self._server.run(
            script, keys, [lease.owner, lease.revision, self._retention, *arguments]
        )
        if reply is None:
            raise LeaseLost(lease.model)
        return reply


def _milliseconds(seconds: float) -> int:
    return math.ceil(seconds * 1000)


def _succeeded(reply: Any) -> bool:
    return reply is not None and not isinstance(reply, StateError)


def _optional(number: int | None) -> int | str:
    return "" if number is None else number


def _contents(write: IngestWrite) -> Arguments:
    arguments: list[str | bytes | float] = [write.uniform_size, write.top_size]
    arguments += len(write.counts), len(write.notices)
    for slot, counts in write.counts.items():
        arguments += repr(slot), *counts
    # As one argument, which is several times quicker on both sides than five for each entry.
    slots = {slot: repr(slot) for slot in {entry.slot for entry in write.entries}}
    fields = [
        (key, rank, -float(priority), slots[slot], False if prob is None else prob, bool(payload))
        for key, rank, priority, slot, prob, _, payload in map(astuple, write.entries)
    ]
    arguments.append(msgspec.msgpack.encode(fields))
    arguments += [entry.body for entry in write.entries]
    arguments += [entry.payload for entry in write.entries if entry.payload]
    arguments += write.notices
    for name, count in write.counters.items():
        arguments += name, count
    return arguments


def _table_names(tables: Sequence[StateTable]) -> list[str]:
    return [name for table in tables for name in (table, f"{table}:expiries")]


def _writes(tables: Sequence[StateTable], writes: Sequence[Write], now: float) -> Arguments:
    """As bytes, which are the quickest to pack: a busy round has thousands of writes."""
    arguments: list[str | bytes | float] = [float(now), SWEEP_SIZE]
    numbers = {table: b"%d" % number for number, table in enumerate(tables)}
    for table, key, value, expires_at in map(astuple, writes):
        if value is None:
            arguments += numbers[table], key.encode(), b"", b"delete"
        else:
            expiry = b"keep" if expires_at is None else float(expires_at)
            arguments += numbers[table], key.encode(), value, expiry
    return arguments


def _checkpoint(
    offset: bytes | None, number: bytes | None, rank_limit: bytes | None, top_limit: bytes | None
) -> IngestCheckpoint:
    admission = Admission(float(rank_limit or math.inf), -float(top_limit or math.inf))
    return IngestCheckpoint(None if offset is None else int(offset), int(number or 0), admission)


def _overview(model: str, reply: Any) -> Overview:
    if isinstance(reply, StateError):
        # No selector could store this failure, and it must not hide the other models.
        failed = Report(model=model, updated_at=0, fresh_until=0, failure=str(reply))
        return Overview(failed.model_dump_json().encode(), {}, 0, RoundCounts.total([]))
    report, counters, pool_size, *totals = reply
    counted = {name.decode(): int(count) for name, count in _mapping(counters).items()}
    return Overview(report, counted, pool_size, RoundCounts.total(map(_counts, totals)))


def _written(stored: int, checkpoint: Sequence[bytes | None]) -> tuple[bool, IngestCheckpoint]:
    return bool(stored), _checkpoint(*checkpoint)


def _counts(fields: Sequence[bytes | None]) -> RoundCounts:
    return RoundCounts(*(int(field or 0) for field in fields))


def _sealed_counts(sums: Mapping[bytes, bytes]) -> tuple[RoundCounts, SlotCounts]:
    """Read a round's totals, and its counts by slot, whose fields end in ``@`` and the slot."""

    def counts(suffix: bytes) -> RoundCounts:
        return _counts([sums.get(name + suffix) for name in _COUNT_FIELDS])

    slots = {name.partition(b"@")[2] for name in sums} - {b""}
    return counts(b""), {float(slot): counts(b"@" + slot) for slot in slots}


def _mapping(pairs: Sequence[bytes]) -> dict[bytes, bytes]:
    return dict(zip(pairs[::2], pairs[1::2], strict=True))
