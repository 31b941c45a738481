"""Work that grows with a game's length, and sets of cubes with which Golf may never end."""

import asyncio
from functools import cache

import pytest

import cubebag
from cubebag.catalogue import GAMES
from cubebag.coach import reviews
from cubebag.core.cubes import STANDARD
from cubebag.core.turns import turns
from cubebag.service.caller import Caller
from cubebag.service.service import Service
from cubebag.service.store.store import Store
from cubebag.service.tables.gameplay import MOVES_AT_A_TIME, read_table
from cubebag.service.tables.new_tables import create_table
from cubebag.service.thinkers import think_here
from tests.support import play_out

ONE_OF_EACH = [str(digit) * 6 for digit in range(10)]
ZEROS = [*ONE_OF_EACH, *["100000"] * 30, *["000000"] * 960]


@cache
def long_game():
    return play_out(cubebag.new("golf", rules={"holes": 72}, cubes=ZEROS, seed=1), moves=3000)


def test_a_review_holds_no_more_of_a_long_game_at_a_time_than_of_a_short_one():
    judged = []
    for state, steps in reviews.stretches(long_game()):
        for before, _, after in turns(state, steps):
            assert len(after.log) < reviews.EVENTS_KEPT + 2 * reviews.LONGEST_STRETCH
            judged.append(before.ply)
    assert judged == list(range(3000))


def test_a_long_replay_lets_other_tables_in():
    async def scenario():
        host = Caller(Service(Store(":memory:"), think_here), None)
        table = host.service.find(create_table(host, record=long_game().record())["id"])
        replay, turns = asyncio.create_task(read_table(host, table, at=2999)), 0
        while not replay.done():
            await asyncio.sleep(0)
            turns += 1
        assert replay.result()["view"] == long_game().at(2999).view().to_json()
        assert turns >= 3000 / MOVES_AT_A_TIME

    asyncio.run(scenario())


@pytest.mark.parametrize(
    ("cubes", "rules", "warning"),
    [
        (ZEROS, {}, "is a 0"),
        ([*ONE_OF_EACH, *["124680"] * 30, *["246802"] * 300], {}, "multiple of 2"),
        (ZEROS, {"pick_up": 8}, None),
        (STANDARD, {}, None),
    ],
)
def test_set_up_warns_of_cubes_that_may_never_hole_out(cubes, rules, warning):
    warnings = GAMES["golf"].warnings(GAMES["golf"].setup(2, rules, cubes))
    assert [warning in text for text in warnings] == [True] * bool(warning)


def test_the_lab_blames_the_cubes_and_not_the_bot():
    with pytest.raises(ValueError, match=r"never ended.*Nearly every face") as failure:
        cubebag.lab.simulate("golf", ["random"] * 2, 1, rules={"holes": 72}, cubes=ZEROS, jobs=1)
    assert "bot" not in str(failure.value)
