"""Exchanges a token for a session cookie, so that pages need no header."""

import re
from urllib.parse import parse_qsl

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from leadline.web.access import COOKIE, refuse_other_sites, session_of
from leadline.web.context import FORM_BYTES, AppContext, read_body

_OWN_PAGE = re.compile(r"(/[\w.-]+)+", re.ASCII)


def sign_in_routes(context: AppContext) -> list[Route]:
    async def form(request: Request) -> Response:
        return context.page(request, "sign_in.html", next="/", refused=False)

    async def sign_in(request: Request) -> Response:
        refuse_other_sites(request)
        fields = dict(parse_qsl((await read_body(request, FORM_BYTES)).decode(errors="replace")))
        page = fields["next"] if _OWN_PAGE.fullmatch(fields.get("next", "")) else "/"
        session = session_of(fields.get("token", "").strip())
        if not context.guard.rights_of(session):
            return context.page(request, "sign_in.html", 401, next=page, refused=True)
        response = RedirectResponse(page, 303)
        # TLS ends at a proxy, so only the browser's Origin header shows whether it is in use.
        secure = request.headers.get("origin", "").startswith("https:")
        response.set_cookie(COOKIE, session, httponly=True, samesite="lax", secure=secure)
        return response

    async def sign_out(request: Request) -> Response:
        refuse_other_sites(request)
        response = RedirectResponse("/", 303)
        response.delete_cookie(COOKIE)
        return response

    return [
        Route("/sign-in", form),
        Route("/sign-in", sign_in, methods=["POST"]),
        Route("/sign-out", sign_out, methods=["POST"]),
    ]
