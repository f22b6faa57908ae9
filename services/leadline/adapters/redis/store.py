"""The store as keys. Each transition is one script, and a model's keys share one hash slot."""

import math
from collections.abc import Iterator, Sequence
from typing import Any

from leadline.adapters.redis.server import Arguments, Server
from leadline.adapters.stores import EXPIRING_SECTIONS, PAGE_SIZE, SWEEP_SIZE
from leadline.monitor.sampling.pool import Admission, Tally
from leadline.monitor.state.tables import REPORT_KEY, Section, Write
from leadline.ports import Commit, Delivery, Gate, Half, Lease, LeaseLost, Overview, Sealed

_WRITER = ("lease", "revision")
_CONTENTS = ("tally", "bodies", "uniform", "top", "in_both", "inbox", "counters")
_SEALED = ("sealed:tally", "sealed:bodies", "sealed:uniform")
_SECTIONS = (*Section, *(f"{section}:expiries" for section in EXPIRING_SECTIONS))


class RedisStore:
    def __init__(self, url: str, prefix: str, retention: float) -> None:
        self._server = Server(url, format_key=f"{prefix}:format")
        self._prefix = prefix
        self._retention = _milliseconds(retention)

    def gate(self, model: str, source: str) -> Gate:
        fields = (f"offset:{source}", "round", "rank_limit", "top_limit")
        with self._server.client() as client:
            return _gate(*client.hmget(self._key(model, "gate"), fields))

    def deliver(self, model: str, delivery: Delivery) -> tuple[bool, Gate]:
        keys = self._keys(model, "gate")
        arguments: Arguments = [
            self._retention,
            f"offset:{delivery.source}",
            _optional(delivery.expected_offset),
            delivery.offset,
            _optional(delivery.expected_round),
        ]
        if delivery.entries or any(delivery.tally) or delivery.notices or delivery.counters:
            keys += self._keys(model, *_CONTENTS)
            arguments = [*arguments, *_contents(delivery)]
        stored, gate = self._server.run("deliver", keys, arguments)
        return bool(stored), _gate(*gate)

    def pair(self, model: str, halves: Sequence[Half], ttl: float) -> list[bytes | None]:
        if not halves:
            return []
        keys = [self._key(model, f"half:{half.key}") for half in halves]
        parts = [part for half in halves for part in (half.side, half.origin, half.data)]
        return list(self._server.run("pair", keys, [_milliseconds(ttl), *parts]))

    def pooled(self, model: str, ids: Sequence[str]) -> list[bytes | None]:
        return self._fields(self._key(model, "bodies"), ids)

    def unpool(self, model: str, item_id: str) -> None:
        names = ("bodies", "uniform", "top", "in_both", "sealed:bodies", "sealed:uniform")
        self._server.run("unpool", self._keys(model, *names), [item_id])

    def lease(self, model: str, owner: str, ttl: float) -> Lease | None:
        keys = self._keys(model, *_WRITER, "gate", *_CONTENTS, *_SEALED, *_SECTIONS)
        revision = self._server.run("lease", keys, [owner, _milliseconds(ttl), self._retention])
        return None if revision is None else Lease(model, owner, int(revision))

    def release(self, lease: Lease) -> None:
        self._server.run("claim", self._keys(lease.model, "lease"), [lease.owner, 0])

    def seal(self, lease: Lease) -> Sealed:
        names = ("gate", "top", "in_both", "tally", "bodies", "uniform", *_SEALED)
        tally, uniform_ids, pairs = self._as_writer("seal", lease, names, [])
        bodies = _mapping(pairs)
        uniform = [bodies.pop(item_id) for item_id in uniform_ids]
        return Sealed(_tally(tally), uniform, list(bodies.values()))

    def inbox(self, model: str, limit: int) -> list[bytes]:
        with self._server.client() as client:
            return list(client.lrange(self._key(model, "inbox"), 0, limit - 1)) if limit else []

    def commit(self, lease: Lease, commit: Commit) -> Lease:
        sections = sorted({*EXPIRING_SECTIONS, *(write.section for write in commit.writes)})
        names = ("inbox", *_SEALED, *_section_names(sections))
        writes = _writes(sections, commit.writes, commit.now)
        arguments = [commit.notices_done, int(commit.sealed_done), *writes]
        return lease._replace(revision=self._as_writer("commit", lease, names, arguments))

    def get(self, model: str, section: Section, keys: Sequence[str]) -> list[bytes | None]:
        return self._fields(self._key(model, section), keys)

    def scan(self, model: str, section: Section) -> Iterator[tuple[str, bytes]]:
        # HSCAN repeats keys when the hash shrinks meanwhile.
        seen = set()
        with self._server.client() as client:
            for key, value in client.hscan_iter(self._key(model, section), count=PAGE_SIZE):
                if key not in seen:
                    seen.add(key)
                    yield key.decode(), value

    def note(self, model: str, writes: Sequence[Write], now: float) -> None:
        sections = [Section.NOTES]
        keys = self._keys(model, *_section_names(sections))
        self._server.run("note", keys, [self._retention, *_writes(sections, writes, now)])

    def claim(self, model: str, key: str, holder: str, ttl: float) -> bool:
        keys = self._keys(model, f"claim:{key}")
        return bool(self._server.run("claim", keys, [holder, _milliseconds(ttl)]))

    def overviews(self, models: Sequence[str]) -> list[Overview]:
        names = (Section.VIEWS, "counters", "bodies", "tally", "sealed:tally")
        keys = [self._keys(model, *names) for model in models]
        return [
            Overview(
                report,
                {name.decode(): int(count) for name, count in _mapping(counters).items()},
                pool_size,
                Tally.total(map(_tally, tallies)),
            )
            for report, counters, pool_size, *tallies in self._server.read_each(
                "overview", keys, [REPORT_KEY]
            )
        ]

    def announce(self, role: str, instance: str, ttl: float) -> None:
        arguments: Arguments = [instance, _milliseconds(ttl), self._retention]
        self._server.run("announce", [f"{self._prefix}:instances:{role}"], arguments)

    def instances(self, role: str) -> int:
        return int(self._server.run("count_instances", [f"{self._prefix}:instances:{role}"]))

    def ping(self) -> None:
        self._server.ping()

    def close(self) -> None:
        self._server.close()

    def _key(self, model: str, name: str) -> str:
        return f"{self._prefix}:{{{model}}}:{name}"

    def _keys(self, model: str, *names: str) -> list[str]:
        return [self._key(model, name) for name in names]

    def _fields(self, key: str, fields: Sequence[str]) -> list[bytes | None]:
        with self._server.client() as client:
            return list(client.hmget(key, fields)) if fields else []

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


def _optional(number: int | None) -> int | str:
    return "" if number is None else number


def _contents(delivery: Delivery) -> Arguments:
    arguments: list[str | bytes | float] = [*delivery.tally]
    arguments += delivery.uniform_size, delivery.top_size
    arguments += len(delivery.entries), len(delivery.notices)
    for entry in delivery.entries:
        arguments += (
            entry.id,
            entry.rank,
            -float(entry.priority),
            _optional(entry.doubt),
            entry.body,
        )
    arguments += delivery.notices
    for name, count in delivery.counters.items():
        arguments += name, count
    return arguments


def _section_names(sections: Sequence[Section]) -> list[str]:
    return [name for section in sections for name in (section, f"{section}:expiries")]


def _writes(sections: Sequence[Section], writes: Sequence[Write], now: float) -> Arguments:
    arguments: list[str | bytes | float] = [float(now), SWEEP_SIZE]
    for section, key, value, expires_at in writes:
        arguments += sections.index(section), key
        if value is None:
            arguments += "", "delete"
        else:
            arguments += value, "keep" if expires_at is None else float(expires_at)
    return arguments


def _gate(
    offset: bytes | None, number: bytes | None, rank_limit: bytes | None, top_limit: bytes | None
) -> Gate:
    admission = Admission(float(rank_limit or math.inf), -float(top_limit or math.inf))
    return Gate(None if offset is None else int(offset), int(number or 0), admission)


def _tally(fields: Sequence[bytes | None]) -> Tally:
    return Tally(*(int(field or 0) for field in fields))


def _mapping(pairs: Sequence[bytes]) -> dict[bytes, bytes]:
    return dict(zip(pairs[::2], pairs[1::2], strict=True))
