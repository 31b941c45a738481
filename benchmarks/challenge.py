"""A challenge's load beside ordinary tables', on loopback: `python -m benchmarks.challenge`.

Both sides move once a second, turn and turn about. Each entrant has a socket, and looks at the
leaderboard as often as the page does. Processor time is the server's and its workers'. Golf's
mistakes are counted once an entrant finishes, so that work is timed apart and added on.
"""

import asyncio
import random
import tempfile
import time
from pathlib import Path

import aiohttp
import msgspec
import psutil
import uvloop

from benchmarks.load import Table, keep_playing, post
from benchmarks.move_cost import session
from cubebag.web.ports import allow_open_files
from tests.server import Server

ENTRANTS = 200
LOOK_SECONDS = 4
"""As in `challenge/feed.js`. The projector looks every second."""
ROUNDS = 3
SECONDS = 12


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
            self.now = msgspec.json.decode(text)

    async def finish(self) -> None:
        while not self.now["view"]["over"]:
            await self.move()

    async def look(self, token: str | None = None) -> bytes:
        headers = {"Cubebag-Token": token} if token else self.headers
        async with self.http.get(self.path, headers=headers) as answer:
            return await answer.read()


def spent(pid: int) -> float:
    server = psutil.Process(pid)
    return sum(sum(one.cpu_times()[:2]) for one in (server, *server.children(recursive=True)))


async def measure(pid: int, loads: list[tuple]) -> float:
    """Milliseconds a move."""
    before, end = spent(pid), time.perf_counter() + SECONDS
    await asyncio.gather(*(keep_playing(act, end, every) for act, every in loads))
    return 1000 * (spent(pid) - before) / (SECONDS * ENTRANTS)


async def measure_counting(pid: int, entrants: list[Entrant], organiser: str) -> float:
    """Milliseconds a move, to count the mistakes of whole games."""
    await asyncio.gather(*(entrant.finish() for entrant in entrants))  # An idle socket is dropped.
    before = spent(pid)
    while True:
        rows = msgspec.json.decode(await entrants[0].look(organiser))["entries"]
        if all(row["lost"] is not None for row in rows):
            return 1000 * (spent(pid) - before) / sum(row["moves"] for row in rows)
        await asyncio.sleep(0.5)


async def compare(game: str, folder: Path) -> None:
    with Server(folder, "--no-limits") as server:
        async with session(server.url) as http:
            usual = theirs = counting = 0.0
            for turn in range(ROUNDS):
                tables = [Table(http, game, []) for _ in range(ENTRANTS)]
                for table in tables:
                    await table.begin(random.randrange(10))
                    await table.connect()
                usual += await measure(server.process.pid, [(table.move, 1) for table in tables])
                await asyncio.gather(*(table.close() for table in tables))

                made = await post(http, "/api/challenges", {"game": game})
                entrants = [Entrant(http, made["id"]) for _ in range(ENTRANTS)]
                for number, entrant in enumerate(entrants):
                    await entrant.begin(f"Child {number}", random.randrange(10))
                loads = [(one.move, 1) for one in entrants]
                loads += [(one.look, LOOK_SECONDS) for one in entrants] + [(entrants[0].look, 1)]
                theirs += await measure(server.process.pid, loads)
                if game == "golf" and turn == ROUNDS - 1:
                    counting = ROUNDS * await measure_counting(
                        server.process.pid, entrants, made["token"]
                    )
                await asyncio.gather(*(one.socket.close() for one in entrants))
    print(f"{game}: {theirs / ROUNDS:.2f} ms a move against {usual / ROUNDS:.2f}")
    print(f"  {theirs / usual:.2f} times; {(theirs + counting) / usual:.2f} with mistakes counted")


if __name__ == "__main__":
    allow_open_files(8192)
    for name in ("box", "golf"):
        with tempfile.TemporaryDirectory() as folder:
            uvloop.run(asyncio.wait_for(compare(name, Path(folder)), 600))
