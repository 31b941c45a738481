import os
import pickle
import subprocess
import sys
from dataclasses import replace

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import cubebag
from cubebag.catalogue import GAMES
from tests.box.positions import ORANGE_0, ORANGE_1, RED_0, RED_1, RED_9, choice, played, position
from tests.support import ROOT, games, play_out, with_hidden_cubes_changed

LEVELS = GAMES["box"].levels


CORNERS = {"a1", "f1", "a6", "f6"}


def choices(level, game, seeds=30):
    return {choice(level, game.view(), seed) for seed in range(seeds)}


def test_the_levels_come_weakest_first_and_expert_owns_up():
    assert list(LEVELS) == ["random", "easy", "casual", "sharp", "expert"]
    assert "memorised the cube list" in LEVELS["expert"].about


@pytest.mark.long
@pytest.mark.parametrize(
    ("levels", "rounds", "low", "high"),
    [
        (("easy", "casual"), 300, 0.1, 0.3),
        (("easy", "random"), 50, 0.9, 1),
        (("sharp", "casual"), 100, 0.85, 1),
        (("expert", "sharp"), 10, 0.9, 1),
        (("expert", "casual", "casual", "casual"), 15, 0.8, 1),
    ],
)
def test_win_rates(levels, rounds, low, high):
    results = [
        played(cubebag.new("box", len(levels), seed=seed), *levels, seed=seed).winners
        for seed in range(rounds)
    ]
    assert low <= results.count([0]) / rounds <= high


@pytest.mark.long
@pytest.mark.parametrize("level", LEVELS)
@settings(max_examples=8)
@given(game=games("box"))
def test_every_level_finishes_any_game(level, game):
    assert played(game, level).winners


@pytest.mark.parametrize("level", LEVELS)
@settings(max_examples=15)
@given(game=games("box"), moves=st.integers(0, 60))
def test_buried_cubes_change_no_move(level, game, moves):
    assume(not play_out(game, moves=moves).over)
    assert choice(level, with_hidden_cubes_changed(game).view()) == choice(level, game.view())


@pytest.mark.parametrize("level", LEVELS)
def test_the_hidden_faces_of_showing_cubes_change_no_move(level):
    lucky, unlucky = f"{RED_0}/gb", f"{RED_9}/gb"  # red faces down
    one, other = (
        position({"a1/6": lucky, "f6/6": unlucky}),
        position({"a1/6": unlucky, "f6/6": lucky}),
    )
    assert one.record() != other.record()
    for seed in range(10):
        assert choice(level, one.view(), seed) == choice(level, other.view(), seed)


@pytest.mark.parametrize("level", ["random", "easy", "casual", "sharp"])
def test_only_expert_reads_the_cube_list(level):
    for moves in range(0, 60, 6):
        view = play_out(cubebag.new("box", seed=moves), moves=moves).view()
        assert choice(level, replace(view, cubes=None)) == choice(level, view)


@pytest.mark.parametrize("level", LEVELS)
def test_a_move_depends_only_on_the_position_and_the_seed(level):
    game = cubebag.new("box", 3, seed=5)
    for seed in range(20):
        sent = pickle.loads(pickle.dumps(cubebag.load(game.record()).view()))
        move = choice(level, game.view(), seed)
        assert choice(level, sent, seed) == move
        game.play(move)


def test_a_seed_repeats_in_another_process():
    script = (
        "import cubebag\n"
        "from tests.box.positions import played\n"
        "game = played(cubebag.new('box', 5, seed=2), *cubebag.catalogue.GAMES['box'].levels)\n"
        "print(*game.record()['moves'])"
    )
    here = played(cubebag.new("box", 5, seed=2), *LEVELS).record()["moves"]
    there = subprocess.run(
        [sys.executable, "-c", script],
        cwd=ROOT,
        env={**os.environ, "PYTHONHASHSEED": "1"},
        capture_output=True,
        text=True,
        check=True,
    )
    assert there.stdout.split() == here


def test_casual_takes_its_face_then_gambles_then_takes_anything():
    hides_red = {"a1/6": "456783/gb", "f6/6": "wild"}
    assert choices("casual", position({**hides_red, "f1/6": RED_0})) == {"f1"}
    assert choices("casual", position(hides_red)) == {"a1"}
    assert choices("casual", position(hides_red, {"wilds": True})) == {"f6"}
    assert choices("casual", position()) == CORNERS


def test_easy_sometimes_overlooks_its_cube():
    view = position({"f1/6": RED_0}).view()
    found = sum(choice("easy", view, seed) == "f1" for seed in range(2000))
    assert 550 < found < 1300  # A random player would find it 500 times.


def test_sharp_blocks_now_or_next_and_avoids_gifts():
    assert choices("sharp", position({"a1/6": ORANGE_0, "f1/6": ORANGE_1})) == {"a1"}
    assert choices("sharp", position({"f1/6": ORANGE_1})) == {"f1"}
    assert choices("sharp", position({"a1/5": ORANGE_0, "e1/6": ORANGE_0})) == {"a6", "f6"}


@pytest.mark.parametrize("level", ["casual", "sharp", "expert"])
def test_a_winning_cube_is_taken_whatever_it_uncovers(level):
    cubes = {"a1/6": RED_9, "a1/5": ORANGE_0, "b1/6": ORANGE_0, "f1/6": ORANGE_0}
    assert choices(level, position(cubes, {"head_start": [9, 0]}), seeds=5) == {"a1"}


def test_expert_names_a_cube_by_three_faces():
    only_one_like_it = "098761/gb"  # its red 0 faces down
    assert choices("expert", position({"f6/6": only_one_like_it}), seeds=5) == {"f6"}


def test_expert_digs_out_a_cube_that_a_streak_will_reach():
    cubes = {"a1/6": RED_0, "f6/6": RED_0, "e6/6": RED_1, "d6/6": "256783"}
    assert choices("expert", position(cubes, {"streak": True}), seeds=5) == {"f6"}
