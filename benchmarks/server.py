"""The server under load, on loopback. Run as `python -m benchmarks.server [PART]...`."""

import asyncio
import gc
import random
import sqlite3
import statistics
import sys
import tempfile
import time
from contextlib import closing

import aiohttp
import psutil
import uvloop

from benchmarks.load import Table, bot_game, keep_playing
from cubebag.web.ports import allow_open_files
from tests.server import Server

GAMES = ("box", "golf")


def megabytes(server: Server) -> float:
    process = psutil.Process(server.process.pid)
    return sum(one.memory_info().rss for one in (process, *process.children())) / 1e6


async def people(server: Server, http: aiohttp.ClientSession, count: int, interval: float) -> str:
    seconds = 30 if interval else 15
    delays: list[float] = []
    tables = [Table(http, GAMES[number % 2], delays) for number in range(count)]
    for table in tables:
        await table.begin(random.randrange(60))  # so that the games are at different stages
    for table in tables:  # last, since the server drops a socket that nobody reads
        await table.connect()
    moves = [table.move_and_ping if interval else table.move for table in tables]
    start = time.perf_counter()
    await asyncio.gather(*(keep_playing(move, start + seconds, interval) for move in moves))
    rate, memory = len(delays) / (time.perf_counter() - start), megabytes(server)
    await asyncio.gather(*(table.close() for table in tables))
    check_on_disk(server, tables)
    centiles = statistics.quantiles(delays, n=100)
    return (
        f"{rate:,.0f} moves a second, every one on disk; median {centiles[49] * 1000:.1f} ms, "
        f"p99 {centiles[98] * 1000:.1f} ms; {memory:.0f} MB"
    )


def check_on_disk(server: Server, tables: list[Table]) -> None:
    chance = "entry LIKE 'deal %' OR entry LIKE 'marker %' OR entry LIKE 'hole %'"
    query = f"SELECT count(*) FROM entries WHERE id = ? AND NOT ({chance})"
    with closing(sqlite3.connect(server.folder / "tables.sqlite3")) as db:
        for table in tables:
            for table_id, moves in table.played.items():
                assert db.execute(query, [table_id]).fetchone() == (moves,)


async def steady(server: Server, http: aiohttp.ClientSession) -> str:
    return f"500 tables at a move a second: {await people(server, http, 500, 1)}"


async def flat_out(server: Server, http: aiohttp.ClientSession) -> str:
    return f"32 tables flat out: {await people(server, http, 32, 0)}"


async def experts(server: Server, http: aiohttp.ClientSession) -> str:
    async def play_on(game: str) -> None:
        for _ in range(1000):
            await bot_game(http, game, "expert")

    bots = [asyncio.create_task(play_on(GAMES[number % 2])) for number in range(10)]
    result = await people(server, http, 100, 1)
    assert not any(task.done() for task in bots)
    for task in bots:
        task.cancel()
    return f"100 tables beside ten expert games: {result}"


async def memory(server: Server, http: aiohttp.ClientSession) -> str:
    async def play(games: int) -> None:
        for number in range(games):
            await bot_game(http, GAMES[number % 2], "casual")

    sizes = []
    for _ in range(5):
        await asyncio.gather(*(play(200) for _ in range(10)))
        sizes.append(f"{megabytes(server):.0f}")
    return f"MB after each 2,000 of 10,000 finished games: {', '.join(sizes)}"


async def main() -> None:
    parts = {part.__name__: part for part in (steady, flat_out, experts, memory)}
    allow_open_files(8192)
    gc.disable()  # the generator's own pauses would be counted against the server
    for name in sys.argv[1:] or parts:
        with tempfile.TemporaryDirectory() as folder, Server(folder, "--no-limits") as server:
            connector = aiohttp.TCPConnector(limit=0)
            async with (
                asyncio.timeout(3600),
                aiohttp.ClientSession(
                    server.url, connector=connector, raise_for_status=True
                ) as http,
            ):
                print(await parts[name](server, http), flush=True)
        gc.collect()


if __name__ == "__main__":
    uvloop.run(main())
