"""Faults that are easier to arrange without a server in between."""

import asyncio
import os
import time
from concurrent.futures import BrokenExecutor
from random import Random

import pytest

from cubebag.catalogue import GAMES
from cubebag.game_types.bots import Level
from cubebag.service.caller import Caller
from cubebag.service.refusals import Failed
from cubebag.service.service import Service
from cubebag.service.store.store import Store
from cubebag.service.tables import audience, bots_turns, seat_changes, take_backs
from cubebag.service.tables.new_tables import create_table
from cubebag.service.tables.snapshot import snapshot
from cubebag.workers.pool import Pool

HOST, GUEST = (f"key.{letter * 32}" for letter in "hg")


@pytest.fixture
def service(tmp_path):
    workers = Pool(1)
    service = Service(Store(tmp_path / "tables.sqlite3"), workers.run)
    yield service
    workers.close()
    service.store.close()


def open_table(service, game="golf", bot=None, rules=None, players=None):
    players = players or [{"bot": bot} if bot else {"name": "Ann"}] * 2
    return service.find(create_table(Caller(service, HOST), game, players, rules, pace=0)["id"])


def refuse_writes(service, refuse=True):
    service.store._db.execute(f"PRAGMA query_only = {refuse}")


async def finished(table):
    async with asyncio.timeout(60):
        while not table.game.over:  # noqa: ASYNC110
            await asyncio.sleep(0.01)


@pytest.mark.parametrize("game", GAMES)
def test_a_failed_write_leaves_the_table_as_it_was(service, game):
    table = open_table(service, game)
    before, record = snapshot(table), table.game.record()
    move = table.game.legal_moves()[-1]
    refuse_writes(service)
    for change in (
        lambda: table.play(move),
        lambda: seat_changes.vacate_seat(Caller(service, HOST), table, 0),
    ):
        with pytest.raises(Failed, match="nothing has changed"):
            change()
        assert (snapshot(table), table.game.record()) == (before, record)
    refuse_writes(service, False)
    table.play(move)
    assert service.store.tables.load(table.id, Random()).game.record() == table.game.record()


def test_a_full_database_keeps_every_move_that_was_accepted(service):
    table = open_table(service, rules={"holes": 72})
    service.store._db.execute("PRAGMA max_page_count = 1")
    with pytest.raises(Failed, match="full"):
        while True:
            table.play(table.game.legal_moves()[-1])
    assert service.store.tables.load(table.id, Random()).game.record() == table.game.record()


def test_bots_carry_on_when_the_disk_has_room_again(service, monkeypatch):
    monkeypatch.setattr(bots_turns, "RETRY_SECONDS", 0.01)

    async def scenario():
        table = open_table(service, bot="casual")
        refuse_writes(service)
        await asyncio.sleep(0.05)
        assert table.revision == 0
        refuse_writes(service, False)
        await finished(table)

    asyncio.run(scenario())


def test_bots_wait_while_a_take_back_is_discussed(service):
    async def scenario():
        players = [{"name": "Ann"}, {"bot": "casual"}, {"open": True}]
        table = open_table(service, "box", players=players)
        seat_changes.join(Caller(service, GUEST), table, "Bo")
        while 0 not in table.game.movers:
            table.play(table.game.legal_moves()[0])
        take_backs.ask_take_back(Caller(service, HOST), table, table.revision)
        await asyncio.sleep(0.05)
        assert table.game.turn == 1
        take_backs.answer_take_back(Caller(service, GUEST), table, table.revision, agree=False)
        await asyncio.sleep(0.05)
        assert table.game.turn == 2

    asyncio.run(scenario())


def test_a_broken_bot_stops_no_table(service, monkeypatch, caplog):
    monkeypatch.setitem(GAMES["box"].bots, "easy", Level(lambda chance: 1 / 0, "Broken."))

    async def scenario():
        for table in [open_table(service, "box", bot) for bot in ("easy", "casual")]:
            await finished(table)

    asyncio.run(scenario())
    assert "ZeroDivisionError" in caplog.text


def test_thinking_goes_on_after_a_worker_dies(service):
    async def scenario():
        with pytest.raises(BrokenExecutor):
            await service.think(os._exit, 1)
        assert await service.think(os.getpid) != os.getpid()

    asyncio.run(scenario())


def test_idle_tables_leave_memory_and_stay_on_disk(service):
    idle, watched = open_table(service), open_table(service)
    audience.admit(watched, print)
    service.sweep(time.monotonic() + 3600)
    assert list(service.in_memory) == [watched.id]
    assert snapshot(service.find(idle.id)) == snapshot(idle)


@pytest.mark.parametrize("game", GAMES)
def test_watchers_are_told_just_what_a_fresh_look_would_show(service, game):
    table, heard, rng = open_table(service, game), [], Random(0)
    audience.admit(table, heard.append)
    while not table.game.over:
        table.play(rng.choice(table.game.legal_moves()))
        assert heard[-1] == snapshot(table)
        if table.game.ply == 30:
            seat_changes.vacate_seat(Caller(service, HOST), table, 1)
            seat_changes.join(Caller(service, GUEST), table, "Bo")
