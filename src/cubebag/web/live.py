"""The WebSocket that keeps a client up to date, and takes its moves."""

import asyncio
import json
from collections import deque
from collections.abc import Mapping
from contextlib import suppress

import orjson
from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from cubebag.core.errors import BadInput
from cubebag.service import watching
from cubebag.service.playing import make_move
from cubebag.service.service import Caller
from cubebag.tables.refusals import Missing, Refusal
from cubebag.tables.table import Table
from cubebag.tables.tokens import holder_of
from cubebag.web.context import Parts
from cubebag.web.errors import STATUSES, problem_of
from cubebag.web.guard import address_of
from cubebag.web.limits import Rate

router = APIRouter()

MESSAGES_A_MINUTE = 600
TOKENS_A_MINUTE = 5  # each one is news for everyone watching
STALLED_SECONDS = 20
BACKLOG = 32


class Outbox:
    """One connection's watcher. Posting never waits, so a stalled reader holds nobody up."""

    _latest: tuple[object, str] = (None, "")
    """A message goes to each watcher in turn, and is serialised for the first."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._texts: deque[str | None] = deque()
        self._posted = asyncio.Event()

    def __call__(self, message: Mapping[str, object] | None) -> None:
        if message and len(self._texts) >= BACKLOG:
            self._texts.clear()  # messages are snapshots, so the present one stands for the rest
            watching.admit(self._table, self)
            if "refused" not in message:
                return
        if message and message is not Outbox._latest[0]:
            Outbox._latest = message, orjson.dumps(message).decode()
        self._texts.append(Outbox._latest[1] if message else None)
        self._posted.set()

    async def next(self) -> str | None:
        while not self._texts:
            self._posted.clear()
            await self._posted.wait()
        return self._texts.popleft()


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
                await _watch(socket, parts, parts.service.find(id))
            finally:
                parts.meters.disconnect(address)
        except Refusal as refusal:
            await socket.close(4000 + STATUSES[type(refusal)], str(refusal)[:120])


async def _watch(socket: WebSocket, parts: Parts, table: Table) -> None:
    watching.admit(table, outbox := Outbox(table))
    # Waiting on the outbox alone would miss a disconnection, and hang the server's shutdown.
    tasks = [
        asyncio.create_task(_send(socket, outbox)),
        asyncio.create_task(_listen(socket, parts, table, outbox)),
    ]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        await asyncio.gather(*done)
    finally:
        watching.release(table, outbox)
        for task in tasks:
            task.cancel()


async def _send(socket: WebSocket, outbox: Outbox) -> None:
    while (message := await outbox.next()) is not None:
        try:
            async with asyncio.timeout(STALLED_SECONDS):
                await socket.send_text(message)
        except (TimeoutError, RuntimeError):  # the second: the server is closing this socket
            return
    raise Missing("no_such_table", "The host deleted this table.")


async def _listen(socket: WebSocket, parts: Parts, table: Table, outbox: Outbox) -> None:
    rate = Rate("messages", MESSAGES_A_MINUTE, "a minute", 60)
    tokens = Rate("tokens", TOKENS_A_MINUTE, "a minute", 60)
    caller, address = Caller(parts.service, None), address_of(socket.scope)
    while (frame := await socket.receive())["type"] == "websocket.receive":
        try:
            message = json.loads(frame.get("text") or "")
        except (ValueError, RecursionError):
            message = None
        message = message if isinstance(message, dict) else {}
        if isinstance(token := message.get("token"), str):
            tokens.spend("")
            caller = Caller(parts.service, token)
            watching.identify(table, outbox, holder_of(token))
        if "move" in message:
            try:
                parts.meters.requests.spend(address)  # as it would over HTTP
                _move(caller, table, message["move"], message.get("revision"))
                continue
            except (BadInput, Refusal) as error:
                outbox({"refused": problem_of(error)[1]})
        rate.spend("")
        if message.get("ping") is True:
            outbox({"pong": True})


def _move(caller: Caller, table: Table, move: object, revision: object) -> None:
    if not isinstance(move, str) or type(revision) is not int:
        raise BadInput("A move needs “move” as text, and “revision” as a whole number.")
    make_move(caller, caller.service.find(table.id), move, revision)
