"""Both games' rungs. Their strength is measured by `benchmarks.ladder`."""

import pickle
import subprocess
import sys
from dataclasses import replace
from random import Random
from statistics import mean

import pytest

import cubebag
from cubebag.catalogue import GAMES
from cubebag.cli.seats import typed_players
from cubebag.core.errors import BadSetup
from cubebag.game_types.bots import noticed
from tests.box import positions as box
from tests.golf import positions as golf
from tests.support import play_out, random_cubes

RUNGS = [f"rung-{number}" for number in range(1, 11)]


@pytest.mark.parametrize("game_type", GAMES.values(), ids=GAMES)
def test_a_rung_stands_wherever_a_level_does(game_type):
    assert list(game_type.ladder) == RUNGS
    assert [game_type.level_for(rung) for rung in RUNGS] == RUNGS
    assert game_type.ladder["rung-10"].make is game_type.levels["expert"].make
    assert game_type.level_for("rung-11") == "casual"
    with pytest.raises(BadSetup, match=r"sharp, expert, or rung-1 to rung-10\.$"):
        game_type.level("rung-11")
    players, _ = typed_players(game_type, "Ann", "Rung-7")
    assert players[1] == {"name": "Otto", "bot": "rung-7"}


@pytest.mark.parametrize(
    ("name", "seats", "rules"),
    [
        ("box", 1, {"size": 3, "run": 3, "faces": 1, "wilds": True}),
        ("box", 2, {"size": 3, "endless": True, "invented": ["if top red then banned"]}),
        ("box", 5, {"size": 3, "streak": True, "invented": ["if kept then reverse"]}),
        ("golf", 4, {"holes": 2, "hand": 3, "pick_up": 5, "playoff": True}),
        ("golf", 1, {"holes": 2, "hand": 4, "invented": ["if placed and odd then banned"]}),
    ],
)
def test_every_rung_finishes_odd_games(name, seats, rules):
    for seed, rung in enumerate(GAMES[name].ladder.values()):
        game = cubebag.new(name, seats, rules, seed, random_cubes(1, 60))
        bot = pickle.loads(pickle.dumps(rung.make))(Random(seed))  # as the lab sends it
        while not game.over:
            game.play(bot.choose(game.view()))
        assert game.winners


def test_rungs_that_do_not_think_load_no_numpy():
    program = """
import sys, cubebag
from cubebag.catalogue import GAMES
for name, game_type in GAMES.items():
    quick = [rung for rung, level in game_type.ladder.items() if not level.thinks]
    assert quick[:4] == ["rung-1", "rung-2", "rung-3", "rung-4"]
    for rung in quick:
        cubebag.bot(name, rung).choose(cubebag.new(name).view())
assert "numpy" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", program], check=True)


@pytest.mark.parametrize("name", GAMES)
def test_a_rung_that_does_not_own_up_to_the_cube_list_does_without(name):
    view = play_out(cubebag.new(name, seed=1), moves=10).view()
    silent = [rung for rung in GAMES[name].ladder.values() if "cube list" not in rung.about]
    assert len(silent) >= 4
    for rung in silent:
        blind = replace(view, cubes=None)
        assert rung.make(Random(1)).choose(blind) == rung.make(Random(1)).choose(view)


def test_a_share_is_noticed_and_never_nothing():
    rng = Random(0)
    assert 2.4 < mean(len(noticed("abcdefghij", 0.25, rng)) for _ in range(400)) < 2.6
    assert len(noticed("ab", 0, rng)) == 1
    assert sorted(noticed("abc", 1, rng)) == ["a", "b", "c"]


def test_higher_box_rungs_overlook_their_cube_less():
    view = box.position({"f1/6": box.RED_0}).view()
    found = [sum(box.choice(r, view, seed) == "f1" for seed in range(300)) for r in RUNGS[:4]]
    assert 0 < found[0] < found[1] < found[2] < found[3] == 300


def test_box_rung_5_names_a_cube_by_three_faces():
    view = box.position({"f6/6": "098761/gb"}).view()  # its red 0 faces down
    assert {box.choice("rung-5", view, seed) for seed in range(5)} == {"f6"}


def test_higher_box_rungs_miss_a_rivals_winning_cube_less():
    view = box.position({"f1/6": box.ORANGE_9}, {"head_start": [0, 9]}).view()
    low, high = (
        sum(box.choice(rung, view, seed) == "f1" for seed in range(20))
        for rung in ("rung-6", "rung-10")
    )
    assert 0 < low < high == 20


@pytest.mark.parametrize("rung", RUNGS[:9])
def test_a_golf_rung_holes_out_when_one_cube_can(rung):
    view = golf.position(["900000 500000 100000 400000"] * 2, 4, ["place 900000"]).view()
    moves = {cubebag.bot("golf", rung, seed).choose(view) for seed in range(10)}
    assert moves == {"place 500000"}


@pytest.mark.parametrize("rung", RUNGS[:6])
def test_a_golf_rung_rolls_sooner_than_place_a_0_or_overshoot_for_nothing(rung):
    view = golf.position(["900000 012345 912345 000000"] * 2, 2, ["place 900000"]).view()
    moves = {cubebag.bot("golf", rung, seed).choose(view) for seed in range(20)}
    assert moves <= {"roll 012345", "roll 912345"}


def test_golf_scores_fall_up_the_ladder():
    games = [[cubebag.new("golf", seed=seed) for seed in range(12)] for _ in range(2)]
    low, high = (
        mean(sum(golf.played(game, rung, seed=seed).scores) for seed, game in enumerate(some))
        for rung, some in zip(("rung-1", "rung-6"), games, strict=True)
    )
    assert low > high + 6
