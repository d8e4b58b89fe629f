"""Deciding whom the server answers: its own page, and under a secret, phones on the network."""

import secrets
from dataclasses import dataclass

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

COOKIE_SECONDS = 30 * 24 * 3600  # without an age, a phone drops it when it suspends the browser
HEADERS = {
    "content-security-policy": (
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cache-control": "no-cache",
}
NO_SECRET = "this address lacks today's secret; scan the QR code in the terminal again"


@dataclass(frozen=True)
class Access:
    """The names, port and secret by which a request may reach the server."""

    names: frozenset[str]  # of this machine. Any other may be a stranger's, pointed here
    port: int
    secret: str = ""

    @property
    def cookie(self) -> str:
        return f"wordplan-{self.port}"  # a browser sends a host's cookies to all its ports

    def is_ours(self, host: str) -> bool:
        """Say whether a Host header names this server."""
        name, _, port = host.lower().partition(":")
        return name in self.names and (port or "80") == str(self.port)

    def opens_with(self, given: str) -> bool:
        """Say whether text is the secret, in a time that gives nothing away."""
        return secrets.compare_digest(given.encode(errors="replace"), self.secret.encode())


@dataclass
class Guard:
    """Middleware that refuses strangers' requests, and adds protective headers to the rest."""

    app: ASGIApp
    access: Access

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Refuse a request that is foreign or locked out, and add our headers to every reply."""

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        if scope["type"] == "http":
            request = Request(scope)
            answer = self._foreign(request) or self._locked(request)
            await (answer or self.app)(scope, receive, send_with_headers)
        elif scope["type"] == "lifespan":
            await self.app(scope, receive, send)

    def _foreign(self, request: Request) -> Response | None:
        """Refuse a request that is meant for another host, or that another site has made."""
        host, site = request.headers.get("host", ""), request.headers.get("sec-fetch-site", "none")
        if not self.access.is_ours(host):
            return _refusal(request, "this server answers only to its own address")
        # Another site may link to the page, but not reach under it.
        reaching = site not in ("none", "same-origin") and request.scope["path"] != "/"
        if reaching or request.headers.get("origin", f"http://{host}") != f"http://{host}":
            return _refusal(request, "requests from other sites are refused")
        return None

    def _locked(self, request: Request) -> Response | None:
        """Refuse a request that lacks the secret, or swap the secret in an address for a cookie."""
        access = self.access
        if not access.secret:
            return None
        if request.scope["path"] == "/" and access.opens_with(request.query_params.get("key", "")):
            welcome = RedirectResponse("/", 303)  # which takes the secret out of the address bar
            welcome.set_cookie(
                access.cookie, access.secret, COOKIE_SECONDS, httponly=True, samesite="lax"
            )
            return welcome
        bearer = request.headers.get("authorization", "").removeprefix("Bearer ")
        if access.opens_with(bearer) or access.opens_with(request.cookies.get(access.cookie, "")):
            return None
        return _refusal(request, NO_SECRET)


def _refusal(request: Request, message: str) -> Response:
    """Forbid a request: in JSON for the API, and in plain text for a person."""
    if request.scope["path"].startswith("/api/"):
        return JSONResponse({"error": message}, 403)
    return PlainTextResponse(f"wordplan: {message}.", 403)
