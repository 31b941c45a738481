"""The values that each house rule may take, and the manual's table of them."""

import re

import pytest

import cubebag
from tests.support import ROOT

STANDARD_GAME = {
    "box": {
        **{"size": 6, "run": 10, "colours": 1, "head_start": [], "spoken": []},
        **{"faces": 3, "invented": []},
        **dict.fromkeys(["endless", "countdown", "wilds", "streak"], False),
    },
    "golf": {
        **{"holes": 9, "long_holes": [], "hand": 10, "pick_up": 0, "handicaps": [], "spoken": []},
        **dict.fromkeys(["match", "playoff"], False),
        "invented": [],
    },
}


def in_force(game, **rules):
    return cubebag.new(game, 2, rules, seed=0).view().to_json()["rules"]


def allowed(game, name, values, **other_rules):
    def accepted(value):
        try:
            return in_force(game, **{name: value}, **other_rules)[name] == value
        except ValueError as error:
            assert f"The rule {name}" in str(error)
            return False

    return [value for value in values if accepted(value)]


@pytest.mark.parametrize("game", STANDARD_GAME)
def test_with_no_house_rules_you_get_the_standard_game(game):
    assert in_force(game) == STANDARD_GAME[game]


@pytest.mark.parametrize(
    "game, name, least, most",
    [
        ("box", "colours", 1, 6),
        ("box", "run", 3, 10),
        ("box", "size", 3, 6),
        ("box", "faces", 1, 3),
        ("golf", "holes", 1, 72),
        ("golf", "hand", 3, 12),
    ],
)
def test_a_number_stays_within_its_range(game, name, least, most):
    assert allowed(game, name, range(-1, 80)) == list(range(least, most + 1))


def test_pick_up_is_off_or_from_4_to_20():
    assert allowed("golf", "pick_up", range(-1, 30)) == [0, *range(4, 21)]


@pytest.mark.parametrize(
    "game, name",
    [("box", name) for name in ("endless", "countdown", "wilds", "streak")]
    + [("golf", name) for name in ("match", "playoff")],
)
def test_a_switch_is_on_or_off(game, name):
    assert allowed(game, name, [False, True, 2, "maybe"]) == [False, True]


def test_a_head_start_leaves_at_least_one_number_of_the_run_to_find():
    assert allowed("box", "head_start", [[-1, 0], [0, 9], [0, 10]]) == [[0, 9]]
    assert allowed("box", "head_start", [[4, 0], [5, 0]], run=5) == [[4, 0]]


def test_a_handicap_is_from_0_to_72():
    assert allowed("golf", "handicaps", [[-1, 0], [0, 72], [0, 73]]) == [[0, 72]]


@pytest.mark.parametrize("game, name", [("box", "head_start"), ("golf", "handicaps")])
def test_head_starts_and_handicaps_are_given_for_every_seat_or_for_none(game, name):
    assert allowed(game, name, [[], [1], [1, 1], [1, 1, 1]]) == [[], [1, 1]]


def test_a_long_hole_must_be_one_of_the_round():
    assert allowed("golf", "long_holes", [[], [0], [1, 9], [10]]) == [[], [1, 9]]
    assert allowed("golf", "long_holes", [[18], [19]], holes=18) == [[18]]


@pytest.mark.parametrize("game", STANDARD_GAME)
def test_the_manual_defines_every_house_rule_and_gives_its_default(game):
    page = (ROOT / "docs" / "rules.md").read_text("utf-8")
    section = page.partition(f"\n## {game.title()}\n")[2].partition("\n## ")[0]
    rows = re.findall(r"^\| `(\w+)` \| (\w+) \| \S.* \| \S.* \|$", section, re.M)
    defaults = {
        name: str(value).lower().replace("[]", "none") for name, value in in_force(game).items()
    }
    assert dict(rows) == defaults
