"""Faults that are easier to arrange without a server in between."""

import asyncio
import json
import os
import sqlite3
import time

import pytest

from cubebag.catalogue import GAMES
from cubebag.core.bots import Level
from cubebag.tables import bots_turns, seating, take_backs
from cubebag.tables.audience import BACKLOG
from cubebag.tables.hall import Hall
from cubebag.tables.opening import Wanted, from_setup
from cubebag.tables.refusals import Failed
from cubebag.tables.store import Store
from cubebag.tables.thinkers import Thinkers


@pytest.fixture
def hall(tmp_path):
    hall = Hall(Store(tmp_path / "tables.sqlite3"), Thinkers())
    yield hall
    hall.thinkers.close()
    hall.store.close()


def open_table(hall, game="golf", bot=None, rules=None):
    seats = [Wanted(bot=bot) if bot else Wanted("Ann")] * 2
    table = hall.open(from_setup(GAMES[game], seats, rules, None, "host"))
    table.set_options("host", pace=0, hints=None)
    return table


def refuse_writes(hall, refuse=True):
    hall.store._db.execute(f"PRAGMA query_only = {refuse}")


async def finished(table):
    async with asyncio.timeout(60):
        while not table.game.over:  # noqa: ASYNC110
            await asyncio.sleep(0.01)


@pytest.mark.parametrize("game", GAMES)
def test_a_failed_write_leaves_the_table_as_it_was(hall, game):
    table = open_table(hall, game)
    before, record = table.snapshot(), table.game.record()
    move = table.game.legal_moves()[-1]
    refuse_writes(hall)
    for change in (lambda: table.play(move), lambda: seating.vacate(table, "host", 0, None)):
        with pytest.raises(Failed, match="nothing has changed"):
            change()
        assert (table.snapshot(), table.game.record()) == (before, record)
    refuse_writes(hall, False)
    table.play(move)
    assert hall.store.load(table.id).record == table.game.record()


def test_a_full_database_keeps_every_move_that_was_accepted(hall):
    table = open_table(hall, rules={"holes": 72})
    hall.store._db.execute("PRAGMA max_page_count = 1")
    with pytest.raises(Failed, match="full"):
        while True:
            table.play(table.game.legal_moves()[-1])
    assert hall.store.load(table.id).record == table.game.record()


def test_bots_carry_on_when_the_disk_has_room_again(hall, monkeypatch):
    monkeypatch.setattr(bots_turns, "RETRY_SECONDS", 0.01)

    async def scenario():
        table = open_table(hall, bot="casual")
        refuse_writes(hall)
        await asyncio.sleep(0.05)
        assert table.revision == 0
        refuse_writes(hall, False)
        await finished(table)

    asyncio.run(scenario())


def test_bots_wait_while_a_take_back_is_discussed(hall):
    async def scenario():
        seats = [Wanted("Ann"), Wanted(bot="casual"), Wanted(open=True)]
        table = hall.open(from_setup(GAMES["box"], seats, None, None, "host"))
        table.set_options("host", pace=0, hints=None)
        seating.join(table, "guest", "Bo", None)
        while 0 not in table.game.movers:
            table.play(table.game.legal_moves()[0])
        take_backs.ask(table, "host", table.revision)
        await asyncio.sleep(0.05)
        assert table.game.turn == 1
        take_backs.answer(table, "guest", table.revision, agree=False)
        await asyncio.sleep(0.05)
        assert table.game.turn == 2

    asyncio.run(scenario())


def test_a_broken_bot_stops_no_table(hall, monkeypatch, caplog):
    monkeypatch.setitem(GAMES["box"].levels, "easy", Level(lambda chance: 1 / 0, "Broken."))

    async def scenario():
        for table in [open_table(hall, "box", bot) for bot in ("easy", "casual")]:
            await finished(table)

    asyncio.run(scenario())
    assert "ZeroDivisionError" in caplog.text


def test_thinking_goes_on_after_a_worker_dies(hall):
    async def scenario():
        with pytest.raises(Failed):
            await hall.thinkers.run(os._exit, 1)
        assert await hall.thinkers.run(os.getpid) != os.getpid()

    asyncio.run(scenario())


def test_a_stalled_reader_holds_little_and_ends_up_right(hall):
    async def scenario():
        table = open_table(hall, rules={"holes": 72})
        watcher = table.audience.admit()
        for _ in range(200):
            table.play(table.game.legal_moves()[-1])
        watcher.post(None)
        heard = []
        while message := await watcher.next():
            heard.append(json.loads(message)["revision"])
        assert len(heard) <= BACKLOG
        assert heard[-1] == 200

    asyncio.run(scenario())


def test_idle_tables_leave_memory_and_stay_on_disk(hall):
    idle, watched = open_table(hall), open_table(hall)
    watched.audience.admit()
    hall.sweep(time.monotonic() + 3600)
    assert list(hall.in_memory) == [watched.id]
    assert hall.find(idle.id).snapshot() == idle.snapshot()


def test_a_damaged_table_spoils_no_other(hall, tmp_path):
    damaged, sound = open_table(hall), open_table(hall)
    hall.in_memory.clear()
    with sqlite3.connect(tmp_path / "tables.sqlite3") as db:
        db.execute("UPDATE entries SET entry = 'nonsense' WHERE id = ?", [damaged.id])
    with pytest.raises(Failed, match="cannot be read"):
        hall.find(damaged.id)
    assert hall.find(sound.id).snapshot() == sound.snapshot()
    assert len(hall.held_by("host", 0, 10)) == 2
