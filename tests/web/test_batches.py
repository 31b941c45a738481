"""Moves that arrive together share a commit, and nobody hears of one before it is stored."""

import asyncio
import json
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest

from cubebag.service.tables import watching
from cubebag.service.tables.snapshot import snapshot
from cubebag.web.addresses import Addresses
from cubebag.web.batches import MoveBatches
from cubebag.web.context import Parts
from cubebag.web.limits import Limits, Meters
from cubebag.web.live import Connection
from tests.service.devices import a_world


class Room:
    """Three tables, each with a socket. `events` has the commits and the messages, in order."""

    def __init__(self, world, path):
        self.world, self.device = world, world.device(world.server(path))
        self.tables = [self.device.table("Ann", "Bo") for _ in range(3)]
        self.db, self.events = self.device.service.store._db, []
        self._parts = Parts(self.device.service, Addresses(8216), Meters(Limits()))
        self._batches = MoveBatches(self.device.service)
        self.wires = self.device.do(lambda: [self._connect(table) for table in self.tables])
        self.events.clear()
        self.db.set_trace_callback(lambda query: query == "COMMIT" and self.events.append(query))

    def _connect(self, table):
        wire = SimpleNamespace(stalled=None, post=lambda text: self.events.append(json.loads(text)))
        watching.admit(table, Connection(self._parts, self._batches, table, wire, ""))
        wire.hear(json.dumps({"token": self.device.caller.token}))
        return wire

    def move_at_once(self, *moves, then=None):
        async def arrive():
            for wire, table, move in zip(self.wires, self.tables, moves, strict=True):
                wire.hear(json.dumps({"move": move or table.game.legal_moves()[0], "revision": 0}))
            if then:
                self.wires[0].hear(json.dumps(then))
            await asyncio.sleep(0)

        self.world.run(arrive())


@pytest.fixture
def room(tmp_path):
    with a_world() as world, closing((room := Room(world, tmp_path / "tables.sqlite3")).db):
        yield room


def test_one_commit_comes_before_every_answer_and_a_bad_move_spoils_no_other(room):
    room.move_at_once(None, "nonsense", None, then={"ping": True})
    commit, first, refused, third, pong = room.events
    assert (commit, first["revision"], third["revision"], pong) == ("COMMIT", 1, 1, {"pong": True})
    assert refused["refused"]["code"] == "illegal_move"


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
