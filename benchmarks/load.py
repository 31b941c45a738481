"""A lean load generator: tables of two people, each with a socket."""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable
from typing import Any

import aiohttp
import msgspec


class Table:
    """Two people playing random moves. Each move is timed from sending to the rival's seeing it."""

    def __init__(self, http: aiohttp.ClientSession, game: str, delays: list[float]) -> None:
        self.http, self.game, self.delays = http, game, delays
        self.sockets: list[aiohttp.ClientWebSocketResponse] = []
        self.now: dict[str, Any] = {}
        self.played: dict[str, int] = {}
        """By table, the moves that the server acknowledged."""

    async def begin(self, moves: int = 0) -> None:
        """Start a game and make some untimed moves, with no socket open yet."""
        await self.close()
        players = [{"name": "Host"}, {"open": True}]
        host = await post(self.http, "/api/tables", {"game": self.game, "players": players})
        self.id = host["id"]
        guest = await post(self.http, f"/api/tables/{self.id}/join", {"name": "Guest"})
        self.tokens = [host["token"], guest["token"]]
        self.played[self.id] = 0
        async with self.http.get(f"/api/tables/{self.id}") as answer:
            self.now = await answer.json()
        while self.played[self.id] < moves and not self.now["view"]["over"]:
            await self._send_move()

    async def connect(self) -> None:
        for token in self.tokens:
            socket = await self.http.ws_connect(f"/api/tables/{self.id}/live")
            await socket.send_json({"token": token})
            self.sockets.append(socket)

    async def move(self) -> None:
        if self.now["view"]["over"]:
            await self.begin()
            await self.connect()
        seat, revision = self.now["view"]["turn"], self.now["revision"]
        start = time.perf_counter()
        move = {"move": random.choice(self.now["view"]["legal"]), "revision": revision}
        await self.sockets[seat].send_json(move)
        await self._hear(1 - seat, revision + 1)
        self.delays.append(time.perf_counter() - start)
        self.now = msgspec.json.decode(await self._hear(seat, revision + 1))
        self.played[self.id] += 1

    async def _send_move(self) -> None:
        view = self.now["view"]
        body = {"move": random.choice(view["legal"]), "revision": self.now["revision"]}
        token = self.tokens[view["turn"]]
        self.now = await post(self.http, f"/api/tables/{self.id}/moves", body, token)
        self.played[self.id] += 1

    async def move_and_ping(self) -> None:
        await self.move()
        for socket in self.sockets:  # as an idle page does
            await socket.send_str('{"ping":true}')

    async def close(self) -> None:
        while self.sockets:
            await self.sockets.pop().close()

    async def _hear(self, seat: int, revision: int) -> str:
        wanted = f'"revision":{revision},"view"'
        while wanted not in (text := await self.sockets[seat].receive_str(timeout=30))[:100]:
            pass
        return text


async def keep_playing(move: Callable[[], Awaitable[None]], until: float, interval: float) -> int:
    """Moves are due on a fixed beat, so a slow server cannot slow the load. Gives how many."""
    due, moves = time.perf_counter() + random.uniform(0, interval), 0
    while max(due, time.perf_counter()) < until:
        await asyncio.sleep(due - time.perf_counter())
        await move()
        due, moves = due + interval, moves + 1
    return moves


async def post(http: aiohttp.ClientSession, path: str, body: object, token: str = "") -> Any:
    headers = {"Content-Type": "application/json", "Authorization": f"Bearer {token}"}
    async with http.post(path, data=msgspec.json.encode(body), headers=headers) as answer:
        return msgspec.json.decode(await answer.read())


async def bot_game(http: aiohttp.ClientSession, game: str, level: str, **more: object) -> None:
    """Have two bots play one game flat out, and watch it to its end."""
    body = {"game": game, "players": [{"bot": level}] * 2, "pace": 0, **more}
    table = await post(http, "/api/tables", body)
    async with http.ws_connect(f"/api/tables/{table['id']}/live") as socket:
        while '"over":true' not in (await socket.receive_str(timeout=120))[:150]:
            pass
