import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import cubebag
from cubebag.catalogue import GAMES
from cubebag.core.house_rules.winners_rule import bots_rule, choices, with_rule
from tests.support import games, random_cubes

BOX, GOLF = GAMES["box"], GAMES["golf"]


def test_only_valid_choices_are_offered():
    golf = choices(GOLF, GOLF.setup(2, {"long_holes": [5], "match": True}))
    assert golf["holes"]["values"] == list(range(1, 73))
    assert "handicaps" not in golf
    box = choices(BOX, BOX.setup(2, {"size": 3, "spoken": ["Hum"] * 20}, random_cubes(0, 60)))
    assert box["size"]["values"] == [3, 4]
    assert "spoken" not in box


def test_spoken_rules_pile_up():
    setup = with_rule(BOX, BOX.setup(2, {"spoken": ["Hum"], "run": 5}), "spoken", "Whistle")
    assert setup.rules.changed() == {"run": 5, "spoken": ["Hum", "Whistle"]}


@given(st.sampled_from(list(GAMES)).flatmap(games), st.integers())
def test_a_bots_rule_is_one_valid_change(game, seed):
    game_type = GAMES[game.name]
    if proposal := bots_rule(game_type, game.setup, random.Random(seed)):
        before, after = (
            game.setup.rules.to_json(),
            with_rule(game_type, game.setup, *proposal).rules,
        )
        assert [name for name in before if before[name] != after.to_json()[name]] == [proposal[0]]


def casual_games(name, rules, count=60):
    for seed in range(count):
        game, bot = cubebag.new(name, rules=rules, seed=seed), cubebag.bot(name, seed=seed)
        while not game.over:
            game.play(bot.choose(game.view()))
        yield game.view()


@pytest.mark.long
@pytest.mark.parametrize("name", GAMES)
def test_a_bots_rule_does_not_lengthen_the_game(name):
    game_type = GAMES[name]
    usual = sum(view.ply for view in casual_games(name, {}))
    for rule in {
        bots_rule(game_type, game_type.setup(2), random.Random(seed)) for seed in range(30)
    }:
        rules = with_rule(game_type, game_type.setup(2), *rule).rules.changed()
        assert sum(view.ply for view in casual_games(name, rules, 30)) < 1.1 * usual / 2


@pytest.mark.parametrize(
    "rules",
    [{}, {"size": 3}, {"size": 3, "run": 5}, {"size": 4}, {"size": 4, "run": 5}, {"colours": 4}],
)
def test_set_up_warns_when_the_stack_is_likely_to_run_out(rules):
    ran_out = [None not in view.needs for view in casual_games("box", rules, 40)]
    assert bool(BOX.warnings(BOX.setup(2, rules))) == (sum(ran_out) > 10)


def test_a_winner_can_shorten_a_round_that_has_long_holes():
    golf = GAMES["golf"]
    full = golf.setup(2, {"holes": 18, "long_holes": [2, 4, 16, 18]})
    assert 1 in choices(golf, full)["holes"]["values"]
    assert with_rule(golf, full, "holes", 9).rules.changed() == {"long_holes": [2, 4]}
