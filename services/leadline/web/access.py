"""Access control. Reports, metrics and health checks are open to everyone."""

import hmac
from base64 import b64decode
from contextlib import suppress
from enum import Flag, auto
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.exceptions import HTTPException
from starlette.requests import Request

from leadline.config import AccessConfig

COOKIE = "leadline_session"


class Right(Flag):
    NONE = 0
    PREDICT = auto()
    LABEL = auto()
    """Read requests and send labels."""
    INSPECT = auto()
    """See data that reveals single predictions: dead letters, and the examples of a region."""
    ALL = PREDICT | LABEL | INSPECT


_NEEDS = {
    Right.PREDICT: "the producer's or the admin's token",
    Right.LABEL: "a labeller's or the admin's token",
    Right.INSPECT: "the admin's token",
}


def session_of(token: str) -> str:
    """Derive the session cookie's value from a token. Every replica derives the same value."""
    return hmac.new(token.encode(), COOKIE.encode(), "sha256").hexdigest()


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def refuse_other_sites(request: Request) -> None:
    """Reject cross-site writes (CSRF). Clients that send no origin, such as curl, pass."""
    if request.method in ("GET", "HEAD"):
        return
    if site := request.headers.get("sec-fetch-site"):
        foreign = site not in ("same-origin", "none")
    elif origin := request.headers.get("origin"):
        foreign = origin.partition("://")[2] != request.headers.get("host")
    else:
        foreign = False
    if foreign:
        raise HTTPException(403, "A request from another site's page is refused.")


class Guard:
    def __init__(self, access: AccessConfig, host: str) -> None:
        grants = [
            (access.admin_token, Right.ALL),
            (access.producer_token, Right.PREDICT),
            *((token, Right.LABEL) for token in access.labeller_tokens),
        ]
        self._sessions = [
            (session_of(token.get_secret_value()).encode(), right)
            for token, right in grants
            if token
        ]
        self._on_loopback = is_loopback(host)

    @property
    def has_tokens(self) -> bool:
        return bool(self._sessions)

    def rights(self, request: Request) -> Right:
        if not self.has_tokens:
            return Right.ALL if self._on_loopback and _is_local(request) else Right.NONE
        token = _token(request)
        return self.rights_of(session_of(token) if token else request.cookies.get(COOKIE, ""))

    def rights_of(self, session: str) -> Right:
        rights = Right.NONE
        for known, right in self._sessions:
            if hmac.compare_digest(known, session.encode()):
                rights |= right
        return rights

    def require(self, request: Request, right: Right) -> None:
        refuse_other_sites(request)
        rights = self.rights(request)
        if right in rights:
            return
        if not self.has_tokens:
            raise HTTPException(
                403,
                "No token is configured, so this is served only on loopback, at localhost and "
                "through no proxy. Set LEADLINE_ACCESS__ADMIN_TOKEN to use it from elsewhere.",
            )
        if rights:
            raise HTTPException(403, f"This needs {_NEEDS[right]}.")
        raise HTTPException(
            401,
            f"This needs {_NEEDS[right]}, as `Authorization: Bearer TOKEN`.",
            {"WWW-Authenticate": "Bearer"},
        )


def _token(request: Request) -> str | None:
    scheme, _, credentials = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        return credentials.strip()
    # A sender that takes only a URL, such as KServe's logger, passes the token as the password.
    if scheme.lower() == "basic":
        with suppress(ValueError):
            return b64decode(credentials).decode().partition(":")[2]
    return None


def _is_local(request: Request) -> bool:
    """Whether the request is addressed to loopback and did not come through a proxy.

    Binding to loopback is not enough: a proxy or DNS rebinding can reach it from outside.
    """
    if "forwarded" in request.headers or "x-forwarded-for" in request.headers:
        return False
    try:
        return is_loopback(urlsplit(f"//{request.headers.get('host', '')}").hostname or "")
    except ValueError:
        return False
