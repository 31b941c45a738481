"""What routes need: the server's parts, the table asked for, and who is asking."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from cubebag.core.game import MOST_ENTRIES
from cubebag.tables.coaching import Reviews
from cubebag.tables.hall import Hall
from cubebag.tables.table import Table
from cubebag.tables.tokens import holder_of, new_token
from cubebag.web.addresses import Addresses, is_loopback
from cubebag.web.guard import address_of
from cubebag.web.limits import Meters

LONG_GAME = 1000
ENTRIES_A_REQUEST = 100
KEY_PREFIX = "key."
PROXY_HEADERS = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip", "via")


@dataclass(frozen=True)
class Parts:
    hall: Hall
    reviews: Reviews
    addresses: Addresses
    meters: Meters


def parts_of(connection: HTTPConnection) -> Parts:
    parts: Parts = connection.app.state.parts
    return parts


def is_key(token: str) -> bool:
    """A browser's key is one token that serves at all its tables."""
    return re.fullmatch(re.escape(KEY_PREFIX) + r"[\w-]{32}", token, re.ASCII) is not None


@dataclass(frozen=True)
class Call:
    request: Request
    parts: Parts
    token: str | None

    @property
    def holder(self) -> str | None:
        return holder_of(self.token) if self.token else None

    @property
    def address(self) -> str:
        return address_of(self.request.scope)

    @property
    def at_the_machine(self) -> bool:
        # Behind a proxy everyone arrives from loopback, so nobody counts as being here.
        headers = self.request.headers
        proxied = self.parts.addresses.public_url or any(name in headers for name in PROXY_HEADERS)
        return not proxied and is_loopback(self.address) and is_loopback(headers["host"])

    def table(self, table_id: str) -> Table:
        """Most requests copy or replay the game, so a very long one counts for more."""
        table = self.parts.hall.find(table_id)
        self.count_entries(len(table.game.entries) if table.game else 0)
        return table

    def count_entries(self, entries: int) -> None:
        if entries > LONG_GAME:
            self.parts.meters.requests.spend(self.address, entries / ENTRIES_A_REQUEST)

    def count_record(self, record: Mapping[str, object]) -> None:
        moves = record.get("moves")
        self.count_entries(min(len(moves), MOST_ENTRIES) if isinstance(moves, list) else 0)

    def token_for_new_seat(self) -> str:
        return self.token if self.token and is_key(self.token) else new_token()

    def count_new_table(self) -> None:
        self.parts.meters.add_table(self.address, self.parts.hall.store.count)

    def count_advice(self, times: float = 1) -> None:
        self.parts.meters.advice.spend(self.address, times)


async def _call(
    request: Request,
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
) -> Call:
    return Call(request, parts_of(request), bearer.credentials if bearer else None)


Caller = Annotated[Call, Depends(_call)]


def json_text(text: str) -> Response:
    """JSON that is already serialised. FastAPI's encoder would take twenty times as long."""
    return Response(text, media_type="application/json")
