"""A challenge's load beside ordinary tables', on loopback: `python -m benchmarks.challenge`.

Both sides move once a second, turn and turn about. Each entrant has a socket, and looks at the
leaderboard as often as the page does. Processor time is the server's and its workers'.
"""

import asyncio
import random
import tempfile
import time
from pathlib import Path

import aiohttp
import orjson
import psutil
import uvloop

from benchmarks.load import Table, keep_playing, post
from benchmarks.move_cost import session
from cubebag.web.ports import allow_open_files
from tests.server import Server

ENTRANTS = 200
LOOK_SECONDS = 2
ROUNDS = 3
SECONDS = 14


class Entrant:
    def __init__(self, http: aiohttp.ClientSession, challenge: str) -> None:
        self.http, self.path = http, f"/api/challenges/{challenge}"

    async def begin(self, name: str, moves: int) -> None:
        made = await post(self.http, f"{self.path}/join", {"name": name})
        self.headers = {"Cubebag-Token": made["token"]}
        self.socket = await self.http.ws_connect(f"/api/tables/{made['id']}/live")
        self.now = await self.socket.receive_json()
        await self.socket.send_json({"token": made["token"]})
        for _ in range(moves):
            await self.move()

    async def move(self) -> None:
        if not self.now["view"]["over"]:
            revision, move = self.now["revision"], random.choice(self.now["view"]["legal"])
            await self.socket.send_json({"move": move, "revision": revision})
            while (
                f'"revision":{revision + 1},' not in (text := await self.socket.receive_str())[:100]
            ):
                pass
            self.now = orjson.loads(text)

    async def look(self) -> None:
        async with self.http.get(self.path, headers=self.headers) as answer:
            await answer.read()


def spent(pid: int) -> tuple[float, float]:
    """By the server, and by its workers."""
    server = psutil.Process(pid)
    workers = sum(sum(child.cpu_times()[:2]) for child in server.children(recursive=True))
    return sum(server.cpu_times()[:2]), workers


async def measure(pid: int, loads: list[tuple]) -> list[float]:
    before, end = spent(pid), time.perf_counter() + SECONDS
    await asyncio.gather(*(keep_playing(act, end, every) for act, every in loads))
    return [after - earlier for after, earlier in zip(spent(pid), before, strict=True)]


async def compare(game: str, folder: Path) -> None:
    with Server(folder, "--no-limits") as server:
        async with session(server.url) as http:
            totals = [[0.0, 0.0], [0.0, 0.0]]
            for _ in range(ROUNDS):
                tables = [Table(http, game, []) for _ in range(ENTRANTS)]
                for table in tables:
                    await table.begin(random.randrange(10))
                    await table.connect()
                usual = await measure(server.process.pid, [(table.move, 1) for table in tables])
                await asyncio.gather(*(table.close() for table in tables))

                challenge = (await post(http, "/api/challenges", {"game": game}))["id"]
                entrants = [Entrant(http, challenge) for _ in range(ENTRANTS)]
                for number, entrant in enumerate(entrants):
                    await entrant.begin(f"Child {number}", random.randrange(10))
                loads = [(one.move, 1) for one in entrants]
                loads += [(one.look, LOOK_SECONDS) for one in entrants]
                theirs = await measure(server.process.pid, loads)
                await asyncio.gather(*(one.socket.close() for one in entrants))
                for total, found in zip(totals, (usual, theirs), strict=True):
                    total[:] = map(sum, zip(total, found, strict=True))
    usual, theirs = (1000 * sum(total) / (ROUNDS * SECONDS) for total in totals)
    print(f"{game}: {theirs:.0f} ms a second against {usual:.0f}, {theirs / usual:.2f} times")


if __name__ == "__main__":
    allow_open_files(8192)
    for name in ("box", "golf"):
        with tempfile.TemporaryDirectory() as folder:
            uvloop.run(asyncio.wait_for(compare(name, Path(folder)), 600))
