"""Whom the connectors trust over HTTPS."""

import ssl
from pathlib import Path

from leadline.errors import ConfigError


def trusting(authority: Path | None, table: str) -> ssl.SSLContext:
    """``authority`` is the ``ssl_ca_file`` of that section of the configuration."""
    try:
        return ssl.create_default_context(cafile=authority)
    except OSError as error:
        raise ConfigError(f"{table}.ssl_ca_file: {error.strerror}") from None
