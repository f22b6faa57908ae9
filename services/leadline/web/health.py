"""Liveness and readiness, for every role."""

from collections.abc import Callable

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Route

from leadline.errors import LeadlineError


def health_routes(ready: Callable[[], bool]) -> list[Route]:
    """Build /healthz and /readyz. ``ready`` may block, or raise ``LeadlineError`` with a cause."""

    async def alive(_: Request) -> JSONResponse:
        return JSONResponse({"status": "alive"})

    def readiness(_: Request) -> JSONResponse:
        try:
            if ready():
                return JSONResponse({"status": "ready"})
            cause = "A role is starting, or is waiting for a server. Its log says which."
        except LeadlineError as error:
            cause = str(error)
        return JSONResponse({"status": "not ready", "error": cause}, 503)

    return [Route("/healthz", alive), Route("/readyz", readiness)]


def create_health_app(ready: Callable[[], bool]) -> Starlette:
    """Build the app of a worker role, which serves only the health routes."""
    return Starlette(routes=health_routes(ready))
