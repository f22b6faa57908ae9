"""Loads TLS certificate files before connecting, so that an error can name the bad file."""

import ssl
from pathlib import Path

from leadline.errors import ConfigError

File = Path | str | None


def tls_context(setting: str, authority: File, certificate: File, key: File) -> ssl.SSLContext:
    """Build a client context. ``setting`` is the configuration section to name in errors."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    try:
        if authority:
            context.load_verify_locations(authority)
        else:
            context.load_default_certs()
    except OSError as error:
        raise ConfigError(f"{setting}: cannot read the authority {authority}: {error}") from None
    try:
        if certificate:
            # Without a password, OpenSSL would ask for one on the terminal.
            context.load_cert_chain(certificate, key, password="")
    except OSError as error:
        raise ConfigError(
            f"{setting}: cannot read the certificate {certificate} and its unencrypted key "
            f"{key or certificate} as PEM: {error}"
        ) from None
    return context
