"""The store as tables. Each transition is one transaction."""

import math
import sqlite3
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from msgspec.structs import astuple

from leadline.adapters.sqlite.database import Database
from leadline.adapters.stores import PAGE_SIZE, SWEEP_SIZE
from leadline.config.values import DAY, HOUR
from leadline.events.request_ids import item_key
from leadline.monitor.sampling.payloads import payload_key, places_in
from leadline.monitor.sampling.places import count_fitting
from leadline.monitor.sampling.pool import Admission, PoolSizes, RoundCounts
from leadline.monitor.state.tables import (
    EXPIRING_TABLES,
    REPORT_KEY,
    RESENT_COUNTER,
    StateTable,
    Write,
)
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

_EXPIRY_GRACE = HOUR
_IN_ROUND = "model = :model AND round = :round"
_IN_OPEN_ROUND = "model = :model AND round = (SELECT round FROM models WHERE model = :model)"
_BY_RANK = f"FROM pool WHERE {_IN_ROUND} AND rank <= :rank_limit ORDER BY rank"
_BY_PRIORITY = (
    f"FROM pool WHERE {_IN_ROUND} AND priority >= :priority_floor ORDER BY priority DESC, arrival"
)


class SqliteStore:
    def __init__(self, database: Database, retention: float) -> None:
        self._database = database
        self._retention = retention
        self._expired_since: dict[str, float] = {}

    def checkpoint(self, model: str, source: str) -> IngestCheckpoint:
        with self._database.reading() as db:
            return _checkpoint(db, model, source)

    def write_ingest(self, model: str, write: IngestWrite) -> tuple[bool, IngestCheckpoint]:
        return self.write_ingest_each({model: write})[model]

    def write_ingest_each(
        self, writes: Mapping[str, IngestWrite]
    ) -> dict[str, tuple[bool, IngestCheckpoint]]:
        with self._using(*writes) as db:
            return {model: _write_ingest(db, model, write) for model, write in writes.items()}

    def pair(self, model: str, join_sides: Sequence[JoinSide], ttl: float) -> list[bytes | None]:
        with self._using(model) as db:
            expires_at = time.time() + ttl
            return [_pair(db, model, join_side, expires_at) for join_side in join_sides]

    def unpool(self, model: str, item_id: str) -> None:
        with self._database.writing() as db:
            # Format 1 pooled a prediction under its item's id.
            values = {"model": model, "keys": f"{item_key(item_id)}*", "id": item_id}
            _delete_pooled(db, "model = :model AND (id GLOB :keys OR id = :id)", values)

    def lease(self, model: str, owner: str, ttl: float) -> Lease | None:
        return self.lease_each([model], owner, ttl).get(model)

    def lease_each(self, models: Sequence[str], owner: str, ttl: float) -> dict[str, Lease]:
        with self._using(*models) as db:
            held = [model for model in models if _hold(db, ("lease", model, ""), owner, ttl)]
            return {model: Lease(model, owner, _revision(db, model)) for model in held}

    def release(self, lease: Lease) -> None:
        with self._writing() as db:
            _hold(db, ("lease", lease.model, ""), lease.owner, 0)

    def count_pooled_above(self, model: str, priority: float) -> int:
        query = f"SELECT count(*) FROM pool WHERE {_IN_ROUND} AND priority > :priority"
        with self._database.reading() as db:
            values = {"model": model, "round": _round(db, model), "priority": priority}
            return int(db.execute(query, values).fetchone()[0])

    def seal(self, lease: Lease, sizes: PoolSizes | None = None) -> Sealed:
        model = lease.model
        with self._using(model) as db:
            _fence(db, lease)
            open_round = _round(db, model)
            sealed = {"model": model, "round": open_round - 1}
            if db.execute(f"SELECT 1 FROM rounds WHERE {_IN_ROUND}", sealed).fetchone():
                return _sealed(db, model, open_round - 1)
            _ensure_round(db, model, open_round)
            if sizes:
                _cut(db, model, open_round, sizes)
            db.execute("UPDATE models SET round = round + 1 WHERE model = ?", (model,))
            return _sealed(db, model, open_round)

    def inbox(self, model: str, limit: int) -> list[bytes]:
        query = "SELECT notice FROM inbox WHERE model = ? ORDER BY arrival LIMIT ?"
        with self._database.reading() as db:
            return [notice for (notice,) in db.execute(query, (model, limit))]

    def with_notices(self, models: Sequence[str]) -> set[str]:
        query = "SELECT 1 FROM inbox WHERE model = ? LIMIT 1"
        with self._database.reading() as db:
            return {model for model in models if db.execute(query, (model,)).fetchone()}

    def commit(self, lease: Lease, commit: Commit) -> Lease:
        model = lease.model
        with self._using(model) as db:
            _fence(db, lease)
            _write(db, model, commit.writes)
            for table in EXPIRING_TABLES:
                _sweep(db, model, table, commit.now)
            db.execute(
                "DELETE FROM inbox WHERE arrival IN "
                "(SELECT arrival FROM inbox WHERE model = ? ORDER BY arrival LIMIT ?)",
                (model, commit.notices_done),
            )
            if commit.sealed_done:
                sealed = {"model": model, "round": _round(db, model) - 1}
                if not db.execute(f"DELETE FROM rounds WHERE {_IN_ROUND}", sealed).rowcount:
                    raise LeaseLost(model)
            db.execute("UPDATE models SET revision = revision + 1 WHERE model = ?", (model,))
        return lease._replace(revision=lease.revision + 1)

    def get(self, model: str, table: StateTable, keys: Sequence[str]) -> list[bytes | None]:
        with self._database.reading() as db:
            return [_get(db, model, table, key) for key in keys]

    def scan(self, model: str, table: StateTable) -> Iterator[tuple[str, bytes]]:
        query = (
            "SELECT key, value FROM sections WHERE model = ? AND section = ? AND key >= ? "
            "ORDER BY key LIMIT ?"
        )
        first = ""
        while True:
            with self._database.reading() as db:
                rows = db.execute(query, (model, table, first, PAGE_SIZE + 1)).fetchall()
            yield from rows[:PAGE_SIZE]
            if len(rows) <= PAGE_SIZE:
                return
            first = rows[PAGE_SIZE][0]

    def note(self, model: str, writes: Sequence[Write]) -> None:
        with self._using(model) as db:
            _write(db, model, writes)

    def claim(self, model: str, key: str, holder: str, ttl: float) -> bool:
        with self._writing() as db:
            return _hold(db, ("claim", model, key), holder, ttl)

    def overviews(self, models: Sequence[str]) -> list[Overview]:
        with self._database.reading() as db:
            return [_overview(db, model) for model in models]

    def announce(self, role: str, instance: str, ttl: float) -> None:
        with self._writing() as db:
            _hold(db, ("instance", role, instance), instance, ttl)

    def instances(self, role: str) -> int:
        query = (
            "SELECT count(*) FROM holds WHERE kind = 'instance' AND scope = ? AND expires_at > ?"
        )
        with self._database.reading() as db:
            return int(db.execute(query, (role, time.time())).fetchone()[0])

    def check(self) -> list[str]:
        return []

    def ping(self) -> None:
        self._database.ping()

    def close(self) -> None:
        self._database.close()

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        """A transaction in which nothing that has expired is left."""
        with self._database.writing() as db:
            now = time.time()
            db.execute("DELETE FROM halves WHERE expires_at <= ?", (now,))
            # A hold that ends so much later was taken while the clock was wrong.
            db.execute(
                "DELETE FROM holds WHERE expires_at <= ? OR expires_at > ?", (now, now + DAY)
            )
            self._delete_abandoned_models(db, now)
            yield db

    def _delete_abandoned_models(self, db: sqlite3.Connection, now: float) -> None:
        """Delete the models that stay expired for a while.

        A clock that jumps ahead expires them all at once, until their next write renews them.
        """
        uptime, grace = time.monotonic(), min(self._retention, _EXPIRY_GRACE)
        expired = db.execute("SELECT model FROM models WHERE expires_at <= ?", (now,))
        self._expired_since = {name: self._expired_since.get(name, uptime) for (name,) in expired}
        abandoned = [(name,) for name, at in self._expired_since.items() if uptime - at >= grace]
        db.executemany("DELETE FROM models WHERE model = ?", abandoned)

    @contextmanager
    def _using(self, *models: str) -> Iterator[sqlite3.Connection]:
        with self._writing() as db:
            db.executemany(
                "INSERT INTO models (model, expires_at) VALUES (?, ?) "
                "ON CONFLICT (model) DO UPDATE SET expires_at = excluded.expires_at",
                [(model, time.time() + self._retention) for model in models],
            )
            yield db


def _bytes(rows: sqlite3.Cursor) -> bytes | None:
    row = rows.fetchone()
    return bytes(row[0]) if row else None


def _round(db: sqlite3.Connection, model: str) -> int:
    row = db.execute("SELECT round FROM models WHERE model = ?", (model,)).fetchone()
    return int(row[0]) if row else 0


def _revision(db: sqlite3.Connection, model: str) -> int:
    return int(db.execute("SELECT revision FROM models WHERE model = ?", (model,)).fetchone()[0])


def _checkpoint(db: sqlite3.Connection, model: str, source: str) -> IngestCheckpoint:
    query = "SELECT offset FROM offsets WHERE model = ? AND source = ?"
    (offset,) = db.execute(query, (model, source)).fetchone() or (None,)
    query = f"SELECT rank_limit, priority_floor FROM rounds WHERE {_IN_OPEN_ROUND}"
    limit, floor = db.execute(query, {"model": model}).fetchone() or (None, None)
    admission = Admission(
        math.inf if limit is None else limit, -math.inf if floor is None else floor
    )
    return IngestCheckpoint(offset, _round(db, model), admission)


def _write_ingest(
    db: sqlite3.Connection, model: str, write: IngestWrite
) -> tuple[bool, IngestCheckpoint]:
    checkpoint = _checkpoint(db, model, write.source)
    if write.expected_offset != checkpoint.offset:
        return False, checkpoint
    if write.expected_round not in (None, checkpoint.round):
        return False, checkpoint
    db.execute("REPLACE INTO offsets VALUES (?, ?, ?)", (model, write.source, write.offset))
    if write.entries or write.counts:
        _add_to_round(db, model, checkpoint.round, write)
    db.executemany(
        "INSERT INTO inbox (model, notice) VALUES (?, ?)",
        ((model, notice) for notice in write.notices),
    )
    _add_to_counters(db, model, write.counters)
    return True, _checkpoint(db, model, write.source)


def _ensure_round(db: sqlite3.Connection, model: str, number: int) -> None:
    db.execute("INSERT OR IGNORE INTO rounds (model, round) VALUES (?, ?)", (model, number))


def _add_to_round(db: sqlite3.Connection, model: str, number: int, write: IngestWrite) -> None:
    _ensure_round(db, model, number)
    counts, resent = dict(write.counts), 0
    for key, rank, priority, slot, prob, body, payload in map(astuple, write.entries):
        inserted = db.execute(
            "INSERT OR IGNORE INTO pool VALUES (NULL, ?, ?, ?, ?, ?, ?)",
            (model, number, key, rank, priority, body),
        )
        if not inserted.rowcount:
            counts[slot] = counts[slot].without(RoundCounts(1, prob is not None, prob or 0))
            resent += 1
        elif payload:
            _write(db, model, [Write(StateTable.PAYLOADS, payload_key(key, number), payload)])
    _add_to_counters(db, model, {RESENT_COUNTER: resent} if resent else {})
    db.executemany(
        "INSERT INTO slots VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (model, round, slot) DO UPDATE "
        "SET predictions = predictions + excluded.predictions, scored = scored + excluded.scored, "
        "model_error_prob = model_error_prob + excluded.model_error_prob",
        ((model, number, slot, *sums) for slot, sums in counts.items()),
    )
    values = {"model": model, "round": number, **RoundCounts.total(counts.values())._asdict()}
    db.execute(
        "UPDATE rounds SET predictions = predictions + :predictions, scored = scored + :scored, "
        f"doubt = doubt + :model_error_prob WHERE {_IN_ROUND}",
        values,
    )
    if write.entries:
        _cut(db, model, number, PoolSizes(write.uniform_size, write.top_size))


def _cut(db: sqlite3.Connection, model: str, number: int, sizes: PoolSizes) -> None:
    """A limit only ever tightens: what it has turned away cannot be had again."""
    limits = _checkpoint(db, model, source="").admission
    values: dict[str, object] = {"model": model, "round": number, **limits._asdict()}
    large = f"SELECT 1 FROM pool WHERE {_IN_ROUND} AND id GLOB '*[*]*' AND id NOT GLOB '*[*]1'"
    has_large = db.execute(large, values).fetchone()

    def fit(column: str, rows: str, size: int, margin: int) -> tuple[int, float | None]:
        """Return how many a part keeps, and its limit if it is full."""
        keys = db.execute(f"SELECT id {rows} LIMIT {size}", values).fetchall() if has_large else []
        kept = count_fitting((places_in(key) for (key,) in keys), size)
        query = f"SELECT {column} {rows} LIMIT 1 OFFSET :at"
        if kept < len(keys):
            # Whatever comes before the first that does not fit may still fit.
            return kept, db.execute(query, values | {"at": kept}).fetchone()[0] - margin
        last = db.execute(query, values | {"at": size - 1}).fetchone() if size else None
        return size, last[0] if last else None

    _, limit = fit("rank", _BY_RANK, sizes.uniform, margin=1)
    top, floor = fit("priority", _BY_PRIORITY, sizes.top, margin=0)
    db.execute(
        "UPDATE rounds SET rank_limit = coalesce(:limit, rank_limit), "
        f"priority_floor = coalesce(:floor, priority_floor) WHERE {_IN_ROUND}",
        values | {"limit": limit, "floor": floor},
    )
    _delete_pooled(
        db,
        f"{_IN_ROUND} AND rank > (SELECT rank_limit FROM rounds WHERE {_IN_ROUND}) "
        f"AND arrival NOT IN (SELECT arrival {_BY_PRIORITY} LIMIT {top})",
        values,
    )


def _delete_pooled(db: sqlite3.Connection, where: str, values: Mapping[str, object]) -> None:
    gone = db.execute(f"SELECT arrival, id, round FROM pool WHERE {where}", values).fetchall()
    db.executemany("DELETE FROM pool WHERE arrival = ?", [row[:1] for row in gone])
    payloads = (payload_key(key, number) for _, key, number in gone if "*" in key)
    _write(db, str(values["model"]), [Write(StateTable.PAYLOADS, one, None) for one in payloads])


def _sealed(db: sqlite3.Connection, model: str, number: int) -> Sealed:
    values = {"model": model, "round": number}
    query = f"SELECT rank_limit, predictions, scored, doubt FROM rounds WHERE {_IN_ROUND}"
    limit, *total = db.execute(query, values).fetchone()
    query = f"SELECT slot, predictions, scored, model_error_prob FROM slots WHERE {_IN_ROUND}"
    counts = {slot: RoundCounts(*sums) for slot, *sums in db.execute(query, values)}
    pooled = db.execute(f"SELECT rank, body FROM pool WHERE {_IN_ROUND}", values).fetchall()
    uniform = [(rank, body) for rank, body in pooled if limit is None or rank <= limit]
    top = [body for rank, body in pooled if limit is not None and rank > limit]
    return Sealed(RoundCounts(*total), counts, uniform, top)


def _add_to_counters(db: sqlite3.Connection, model: str, counters: Mapping[str, int]) -> None:
    db.executemany(
        "INSERT INTO counters VALUES (?, ?, ?) "
        "ON CONFLICT (model, name) DO UPDATE SET count = count + excluded.count",
        ((model, name, count) for name, count in counters.items()),
    )


def _pair(
    db: sqlite3.Connection, model: str, join_side: JoinSide, expires_at: float
) -> bytes | None:
    values = {"model": model, "expires_at": expires_at, **join_side._asdict()}
    db.execute(
        "INSERT INTO halves VALUES (:model, :key, :expires_at, :side, NULL, :data) "
        "ON CONFLICT (model, key) DO UPDATE SET partner = :origin, expires_at = :expires_at "
        "WHERE side != :side AND partner IS NULL",
        values,
    )
    query = (
        "SELECT data FROM halves "
        "WHERE model = :model AND key = :key AND side != :side AND partner = :origin"
    )
    return _bytes(db.execute(query, values))


def _holder(db: sqlite3.Connection, name: tuple[str, str, str]) -> str | None:
    query = "SELECT holder FROM holds WHERE kind = ? AND scope = ? AND key = ?"
    row = db.execute(query, name).fetchone()
    return str(row[0]) if row else None


def _hold(db: sqlite3.Connection, name: tuple[str, str, str], holder: str, ttl: float) -> bool:
    if _holder(db, name) not in (None, holder):
        return False
    expires_at = time.time() + ttl if ttl else 0
    db.execute("REPLACE INTO holds VALUES (?, ?, ?, ?, ?)", (*name, holder, expires_at))
    return True


def _fence(db: sqlite3.Connection, lease: Lease) -> None:
    taken = _holder(db, ("lease", lease.model, "")) not in (None, lease.owner)
    if taken or _revision(db, lease.model) != lease.revision:
        raise LeaseLost(lease.model)


def _write(db: sqlite3.Connection, model: str, writes: Sequence[Write]) -> None:
    for table, key, value, expires_at in map(astuple, writes):
        name = (model, table, key)
        if value is None:
            db.execute("DELETE FROM sections WHERE model = ? AND section = ? AND key = ?", name)
        else:
            db.execute("REPLACE INTO sections VALUES (?, ?, ?, ?, ?)", (*name, expires_at, value))


def _sweep(db: sqlite3.Connection, model: str, table: StateTable, now: float) -> None:
    db.execute(
        "DELETE FROM sections WHERE rowid IN (SELECT rowid FROM sections "
        "WHERE model = ? AND section = ? AND expires_at <= ? ORDER BY expires_at LIMIT ?)",
        (model, table, now, SWEEP_SIZE),
    )


def _get(db: sqlite3.Connection, model: str, table: StateTable, key: str) -> bytes | None:
    query = "SELECT value FROM sections WHERE model = ? AND section = ? AND key = ?"
    return _bytes(db.execute(query, (model, table, key)))


def _overview(db: sqlite3.Connection, model: str) -> Overview:
    counters = db.execute("SELECT name, count FROM counters WHERE model = ?", (model,))
    pooled = db.execute(f"SELECT count(*) FROM pool WHERE {_IN_OPEN_ROUND}", {"model": model})
    totals = db.execute("SELECT predictions, scored, doubt FROM rounds WHERE model = ?", (model,))
    return Overview(
        report=_get(db, model, StateTable.VIEWS, REPORT_KEY),
        counters=dict(counters),
        pool_size=pooled.fetchone()[0],
        uncommitted=RoundCounts.total(RoundCounts(*row) for row in totals),
    )
