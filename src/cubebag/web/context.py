"""Who is asking over HTTP, and what they have used of the server's limits."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from cubebag.core.game import MOST_ENTRIES
from cubebag.service.caller import Caller
from cubebag.service.service import Service
from cubebag.service.tables.table import Table
from cubebag.web.addresses import Addresses, is_loopback
from cubebag.web.guard import address_of
from cubebag.web.limits import Meters

LONG_GAME = 1000
ENTRIES_A_REQUEST = 100
PROXY_HEADERS = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip", "via")


@dataclass(frozen=True)
class Parts:
    service: Service
    addresses: Addresses
    meters: Meters


@dataclass
class WebCaller(Caller):
    request: Request
    parts: Parts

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
        table = self.service.find(table_id)
        self.count_entries(table.game and table.game.entries)
        return table

    def count_entries(self, entries: object) -> None:
        if isinstance(entries, list) and len(entries) > LONG_GAME:
            times = min(len(entries), MOST_ENTRIES) / ENTRIES_A_REQUEST
            self.parts.meters.requests.spend(self.address, times)

    def count_new_table(self) -> None:
        self.parts.meters.add_table(self.address, self.service.store.tables.count())

    def count_new_person(self) -> None:
        self.parts.meters.people.spend(self.address)

    def count_new_results(self) -> None:
        self.parts.meters.check_results(self.service.store.results.count())

    def count_guess(self, wrong: bool) -> None:
        self.parts.meters.codes.spend(self.address, wrong)

    def count_advice(self, times: float = 1) -> None:
        self.parts.meters.advice.spend(self.address, times)


async def _caller(
    request: Request,
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
) -> WebCaller:
    parts = request.app.state.parts
    # The page has a header of its own, since a proxy may need Authorization for a password.
    token = request.headers.get("cubebag-token") or (bearer.credentials if bearer else None)
    return WebCaller(parts.service, token, request, parts)


Call = Annotated[WebCaller, Depends(_caller)]
