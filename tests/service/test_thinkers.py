"""Moves and hints go first, and work that nobody wants stops."""

import asyncio
import os
import time

import psutil
import pytest

from cubebag.coach import reviews
from cubebag.service import thinkers
from cubebag.service.caller import Caller
from cubebag.service.files.uploads import read_cube_file
from cubebag.service.people.profiles import study_more
from cubebag.service.people.puzzles import list_puzzles
from cubebag.service.service import Service
from cubebag.service.store.store import Store
from cubebag.service.tables.hints_and_reviews import Progress, read_review, take_hint
from cubebag.service.tables.lobby import check_plan
from cubebag.service.thinkers import think_here
from cubebag.workers import pool as pool_module
from cubebag.workers.pool import Pool
from tests.service.devices import refused


async def let_others_run():
    for _ in range(50):
        await asyncio.sleep(0)


def noting(names):
    async def think(work, *arguments):
        names.append(work.__name__)
        return work(*arguments)

    return think


def test_only_what_a_game_waits_for_is_urgent(world, tablet):
    urgent, background = [], []
    tablet.service.think, tablet.service.think_in_background = noting(urgent), noting(background)
    table = tablet.against(3)
    while table.game.turn != 0:
        tablet.play(table)
    tablet.ask(take_hint, table)
    tablet.finish(table)
    tablet.ask(check_plan, "golf", 2)
    tablet.ask(read_review, table)
    tablet.ask(list_puzzles, table)
    tablet.ask(study_more, world.today)
    with refused("bad_setup"):
        tablet.ask(read_cube_file, b"no cubes")
    assert urgent == ["hint"]
    assert set(background) == {"estimate", "judge", "sum_up", "_studies", "read_cubes"}


def test_with_one_thinker_a_hint_waits_for_one_estimate_at_most():
    async def scenario():
        queue = []

        async def queue_up(work, *arguments):
            queue.append(work.__name__)
            await asyncio.Future()

        caller = Caller(Service(Store(":memory:"), queue_up), None)
        tasks = [asyncio.create_task(check_plan(caller, "box", 2)) for _ in range(30)]
        tasks.append(asyncio.create_task(caller.think(take_hint)))
        await let_others_run()
        return queue

    assert asyncio.run(scenario()) == ["estimate", "take_hint"]


def test_a_review_pauses_when_nobody_asks_and_goes_on_where_it_was(world, tablet, monkeypatch):
    table, jobs = tablet.finish(tablet.table("Ann", "Bo", holes=2)), []
    first_may_end = asyncio.Event()

    async def think(work, *arguments):
        jobs.append(work.__name__)
        await first_may_end.wait()
        return await think_here(work, *arguments)

    tablet.service.think_in_background = think
    assert tablet.ask(read_review, table) == Progress(0)
    with monkeypatch.context() as later:
        later.setattr(thinkers, "WANTED_SECONDS", 0)
        first_may_end.set()
        world.run(let_others_run())
    assert jobs == ["judge"]
    while isinstance(review := tablet.ask(read_review, table), Progress):
        pass
    assert len(review["moves"]) == table.game.ply
    assert jobs.count("judge") == len(list(reviews.stretches(table.game)))


@pytest.fixture
def pool():
    pool = Pool(1)
    yield pool
    pool.close()


async def abandon(*jobs):
    tasks = [asyncio.create_task(job) for job in jobs]
    await let_others_run()
    for task in tasks:
        task.cancel()
    await asyncio.wait(tasks)


def test_abandoned_work_stops_whether_it_is_running_or_waiting(pool, monkeypatch, tmp_path, caplog):
    monkeypatch.setattr(pool_module, "GRACE_SECONDS", 0.01)

    async def scenario():
        worker = await pool.run(os.getpid)
        await abandon(pool.run(time.sleep, 600), pool.run(os.mkdir, tmp_path / "never"))
        assert not psutil.pid_exists(worker)
        assert await pool.run(os.listdir, tmp_path) == []

    asyncio.run(scenario())
    assert not caplog.text


def test_a_short_job_that_is_abandoned_does_not_cost_its_process(pool, monkeypatch):
    monkeypatch.setattr(pool_module, "GRACE_SECONDS", 60)

    async def scenario():
        worker = await pool.run(os.getpid)
        await abandon(pool.run(time.sleep, 0.05))
        assert await pool.run(os.getpid) == worker

    asyncio.run(scenario())
