import pickle
import subprocess
import sys
from dataclasses import replace
from statistics import mean

import pytest
from hypothesis import given, settings

import cubebag
from cubebag.catalogue import GAMES
from tests.golf.positions import COACH, forget, played, position
from tests.support import games, play_out, random_cubes

LEVELS = GAMES["golf"].levels


def choice(level, game, seed=0):
    return cubebag.bot("golf", level, seed).choose(game.view())


def test_the_levels_come_weakest_first():
    promised = ["random", "easy", "casual", "sharp", "expert"]
    assert [level for level in LEVELS if level in promised] == promised


@pytest.mark.long
@pytest.mark.parametrize(
    ("level", "rounds", "low", "high"),
    [("easy", 100, 31, 36), ("casual", 200, 27.2, 28), ("sharp", 40, 25, 26.4)],
)
def test_mean_scores(level, rounds, low, high):
    results = [played(cubebag.new("golf", seed=seed), level, seed=seed) for seed in range(rounds)]
    assert low < mean(score for game in results for score in game.scores) < high


@pytest.mark.long
@pytest.mark.parametrize("level", LEVELS)
@settings(max_examples=6)
@given(game=games("golf"))
def test_every_level_finishes_any_game(level, game):
    assert played(game, level, "casual", "casual").winners


@pytest.mark.parametrize("seats", [2, 4])
@pytest.mark.parametrize("scoring", [{}, {"match": True}])
def test_expert_finishes_play_offs(scoring, seats):
    rules = {"holes": 2, "hand": 5, "pick_up": 4, "playoff": True, **scoring}
    results = [played(cubebag.new("golf", seats, rules, seed), "expert") for seed in range(12)]
    assert all(len(game.winners) == 1 for game in results)
    assert any(len(game.view().lengths) > 2 for game in results)


def test_expert_copes_with_cubes_that_hardly_move():
    cubes = [str(digit) * 6 for digit in range(10)] + ["000001"] * 200
    assert played(cubebag.new("golf", 2, {"holes": 2, "hand": 3}, 1, cubes), "expert").winners


@pytest.mark.parametrize("level", LEVELS)
def test_a_seed_repeats_whatever_is_cached(level):
    def record():
        game = cubebag.new("golf", 2, {"holes": 4, "hand": 6}, 3, random_cubes(1, 60))
        return played(game, level, seed=3).record()

    forget()
    assert record() == record()


@pytest.mark.parametrize("moves", [0, 9, 30])
def test_neither_the_seed_nor_the_bag_changes_a_move_or_a_hint(moves):
    game = play_out(cubebag.new("golf", rules={"holes": 4}, seed=1), moves=moves)

    def answers(view):
        forget()
        return [cubebag.bot("golf", level, 7).choose(view) for level in LEVELS], COACH.hint(view)

    other_seed = cubebag.load(game.record(), seed=2).view()
    other_bag = replace(pickle.loads(pickle.dumps(other_seed)), bag=0, marker="111111", log=())
    assert answers(game.view()) == answers(other_seed) == answers(other_bag)


def test_only_thinking_levels_load_numpy():
    program = """
import sys, cubebag
for name, level in cubebag.catalogue.GAMES['golf'].levels.items():
    cubebag.bot("golf", name).choose(cubebag.new("golf").view())
    assert ("numpy" in sys.modules) == level.thinks, name
"""
    subprocess.run([sys.executable, "-c", program], check=True)


def test_casual_overshoots_to_hole_out():
    game = position(["900000 800000 400000 700000"] * 2, 0, ["place 900000"])
    assert choice("casual", game) == "place 800000"


def test_casual_rolls_any_cube_when_nothing_adds_up():
    game = position(["200000 400000 600000"] * 2, 3)
    rolls = {move for move in game.legal_moves() if move.startswith("roll")}
    assert {choice("casual", game, seed) for seed in range(20)} == rolls


def test_easy_always_sees_a_single_cube_that_holes_out():
    game = position(["900000 500000 100000 400000"] * 2, 4, ["place 900000"])
    assert {choice("easy", game, seed) for seed in range(20)} == {"place 500000"}


# From 14, this hand places 5, 5 and 4 for a sure 3. Only a rolled 9 makes a 2 possible, and the
# other faces make a 4.
BO = "555555 555555 444444 009000"
ANN = "777777 777777 000000 000000"


def after_ann_scores(score, **rules):
    moves = ["place 000000"] * (score - 2) + ["place 777777"] * 2
    if score == 4:
        moves.append("deal 013657 014325 021578 027394")
    return position([ANN, BO], 4, moves, **rules)


def gambles(game, level="expert"):
    """Whether the player to move rolls in their first two shots."""
    for _ in range(2):
        if (move := choice(level, game)).startswith("roll"):
            return True
        game.play(move)
    return False


@pytest.mark.parametrize("rules", [{}, {"match": True}, {"playoff": True}, {"pick_up": 4}])
def test_expert_gambles_only_when_it_must(rules):
    assert [gambles(after_ann_scores(n, **rules)) for n in (2, 3, 4)] == [True, False, False]
    assert not gambles(after_ann_scores(2, **rules), "sharp")


def test_expert_counts_handicaps():
    assert not gambles(after_ann_scores(2, handicaps=[0, 2]))
    assert gambles(after_ann_scores(4, handicaps=[2, 0]))


def test_expert_plays_for_a_low_score_once_it_cannot_win():
    assert not gambles(after_ann_scores(2, handicaps=[9, 0]))


@pytest.mark.parametrize("rules", [{}, {"match": True}])
def test_expert_reads_the_hand_of_a_rival_still_to_play(rules):
    assert gambles(position([BO, ANN], 4, **rules))
    assert not gambles(position([BO, "444444 444444 444444 222222"], 4, **rules))


def test_expert_gambles_in_a_play_off():
    ann, bo = f"{ANN} 999999 555555", f"{BO} 888888 666666"
    level = ["place 999999", "place 555555", "place 888888", "place 666666"]
    moves = [*level, "hole 014325 4", "place 777777", "place 777777"]
    assert gambles(position([ann, bo], 4, moves, playoff=True))


def test_expert_gambles_before_the_last_hole_to_keep_a_match_alive():
    ann, bo = f"{ANN} 999999 555555 000000", f"{BO} 888888 666666 000000"
    one_down = ["place 999999", "place 555555", "place 000000", "place 888888", "place 666666"]
    moves = [*one_down, "hole 014325 4", "place 777777", "place 777777"]
    assert gambles(position([ann, bo], 4, moves, holes=3, match=True))
