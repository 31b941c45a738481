"""How long a hint and a bot's move wait while 30 estimates are wanted, on loopback.

Run as `python -m benchmarks.hints`. The server has its default limits, and everything comes from
one address. Each half has a new server, so its first hint has to start a worker.
"""

import asyncio
import statistics
import tempfile
import time

import aiohttp

from benchmarks.invented import TWELVE
from benchmarks.load import post
from tests.server import Server

ESTIMATES = 30
ROUNDS = 6
PLAN = {"game": "box", "players": 2, "rules": {"invented": TWELVE["box"]}}


async def one_round(http: aiohttp.ClientSession, game: str) -> tuple[float, float]:
    """The seconds for a hint, and then for an `expert`'s reply to the move that it advises."""
    body = {"game": game, "players": [{"name": "Ann"}, {"bot": "expert"}], "pace": 0}
    table = await post(http, "/api/tables", body)
    path, token = f"/api/tables/{table['id']}", table["token"]
    async with http.ws_connect(f"{path}/live") as socket:

        async def until(wanted):
            while not ((now := await socket.receive_json()).get("view") and wanted(now["view"])):
                pass
            return now

        now, hints = await until(lambda view: view["turn"] == 0), []
        while now["view"]["turn"] == 0:  # In Golf, a person plays out a whole hole first.
            start, ply = time.perf_counter(), now["view"]["ply"]
            hint = await post(http, f"{path}/hint", {}, token)
            hints.append(time.perf_counter() - start)
            move = {"move": hint["moves"][0]["move"], "revision": hint["revision"]}
            start, now = time.perf_counter(), await post(http, f"{path}/moves", move, token)
        await until(lambda view: view["ply"] > ply + 1)
        return max(hints), time.perf_counter() - start


async def waits(estimates: int) -> str:
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        async with aiohttp.ClientSession(server.url, raise_for_status=True) as http:
            load = [asyncio.create_task(post(http, "/api/plans", PLAN)) for _ in range(estimates)]
            await asyncio.sleep(1)
            rounds = [await one_round(http, game) for game in ("box", "golf") * ROUNDS]
            left = sum(task.cancel() for task in load)
    hints, bots = (
        f"median {statistics.median(times):.2f} s, longest {max(times):.2f} s"
        for times in zip(*rounds, strict=True)
    )
    return f"a hint: {hints}; an expert's move: {bots}; {left} estimates were still waiting"


async def main() -> None:
    async with asyncio.timeout(600):
        for estimates in (0, ESTIMATES):
            print(f"Under {estimates} estimates, {await waits(estimates)}", flush=True)


if __name__ == "__main__":
    asyncio.run(main())
