import copy
import pickle
import random
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pettingzoo.test import api_test, seed_test

import cubebag
from cubebag import rl
from cubebag.catalogue import GAMES
from tests.support import games, play_out, with_hidden_cubes_changed

SETUPS = [
    ("box", 2, {}),
    ("box", 5, {"size": 4, "streak": True, "wilds": True, "head_start": [0, 1, 2, 3, 9]}),
    ("golf", 2, {}),
    ("golf", 4, {"holes": 2, "hand": 3, "playoff": True, "pick_up": 4, "handicaps": [9, 9, 9, 0]}),
]


def same(a, b):
    return all(np.array_equal(a[key], b[key]) for key in ("observation", "action_mask"))


def step_at_random(env, chance):
    env.step(chance.choice(env.last()[0]["action_mask"].nonzero()[0]))


# PettingZoo says these of any masked game that is not one of its own.
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy array")
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably")
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize(("game", "players", "rules"), SETUPS)
def test_pettingzoos_own_tests_pass(game, players, rules):
    api_test(rl.env(game, players, rules))
    seed_test(lambda: rl.env(game, players, rules))


@settings(max_examples=20)
@given(st.sampled_from(list(GAMES)).flatmap(games).filter(lambda game: len(game.scores) > 1))
def test_under_any_rules_an_episode_is_the_game_and_an_observation_is_its_view(game):
    record = game.record()
    env = rl.env(record["game"], record["players"], record["rules"], record.get("cubes"))
    env.reset(seed=3)
    twin = cubebag.new(record["game"], record["players"], record["rules"], 3, record.get("cubes"))
    chance = random.Random(1)
    while not twin.over and twin.view().ply < 150:
        agent, view = env.agent_selection, twin.view()
        seen = env.observe(agent)
        assert (agent, env.view()) == (f"player_{view.turn}", view)
        assert env.observation_space(agent).contains(seen)
        if view.ply % 10 == 0:
            assert same(seen, rl.observe(view))
        actions, moves = seen["action_mask"].nonzero()[0], rl.moves(view)
        assert {moves[action] for action in actions} == set(view.legal) == set(moves) - {None}
        action = chance.choice(actions)
        env.step(action)
        twin.play(moves[action])
    assert env.record() == twin.record()


def test_buried_cubes_do_not_reach_an_observation():
    game = play_out(cubebag.new("box", seed=1), moves=30)
    other = with_hidden_cubes_changed(game)
    assert other.record() != game.record()
    assert same(rl.observe(game.view()), rl.observe(other.view()))


def test_a_box_observation_reads_as_the_manual_says():
    env = rl.env("box")
    chance = random.Random(1)
    for seed in (1, 2):  # the second game must show nothing of the first
        env.reset(seed=seed)
        for _ in range(80):
            step_at_random(env, chance)
    view = env.view()
    players, heights, stack, taken = np.split(env.observe("player_1")["observation"], [6, 42, 1122])
    faces = [None, *(colour + digit for colour in "roygbp" for digit in "0123456789"), "blank"]
    showing = {}
    for (level, row, column, side), code in np.ndenumerate(stack.reshape(6, 6, 6, 5)):
        if code:
            place = showing.setdefault(f"{'abcdef'[column]}{row + 1}/{level + 1}", {})
            place[("top", "south", "east", "north", "west")[side]] = faces[code]
    assert showing == view.showing
    assert tuple(heights) == view.heights
    assert players.reshape(2, 3).tolist() == [
        [seat == view.turn, view.scores[seat], faces.index(view.needs[seat])] for seat in (1, 0)
    ]
    assert taken[faces.index("o3") - 1] == sum(cube[1] == "3" for cube in view.taken)
    assert taken[-1] == view.taken.count("wild")


def test_a_golf_observation_reads_as_the_manual_says():
    env = rl.env("golf", rules={"hand": 3})
    env.reset(seed=1)
    env.step(0)
    view = env.view()
    seen = env.last()[0]["observation"].tolist()
    colour = ["red", "orange", "yellow", "green", "blue"].index(view.players[view.turn].colour)
    hand = [int((cube * 2)[colour + face]) for cube in view.hands[view.turn] for face in range(6)]
    assert seen[:5] == [view.distance, 1, view.lengths[0], 8, view.bag]
    assert seen[5:28] == [1, 1, colour, 0, 0, *hand, *[-1] * 6]
    assert env.last()[0]["action_mask"].tolist() == [1, 1, 1, 1, 0, 0]
    assert not env.observe(f"player_{1 - view.turn}")["action_mask"].any()


def test_rewards_come_at_the_end_and_add_up_to_nothing():
    env = rl.env("box", 3, {"size": 3})
    chance = random.Random(1)
    seen = set()
    for seed in range(60):
        env.reset(seed=seed)
        while not env.view().over:
            assert not any(env.rewards.values())
            step_at_random(env, chance)
        rewards = list(env.rewards.values())
        assert [seat for seat in range(3) if rewards[seat] >= 0] == list(env.view().winners)
        seen.add(tuple(sorted(rewards)))
    assert seen == {(-0.5, -0.5, 1), (-0.5, 0.25, 0.25), (0, 0, 0)}


@pytest.mark.parametrize("action", [14, -1, 36, None, 0.0, "a1"])
def test_an_illegal_action_changes_nothing(action):
    env = rl.env("box")
    before = env.record()
    with pytest.raises(cubebag.IllegalMove):
        env.step(action)
    assert env.record() == before


def test_a_game_that_fills_its_record_is_truncated(monkeypatch):
    monkeypatch.setattr("cubebag.core.game.MOST_ENTRIES", 20)
    env = rl.env("golf")
    for _ in env.agent_iter(100):
        _, reward, over, cut_short, _ = env.last()
        assert (reward, over) == (0, False)
        env.step(None if cut_short else 1)
    assert not env.agents
    with pytest.raises(cubebag.IllegalMove, match="reset"):
        env.step(0)


@pytest.mark.parametrize("game", GAMES)
def test_one_seed_fixes_later_games_and_copies_go_their_own_way(game):
    env = rl.env(game)
    env.reset(seed=1)
    first = env.record()
    copies = [copy.deepcopy(env), pickle.loads(pickle.dumps(env))]
    env.step(0)
    assert [each.record() for each in copies] == [first, first]
    for each in copies:
        each.reset()
    assert copies[0].record() == copies[1].record() != first


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
@pytest.mark.parametrize("game", GAMES)
def test_copies_without_a_seed_play_different_games(game, clone):
    env = rl.env(game)
    env.reset()
    a, b = clone(env), clone(env)
    assert a.record() == b.record() == env.record()
    a.reset()
    b.reset()
    assert a.record() != b.record()


def test_copies_without_a_seed_roll_differently():
    env = rl.env("golf")
    copies = [copy.deepcopy(env), copy.deepcopy(env)]
    for each in copies:
        chance = random.Random(1)
        while not each.view().over:
            step_at_random(each, chance)
    assert copies[0].record() != copies[1].record()


@pytest.mark.parametrize("game", GAMES)
def test_the_rendering_is_plain_text(game, capsys):
    text = rl.env(game, render_mode="ansi").render()
    assert text.endswith("to move.")
    assert "\x1b" not in text
    rl.env(game, render_mode="human").step(0)
    assert "to move." in capsys.readouterr().out
    with pytest.raises(ValueError, match="Choose from: ansi, human"):
        rl.env(game, render_mode="rgb_array")


def test_a_missing_extra_says_how_to_install_it():
    script = "import sys, cubebag; sys.modules['pettingzoo'] = None; cubebag.rl.env('box')"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert 'pip install ".[rl]"' in done.stderr
