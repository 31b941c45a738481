"""The guard checks every request before it reaches a route, and adds headers to every answer."""

import asyncio
from contextlib import nullcontext

from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cubebag.service.refusals import NotAllowed, Refusal
from cubebag.web.addresses import Addresses
from cubebag.web.errors import response_for
from cubebag.web.limits import Meters, TooBig, TooSlow
from cubebag.web.page import refusal_page

HEALTH = "/healthz"
"""A platform checks this path under any name, and its answer tells nothing."""
SMALL_BODY = 16 * 1024
BODY_SECONDS = 30
PROXY_ADVICE = (
    "If you run it behind a proxy, start it with --public-url and the address that people type, "
    "such as --public-url https://games.example.org."
)

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; manifest-src 'self'; base-uri 'self'; form-action 'self'; "
    "frame-ancestors 'none'"
)
HEADERS = [
    (b"content-security-policy", POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    # A table's address is its invitation, so other sites must not be told it.
    (b"referrer-policy", b"same-origin"),
]


def address_of(scope: Scope) -> str:
    return str(scope["client"][0]) if scope.get("client") else ""


def _is_visit(headers: Headers) -> bool:
    """Say whether a browser is asking for something to show, as it does when a link is followed."""
    return "text/html" in headers.get("accept", "")


def _origin_of(headers: Headers) -> str | None:
    """Say where the page that is asking was opened, which a proxy may have hidden from Host.

    A page's GETs have no Origin. Their Referer lets it be refused at once, not at its first move.
    """
    if "origin" in headers or "referer" not in headers or _is_visit(headers):
        return headers.get("origin")
    return "/".join(headers["referer"].split("/")[:3])


class Guard:
    def __init__(self, app: ASGIApp, addresses: Addresses, meters: Meters) -> None:
        self._app = app
        self._addresses = addresses
        self._meters = meters

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # A proxy may pass the public URL's path on, or take it off.
        prefix = self._addresses.prefix.lower()
        if prefix and f"{scope['path'].lower()}/".startswith(f"{prefix}/"):
            scope = {**scope, "path": scope["path"][len(prefix) :] or "/"}
        api = scope["path"].startswith("/api/")
        caching = (b"cache-control", b"no-store" if api else b"no-cache")

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *HEADERS, caching]
            await send(message)

        headers = Headers(scope=scope)
        try:
            if scope["path"] != HEALTH:
                self._check_host(headers)
            # The page and its files are no secret, and are needed to show a refusal.
            if api or scope.get("method") not in ("GET", "HEAD"):
                self._check_origin(headers)
            if scope["type"] == "http":
                if api:
                    self._meters.requests.spend(address_of(scope))
                receive = await self._read_body(headers, receive)
        except Refusal as refusal:
            if scope["type"] == "http":
                response = response_for(refusal)
                if not api and _is_visit(headers):
                    response = refusal_page(str(refusal), response.status_code)
                await response(scope, receive, send_with_headers)
            else:
                await send({"type": "websocket.close"})
        except ClientDisconnect:
            pass
        else:
            await self._app(scope, receive, send_with_headers if scope["type"] == "http" else send)

    def _check_host(self, headers: Headers) -> None:
        if not self._addresses.answers_to(headers.get("host", "")):
            raise NotAllowed(
                "bad_host",
                "This server does not answer to that name. Use the link that it printed when it "
                f"started, or the one under Invite at a table. {PROXY_ADVICE}",
            )

    def _check_origin(self, headers: Headers) -> None:
        origin, host = _origin_of(headers), headers.get("host", "")
        if origin is not None and not self._addresses.is_own_origin(origin, host):
            raise NotAllowed(
                "bad_origin",
                f"This server takes requests only from pages at its own address. {PROXY_ADVICE}",
            )

    async def _read_body(self, headers: Headers, receive: Receive) -> Receive:
        """Read the whole body here, where its size and its slowness can be limited."""
        stated = int(headers.get("content-length", 0))
        chunked = "transfer-encoding" in headers
        self._check_size(stated)
        if not stated and not chunked:
            return receive
        with self._meters.upload() if chunked or stated > SMALL_BODY else nullcontext():
            try:
                async with asyncio.timeout(BODY_SECONDS):
                    whole = [{"type": "http.request", "body": await self._gather(receive)}]
            except TimeoutError:
                raise TooSlow("too_slow", "The request took too long to arrive.") from None

        async def replay() -> Message:
            return whole.pop() if whole else await receive()

        return replay

    async def _gather(self, receive: Receive) -> bytes:
        body = bytearray()
        while (message := await receive())["type"] == "http.request":
            body += message.get("body", b"")
            self._check_size(len(body))
            if not message.get("more_body"):
                return bytes(body)
        raise ClientDisconnect

    def _check_size(self, size: int) -> None:
        most = self._meters.limits.body_bytes
        if size > most:
            raise TooBig("too_big", f"That is too big: the limit is {most / 2**20:.3g} MB.")
