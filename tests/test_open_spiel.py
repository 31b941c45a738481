"""Both games through OpenSpiel's own API."""

import pickle
import subprocess
import sys
from random import Random

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import ismcts, mcts
from open_spiel.python.observation import make_observation

import cubebag
import cubebag.open_spiel
from cubebag import rl

SMALL_BOX, SHORT_GOLF = "cubebag_box(size=4,run=3,players=3)", "cubebag_golf(holes=1,hand=3)"
both = pytest.mark.parametrize("name", [SMALL_BOX, SHORT_GOLF])


def walk(name, seed=1):
    """One state, at each point of a random game."""
    rng, state = Random(seed), pyspiel.load_game(name).new_initial_state()
    yield state
    while not state.is_terminal():
        state.apply_action(rng.choice(state.legal_actions()))
        yield state


def after(name, moves):
    return next(s for s in walk(name) if s.position.ply == moves and not s.is_chance_node())


def seen(state, player=0):
    strings = state.information_state_string(player), state.observation_string(player)
    return *strings, state.observation_tensor(player)


@pytest.mark.long
@pytest.mark.parametrize(
    ("name", "games"),
    [
        ("cubebag_box", 1),
        ("cubebag_box(players=3,size=4,run=3,wilds=True,streak=True)", 2),
        ("cubebag_box(players=6,size=3,endless=True,countdown=True,colours=2)", 2),
        ("cubebag_golf", 1),
        ("cubebag_golf(players=3,holes=2,hand=3,pick_up=4)", 3),
        ("cubebag_golf(players=4,holes=1,pick_up=4,match=True,playoff=True)", 3),
    ],
)
def test_openspiels_own_checks_pass(name, games):
    game, ends = pyspiel.load_game(name), []

    def check(state):
        if state.is_terminal():
            ends.append(state.move_number() - state.position.ply)

    pyspiel.random_sim_test(game, games, serialize=True, verbose=False, state_checker_fn=check)
    assert len(ends) == games
    assert max(ends) <= game.max_chance_nodes_in_history()


def test_the_parameters_are_players_and_the_rules_that_are_numbers_or_switches():
    for game in ("box", "golf"):
        rules = cubebag.new(game).view().to_json()["rules"]
        plain = {name: value for name, value in rules.items() if not isinstance(value, list)}
        assert pyspiel.load_game(f"cubebag_{game}").get_parameters() == {"players": 2, **plain}
    view = after("cubebag_golf(players=3,hand=4,match=True)", 0).position.view()
    assert ([len(hand) for hand in view.hands], view.rules.match) == ([4, 4, 4], True)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("cubebag_box(size=9)", "size must be a whole number from 3 to 6, not 9"),
        ("cubebag_golf(players=5)", "Golf.* 4.* 5"),
        ("cubebag_golf(size=4)", "Unknown parameter 'size'"),
        ("cubebag_box(wilds=3)", "Wrong type for parameter wilds"),
    ],
)
def test_a_bad_parameter_is_named(name, cause):
    with pytest.raises((ValueError, pyspiel.SpielError), match=cause):
        pyspiel.load_game(name)


def test_what_is_declared():
    box, golf = pyspiel.load_game(SMALL_BOX), pyspiel.load_game("cubebag_golf(pick_up=4)")
    information = pyspiel.GameType.Information
    assert box.get_type().information == information.IMPERFECT_INFORMATION
    assert golf.get_type().information == information.PERFECT_INFORMATION
    assert (box.max_game_length(), box.min_utility(), box.max_utility()) == (64, -0.5, 1)
    assert (golf.max_game_length(), golf.num_distinct_actions()) == (2 * 9 * 4, 2 * 210)


@both
def test_an_action_always_means_the_same_step(name):
    meanings = {}
    for state in (state for seed in range(5) for state in walk(name, seed)):
        steps = {action: state.action_to_string(action) for action in state.legal_actions()}
        if state.is_chance_node():
            odds = {steps[action]: odds for action, odds in state.chance_outcomes()}
            assert odds == dict(state.position.outcomes())
        else:
            assert sorted(steps.values()) == sorted(state.position.legal_moves())
        for action, step in steps.items():
            assert meanings.setdefault((state.is_chance_node(), action), step) == step


@both
def test_an_illegal_action_changes_nothing(name):
    state = after(name, 0)
    before = str(state), seen(state)
    for action in (state.legal_actions_mask().index(0), -2, 1000):
        with pytest.raises(cubebag.IllegalMove):
            state.apply_action(action)
    assert (str(state), seen(state)) == before


def test_returns_come_at_the_end_and_a_win_is_shared():
    results = set()
    for seed in range(40):
        for state in walk("cubebag_box(size=3,run=3,players=3)", seed):
            assert state.is_terminal() or state.returns() == [0, 0, 0]
        winners = state.position.winners
        won, lost = {1: (1, -0.5), 2: (0.25, -0.5), 3: (0, None)}[len(winners)]
        assert state.returns() == [won if seat in winners else lost for seat in range(3)]
        results.add(len(winners))
    assert {1, 2} <= results


def test_a_round_that_never_ends_is_drawn_at_the_declared_length(monkeypatch):
    monkeypatch.setattr("cubebag.golf.encoding.MOST_ENTRIES", 5)
    *_, state = walk("cubebag_golf")
    assert (state.position.ply, state.get_game().max_game_length()) == (5, 5)
    assert (state.returns(), state.legal_actions()) == ([0, 0], [])
    with pytest.raises(cubebag.IllegalMove, match="over"):
        state.apply_action(0)


@both
def test_the_tensor_is_pettingzoos_observation(name):
    state = after(name, 3)
    assert state.observation_tensor() == list(rl.observe(state.position.view())["observation"])


@both
def test_nothing_is_private_to_one_player(name):
    state = after(name, 3)
    kind = pyspiel.IIGObservationType(public_info=False, perfect_recall=False)
    private = make_observation(state.get_game(), kind)
    private.set_from(state, 0)
    assert (private.string_from(state, 0), private.tensor.any()) == ("", False)
    assert state.information_state_string(0) == state.information_state_string(1)


@both
def test_a_resampled_game_has_looked_the_same_at_every_step(name):
    for steps in (40, 140, 10_000):
        state = next(s for s in walk(name) if s.move_number() == steps or s.is_terminal())
        twin = state.resample_from_infostate(0, Random(steps).random)
        one, other = (state.get_game().new_initial_state() for _ in range(2))
        for action, twins_action in zip(state.history(), twin.history(), strict=True):
            one.apply_action(action)
            other.apply_action(twins_action)
            assert seen(one) == seen(other)


def test_resampling_box_deals_the_hidden_cubes_afresh():
    state = after("cubebag_box", 5)
    twins = [state.resample_from_infostate(0, Random(seed).random) for seed in (1, 2)]
    assert len({frozenset(enumerate(s.position.stack.cubes)) for s in (state, *twins)}) == 3
    assert seen(state) == seen(twins[0]) == seen(twins[1])
    assert str(twins[0].resample_from_infostate(0, Random(2).random)) == str(twins[1])


def test_the_information_state_recalls_how_a_taken_cube_lay():
    def take_the_last_cube(rotation):
        state = pyspiel.load_game("cubebag_box(size=3)").new_initial_state()
        for _ in range(2 * 27 - 1):
            state.apply_action(state.legal_actions()[0])
        for step in (rotation, "c3"):
            state.apply_action(state.string_to_action(step))
        return seen(state)

    one, other = take_the_last_cube("ro"), take_the_last_cube("or")
    assert one[0] != other[0]
    assert one[1:] == other[1:]


@both
def test_a_clone_goes_its_own_way(name):
    state = after(name, 2)
    before, clone = seen(state), state.clone()
    clone.apply_action(clone.legal_actions()[0])
    assert seen(state) == before != seen(clone)


def test_games_and_states_unpickle_in_a_new_process_which_ends_cleanly():
    state = after(SMALL_BOX, 2)
    script = (
        "import pickle, sys; game, state = pickle.load(sys.stdin.buffer);"
        "print(game.new_initial_state().is_chance_node(), state.legal_actions())"
    )
    sent = pickle.dumps((state.get_game(), state))
    done = subprocess.run([sys.executable, "-c", script], input=sent, capture_output=True)
    assert (done.returncode, done.stdout.decode().strip()) == (0, f"True {state.legal_actions()}")


@pytest.mark.parametrize(("name", "search"), [(SMALL_BOX, "ismcts"), (SHORT_GOLF, "mcts")])
def test_openspiels_searches_run(name, search):
    state, rng = after(name, 2), np.random.RandomState(1)
    kind = {"ismcts": ismcts.ISMCTSBot, "mcts": mcts.MCTSBot}[search]
    rollouts = mcts.RandomRolloutEvaluator(random_state=rng)
    bot = kind(state.get_game(), evaluator=rollouts, uct_c=2, max_simulations=30, random_state=rng)
    assert bot.step(state) in state.legal_actions()


def test_a_missing_extra_says_how_to_install_it():
    script = "import sys; sys.modules['pyspiel'] = None; import cubebag.open_spiel"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert 'pip install ".[openspiel]"' in done.stderr
