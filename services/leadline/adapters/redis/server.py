"""The connection: its scripts, the check of the stored format, and the wording of failures."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from hashlib import sha1
from importlib.resources import files
from typing import Any

from redis import exceptions

from leadline.adapters.failures import unavailable
from leadline.adapters.redis.address import Address
from leadline.adapters.stores import check_format
from leadline.errors import StateError
from leadline.monitor.state.tables import FORMAT_VERSION

Arguments = Sequence[str | bytes | float]


class Server:
    def __init__(self, url: str, format_key: str) -> None:
        self._address = Address.parse(url)
        self._format_key = format_key
        self._client: Any = None
        self._creating = threading.Lock()
        self._format_checked = False
        self._stored_format = FORMAT_VERSION

    @contextmanager
    def client(self) -> Iterator[Any]:
        try:
            with self._creating:
                if self._client is None:
                    self._client = self._address.client()
            if not self._format_checked:
                self._check_format()
            yield self._client
        except (exceptions.RedisError, exceptions.RedisClusterException, OSError) as error:
            server, secrets = str(self._address), self._address.passwords()
            raise unavailable(server, _cause(error), secrets, "redis_url's TLS") from None

    def run(self, script: str, keys: Sequence[str], arguments: Arguments = ()) -> Any:
        """Run a script that writes. From the first, older releases refuse the store."""
        with self.client() as client:
            if self._stored_format < FORMAT_VERSION:
                client.set(self._format_key, FORMAT_VERSION)
                self._stored_format = FORMAT_VERSION
            return _evaluate(client, script, keys, arguments)

    def read_each(self, script: str, keys: Sequence[Sequence[str]], arguments: Arguments) -> Any:
        """Run a script that only reads once for each list of keys, in one round trip."""
        _, digest = _script(script)
        with self.client() as client:
            pipeline = client.pipeline(transaction=False)
            for own in keys:
                pipeline.execute_command("EVALSHA", digest, len(own), *own, *arguments)
            try:
                return pipeline.execute()
            except exceptions.NoScriptError:
                return [_evaluate(client, script, own, arguments) for own in keys]

    def ping(self) -> None:
        self._format_checked = False
        with self.client():
            pass

    def close(self) -> None:
        if self._client is not None:
            self._client.close()

    def _check_format(self) -> None:
        stored = self._client.get(self._format_key)
        if stored is None:
            self._client.set(self._format_key, FORMAT_VERSION, nx=True)
        elif not stored.isdigit():
            raise StateError(f"{self._format_key} is not leadline's key: set another redis_prefix")
        else:
            check_format(int(stored), str(self._address))
            self._stored_format = int(stored)
        self._format_checked = True


def _evaluate(client: Any, script: str, keys: Sequence[str], arguments: Arguments) -> Any:
    source, digest = _script(script)
    try:
        return client.evalsha(digest, len(keys), *keys, *arguments)
    except exceptions.NoScriptError:
        return client.eval(source, len(keys), *keys, *arguments)


@cache
def _script(name: str) -> tuple[bytes, str]:
    folder = files(__package__) / "scripts"
    source = (folder / "common.lua").read_bytes() + (folder / f"{name}.lua").read_bytes()
    return source, sha1(source, usedforsecurity=False).hexdigest()


def _cause(error: BaseException) -> str:
    if isinstance(error, exceptions.RedisClusterException) and error.__cause__:
        return _cause(error.__cause__)
    if isinstance(error, exceptions.AuthenticationError):
        return f"authentication failed ({error})"
    if isinstance(error, exceptions.NoPermissionError) or "user executing the script" in str(error):
        return f"its ACL refuses this user ({error})"
    if isinstance(error, exceptions.MovedError):
        return "it is part of a Cluster, so redis_url must start with redis+cluster://"
    return str(error) or type(error).__name__
