"""Bots, hints, the lab and the environments under invented rules."""

import json
import math
import pickle
import random
from dataclasses import replace
from functools import cache
from unittest import mock

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import cubebag
from benchmarks.invented import Greedy
from cubebag import rl
from cubebag.catalogue import GAMES
from cubebag.coach.estimates import estimate
from cubebag.core.house_rules.inventions import Condition, Known
from cubebag.core.house_rules.winners_rule import bots_rule
from cubebag.golf.solver import search
from cubebag.golf.view import last_shot
from cubebag.lab import simulate
from tests.box import positions as box
from tests.core.test_game import check_whole_game
from tests.golf import positions as golf
from tests.support import games, invented_lines, play_out, with_hidden_cubes_changed

ADVISERS = ["casual", "sharp", "expert", "hint"]
any_game = st.sampled_from(list(GAMES)).flatmap(lambda name: games(name, invented=True))


def choice(level, view, seed=0):
    if level == "hint":
        return cubebag.hint(view)["moves"][0]["move"]
    return cubebag.bot(view.game, level, seed).choose(view)


@given(any_game)
def test_any_game_always_has_a_move_ends_and_replays(game):
    check_whole_game(game)


@settings(max_examples=25)
@given(games("box", invented=True), st.integers(0, 60))
def test_hidden_cubes_never_change_a_view_a_ban_or_a_hint(game, moves):
    view = play_out(game, moves=moves).view()
    other = with_hidden_cubes_changed(game).view()
    assert (other, other.to_json()) == (view, view.to_json())
    assert cubebag.hint(other) == cubebag.hint(view)


@given(games("box", invented=True), st.integers(0, 60), st.integers())
def test_even_the_hidden_faces_of_showing_cubes_change_no_ban(game, moves, seed):
    view = play_out(game, moves=moves).view()
    assert cubebag.sample(view, seed).view() == view


@pytest.mark.long
@settings(max_examples=25)
@given(any_game, st.integers(0, 40))
def test_every_level_and_the_coach_cope_with_any_rules(game, moves):
    view = play_out(game, moves=moves).view()
    assert pickle.loads(pickle.dumps(game.state())).view() == view == cubebag.sample(view).view()
    assert sorted(hint["move"] for hint in cubebag.hint(view)["moves"]) == sorted(view.legal)
    for level in () if view.over else GAMES[game.name].levels:
        assert choice(level, view) in view.legal
    told = json.loads(json.dumps(view.to_send(10**6)))
    assert GAMES[game.name].sampling.read_view(told, view.setup) == view


def test_a_cube_that_showed_no_face_can_be_reviewed():
    game = box.played(cubebag.new("box", rules={"faces": 1, "size": 4, "run": 4}, seed=0), "random")
    assert len(cubebag.review(game.record())["moves"]) == game.view().ply


def test_boxs_hint_sees_a_win_by_a_rule_and_no_block_of_a_cube_that_the_rival_may_not_take():
    rules = {"invented": ["if wild then gain"], "head_start": [9, 0]}
    best = cubebag.hint(box.position({"f6/6": "wild"}, rules).view())["moves"][0]
    assert (best["move"], best["value"]) == ("f6", 1) and "your last number" in best["why"]
    view = box.position({"f1/6": box.ORANGE_0}, {"invented": ["if sure then banned"]}).view()
    assert not any("block" in hint["why"] for hint in cubebag.hint(view)["moves"])


@pytest.mark.long
@settings(max_examples=12)
@given(any_game)
def test_a_review_judges_every_move(game):
    review = cubebag.review(play_out(game, moves=6).record())
    assert len(review["moves"]) == game.view().ply
    json.dumps(review, allow_nan=False)


@pytest.mark.long
@settings(max_examples=30)
@given(st.lists(invented_lines("golf"), min_size=1, max_size=5), st.integers(0, 999))
def test_golfs_values_are_exact_on_the_last_hole_when_no_refill_can_matter(lines, seed):
    rules = {"holes": 1, "hand": 4, "pick_up": 4, "handicaps": [0, 1], "invented": lines}
    game = play_out(cubebag.new("golf", 2, rules, seed), moves=1)
    assume(not game.over)
    seat, so_far = game.turn, game.view().so_far

    def value(state, step):
        """By trying every step of the engine itself."""
        (state := state.copy()).apply(step)
        if state.card.rows[seat]:
            return state.card.rows[seat][0] - so_far
        if state.turn == cubebag.CHANCE:
            return sum(odds * value(state, face) for face, odds in state.outcomes())
        view = state.view()
        key = (view.hands[seat], view.lie(), view.so_far, last_shot(view))
        states.setdefault(key, state)
        return best(key)

    states = {}
    best = cache(lambda key: min(value(states[key], move) for move in states[key].legal_moves()))
    # Under memory or powers the search may stop short, so there its budget is lifted.
    inventions = game.view().rules.inventions
    work = math.inf if inventions.powers or inventions.remembered else search.WORK_AT_THE_LAST
    with mock.patch.object(search, "WORK_AT_THE_LAST", work):
        hints = cubebag.hint(game.view())["moves"]
    for hint in hints:
        assert hint["value"] == pytest.approx(value(game.state(), hint["move"]), abs=1e-7)


@pytest.mark.parametrize("level", ADVISERS)
@pytest.mark.parametrize("effect", ["lose", "miss"])
def test_in_box_it_avoids_a_penalty_that_it_can_see(level, effect):
    rules = {"invented": [f"if top red then {effect}"], "head_start": [2, 2]}
    view = box.position({"f6/6": f"{box.DULL}/or"}, rules).view()
    assert {choice(level, view, seed) for seed in range(4)} == {"f6"}


@pytest.mark.parametrize("level", ADVISERS)
@pytest.mark.parametrize("effect", ["gain", "steal", "again", "skip"])
def test_in_box_it_takes_a_reward_that_it_can_see(level, effect):
    rules = {"invented": [f"if wild then {effect}"], "head_start": [2, 2]}
    view = box.position({"f6/6": "wild", "f6/5": "256783"}, rules).view()
    assert {choice(level, view, seed) for seed in range(4)} == {"f6"}


@pytest.mark.parametrize("level", ADVISERS)
@pytest.mark.parametrize(
    ("line", "best"),
    [
        ("if leaves 7 then penalty", "place 777777"),
        ("if leaves 9 then tee", "place 999999"),
        ("if leaves 14 then gimme", "place 222222"),
        ("if shot 1 and even then double", "place 888888"),
        ("if number 7 then free", "place 777777"),
    ],
)
def test_in_golf_it_avoids_a_penalty_and_takes_a_reward(level, line, best):
    view = golf.position(["999999 777777 222222 888888"] * 2, 6, invented=[line]).view()
    assert choice(level, view).split()[1] in {best.split()[1], *["999999"] * ("free" in line)}


@pytest.mark.parametrize(
    ("line", "names"),
    [
        ("if leaves 7 then penalty", "it avoids the Bunker rule"),
        ("if leaves 14 then gimme", "it uses the rule “If I land 14 from the flag"),
        ("if number 9 then banned", "the rule “If I play 9, I may not play it” bans placing the 9"),
        ("if from 7 then penalty", "what the rule “If I start 7 from the flag"),
    ],
)
def test_golfs_hint_names_the_rule_that_decides(line, names):
    view = golf.position(["999999 777777 222222 000000"] * 2, 6, invented=[line]).view()
    assert names in cubebag.hint(view)["moves"][0]["why"]


def test_a_hint_names_no_rule_that_decides_nothing():
    view = golf.position(["999999 777777 222222"] * 2, 6, invented=["if hole 2 then tee"]).view()
    assert not any("rule" in hint["why"] for hint in cubebag.hint(view)["moves"])


@pytest.mark.parametrize(
    ("line", "names"),
    [
        ("if wild then steal", "the Thief rule"),
        ("if sure then lose", "the rule “If it shows my number, I go back a number”"),
        ("if sure then banned", "The sure keep at a1 is banned"),
    ],
)
def test_boxs_hint_names_the_rule_that_decides(line, names):
    rules = {"invented": [line] * (1 + ("lose" in line)), "head_start": [2, 2]}
    view = box.position({"f6/6": "wild", "a1/6": "256783"}, rules).view()
    assert names in cubebag.hint(view)["moves"][0]["why"]


@pytest.mark.long
@pytest.mark.parametrize("line", ["if top red then lose", "if top green then gain"])
def test_casual_beats_a_greedy_player_who_ignores_the_rule(line):
    report = simulate("box", ["casual", Greedy], 120, rules={"invented": [line]}, seed=1, jobs=1)
    assert report.bots[0].win_rate.value >= 0.8


@pytest.mark.parametrize("game_type", GAMES.values(), ids=GAMES)
def test_the_shelf_is_among_the_surprises_and_a_winning_bot_proposes_quick_ones(game_type):
    words, setup = game_type.rules.words(), game_type.setup(2)
    assert len(words.shelf) >= 6 and set(words.shelf.values()) <= set(words.surprises)
    assert [words.read(line).line for line in words.surprises] == list(words.surprises)
    proposals = [bots_rule(game_type, setup, random.Random(seed)) for seed in range(20)]
    lines = [value for name, value in proposals if name == "invented"]
    assert lines and all(words.surprises[line] for line in lines)


def test_trial_games_say_how_often_a_rule_comes_up_or_that_it_never_did():
    lines = ["if odd and even then tee", "if shot 1 then double"]
    found = estimate(GAMES["golf"], GAMES["golf"].setup(2, {"holes": 3, "invented": lines}))
    assert found.trials == [
        "It never applied in the trial games.",
        "Comes up about 6 times a game. Games are a little shorter. It favours nobody.",
    ]
    assert len(found.warnings) == 1


@pytest.mark.parametrize(
    ("name", "seats", "rules"),
    [
        ("box", 3, {"invented": ["if wild then reverse"]}),
        ("box", 3, {"invented": ["if wild and leading then miss"]}),
        ("golf", 2, {"invented": ["if placed and number 0 and shot 1 then penalty"]}),
    ],
)
def test_a_rule_that_the_trial_players_shun_is_not_said_never_to_apply(name, seats, rules):
    found = estimate(GAMES[name], GAMES[name].setup(seats, rules))
    assert (found.trials, found.warnings) == (
        ["Comes up rarely, unless players look for it. It favours nobody."],
        [],
    )


def test_a_new_word_needs_only_its_entry():
    words = GAMES["golf"].rules.words()
    short = Condition(
        "short", "it is short", "it is long", lambda s: s.length < 15, Known.AT_THE_GO
    )
    rule = replace(words, conditions=[*words.conditions, short]).read("if not short then free")
    assert rule.sentence == "If it is long, the shot is free"


@pytest.mark.parametrize(
    ("name", "line", "more"), [("box", "if odd then skip", 4), ("golf", "if odd then penalty", 4)]
)
def test_observations_grow_only_under_invented_rules_and_keep_within_bounds(name, line, more):
    plain, env = rl.env(name, 3), rl.env(name, 3, {"invented": [line] * 12})
    sizes = [one.observation_space("player_0")["observation"].shape[0] for one in (plain, env)]
    assert sizes[1] - sizes[0] == more
    env.reset(seed=1)
    for agent in env.agent_iter(80):
        seen, _, over, *_ = env.last()
        assert env.observation_space(agent).contains(seen)
        env.step(None if over else int(seen["action_mask"].argmax()))
