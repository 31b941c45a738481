"""The WebSocket that keeps a page up to date."""

import asyncio
import json
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from cubebag.tables.audience import Watcher
from cubebag.tables.refusals import Missing, Refusal
from cubebag.tables.table import Table
from cubebag.tables.tokens import holder_of
from cubebag.web.context import parts_of
from cubebag.web.errors import STATUSES
from cubebag.web.guard import address_of
from cubebag.web.limits import Rate

router = APIRouter()

MESSAGES_A_MINUTE = 600
TOKENS_A_MINUTE = 5  # each one is news for everyone watching
STALLED_SECONDS = 20


@router.websocket("/tables/{id}/live")
async def live(id: str, socket: WebSocket) -> None:
    """A refusal closes the socket with 4000 plus the HTTP status that it would have had."""
    parts, address = parts_of(socket), address_of(socket.scope)
    with suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            parts.meters.requests.spend(address)
            parts.meters.connect(address)
            try:
                await _watch(socket, parts.hall.find(id))
            finally:
                parts.meters.disconnect(address)
        except Refusal as refusal:
            await socket.close(4000 + STATUSES[type(refusal)], str(refusal)[:120])


async def _watch(socket: WebSocket, table: Table) -> None:
    watcher = table.audience.admit()
    # Waiting on the outbox alone would miss a disconnection, and hang the server's shutdown.
    tasks = [
        asyncio.create_task(_send(socket, watcher)),
        asyncio.create_task(_listen(socket, table, watcher)),
    ]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        await asyncio.gather(*done)
    finally:
        table.audience.release(watcher)
        for task in tasks:
            task.cancel()


async def _send(socket: WebSocket, watcher: Watcher) -> None:
    while (message := await watcher.next()) is not None:
        try:
            async with asyncio.timeout(STALLED_SECONDS):
                await socket.send_text(message)
        except (TimeoutError, RuntimeError):  # the second: the server is closing this socket
            return
    raise Missing("no_such_table", "The host deleted this table.")


async def _listen(socket: WebSocket, table: Table, watcher: Watcher) -> None:
    rate = Rate("messages", MESSAGES_A_MINUTE, "a minute", 60)
    tokens = Rate("tokens", TOKENS_A_MINUTE, "a minute", 60)
    while (frame := await socket.receive())["type"] == "websocket.receive":
        rate.spend("")
        try:
            message = json.loads(frame.get("text") or "")
        except (ValueError, RecursionError):
            continue
        match message:
            case {"token": str(token)}:
                tokens.spend("")
                table.audience.identify(watcher, holder_of(token))
        match message:
            case {"ping": True}:
                watcher.post('{"pong":true}')
