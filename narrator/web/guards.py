"""What every request must pass, and the headers that every response gets."""

from collections import defaultdict
from ipaddress import ip_address
from time import monotonic
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from narrator.content.wording import Wording

WORDS = Wording("messages/table")

MOST_BYTES = 16_000
MOST_CONNECTIONS = 400
BURST, A_SECOND = 300, 50  # requests, for each link

_HEADERS = {
    "content-security-policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "referrer-policy": "same-origin",
    "x-content-type-options": "nosniff",
    "x-robots-tag": "noindex",
    "cache-control": "no-store",
}


class Guard:
    """Refuses other sites, which could reach this machine through a visitor's own browser."""

    def __init__(self, app: ASGIApp, public_url: str) -> None:
        self._app, self._public = app, urlsplit(public_url.lower())

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        app = self._app
        if scope["type"] == "http":
            headers = Headers(scope=scope)
            host, origin = headers.get("host", "").lower(), headers.get("origin")
            ours = (None, f"http://{host}", f"{self._public.scheme}://{self._public.netloc}")
            if not self._is_our_name(host):
                app = PlainTextResponse(WORDS("wrong_host"), 403)
            elif origin not in ours:
                app = PlainTextResponse(WORDS("wrong_origin"), 403)
        await app(scope, receive, with_headers)

    def _is_our_name(self, host: str) -> bool:
        """Allows localhost, the public name and IP addresses. Others may be DNS rebinding."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return name in ("localhost", self._public.hostname) or bool(ip_address(name))
        except ValueError:
            return False


class RateLimit:
    """A token bucket for each link."""

    def __init__(self) -> None:
        self._full_at: defaultdict[str, float] = defaultdict(float)

    def allows(self, token: str) -> bool:
        now = monotonic()
        full_at = max(self._full_at[token], now) + 1 / A_SECOND
        if full_at - now > BURST / A_SECOND:
            return False
        self._full_at[token] = full_at
        return True
