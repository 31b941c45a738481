"""A WebSocket keeps a client up to date, and takes its moves."""

import asyncio
import json
from collections import deque
from collections.abc import Mapping
from contextlib import suppress

import msgspec
from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from cubebag.core.errors import BadInput
from cubebag.service.caller import Caller
from cubebag.service.dispatcher import BY_ADDRESS
from cubebag.service.refusals import Missing, Refusal
from cubebag.service.tables import audience
from cubebag.service.tables.table import Table
from cubebag.service.tokens import hash_of
from cubebag.web.batches import MoveBatches
from cubebag.web.context import ServerParts
from cubebag.web.errors import STATUSES, problem_of
from cubebag.web.guard import address_of
from cubebag.web.limits import Rate

router = APIRouter()

MESSAGES_A_MINUTE = 600
TOKENS_A_MINUTE = 5  # Each token is news for everyone who is watching.
MOST_UNSENT = 50
MOVE = BY_ADDRESS["POST /tables/{id}/moves"]


class LatestJson:
    """A message goes to each watcher in turn, so it is encoded only for the first."""

    def __init__(self) -> None:
        self._message: object = None
        self._text = ""

    def __call__(self, message: Mapping[str, object]) -> str:
        if message is not self._message:
            self._message, self._text = message, msgspec.json.encode(message).decode()
        return self._text


json_of = LatestJson()


class Follower:
    """This is one socket at a table. Its messages queue here, so a slow reader holds nobody up."""

    def __init__(
        self, socket: WebSocket, parts: ServerParts, batches: MoveBatches, table: Table
    ) -> None:
        self._socket, self._parts, self._batches, self._table = socket, parts, batches, table
        self._address = address_of(socket.scope)
        self._caller = Caller(parts.service, None)
        self._messages = Rate("messages", MESSAGES_A_MINUTE, "a minute", 60)
        self._tokens = Rate("tokens", TOKENS_A_MINUTE, "a minute", 60)
        self._unsent: deque[str | None] = deque()
        self._has_unsent = asyncio.Event()

    def __call__(self, message: Mapping[str, object] | None) -> None:
        self._batches.once_stored(lambda: self._queue(message))

    def _queue(self, message: Mapping[str, object] | None) -> None:
        if message is not None and len(self._unsent) >= MOST_UNSENT:
            self._unsent.clear()
            audience.admit(self._table, self)  # A fresh snapshot stands for all that was missed.
        self._unsent.append(None if message is None else json_of(message))
        self._has_unsent.set()

    async def follow(self) -> None:
        """Go on until the client leaves, or raise the refusal that ends the connection."""
        audience.admit(self._table, self)
        tasks = [asyncio.create_task(self._read()), asyncio.create_task(self._write())]
        try:
            ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            await asyncio.gather(*ended)
        finally:
            for task in tasks:
                task.cancel()
            audience.release(self._table, self)

    async def _write(self) -> None:
        while True:
            await self._has_unsent.wait()
            self._has_unsent.clear()
            while self._unsent:
                if (message := self._unsent.popleft()) is None:
                    raise Missing("no_such_table", "The host deleted this table.")
                await self._socket.send_text(message)

    async def _read(self) -> None:
        while (event := await self._socket.receive())["type"] == "websocket.receive":
            try:
                message = json.loads(event.get("text") or event.get("bytes") or "")
            except (ValueError, RecursionError):
                message = None
            await self._answer(message if isinstance(message, dict) else {})

    async def _answer(self, message: Mapping[str, object]) -> None:
        if isinstance(token := message.get("token"), str):
            self._tokens.spend("")
            self._caller = Caller(self._parts.service, token)
            audience.identify(self._table, self, hash_of(token))
        if isinstance(looking := message.get("looking"), bool):
            audience.set_looking(self._table, self, looking)
        if "move" in message:
            try:
                # A move counts as a request, as it would over HTTP.
                self._parts.meters.requests.spend(self._address)
                request = {**message, "id": self._table.id}
                await self._batches.make(self._table, lambda: MOVE.act(self._caller, request))
                return
            except (BadInput, Refusal) as error:
                self({"refused": problem_of(error)[1]})
        self._messages.spend("")
        if message.get("ping") is True:
            self({"pong": True})


@router.websocket("/tables/{id}/live")
async def live(id: str, socket: WebSocket) -> None:
    """Follow a table.

    A refusal closes the socket with 4000 plus the HTTP status that it would have had.
    """
    parts, batches = socket.app.state.parts, socket.app.state.batches
    address = address_of(socket.scope)
    with suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            parts.meters.requests.spend(address)
            parts.meters.connect(address)
            try:
                await Follower(socket, parts, batches, parts.service.find(id)).follow()
            finally:
                parts.meters.disconnect(address)
        except Refusal as refusal:
            await socket.close(4000 + STATUSES[type(refusal)], str(refusal)[:120])
