"""The file, its schema and its transactions."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from importlib.resources import files
from pathlib import Path

from leadline.adapters.stores import check_format
from leadline.errors import ConfigError, StateError, Unavailable
from leadline.monitor.state.tables import FORMAT_VERSION

FILE_NAME = "leadline.sqlite3"

_BUSY_SECONDS = 10
_DAMAGED = (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT)


class Database:
    """One connection, opened on first use, that threads take turns with."""

    def __init__(self, directory: Path) -> None:
        self.path = directory / FILE_NAME
        self._lock = threading.Lock()
        self._connection: sqlite3.Connection | None = None

    def reading(self) -> AbstractContextManager[sqlite3.Connection]:
        return self._transaction("BEGIN")

    def writing(self) -> AbstractContextManager[sqlite3.Connection]:
        """Begin a write. From the first, older releases refuse the file."""
        with self._connected() as db:
            self._upgrade(db)
        # A transaction that began by reading could not wait for another process's write.
        return self._transaction("BEGIN IMMEDIATE")

    def ping(self) -> None:
        with self.reading() as db:
            self._format(db)

    def scrub(self) -> None:
        """Give back free space, and empty the log, which still holds what has been deleted."""
        with self._connected() as db:
            db.executescript("PRAGMA incremental_vacuum; PRAGMA wal_checkpoint(TRUNCATE);")

    def close(self) -> None:
        with self._lock:
            if self._connection is not None:
                self._connection.close()
                self._connection = None

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[sqlite3.Connection]:
        with self._connected() as db, db:
            db.execute(begin)
            yield db

    @contextmanager
    def _connected(self) -> Iterator[sqlite3.Connection]:
        with self._lock:
            try:
                if self._connection is None:
                    self._connection = self._open()
                yield self._connection
            except sqlite3.OperationalError as error:
                raise Unavailable(f"cannot use {self.path}: {error}") from error
            except sqlite3.DatabaseError as error:
                if getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGED:
                    raise StateError(f"cannot read {self.path}: {error}") from error
                raise

    def _open(self) -> sqlite3.Connection:
        try:
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise ConfigError(f"data_dir {self.path.parent}: {error.strerror}") from error
        db = sqlite3.connect(
            self.path, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False
        )
        try:
            version = self._format(db)
            if not version:
                db.execute("PRAGMA auto_vacuum = INCREMENTAL")  # Only an empty file takes it.
            db.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
                "PRAGMA secure_delete = ON; PRAGMA foreign_keys = ON;"
            )
            if not version:
                self._upgrade(db)
        except BaseException:
            db.close()
            raise
        return db

    def _upgrade(self, db: sqlite3.Connection) -> None:
        if self._format(db) < FORMAT_VERSION:
            schema = files(__package__).joinpath("schema.sql").read_text("utf-8")
            with db:
                db.executescript(
                    f"BEGIN IMMEDIATE; {schema} PRAGMA user_version = {FORMAT_VERSION}; COMMIT;"
                )

    def _format(self, db: sqlite3.Connection) -> int:
        version: int = db.execute("PRAGMA user_version").fetchone()[0]
        check_format(version, str(self.path))
        return version
