"""Bots, hints and reviews under memory, limits and powers."""

import pytest

import cubebag
from tests.box import positions as box
from tests.core.house_rules.test_inventions import ADVISERS, choice
from tests.golf import positions as golf
from tests.support import case

HANDS = ["444444 555555 111111 000000"] * 2


@pytest.mark.parametrize("position", case("caddie-parts"))
def test_golfs_values_match_the_referees(position):
    hint = cubebag.hint(cubebag.load(position["record"]).view())
    assert {one["move"]: one["value"] for one in hint["moves"]} == pytest.approx(position["values"])


@pytest.mark.parametrize("level", ADVISERS)
def test_in_golf_it_spends_a_power_that_pays_and_keeps_one_that_does_not(level):
    def view(*moves):
        return golf.position(HANDS, 0, moves, long_holes=[1], invented=["may multiply"]).view()

    assert choice(level, view()) != "use 1"
    assert choice(level, view("place 444444")) == "use 1"


@pytest.mark.parametrize("level", ADVISERS)
def test_in_golf_it_avoids_a_penalty_that_memory_brings_on(level):
    hands, rules = (
        ["999999 333333 222222 111111 000000"] * 2,
        ["if last odd and number 3 then penalty"] * 2,
    )
    view = golf.position(hands, 2, ["place 999999"], invented=rules).view()
    assert "333333" not in choice(level, view)


@pytest.mark.parametrize("level", ADVISERS)
def test_in_box_it_swaps_with_the_rival_who_is_about_to_win_and_never_downwards(level):
    def view(*head_start):
        players = [*box.PLAYERS, {"name": "Cy", "colour": "green"}]
        rules = {"invented": ["may swap on anyone"], "head_start": head_start}
        return box.position(None, rules, players).view()

    assert choice(level, view(2, 4, 9)) == "use 1 green"
    assert not choice(level, view(8, 4, 3)).startswith("use")
    assert not choice(level, view(0, 1, 0)).startswith("use")


@pytest.mark.parametrize("level", ADVISERS)
def test_in_box_it_passes_rather_than_meet_a_penalty_and_never_hands_a_rival_the_game(level):
    rules = {"invented": ["may pass", "if top red then lose"], "head_start": [2, 2]}
    assert choice(level, box.position(None, rules).view()) == "use 1"
    rules = {"invented": ["if top red then gain on next"], "head_start": [2, 9]}
    assert choice(level, box.position({"f6/6": f"{box.DULL}/or"}, rules).view()) == "f6"


def test_a_hint_gives_a_powers_reason_and_says_that_values_are_estimates():
    rules = {"long_holes": [1], "invented": ["may multiply"]}
    hint = cubebag.hint(golf.position(HANDS, 0, ["place 444444"], **rules).view())
    assert "your next shot is multiplied, and your 5 holes out" in hint["moves"][0]["why"]
    assert "Better is to use your multiply power first" in hint["moves"][1]["why"]
    assert "estimates" in hint["note"]
    hint = cubebag.hint(box.position(None, {"invented": ["may swap"], "head_start": [2, 9]}).view())
    assert "you go from 2 to 9 and Bo goes from 9 to 2" in hint["moves"][0]["why"]
    assert "estimates" in hint["note"]


@pytest.mark.parametrize("name", ["box", "golf"])
def test_a_hint_has_no_note_under_rules_that_need_none(name):
    rules = {"invented": ['if odd then say "Moo"']}
    assert "note" not in cubebag.hint(cubebag.new(name, rules=rules, seed=0).view())


def test_a_review_judges_a_wasted_power_and_a_forgotten_one():
    def verdict(game):
        return cubebag.review(game.record())["moves"][-1]

    rules = {"long_holes": [1], "invented": ["may multiply"]}
    wasted = verdict(golf.position(HANDS, 0, ["use 1"], **rules))
    assert wasted["loss"] > 0.5 and "Keeping it was" in wasted["text"]
    assert (
        verdict(golf.position(HANDS, 0, ["place 444444", "place 111111"], **rules))["best"]
        == "use 1"
    )
    wasted = verdict(
        box.position(None, {"invented": ["may swap"], "head_start": [5, 1]}, moves=["use 1"])
    )
    assert (wasted["tag"], wasted["luck"]) == ("wasted power", 0)
    rules = {"invented": ["may swap"], "head_start": [1, 9]}
    assert verdict(box.position(None, rules, moves=["a1"]))["best"] == "use 1"
