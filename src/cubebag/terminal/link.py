"""Read a table's link, as an invitation gives it, and send requests to it."""

import json
import re
from base64 import b64encode
from collections.abc import Mapping
from http.client import HTTPException
from typing import Any, NamedTuple, Self
from urllib.error import HTTPError
from urllib.parse import unquote
from urllib.request import ProxyHandler, Request, build_opener

from websockets.sync.client import ClientConnection, connect

from cubebag.core.errors import BadInput, quoted
from cubebag.core.words import printable
from cubebag.service.refusals import Refusal
from cubebag.service.tokens import ID_LENGTH, TOKEN_LENGTH, whole
from cubebag.terminal.typed_text import narrowed

TIMEOUT_SECONDS = 10
_FORM = re.compile(
    r"(?:(https?)://)?(?:([^/@\s]*)@)?([\w.:\[\]-]+(?:/[\w.~/-]+)?)/([tc])/([\w-]+)"
    # A message may have added to its end: a full stop, a bracket, or a tracker's fields.
    r"[^\w#?&]*(?:[?&][^#]*)?(?:#(?:seat=([\w-]+))?.*)?",
    re.ASCII | re.IGNORECASE,
)


class Link(NamedTuple):
    server: str
    table: str
    code: str | None
    """This code moves a seat from another device."""
    password: str | None
    """This is `USER:PASSWORD`, for a proxy in front of the server."""
    is_challenge: bool = False
    """For a challenge, `table` is the challenge's id, until it has been entered."""
    token: str | None = None
    """This is the token of a seat that has just been taken."""

    @classmethod
    def parse(cls, text: str) -> Self:
        if not (found := _FORM.fullmatch(narrowed(text).strip())):
            raise BadInput(
                f"{quoted(text)} is not a table's link. One looks like "
                "http://192.168.1.5:8216/t/ID, and is under Invite at the table. "
                "For a challenge, put its code after the address: http://192.168.1.5:8216/c/CODE."
            )
        scheme, password, place, kind, table, code = found.groups()
        table, code = whole(table, ID_LENGTH), code and whole(code, TOKEN_LENGTH)
        return cls(
            f"{(scheme or 'http').lower()}://{place}", table, code, password, kind.lower() == "c"
        )

    def ask(self, route: str, token: str, body: Mapping[str, Any]) -> Any:
        """Send a request.

        Raise `Refusal` if cubebag says no, and `OSError` if it does not answer.
        """
        method, path = route.format(id=self.table, code=self.table).split()
        headers = {**self._headers, "Cubebag-Token": token, "Content-Type": "application/json"}
        data = None if method == "GET" else json.dumps(body).encode()
        opener = build_opener(ProxyHandler(None if self._by_proxy else {}))
        try:
            request = Request(f"{self.server}/api{path}", data, headers, method=method)
            try:
                with opener.open(request, timeout=TIMEOUT_SECONDS) as answer:
                    return json.load(answer)
            except HTTPError as error:
                with error:
                    if error.headers.get_content_type() != "application/json":
                        raise
                    problem = json.load(error)
                raise Refusal(problem["code"], printable(problem["detail"])) from None
        except (ValueError, LookupError, TypeError, HTTPException):
            raise OSError("what answered is not cubebag") from None

    def socket(self) -> ClientConnection:
        return connect(
            f"ws{self.server.removeprefix('http')}/api/tables/{self.table}/live",
            additional_headers=self._headers,
            proxy=True if self._by_proxy else None,
            ping_interval=5,
            ping_timeout=5,
            close_timeout=1,
            # With a limit on its queue, the socket would stop answering pings while a person
            # thinks.
            max_queue=None,
        )

    @property
    def _by_proxy(self) -> bool:
        """A plain-http link is on the home network, which the system's proxy cannot reach."""
        return self.server.startswith("https")

    @property
    def _headers(self) -> dict[str, str]:
        secret = b64encode(unquote(self.password or "").encode()).decode()
        return {"Authorization": f"Basic {secret}"} if secret else {}
