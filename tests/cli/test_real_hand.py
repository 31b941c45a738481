import json
from functools import cache

import pytest

from tests.cli.commands import run, save
from tests.scorepad.test_state import pad
from tests.support import CASES


def advice(hand, distance, *more):
    done = run("hint", "--hand", hand, "--distance", distance, "--json", *more)
    assert done.code == 0, done.err
    return json.loads(done.out)


def test_moves_are_named_as_typed_and_rolls_are_called_estimates():
    found = advice("9,9,7,013657", 18)
    assert (found["moves"][0]["move"], found["moves"][0]["value"]) == ("place 9", 2)
    names = {f"{verb} {cube}" for verb in ("place", "roll") for cube in ("9", "7", "013657")}
    assert sorted(one["move"] for one in found["moves"]) == sorted(names)
    assert "estimates" in found["note"]
    assert "estimates" in run("hint", "--hand", "9 9", "--distance", 18).text


def test_a_hidden_face_is_any_other_digit():
    """Against a plain search, of a hand so big that no new one comes into it."""
    hand = (0, 1, 1, 2, 2, 3, 4, 5, 6, 7, 8, 9)

    @cache
    def value(verb, digit, held, distance, depth):
        rest = list(held)
        rest.remove(digit)
        odds = {digit: 1} if verb == "place" else dict.fromkeys(range(10), 5 / 54) | {digit: 1 / 6}
        return 1 + sum(p * best(tuple(rest), abs(distance - d), depth) for d, p in odds.items())

    def best(held, distance, depth):
        if not distance or not depth:
            return distance and 99
        moves = [(verb, digit) for digit in set(held) for verb in ("place", "roll")]
        return min(value(*move, held, distance, depth - 1) for move in moves)

    found = {one["move"]: one["value"] for one in advice(",".join(map(str, hand)), 5)["moves"]}
    for digit in (0, 5, 9):
        assert found[f"roll {digit}"] == pytest.approx(value("roll", digit, hand, 5, 2))


def test_whole_cubes_may_repeat_digits_and_need_no_estimate():
    found = advice("444444,013657", 4, "--colour", "Red")
    assert {one["move"] for one in found["moves"][:2]} == {"place 444444", "roll 444444"}
    assert "note" not in found


def test_holes_to_come_make_it_save_its_nines():
    hand = "9,9,8,4,3,2,6,6,1,0"
    last, early = (advice(hand, 12, "--holes-left", left)["moves"] for left in (0, 8))
    worth = {one["move"]: one["value"] for one in early}
    assert last[0]["value"] == 2
    assert worth["place 9"] > worth["place 6"] > 20


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--hand 9,12 --distance 5", "'12' is not a cube"),
        ("--hand , --distance 5", "1 to 12 cubes"),
        ("--hand 9 --distance 0", "from 1 to 29"),
        ("--hand 9 --distance 5 --holes-left 72", "0 to 71"),
        ("--hand 9 --distance 5 --colour pink", "Unknown colour"),
        ("--hand 9", "--distance 18"),
        (f"{CASES}/standard/box-two.json --hand 9 --distance 5", "either"),
        ("", "either"),
    ],
)
def test_bad_input_is_named(arguments, cause):
    assert run("hint", *arguments.split()).refused(cause)


def test_a_scorepads_file_replays_and_other_commands_say_why_not(tmp_path):
    file = save(pad(moves=["hole 8", "shot 9", "shot 9"]), tmp_path / "pad.json")
    assert "hit 9: in for 2, a birdie" in run("replay", file).text
    for command in ("hint", "review", "play"):
        assert run(command, file).refused("A scorepad")
