"""A move's processor time, beside boardgame.io's: `python -m benchmarks.move_cost [GAME]`.

Both get the same load on loopback, turn and turn about: tables of two people, each with a socket,
at a move a second. boardgame.io holds one of our snapshots as its state, in memory, and its move
does next to nothing. Needs Node, and installs boardgame.io from npm in a temporary folder.
"""

import asyncio
import random
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import aiohttp
import msgspec
import psutil
import uvloop

from benchmarks.load import Table, keep_playing
from benchmarks.server import check_on_disk
from cubebag.web.ports import allow_open_files
from tests.server import Server

TABLES = 200
ROUNDS = 3
SECONDS = 8
PEER = "boardgame.io@0.50.2"


class PeerTable:
    """Speaks just enough Socket.IO."""

    def __init__(self, http: aiohttp.ClientSession, name: str) -> None:
        self.http, self.name, self.moves, self.heard = http, name, 0, 0
        self.sockets: list[aiohttp.ClientWebSocketResponse] = []

    async def connect(self) -> None:
        for player in "01":
            peer = await self.http.ws_connect("/socket.io/?EIO=4&transport=websocket")
            await self._hear(peer, "0")
            await peer.send_str("40/peer,")
            await self._hear(peer, "40/peer")
            await self._say(peer, "sync", self.name, player, None, 2)
            await self._hear(peer, '42/peer,["sync"')
            self.sockets.append(peer)

    async def move(self) -> None:
        player = str(self.moves % 2)
        action = {"type": "MAKE_MOVE", "payload": {"type": "play", "args": [], "playerID": player}}
        await self._say(self.sockets[int(player)], "update", action, self.moves, self.name, player)
        for peer in self.sockets:
            self.heard = len(await self._hear(peer, '42/peer,["update"'))
        self.moves += 1

    async def close(self) -> None:
        while self.sockets:
            await self.sockets.pop().close()

    async def _say(self, peer: aiohttp.ClientWebSocketResponse, *event: object) -> None:
        await peer.send_str(f"42/peer,{msgspec.json.encode(event).decode()}")

    async def _hear(self, peer: aiohttp.ClientWebSocketResponse, start: str) -> str:
        while not (text := await peer.receive_str(timeout=30)).startswith(start):
            if text == "2":
                await peer.send_str("3")
        return text


@contextmanager
def peer_server(folder: Path, state: dict[str, Any]) -> Iterator[tuple[str, int]]:
    (folder / "state.json").write_bytes(msgspec.json.encode(state))
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    script = Path(__file__).with_name("boardgame-io.js")
    command = [
        "env",
        "NODE_ENV=production",
        "node",
        script,
        folder,
        str(port),
        folder / "state.json",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as node:
        try:
            assert node.stdout and node.stdout.readline()
            yield f"http://127.0.0.1:{port}", node.pid
        finally:
            node.kill()


async def measure(pid: int, tables: Sequence[Table | PeerTable]) -> tuple[float, int]:
    """Processor seconds and moves. The first two seconds warm the server up."""
    for table in tables:
        await table.connect()
    for seconds in (2, SECONDS):
        before, end = sum(psutil.Process(pid).cpu_times()[:2]), time.perf_counter() + seconds
        moves = await asyncio.gather(*(keep_playing(table.move, end, 1) for table in tables))
        spent = sum(psutil.Process(pid).cpu_times()[:2]) - before
    await asyncio.gather(*(table.close() for table in tables))
    return spent, sum(moves)


def session(url: str) -> aiohttp.ClientSession:
    return aiohttp.ClientSession(
        url, connector=aiohttp.TCPConnector(limit=0), raise_for_status=True
    )


async def compare(game: str, folder: Path) -> None:
    with Server(folder / game, "--no-limits") as server:
        async with session(server.url) as http:
            tables = [Table(http, game, []) for _ in range(TABLES)]
            for table in tables:
                await table.begin(random.randrange(10, 70))
            by_size = sorted(
                (table.now for table in tables), key=lambda now: len(msgspec.json.encode(now))
            )
            with peer_server(folder, state := by_size[TABLES // 2]) as (url, pid):
                async with session(url) as peer_http:
                    peers = [PeerTable(peer_http, f"table-{n}") for n in range(TABLES)]
                    sides = (server.process.pid, tables), (pid, peers)
                    rounds = [[await measure(*side) for side in sides] for _ in range(ROUNDS)]
            check_on_disk(server, tables)
    ours, theirs = (
        1000 * sum(spent for spent, _ in side) / sum(moves for _, moves in side)
        for side in zip(*rounds, strict=True)
    )
    size = len(msgspec.json.encode(state)) / 1000
    print(f"{game}, {size:.1f} kB: {ours:.2f} ms against {theirs:.2f}, {ours / theirs:.2f} times")
    ratios = [
        (our_time / our_moves) / (their_time / their_moves)
        for (our_time, our_moves), (their_time, their_moves) in rounds
    ]
    print("  by round:", *(f"{ratio:.2f}" for ratio in ratios), flush=True)


if __name__ == "__main__":
    allow_open_files(8192)
    with tempfile.TemporaryDirectory() as name:
        subprocess.run(["npm", "install", "--silent", "--prefix", name, PEER], check=True)
        for game in sys.argv[1:] or ("box", "golf"):
            uvloop.run(asyncio.wait_for(compare(game, Path(name)), 600))
