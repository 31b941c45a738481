"""Moves that arrive together share a commit, and nobody hears of one before it is stored."""

import asyncio
import json
import sqlite3
from contextlib import closing

import pytest

from cubebag.service.tables.snapshot import snapshot
from cubebag.web.addresses import Addresses
from cubebag.web.batches import COMMIT_EVERY_SECONDS, FULL_BATCH, MoveBatches
from cubebag.web.context import ServerParts
from cubebag.web.limits import Limits, Meters
from cubebag.web.live import Follower
from tests.service.devices import a_world


class Socket:
    """A stand-in for a WebSocket, which adds whatever is sent on it to `events`."""

    def __init__(self, events):
        self.scope, self._events = {"client": ("127.0.0.1", 1)}, events
        self._arrived = asyncio.Queue()

    def hear(self, message):
        self._arrived.put_nowait({"type": "websocket.receive", "text": json.dumps(message)})

    def leave(self):
        self._arrived.put_nowait({"type": "websocket.disconnect"})

    async def receive(self):
        return await self._arrived.get()

    async def send_text(self, text):
        self._events.append(json.loads(text))


async def settle():
    """Let every socket be heard, and a batch gather."""
    for _ in range(3):
        await asyncio.sleep(COMMIT_EVERY_SECONDS)


class Room:
    """Three tables, each with a socket. `events` has the commits and the messages, in order."""

    def __init__(self, world, path):
        self.world, self.device = world, world.device(world.server(path))
        self.tables = [self.device.table("Ann", "Bo") for _ in range(3)]
        self.db, self.events = self.device.service.store._db, []
        self.db.set_trace_callback(lambda query: query == "COMMIT" and self.events.append(query))

    def move_at_once(self, *moves, then=None):
        self.world.run(self._move_at_once(moves, then))

    async def _move_at_once(self, moves, then):
        parts = ServerParts(self.device.service, Addresses(8216), Meters(Limits()))
        batches, sockets = MoveBatches(parts.service), [Socket(self.events) for _ in self.tables]
        following = asyncio.gather(
            *(
                Follower(socket, parts, batches, table).follow()
                for socket, table in zip(sockets, self.tables, strict=True)
            )
        )
        for socket in sockets:
            socket.hear({"token": self.device.caller.token})
        await settle()
        self.events.clear()
        for socket, table, move in zip(sockets, self.tables, moves, strict=True):
            socket.hear({"move": move or table.game.legal_moves()[0], "revision": 0})
        if then:
            sockets[0].hear(then)
        await settle()
        for socket in sockets:
            socket.leave()
        await following


@pytest.fixture
def room(tmp_path):
    with a_world() as world, closing((room := Room(world, tmp_path / "tables.sqlite3")).db):
        yield room


def test_one_commit_comes_before_every_answer_and_a_bad_move_spoils_no_other(room):
    room.move_at_once(None, "nonsense", None, then={"ping": True})
    commit, *answers = room.events
    assert commit == "COMMIT"
    (refused,) = [answer["refused"] for answer in answers if "refused" in answer]
    assert [answer["revision"] for answer in answers if "revision" in answer] == [1, 1]
    assert "revision" in answers[0]  # The first socket's ping does not overtake its move.
    assert {"pong": True} in answers
    assert refused["code"] == "illegal_move"


def test_if_the_shared_commit_fails_every_move_is_refused_and_undone(room):
    def refuse_commits(action, what, *_):
        return sqlite3.SQLITE_DENY if what == "COMMIT" else sqlite3.SQLITE_OK

    before = [snapshot(table) for table in room.tables]
    room.db.set_authorizer(refuse_commits)
    room.move_at_once(None, None, None)
    assert [event["refused"]["code"] for event in room.events] == ["write_failed"] * 3
    assert [snapshot(table) for table in room.tables] == before
    room.db.set_authorizer(None)
    room.move_at_once(None, None, None)
    assert [event["revision"] for event in room.events[-3:]] == [1, 1, 1]


def test_a_batch_waits_until_it_is_full(room, monkeypatch):
    monkeypatch.setattr("cubebag.web.batches.COMMIT_EVERY_SECONDS", 10**10)
    monkeypatch.setattr("cubebag.web.batches.QUICK_REPLY_SECONDS", 0)

    async def made_after_each_arrival():
        batches, made, counts = MoveBatches(room.device.service), [], []
        async with asyncio.timeout(30), asyncio.TaskGroup() as moves:
            for _ in range(FULL_BATCH):
                moves.create_task(batches.make(room.tables[0], lambda: made.append(True)))
                for _ in range(5):  # The loop gets a few turns in which to make the batch.
                    await asyncio.sleep(0)
                counts.append(len(made))
        return counts

    assert room.world.run(made_after_each_arrival()) == [0] * (FULL_BATCH - 1) + [FULL_BATCH]
