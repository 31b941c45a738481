"""The WebSocket that keeps a client up to date, and takes its moves."""

import asyncio
import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import msgspec
from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from cubebag.core.errors import BadInput
from cubebag.service.arguments import check_arguments
from cubebag.service.caller import Caller
from cubebag.service.refusals import Missing, Refusal
from cubebag.service.tables import watching
from cubebag.service.tables.playing import make_move
from cubebag.service.tables.table import Table
from cubebag.service.tokens import hash_of
from cubebag.web.batches import MoveBatches
from cubebag.web.context import Parts
from cubebag.web.errors import STATUSES, problem_of
from cubebag.web.guard import address_of
from cubebag.web.limits import Rate
from cubebag.web.protocol import Wire

router = APIRouter()

MESSAGES_A_MINUTE = 600
TOKENS_A_MINUTE = 5  # each one is news for everyone watching


class Connection:
    """One socket's watcher. It never waits, so a stalled reader holds nobody up."""

    _latest: tuple[object, bytes] = (None, b"")
    """A message goes to each watcher in turn, and is serialised for the first."""

    def __init__(
        self, parts: Parts, batches: MoveBatches, table: Table, wire: Wire, address: str
    ) -> None:
        self._batches = batches
        self._parts, self._table, self._wire, self._address = parts, table, wire, address
        self._caller = Caller(parts.service, None)
        self._messages = Rate("messages", MESSAGES_A_MINUTE, "a minute", 60)
        self._tokens = Rate("tokens", TOKENS_A_MINUTE, "a minute", 60)
        self.refused: asyncio.Future[Refusal] = asyncio.Future()
        wire.hear = self._hear

    def __call__(self, message: Mapping[str, object] | None) -> None:
        if message is None:
            self.end(Missing("no_such_table", "The host deleted this table."))
        elif self._wire.stalled and "refused" not in message:
            self._wire.caught_up = self._catch_up
        else:
            if message is not Connection._latest[0]:
                Connection._latest = message, msgspec.json.encode(message)
            self._batches.send(self._wire.post, Connection._latest[1])

    def end(self, refusal: Refusal | None = None) -> None:
        self._wire.hear = self._wire.caught_up = None
        if refusal and not self.refused.done():
            self.refused.set_result(refusal)

    def _catch_up(self) -> None:
        """The present snapshot stands for all that was missed."""
        self._wire.caught_up = None
        watching.admit(self._table, self)

    def _hear(self, text: bytes) -> None:
        try:
            message = json.loads(text)
        except (ValueError, RecursionError):
            message = None
        message = message if isinstance(message, dict) else {}
        if "move" in message:
            self._batches.add(self._table.id, lambda: self._answer_or_end(message))
        else:
            self._batches.catch_up(self._table.id)
            self._answer_or_end(message)

    def _answer_or_end(self, message: Mapping[str, object]) -> None:
        if self.refused.done():
            return
        try:
            self._answer(message)
        except Refusal as refusal:
            self.end(refusal)

    def _answer(self, message: Mapping[str, object]) -> None:
        if isinstance(token := message.get("token"), str):
            self._tokens.spend("")
            self._caller = Caller(self._parts.service, token)
            watching.identify(self._table, self, hash_of(token))
        if "move" in message:
            try:
                self._move(message["move"], message.get("revision"))
                return
            except (BadInput, Refusal) as error:
                self({"refused": problem_of(error)[1]})
        self._messages.spend("")
        if message.get("ping") is True:
            self({"pong": True})

    def _move(self, move: object, revision: object) -> None:
        self._parts.meters.requests.spend(self._address)  # as it would over HTTP
        if not isinstance(move, str) or type(revision) is not int:
            raise BadInput("A move needs “move” as text, and “revision” as a whole number.")
        check_arguments(make_move, {"move": move, "revision": revision})
        make_move(self._caller, self._parts.service.find(self._table.id), move, revision)


@router.websocket("/tables/{id}/live")
async def live(id: str, socket: WebSocket) -> None:
    """A refusal closes the socket with 4000 plus the HTTP status that it would have had."""
    parts, address = socket.app.state.parts, address_of(socket.scope)
    with suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            parts.meters.requests.spend(address)
            parts.meters.connect(address)
            try:
                await _watch(socket, parts, parts.service.find(id), address)
            finally:
                parts.meters.disconnect(address)
        except Refusal as refusal:
            await socket.close(4000 + STATUSES[type(refusal)], str(refusal)[:120])


async def _watch(socket: WebSocket, parts: Parts, table: Table, address: str) -> None:
    connection = Connection(parts, socket.app.state.batches, table, socket.state.wire, address)
    gone = asyncio.create_task(socket.receive())  # the wire takes every message but the last
    try:
        watching.admit(table, connection)
        endings: list[asyncio.Future[Any]] = [gone, connection.refused]
        await asyncio.wait(endings, return_when=asyncio.FIRST_COMPLETED)
        if not gone.done():
            raise connection.refused.result()
    finally:
        gone.cancel()
        connection.end()
        watching.release(table, connection)
