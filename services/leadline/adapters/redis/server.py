"""The connection: its scripts, the check of the stored format, and the wording of failures."""

import re
import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from hashlib import sha1
from importlib.resources import files
from os.path import commonprefix
from typing import Any

import msgspec
from redis import exceptions

from leadline.adapters.failures import unavailable
from leadline.adapters.redis.address import Address
from leadline.adapters.stores import check_format
from leadline.errors import ConfigError, StateError
from leadline.monitor.state.tables import FORMAT_VERSION

Arguments = Sequence[str | bytes | float]
Call = tuple[Sequence[str], Arguments]
"""A script's keys and arguments."""


class Server:
    def __init__(self, url: str, format_key: str) -> None:
        self._address = Address.parse(url)
        self._format_key = format_key
        self._client: Any = None
        self._creating = threading.Lock()
        self._format_checked = False
        self._stored_format = FORMAT_VERSION

    @contextmanager
    def client(self, *keys: str) -> Iterator[Any]:
        """Lend the client. ``keys`` are those that it will be used on, for an error to name."""
        in_use: Sequence[str] = [self._format_key]
        try:
            with self._creating:
                client = self._client = self._client or self._address.client()
            if not self._format_checked:
                self._check_format(client)
            in_use = keys
            yield client
        except (exceptions.RedisError, exceptions.RedisClusterException, OSError) as error:
            if "WRONGTYPE" in str(error):
                raise _wrong_type(error, in_use) from None
            # After a failover the open connections lead to the old primary, which may still answer
            # as a replica. A Cluster's client follows the primaries by itself.
            if self._address.kind != "cluster":
                self._client = None
            server, secrets = str(self._address), self._address.passwords()
            raise unavailable(server, _cause(error), secrets, "redis_url's TLS") from None

    def run(self, script: str, keys: Sequence[str], arguments: Arguments = ()) -> Any:
        """Run a script that writes. From the first, older releases refuse the store."""
        with self.client(*keys) as client:
            self._mark_format(client)
            return _evaluate(client, script, keys, arguments)

    def run_each(self, script: str, calls: Sequence[Call]) -> list[Any]:
        """Run a script that writes, as ``read_each`` does. It must be safe to repeat."""
        with self.client() as client:
            self._mark_format(client)
        return self.read_each(script, calls)

    def read(self, script: str, keys: Sequence[str], arguments: Arguments = ()) -> Any:
        """Run a script that only reads."""
        with self.client(*keys) as client:
            return _evaluate(client, script, keys, arguments)

    def read_each(self, script: str, calls: Sequence[Call]) -> list[Any]:
        """Run a script once for each call, in one round trip. A call that fails is retried alone.

        A ``StateError`` takes the place of the reply for keys that are damaged.
        """
        with self.client() as client:
            replies = _evaluate_each(client, script, calls)
        return [
            self._retry(script, *call) if isinstance(reply, Exception) else reply
            for call, reply in zip(calls, replies, strict=True)
        ]

    def check(self) -> list[str]:
        with self.client() as client:
            client.delete(f"{self._format_key}:absent")  # A write, which a replica refuses.
            policies = self._eviction_policies(client)
        if evicting := policies - {"noeviction", None}:
            raise ConfigError(
                f"{self._address} has maxmemory-policy {evicting.pop()}, so once it is full it "
                "drops labels and spent budgets unnoticed. Set it to noeviction"
            )
        unknown = (
            f"{self._address} does not tell its maxmemory-policy, which must be noeviction. "
            "To test it, grant +info"
        )
        return [unknown] if None in policies else []

    def ping(self) -> None:
        self._format_checked = False
        with self.client():
            pass

    def close(self) -> None:
        if client := self._client:
            client.close()

    def _mark_format(self, client: Any) -> None:
        if self._stored_format < FORMAT_VERSION:
            client.set(self._format_key, FORMAT_VERSION)
            self._stored_format = FORMAT_VERSION

    def _retry(self, script: str, keys: Sequence[str], arguments: Arguments) -> Any:
        try:
            return self.read(script, keys, arguments)
        except StateError as error:
            return error

    def _eviction_policies(self, client: Any) -> set[str | None]:
        """Read them from INFO, since managed services refuse CONFIG. None where it does not say."""
        nodes = [client]
        if self._address.kind == "cluster":
            nodes = [client.get_redis_connection(node) for node in client.get_primaries()]
        try:
            return {node.info("memory").get("maxmemory_policy") for node in nodes}
        except exceptions.ResponseError:
            return {None}

    def _check_format(self, client: Any) -> None:
        stored = client.get(self._format_key)
        if stored is None:
            client.set(self._format_key, FORMAT_VERSION, nx=True)
        elif not stored.isdigit():
            raise StateError(f"{self._format_key} is not leadline's key: set another redis_prefix")
        else:
            check_format(int(stored), str(self._address))
            self._stored_format = int(stored)
        self._format_checked = True


def _evaluate(client: Any, script: str, keys: Sequence[str], arguments: Arguments) -> Any:
    source, digest = _script(script)
    packed = _packed(arguments)
    try:
        return client.evalsha(digest, len(keys), *keys, *packed)
    except exceptions.NoScriptError:
        return client.eval(source, len(keys), *keys, *packed)


def _evaluate_each(client: Any, script: str, calls: Iterable[Call]) -> list[Any]:
    (_, digest), pipeline = _script(script), client.pipeline(transaction=False)
    for keys, arguments in calls:
        pipeline.execute_command("EVALSHA", digest, len(keys), *keys, *_packed(arguments))
    return list(pipeline.execute(raise_on_error=False))


def _packed(arguments: Arguments) -> tuple[bytes, bytes]:
    """Pack any number of arguments into two, their lengths and their bytes, for common.lua.

    A write must be one call to be atomic, and a managed Redis may limit a call's arguments.
    """
    fields = [one if isinstance(one, bytes) else str(one).encode() for one in arguments]
    return msgspec.msgpack.encode(list(map(len, fields))), b"".join(fields)


@cache
def _script(name: str) -> tuple[bytes, str]:
    folder = files(__package__) / "scripts"
    source = b"".join((folder / f"{one}.lua").read_bytes() for one in ("common", "pool", name))
    return source, sha1(source, usedforsecurity=False).hexdigest()


def _wrong_type(error: Exception, keys: Sequence[str]) -> StateError:
    named = re.search(r"WRONGTYPE at (\S+)", str(error))
    key = named[1] if named else commonprefix(keys) + "*" * (len(keys) > 1)  # noqa: RUF071
    return StateError(
        f"the Redis key {key} holds a type of value that leadline did not put there: "
        "delete it, or set another redis_prefix"
    )


def _cause(error: BaseException) -> str:
    if isinstance(error, exceptions.RedisClusterException) and error.__cause__:
        return _cause(error.__cause__)
    if isinstance(error, exceptions.AuthenticationError):
        return f"authentication failed ({error})"
    if isinstance(error, exceptions.NoPermissionError) or "user executing the script" in str(error):
        return f"its ACL refuses this user ({error})"
    if isinstance(error, exceptions.ReadOnlyError):
        return "it is a read-only replica. Unless a failover is under way, name the primary"
    if isinstance(error, exceptions.MovedError):
        return "it is part of a Cluster, so redis_url must start with redis+cluster://"
    return str(error) or type(error).__name__
