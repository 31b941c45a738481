"""A rule that rigs a game is found out, and a fair one is not accused."""

import pytest

from cubebag import catalogue
from cubebag.coach.estimates import estimate
from cubebag.coach.favour import favoured

COLOURS = ["orange", "purple", "green", "red", "blue", "yellow"]


def set_up(game, seats, **rules):
    game_type = catalogue.dealt(game)
    players = [{"name": colour.title(), "colour": colour} for colour in COLOURS[:seats]]
    return game_type, game_type.setup(players, rules)


@pytest.mark.parametrize("seats", [2, 3, 6])
def test_a_rule_that_moves_one_player_on_favours_them(seats):
    found = estimate(*set_up("box", seats, invented=["if player orange then gain"]))
    assert found.unfair.startswith("These rules favour Orange, who would win nearly every game")
    assert found.trials[-1].endswith(found.unfair)


@pytest.mark.parametrize(
    ("seats", "says"),
    [(2, "favour Orange"), (3, "are hard on Purple"), (6, "are hard on Purple")],
)
def test_a_rule_that_holds_one_player_back_is_found_too(seats, says):
    found = estimate(*set_up("box", seats, invented=["if player purple then lose"]))
    assert found.unfair.startswith(f"These rules {says}")


def test_a_rule_can_favour_a_colour_without_naming_a_player():
    assert favoured(*set_up("golf", 2, invented=["if face orange then free"])).seat == 0


def test_a_huge_head_start_is_found():
    assert favoured(*set_up("box", 3, head_start=[0, 9, 0])).seat == 1


@pytest.mark.parametrize("game", ["box", "golf"])
@pytest.mark.parametrize("seats", [2, pytest.param(4, marks=pytest.mark.long)])
def test_no_rule_on_the_shelf_favours_anyone(game, seats):
    for line in catalogue.dealt(game).rules.words().shelf.values():
        assert favoured(*set_up(game, seats, invented=[line])) is None, line
