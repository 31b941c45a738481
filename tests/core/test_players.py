"""Who may play, and who starts, in either game."""

from collections import Counter

import pytest

import cubebag
from tests.box.rules.stacks import WHEEL, seated

either_game = pytest.mark.parametrize("game", ["box", "golf"])


@pytest.mark.parametrize("game, most", [("box", 6), ("golf", 4)])
def test_box_is_for_two_to_six_and_golf_for_two_to_four(game, most):
    for players in range(2, most + 1):
        assert cubebag.new(game, players, seed=0).scores == [0] * players
    for players in (0, most + 1):
        with pytest.raises(ValueError, match=f"to {most} players"):
            cubebag.new(game, players)


@either_game
def test_a_player_picks_any_of_the_six_colours(game):
    for colours in (WHEEL[:3], WHEEL[3:]):
        players = cubebag.new(game, seated(*colours), seed=0).view().players
        assert tuple(player.colour for player in players) == colours
    with pytest.raises(ValueError, match="pink"):
        cubebag.new(game, seated("red", "pink"))


@either_game
def test_no_two_players_share_a_colour(game):
    with pytest.raises(ValueError, match="same colour"):
        cubebag.new(game, seated("red", "blue", "red"))


@pytest.mark.parametrize("game, small", [("box", {"size": 3}), ("golf", {"hand": 3})])
def test_any_seat_is_as_likely_as_another_to_start(game, small):
    starts = Counter(cubebag.new(game, 3, small, seed).turn for seed in range(600))
    assert all(125 < starts[seat] < 275 for seat in range(3))  # 200, give or take 12


@either_game
def test_a_saved_game_remembers_who_started(game):
    for started in (cubebag.new(game, 4, seed=seed) for seed in range(5)):
        assert started.record()["first"] == started.turn


@either_game
def test_spoken_rules_are_shown_to_all_and_left_to_the_players(game):
    plain, spoken = (cubebag.new(game, 2, rules, 0) for rules in ({}, {"spoken": ["Nobody moves"]}))
    assert spoken.view().rules.spoken == ("Nobody moves",)
    assert spoken.legal_moves() == plain.legal_moves()


@either_game
def test_there_is_room_for_20_spoken_rules_of_200_characters(game):
    assert len(cubebag.new(game, rules={"spoken": ["a" * 200] * 20}).view().rules.spoken) == 20
    for spoken in (["a" * 201], ["a"] * 21):
        with pytest.raises(ValueError, match="spoken"):
            cubebag.new(game, rules={"spoken": spoken})
