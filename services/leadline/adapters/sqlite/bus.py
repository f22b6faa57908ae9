"""Topics as rows, with one partition each."""

import json
import re
import sqlite3
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing

import structlog

from leadline.adapters.records import PlainRecord
from leadline.adapters.sqlite.database import Database
from leadline.ports import Batch, Headers, Message, Record

KEPT_SECONDS = 7 * 86400
KEPT_MESSAGES = 100_000
KEPT_DEAD_LETTER_BYTES = 64 * 2**20

_POLL_RECORDS = 5000
_POLL_BYTES = 16 * 2**20
_TIDY_SECONDS = 60
_RECHECK_SECONDS = 0.1  # Another process's publish cannot wake a poll.

log = structlog.get_logger()


class SqliteBus:
    """``consumers`` names, by topic, the group whose commit deletes a message.

    Other topics keep their messages for a bounded time and count, and ``dead_letters`` a bounded
    size too, since no budget limits what is sent to it.
    """

    def __init__(self, database: Database, consumers: Mapping[str, str], dead_letters: str) -> None:
        self._database = database
        self._consumers = consumers
        self._dead_letters = dead_letters
        self._room = 0
        """The bytes of dead letters that fit before they have to be measured again."""
        self._published = threading.Condition()
        self._next_tidy = 0.0
        self._clock_offset = time.time() - time.monotonic()

    def prepare(self) -> None:
        self.ping()

    def publish(self, topic: str, messages: Sequence[Message]) -> None:
        if not messages:
            return
        with self._database.writing() as db:
            timestamp = int(time.time() * 1000)
            start = _end(db, topic)
            end = start + len(messages)
            db.execute("REPLACE INTO topics VALUES (?, ?)", (topic, end))
            db.executemany(
                "INSERT INTO messages VALUES (?, ?, ?, ?, ?, ?)",
                (
                    (topic, offset, timestamp, key, _dump_headers(headers), value)
                    for offset, (value, key, headers) in enumerate(messages, start)
                ),
            )
            if topic == self._dead_letters:
                self._bound_dead_letters(db, start)
            if topic not in self._consumers:
                _delete_before(db, topic, end - KEPT_MESSAGES)
        with self._published:
            self._published.notify_all()
        self._tidy()

    def subscribe(self, topic: str, group: str) -> "SqliteSubscription":
        return SqliteSubscription(self, topic, group)

    def read(self, topic: str, since: float) -> Iterator[Record]:
        with self._database.reading() as db:
            position, end = 0, _end(db, topic)
        while position < end:
            with self._database.reading() as db:
                records, position = _page(db, topic, position, end)
            yield from (record for record in records if record.timestamp >= int(since * 1000))

    def lag(self, topic: str, group: str) -> int:
        with self._database.reading() as db:
            query = "SELECT count(*) FROM messages WHERE topic = ? AND offset >= ?"
            return int(db.execute(query, (topic, _committed(db, topic, group))).fetchone()[0])

    def erase(self, topic: str, key: bytes) -> bool:
        """A refused message has no key, so one that has the key as a word in it goes too."""
        spellings = (key, json.dumps(key.decode(errors="replace"))[1:-1].encode())
        word = re.compile(rb"(?<![\w.-])(%s)(?![\w.-])" % b"|".join(map(re.escape, spellings)))
        with self._database.writing() as db:
            db.create_function("names_it", 1, lambda value: bool(word.search(value or b"")))
            db.execute(
                "DELETE FROM messages WHERE topic = ? "
                "AND (key = ? OR key IS NULL AND names_it(value))",
                (topic, key),
            )
        self._database.scrub()
        return True

    def ping(self) -> None:
        self._database.ping()

    def close(self) -> None:
        self._database.close()

    def resume(self, topic: str, group: str) -> tuple[str, int]:
        """The topic's source, and the offset that the group has committed."""
        with self._database.reading() as db:
            (identity,) = db.execute("SELECT id FROM identity").fetchone()
            return f"{identity}/{topic}", _committed(db, topic, group)

    def fetch(self, topic: str, start: int, timeout: float) -> tuple[list[PlainRecord], int]:
        """Wait for records from ``start`` on, and return them with the offset they reach."""
        self._tidy()
        deadline = time.monotonic() + timeout
        with self._published:
            while True:
                with self._database.reading() as db:
                    end = _end(db, topic)
                left = deadline - time.monotonic()
                if end > start or left <= 0:
                    break
                self._published.wait(min(left, _RECHECK_SECONDS))
        with self._database.reading() as db:
            return _page(db, topic, start, max(start, end))

    def commit(self, topic: str, group: str, offset: int) -> None:
        with self._database.writing() as db:
            db.execute("REPLACE INTO group_offsets VALUES (?, ?, ?)", (topic, group, offset))
            if self._consumers.get(topic) == group:
                _delete_before(db, topic, offset)

    def _bound_dead_letters(self, db: sqlite3.Connection, new_from: int) -> None:
        """Delete the oldest, and a tenth more than is needed, so that few publishes read all."""
        self._room -= sum(size for _, size in _sizes(db, self._dead_letters, new_from))
        if self._room >= 0:
            return
        kept = 0
        for offset, size in _sizes(db, self._dead_letters, 0):
            if kept + size > 0.9 * KEPT_DEAD_LETTER_BYTES:
                _delete_before(db, self._dead_letters, offset + 1)
                log.warning("deleted the oldest dead letters", limit=KEPT_DEAD_LETTER_BYTES)
                break
            kept += size
        self._room = KEPT_DEAD_LETTER_BYTES // 10

    def _tidy(self) -> None:
        if time.monotonic() < self._next_tidy:
            return
        self._next_tidy = time.monotonic() + _TIDY_SECONDS
        # A wall clock that has jumped ahead must not age the messages.
        now = min(time.time(), time.monotonic() + self._clock_offset)
        oldest = (now - KEPT_SECONDS) * 1000
        with self._database.writing() as db:
            topics = {topic for (topic,) in db.execute("SELECT topic FROM topics")}
            db.executemany(
                "DELETE FROM messages WHERE topic = ? AND timestamp < ?",
                ((topic, oldest) for topic in topics.difference(self._consumers)),
            )
        self._database.scrub()


class SqliteSubscription:
    """Every subscriber holds the one partition. The store keeps two from counting twice."""

    def __init__(self, bus: SqliteBus, topic: str, group: str) -> None:
        self._bus = bus
        self._topic = topic
        self._group = group
        self._source = ""
        self._position = self._committed = 0

    def poll(self, timeout: float) -> list[Batch]:
        if not self._source:
            self._source, self._committed = self._bus.resume(self._topic, self._group)
            self._position = self._committed
        start = self._position
        records, self._position = self._bus.fetch(self._topic, start, timeout)
        return [Batch(self._source, 0, start, self._position, records)]

    def seek(self, source: str, offset: int) -> None:
        if source == self._source:
            self._position = offset

    def commit(self) -> None:
        if self._position != self._committed:
            self._bus.commit(self._topic, self._group, self._position)
            self._committed = self._position

    def close(self) -> None:
        """Nothing is held, and every commit has been written."""


def _end(db: sqlite3.Connection, topic: str) -> int:
    row = db.execute("SELECT next_offset FROM topics WHERE topic = ?", (topic,)).fetchone()
    return int(row[0]) if row else 0


def _committed(db: sqlite3.Connection, topic: str, group: str) -> int:
    query = "SELECT offset FROM group_offsets WHERE topic = ? AND group_name = ?"
    row = db.execute(query, (topic, group)).fetchone()
    return int(row[0]) if row else 0


def _delete_before(db: sqlite3.Connection, topic: str, offset: int) -> None:
    db.execute("DELETE FROM messages WHERE topic = ? AND offset < ?", (topic, offset))


def _sizes(db: sqlite3.Connection, topic: str, start: int) -> list[tuple[int, int]]:
    """The offset and bytes of each message from ``start`` on, newest first."""
    query = (
        "SELECT offset, ifnull(length(key), 0) + ifnull(length(headers), 0) "
        "+ ifnull(length(value), 0) FROM messages WHERE topic = ? AND offset >= ? "
        "ORDER BY offset DESC"
    )
    return db.execute(query, (topic, start)).fetchall()


def _page(
    db: sqlite3.Connection, topic: str, start: int, end: int
) -> tuple[list[PlainRecord], int]:
    """A bounded run of the records in ``[start, end)``, and the offset that it reaches."""
    query = (
        "SELECT offset, timestamp, key, value, headers FROM messages "
        "WHERE topic = ? AND offset >= ? AND offset < ? ORDER BY offset"
    )
    records, size = [], 0
    with closing(db.execute(query, (topic, start, end))) as rows:
        for offset, timestamp, key, value, headers in rows:
            records.append(PlainRecord(offset, timestamp, key, value, _load_headers(headers)))
            size += len(value or b"")
            if len(records) == _POLL_RECORDS or size >= _POLL_BYTES:
                return records, offset + 1
    return records, end


def _dump_headers(headers: Headers) -> str | None:
    if not headers:
        return None
    return json.dumps([(name, None if value is None else value.hex()) for name, value in headers])


def _load_headers(text: str | None) -> Headers:
    if text is None:
        return ()
    return [
        (name, None if data is None else bytes.fromhex(data)) for name, data in json.loads(text)
    ]
