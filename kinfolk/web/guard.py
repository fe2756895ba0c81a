"""What every request must get past, and the headers on every answer."""

import re
from secrets import compare_digest

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import JSONResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from kinfolk.web.settings import BODY_BYTES, IMPORT_BYTES, RefusalError

_LOOPBACK = re.compile(r"(?:localhost|127\.0\.0\.1|\[::1\])(?::\d{1,5})?", re.IGNORECASE)
_COOKIE = "kinfolk_token"
_HEADERS = {
    # The reports place their marks with style attributes. No script is inline.
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src data:; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    # The Back button would show an old state of the game from any cache, without asking.
    "Cache-Control": "no-store",
}


class Guard:
    def __init__(self, app: ASGIApp, token: str) -> None:
        self.app, self.token = app, token

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return

        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        request = Request(scope, receive)
        try:
            answer = self._admitted(request) or self.app
            waiting = [{"type": "http.request", "body": await _body_of(request)}]
        except RefusalError as error:
            answer, waiting = JSONResponse({"detail": str(error)}, error.status), []

        async def again() -> Message:
            return waiting.pop() if waiting else await receive()

        await answer(scope, again, with_headers)

    def _admitted(self, request: Request) -> Response | None:
        """A link that carries the token is answered by swapping it for a cookie."""
        headers = request.headers
        host, origin = headers.get("host", ""), headers.get("origin")
        if not (self.token or _LOOPBACK.fullmatch(host)):
            raise RefusalError(403, "This server answers only to localhost.")
        is_embedded = headers.get("sec-fetch-site") in ("cross-site", "same-site") and (
            headers.get("sec-fetch-mode") != "navigate" or request.scope["path"].startswith("/api")
        )
        if is_embedded or origin not in (None, f"http://{host}", f"https://{host}"):
            raise RefusalError(403, "Requests from another site's pages are refused.")
        if self.token and self._is_the_token(request.query_params.get("token")):
            welcome = RedirectResponse("/", 303)
            welcome.set_cookie(_COOKIE, self.token, httponly=True, samesite="lax")
            return welcome
        offered = (
            request.cookies.get(_COOKIE),
            headers.get("authorization", "").removeprefix("Bearer "),
        )
        if self.token and not any(map(self._is_the_token, offered)):
            raise RefusalError(401, "This needs the token. Open the link that 'serve' printed.")
        return None

    def _is_the_token(self, text: str | None) -> bool:
        return compare_digest((text or "").encode(errors="replace"), self.token.encode())


async def _body_of(request: Request) -> bytes:
    most, body = (
        IMPORT_BYTES if request.scope["path"].endswith("/import") else BODY_BYTES,
        bytearray(),
    )
    while True:
        message = await request.receive()
        if message["type"] != "http.request":
            raise RefusalError(400, "The request was cut short.")
        body += message.get("body", b"")
        if len(body) > most:
            raise RefusalError(413, f"That is past the limit of {most // 1_000_000} MB.")
        if not message.get("more_body"):
            return bytes(body)
