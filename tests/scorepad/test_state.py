import pytest
from hypothesis import given

import cubebag
from cubebag import catalogue
from cubebag.core.errors import BadSetup
from cubebag.golf.shelf import SHELF
from cubebag.golf.view import Deal, Hole, Shot
from cubebag.scorepad.house_rules import asks_how
from tests.support import games, play_out


def pad(players=2, first=0, moves=(), **rules):
    seated = catalogue.find("golf").setup(players).players
    record = {"cubebag": 2, "game": "scorepad", "first": first, "rules": rules, "moves": moves}
    return cubebag.load(record | {"players": [player.to_json() for player in seated]})


def taps(view):
    """What players would tap to keep the score of a game that the engine dealt."""
    powers = [(one.ply, 0, f"use {one.rule + 1}") for one in view.rulings if one.what == "used"]
    cubes = []
    for event in view.log:
        if isinstance(event, Hole):
            cubes.append((event.ply, 1, f"hole {event.roll}"))
        elif isinstance(event, Shot):
            how = "roll" if event.rolled else "place"
            cubes.append((event.ply, 0, f"{how if asks_how(view.rules) else 'shot'} {event.value}"))
    return [tap for *_, tap in sorted([*powers, *cubes])]


@pytest.mark.parametrize(
    ("digits", "distances"),
    [("99", [9]), ("864", [10, 4]), ("9955", [9]), ("98683", [9, 1, 5, 3]), ("9865", [9, 1, 5])],
)
def test_shots_at_a_hole_of_18(digits, distances):
    game, seen = pad(moves=["hole 8"]), []
    for digit in digits:
        game.play(f"shot {digit}")
        if game.turn == 1:
            break
        seen.append(game.view().distance)
    assert seen == distances
    assert game.view().card[0] == (len(distances) + 1,)


@given(games("golf"))
def test_the_pad_keeps_the_same_card_as_the_engine(game):
    record, real = play_out(game, moves=300).record(), game.view()
    try:
        catalogue.find("scorepad").setup(record["players"], record["rules"])
    except BadSetup as error:
        assert "cannot judge" in str(error)
        return
    record.pop("cubes", None)
    kept = cubebag.load(record | {"game": "scorepad", "moves": taps(real)}).view()
    for name in ("card", "scores", "winners", "lengths", "turn", "distance", "to_play"):
        assert getattr(kept, name) == getattr(real, name)
    assert [*map(len, kept.hands)] == [*map(len, real.hands)]
    dealt = [[e.seat for e in view.log if isinstance(e, Deal) and e.ply] for view in (kept, real)]
    assert dealt[0] == dealt[1]


@pytest.mark.parametrize(
    "line",
    [
        *SHELF.values(),
        "if rolled and from 1-3 then banned",
        "if rolled and last odd then banned",
        "if last placed and last face blue then may gimme",
    ],
)
def test_the_shelf_is_judged_as_the_engine_judges_it(line):
    game = play_out(cubebag.new("golf", 3, {"invented": [line], "holes": 3, "playoff": True}, 1))
    record = game.record() | {"game": "scorepad", "moves": taps(game.view())}
    assert cubebag.load(record).view().card == game.view().card


@pytest.mark.parametrize(
    "lines",
    [
        ["if face red then free"],
        ["if placed and last face red then free"],
        ["if same then banned"],
        ["if number 9 then banned"],
        ["if rolled and leaves 3 then banned"],
        ["if shot 1 and placed then banned", "if leading and rolled then banned"],
    ],
)
def test_a_rule_that_needs_the_cubes_is_refused(lines):
    with pytest.raises(BadSetup, match="The scorepad cannot judge"):
        catalogue.find("scorepad").setup(2, {"invented": lines})


def test_a_banned_shot_is_refused_and_says_why():
    game = pad(moves=["hole 3"], invented=[SHELF["Wild tee"]])
    with pytest.raises(cubebag.IllegalMove, match="Wild tee"):
        game.play("place 9")
    assert game.legal_moves() == [f"roll {digit}" for digit in range(10)]


def test_new_cubes_are_due_until_one_is_played():
    game = pad(moves=["hole 2", "shot 4", "shot 4", "shot 4"], hand=3)
    assert game.view().due_cubes == [0]
    for move in ("shot 9", "shot 3", "hole 0"):
        game.play(move)
    assert game.view().due_cubes == [0]
    for move in ("shot 1", "shot 9", "shot 5"):
        game.play(move)
    assert game.view().due_cubes == []


def test_the_tee_changes_hands_only_before_the_first_hole():
    game = pad(3, moves=["first 2", "hole 0", "shot 5", "shot 5"])
    assert game.view().to_play == (0, 1)
    with pytest.raises(cubebag.IllegalMove, match="not what comes next"):
        game.play("first 1")


def test_a_scorepad_is_no_game_to_deal_or_to_review():
    record = pad(moves=["hole 8"]).record()
    assert record["cubebag"] == 2
    for call in (lambda: cubebag.new("scorepad"), lambda: cubebag.review(record)):
        with pytest.raises(ValueError, match="A scorepad"):
            call()
