"""TLS certificate verification for the connectors' HTTPS clients."""

import ssl
from pathlib import Path

from leadline.errors import ConfigError


def trusting(authority: Path | None, table: str) -> ssl.SSLContext:
    """Build a TLS context that trusts ``authority``, the ``ssl_ca_file`` of section ``table``."""
    try:
        return ssl.create_default_context(cafile=authority)
    except OSError as error:
        raise ConfigError(f"{table}.ssl_ca_file: {error.strerror}") from None
