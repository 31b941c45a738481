"""A lean load generator for benchmarks/server.py: tables of two people, each with a socket."""

import asyncio
import random
import time
from typing import Any

import aiohttp
import orjson


class Table:
    """Two people playing random moves. Each move is timed from sending to the rival's seeing it."""

    def __init__(self, http: aiohttp.ClientSession, game: str, delays: list[float]) -> None:
        self.http, self.game, self.delays = http, game, delays
        self.sockets: list[aiohttp.ClientWebSocketResponse] = []
        self.now: dict[str, Any] = {}
        self.played: dict[str, int] = {}
        """By table, the moves that the server acknowledged."""

    async def begin(self) -> None:
        await self.close()
        players = [{"name": "Host"}, {"open": True}]
        host = await post(self.http, "/api/tables", {"game": self.game, "players": players})
        self.id = host["id"]
        guest = await post(self.http, f"/api/tables/{self.id}/join", {"name": "Guest"})
        self.tokens = [host["token"], guest["token"]]
        for token in self.tokens:
            socket = await self.http.ws_connect(f"/api/tables/{self.id}/live", autoping=True)
            await socket.send_json({"token": token})
            self.now = orjson.loads(await socket.receive_str())
            self.sockets.append(socket)
        self.played[self.id] = 0

    async def move(self) -> None:
        if self.now["view"]["over"]:
            await self.begin()
        view, revision = self.now["view"], self.now["revision"]
        seat = view["turn"]
        body = {"move": random.choice(view["legal"]), "revision": revision}
        start = time.perf_counter()
        sending = asyncio.create_task(
            post(self.http, f"/api/tables/{self.id}/moves", body, self.tokens[seat])
        )
        await self._hear(1 - seat, revision + 1)
        self.delays.append(time.perf_counter() - start)
        await self._hear(seat, revision + 1)
        self.now = await sending
        self.played[self.id] += 1

    async def play(self, until: float, interval: float) -> None:
        """Moves are due on a fixed beat, so a slow server cannot slow the load."""
        due = time.perf_counter() + random.uniform(0, interval)
        while max(due, time.perf_counter()) < until:
            await asyncio.sleep(due - time.perf_counter())
            await self.move()
            if interval:
                for socket in self.sockets:  # as an idle page does
                    await socket.send_str('{"ping":true}')
            due += interval

    async def close(self) -> None:
        while self.sockets:
            await self.sockets.pop().close()

    async def _hear(self, seat: int, revision: int) -> None:
        wanted = f'"revision":{revision},"view"'
        while wanted not in (await self.sockets[seat].receive_str(timeout=30))[:100]:
            pass


async def post(http: aiohttp.ClientSession, path: str, body: object, token: str = "") -> Any:
    headers = {"Content-Type": "application/json", "Authorization": f"Bearer {token}"}
    async with http.post(path, data=orjson.dumps(body), headers=headers) as answer:
        return orjson.loads(await answer.read())


async def bot_game(http: aiohttp.ClientSession, game: str, level: str, **more: object) -> None:
    """Have two bots play one game flat out, and watch it to its end."""
    body = {"game": game, "players": [{"bot": level}] * 2, "pace": 0, **more}
    table = await post(http, "/api/tables", body)
    async with http.ws_connect(f"/api/tables/{table['id']}/live") as socket:
        while '"over":true' not in (await socket.receive_str(timeout=120))[:150]:
            pass
