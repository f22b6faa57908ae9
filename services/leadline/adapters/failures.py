"""Builds the error message for a server failure."""

import re
from collections.abc import Iterable

from leadline.errors import Unavailable

_CAUSE_LENGTH = 500
_HUNG_UP = re.compile("(?i)disconnected|closed by|reset by|EOF |broken pipe|invalid frame")


def unavailable(server: str, cause: str, secrets: Iterable[str], setting: str) -> Unavailable:
    """Build an ``Unavailable`` error with ``secrets`` masked.

    ``cause`` comes from a client library or a server, and either may echo a secret. A server that
    expects another protocol just disconnects, so the message then points to ``setting``, which
    selects the protocol.
    """
    for secret in secrets:
        cause = cause.replace(secret, "***")
    advice = f" (if it is running, check {setting})" if _HUNG_UP.search(cause) else ""
    return Unavailable(f"cannot use {server}: {cause[:_CAUSE_LENGTH]}{advice}")
