"""Work out who is asking over HTTP, and what they have used of the server's limits."""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Annotated, TypeVar

from fastapi import Depends, Request
from fastapi.security import HTTPBearer

from cubebag.core.errors import BadInput
from cubebag.core.game import MOST_ENTRIES
from cubebag.service.caller import Caller
from cubebag.service.refusals import NotNow, Refusal
from cubebag.service.service import Service
from cubebag.service.thinkers import Think
from cubebag.web.addresses import Addresses, is_loopback
from cubebag.web.guard import address_of
from cubebag.web.limits import Meters, Rate
from cubebag.web.passphrase import Passphrase
from cubebag.web.push_hosts import PushHosts

T = TypeVar("T")

SECONDS_A_HINT = 0.25
"""A request counts as one more hint for each stretch this long that workers spend on it."""
LONG_GAME = 1000
ENTRIES_A_REQUEST = 100
PROXY_HEADERS = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip", "via")


@dataclass(frozen=True)
class ServerParts:
    service: Service
    addresses: Addresses
    meters: Meters
    push_hosts: PushHosts = field(default_factory=PushHosts)
    passphrase: Passphrase | None = None


@dataclass
class WebCaller(Caller):
    request: Request
    parts: ServerParts
    _spent: list[Rate] = field(default_factory=list)
    """These allowances have paid for a new table or person.

    Each is listed once for each payment.
    """
    _has_thought: bool = False
    _unpaid_seconds: float = 0

    @property
    def address(self) -> str:
        return address_of(self.request.scope)

    @property
    def at_the_machine(self) -> bool:
        # Behind a proxy everyone arrives from loopback, so nobody counts as being here.
        headers = self.request.headers
        proxied = self.parts.addresses.public_url or any(name in headers for name in PROXY_HEADERS)
        return not proxied and is_loopback(self.address) and is_loopback(headers["host"])

    def check_passphrase(self) -> None:
        if passphrase := self.parts.passphrase:
            header = self.request.headers.get("cubebag-passphrase")
            passphrase.check(self.address, self.device, header)

    def count_entries(self, entries: object) -> None:
        if isinstance(entries, list) and len(entries) > LONG_GAME:
            times = min(len(entries), MOST_ENTRIES) / ENTRIES_A_REQUEST
            self.parts.meters.requests.spend(self.address, times)

    async def think(self, work: Callable[..., T], *arguments: object) -> T:
        return await self._think_while_here(self.service.think, work, *arguments)

    async def think_in_background(self, work: Callable[..., T], *arguments: object) -> T:
        return await self._think_while_here(self.service.think_in_background, work, *arguments)

    async def _think_while_here(
        self, think: Think, work: Callable[..., T], *arguments: object
    ) -> T:
        self.count_work(0 if self._has_thought else 1)
        self._has_thought = True
        job = asyncio.create_task(self._think_in_turn(think, work, *arguments))
        gone = asyncio.create_task(self._until_gone())
        try:
            await asyncio.wait([job, gone], return_when=asyncio.FIRST_COMPLETED)
            if not job.done():
                raise NotNow("abandoned", "Nobody is waiting for the answer any more.")
            return job.result()
        finally:
            job.cancel()
            gone.cancel()

    async def _think_in_turn(self, think: Think, work: Callable[..., T], *arguments: object) -> T:
        async with self.parts.meters.turn(self.address, think):
            outcome: T | BadInput
            outcome, seconds = await think(_timed, work, *arguments)
        hints, self._unpaid_seconds = divmod(self._unpaid_seconds + seconds, SECONDS_A_HINT)
        self.parts.meters.advice.adjust(self.address, hints)
        if isinstance(outcome, BadInput):
            raise outcome
        return outcome

    async def _until_gone(self) -> None:
        while (await self.request.receive())["type"] != "http.disconnect":
            pass

    @contextmanager
    def refunding(self) -> Iterator[None]:
        """A request that is refused, and stored nothing, does not pay for tables or people."""
        changes = self.service.store.changes
        try:
            yield
        except (BadInput, Refusal):
            if self.service.store.changes == changes:
                for rate in self._spent:
                    rate.adjust(self.address, -1)
            raise

    def count_new_table(self) -> None:
        self.parts.meters.check_tables(self.service.store.tables.count())
        self._pay_for_one(self.parts.meters.tables)

    def count_imported_game(self) -> None:
        """Imports have an allowance of their own, so that one never stops people from playing."""
        self.parts.meters.check_tables(self.service.store.tables.count())
        self._pay_for_one(self.parts.meters.imports)

    def count_new_person(self) -> None:
        self._pay_for_one(self.parts.meters.people)

    def _pay_for_one(self, rate: Rate) -> None:
        rate.spend(self.address)
        self._spent.append(rate)

    def count_new_results(self) -> None:
        self.parts.meters.check_results(self.service.store.results.count())

    def count_guess(self, wrong: bool) -> None:
        self.parts.meters.codes.spend(self.address, wrong)

    def count_work(self, times: float = 1) -> None:
        self.parts.meters.advice.spend(self.address, times)


def _timed(work: Callable[..., T], *arguments: object) -> tuple[T | BadInput, float]:
    """Give the work's result or its refusal, and the processor time that it took in the worker."""
    start = time.thread_time()
    try:
        return work(*arguments), time.thread_time() - start
    except BadInput as error:
        return error, time.thread_time() - start


def caller_of(request: Request) -> WebCaller:
    parts, headers = request.app.state.parts, request.headers
    scheme, _, bearer = headers.get("authorization", "").partition(" ")
    # The page has a header of its own, since a proxy may need Authorization for a password.
    token = headers.get("cubebag-token") or (bearer.strip() if scheme.lower() == "bearer" else None)
    return WebCaller(parts.service, token, request, parts)


async def _caller(
    request: Request, _: Annotated[object, Depends(HTTPBearer(auto_error=False))]
) -> WebCaller:
    """Give the caller. The unused argument puts the bearer token into the API's description."""
    return caller_of(request)


Call = Annotated[WebCaller, Depends(_caller)]
