"""What a program may rely on in `cubebag.State`, `game.state()` and `cubebag.sample`."""

import io
import os
import pickle
import random
import subprocess
import sys
from collections import Counter
from copy import deepcopy
from itertools import chain

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cubebag
from cubebag import CHANCE
from cubebag.box.rules.state import BoxState
from cubebag.golf.rules.state import GolfState
from cubebag.golf.view import Hole, Refill, Shot
from tests.support import case, games, play_out, random_cubes, with_hidden_cubes_changed

either_game = pytest.mark.parametrize("name", ["box", "golf"])
few = settings(max_examples=12)
seeds = st.integers(0, 10**6)

JUNK = [
    *("", " ", "pass", "a0", "A1", "a1 ", "z9", "rg", "10", "01", "x", "٣", "\0", "1" * 1000),
    *("place", "roll ", "place 12345", "1234567", "!", "~"),
    *(None, 5, 1.5, True, b"a1", ["a1"], ("roll", "013657"), {"a1": 1}, {"a1"}, object()),
    *(np.array([1, 2]), np.array(["013657"])),
]


def unbuilt(game):
    """The game's position before chance has done anything."""
    return {"box": BoxState, "golf": GolfState}[game.name](game.setup, game.turn)


def any_step(state, rng):
    if state.turn == CHANCE:
        return rng.choices(*zip(*state.outcomes(), strict=True))[0]
    return rng.choice(state.legal_moves())


def walk(state, seed, steps=150):
    """The state itself, before and after each random step."""
    rng = random.Random(seed)
    yield state
    while steps and not state.over:
        state.apply(any_step(state, rng))
        steps -= 1
        yield state


def every_kind_of_turn(name):
    """All the positions of a tiny game, in which Golf's bag is soon refilled."""
    rules = {"box": {"size": 3}, "golf": {"hand": 3, "holes": 4, "pick_up": 4}}[name]
    cubes = [*random_cubes(0, 10), *["013657"] * {"box": 11, "golf": 6}[name]]
    return walk(unbuilt(cubebag.new(name, 2, rules, 0, cubes)), 0, steps=1000)


def everything_in(value):
    """All that a state holds, in a form that can be compared."""
    if hasattr(value, "copy") and hasattr(value, "__dict__") and not isinstance(value, dict):
        return {name: everything_in(part) for name, part in vars(value).items()}
    return value.copy() if isinstance(value, list | dict) else value


def seen(state):
    view = None if state.turn == CHANCE else state.view()
    return (
        state.turn,
        state.scores,
        state.winners,
        state.legal_moves(),
        view,
        dict(state.outcomes()),
    )


@st.composite
def under_way(draw, name):
    return play_out(draw(games(name)), draw(seeds), draw(st.integers(0, 120)))


# Steps


@either_game
@few
@given(st.data(), seeds)
def test_chance_has_outcomes_and_a_player_has_moves_each_listed_once(name, data, seed):
    game = data.draw(games(name))
    for state in chain(walk(unbuilt(game), seed, 60), walk(game.state(), seed)):
        check_steps(state)


def check_steps(state):
    outcomes, moves = state.outcomes(), state.legal_moves()
    steps = [*moves, *(step for step, _ in outcomes)]
    assert len(set(steps)) == len(steps) and all(type(step) is str for step in steps)
    assert bool(outcomes) == (state.turn == CHANCE)
    assert bool(moves) == (state.turn not in (CHANCE, None))
    assert state.over == (state.turn is None) == bool(state.winners)
    if outcomes:
        assert all(odds > 0 for _, odds in outcomes)
        assert sum(odds for _, odds in outcomes) == pytest.approx(1)


@either_game
def test_a_step_is_accepted_if_it_is_listed_and_only_then(name):
    states = [state.copy() for state in every_kind_of_turn(name)]
    listed = [{*state.legal_moves(), *dict(state.outcomes())} for state in states]
    assert states[-1].over
    for state, steps in zip(states, listed, strict=True):
        check_steps(state)
        for step in sorted(steps):
            state.copy().apply(step)
        check_refused(state, sorted(set().union(*listed) - steps))


def check_refused(state, steps):
    before = everything_in(state)
    for step in steps:
        with pytest.raises(cubebag.IllegalMove):
            state.apply(step)
    assert everything_in(state) == before


@either_game
def test_junk_of_any_type_is_refused_at_every_kind_of_turn_and_changes_nothing(name):
    kinds = set()
    for state in every_kind_of_turn(name):
        check_refused(state, JUNK)
        check_refused(state, [f"{move} 1" for move in state.legal_moves()])
        kinds.add(state.due if name == "golf" else state.turn)
    assert (
        kinds
        == {
            "box": {CHANCE, 0, 1, None},
            "golf": {"deal", "marker", "hole", "length", "shot", "roll", None},
        }[name]
    )


@either_game
@pytest.mark.parametrize("junk", ["xyz", 12345])
def test_a_refusal_quotes_the_step(name, junk):
    for state in every_kind_of_turn(name):
        with pytest.raises(cubebag.IllegalMove, match="is over" if state.over else str(junk)):
            state.apply(junk)


@few
@given(games("golf"), seeds)
def test_a_deal_is_one_cube_a_step_and_each_cube_left_is_as_likely(game, seed):
    state, rng, left = unbuilt(game), random.Random(seed), Counter(game.view().cubes)
    for _ in range(sum(map(len, game.view().hands))):
        assert dict(state.outcomes()) == {cube: n / left.total() for cube, n in left.items()}
        state.apply(cube := any_step(state, rng))
        left -= Counter([cube])
    markers = Counter(cube for cube in left.elements() if "1" in cube)
    assert dict(state.outcomes()) == {cube: n / markers.total() for cube, n in markers.items()}


@few
@given(games("golf"))
def test_a_roll_is_followed_by_chance_choosing_a_face(game):
    for cube in game.view().hands[game.turn]:
        state = game.state()
        state.apply(f"roll {cube}")
        assert state.turn == CHANCE
        assert dict(state.outcomes()) == {digit: cube.count(digit) / 6 for digit in cube}


@few
@given(games("box"), seeds)
def test_chance_can_build_a_stack_by_drawing_a_cube_and_turning_it(game, seed):
    state, rng, stack = unbuilt(game), random.Random(seed), []
    left = Counter([*game.view().cubes, *["wild"] * 6])
    for _ in range(game.view().rules.size ** 3):
        assert dict(state.outcomes()) == {cube: n / left.total() for cube, n in left.items()}
        state.apply(cube := any_step(state, rng))
        left -= Counter([cube])
        assert [odds for _, odds in state.outcomes()] == [1 / 24] * 24
        state.apply(way := any_step(state, rng))
        stack.append(cube if cube == "wild" else f"{cube}/{way}")
    check_play_alike(state, cubebag.load({**game.record(), "stack": stack}).state(), seed)


def check_play_alike(state, twin, seed, steps=40):
    rng = random.Random(seed)
    assert seen(state) == seen(twin)
    while steps and not state.over:
        step, steps = any_step(state, rng), steps - 1
        state.apply(step)
        twin.apply(step)
        assert seen(state) == seen(twin)


# Copies


@either_game
@few
@given(st.data(), seeds)
def test_a_games_state_is_its_position_and_playing_on_leaves_the_game_alone(name, data, seed):
    game = data.draw(under_way(name))
    state, before = game.state(), (game.view(), game.record())
    assert isinstance(state, cubebag.State)
    assert seen(state) == (
        game.turn,
        game.scores,
        game.winners,
        game.legal_moves(),
        game.view(),
        {},
    )
    for _ in walk(state, seed, 40):
        state.scores.clear()
        state.winners.append(9)
        state.legal_moves().clear()
    assert state.scores and 9 not in state.winners
    assert (game.view(), game.record()) == before


@either_game
@pytest.mark.parametrize("copy", [lambda state: state.copy(), deepcopy], ids=["copy", "deepcopy"])
def test_a_copy_made_at_any_turn_goes_its_own_way(name, copy):
    for state in every_kind_of_turn(name):
        before = everything_in(state)
        assert everything_in(copy(state)) == before
        for twin in walk(copy(state), 1, steps=8):
            seen(twin)
        assert everything_in(state) == before


class NoGenerators(pickle.Pickler):
    def persistent_id(self, value):
        assert "random" not in type(value).__module__


def pickled(state):
    NoGenerators(file := io.BytesIO()).dump(state)
    return pickle.loads(file.getvalue())


@either_game
@few
@given(st.data(), seeds, st.integers(0, 60))
def test_a_state_pickles_and_holds_no_random_generator(name, data, seed, steps):
    game = data.draw(games(name))
    for start in (unbuilt(game), game.state(), cubebag.sample(game.view(), seed)):
        *_, state = walk(start, seed, steps)
        check_play_alike(state, pickled(state), seed, steps=5)


# Samples


@either_game
@few
@given(st.data(), seeds)
def test_a_sample_has_the_view_that_it_was_made_from(name, data, seed):
    view = data.draw(under_way(name)).view()
    assert cubebag.sample(view, seed).view() == view


@either_game
def test_every_view_of_a_game_can_be_sampled_down_to_the_last(name):
    for view in [state.view() for state in every_kind_of_turn(name) if state.turn != CHANCE]:
        assert cubebag.sample(view, 0).view() == view


def dug_out(state):
    """Where each cube of a Box state lies, and how."""
    return list(zip(state.stack.cubes, state.stack.rotations, strict=True))


@few
@given(under_way("box"), seeds)
def test_a_sample_depends_on_the_view_and_the_seed_and_not_on_the_true_stack(game, seed):
    other = with_hidden_cubes_changed(game, seed)
    assert dug_out(cubebag.sample(game.view(), seed)) == dug_out(cubebag.sample(other.view(), seed))


def test_a_sample_is_the_same_in_every_process():
    program = """
import cubebag
for name in ("box", "golf"):
    game = cubebag.new(name, seed=1)
    for _ in range(12):
        game.play(game.legal_moves()[0])
    state = cubebag.sample(game.view(), seed=2)
    for _ in range(100):
        if not state.over:
            state.apply((state.legal_moves() or state.outcomes()[0])[0])
    print(state.log)
"""
    one, other = (
        subprocess.check_output([sys.executable, "-c", program], env=os.environ | hashing)
        for hashing in ({"PYTHONHASHSEED": "1"}, {"PYTHONHASHSEED": "2"})
    )
    assert one == other and b"Take" in one


@few
@given(under_way("box"), seeds)
def test_a_sampled_stack_uses_no_cube_more_often_than_the_set_has_it(game, seed):
    view = game.view()
    cubes = Counter(cube for cube, _ in dug_out(cubebag.sample(view, seed)))
    assert cubes.total() == view.rules.size**3
    assert cubes <= Counter([*view.cubes, *["wild"] * 6])


def test_what_is_hidden_varies_from_one_sample_to_the_next():
    view = cubebag.load({**case("standard/box-two"), "moves": []}).view()
    samples = [dug_out(cubebag.sample(view, seed)) for seed in range(30)]
    buried, in_a_wall = 2 * 36 + 14, 2 * 36 + 2  # c3 and c1, on level 3
    assert "c3/3" not in view.showing and view.showing["c1/3"]["south"] != "blank"
    for place in (buried, in_a_wall):
        cubes, ways = zip(*(stack[place] for stack in samples), strict=True)
        assert len(set(cubes)) > 4 and len(set(ways)) > 1


def unseen(view):
    """The cubes that are not held, not the marker, and not used since the bag was last filled."""
    out = [view.marker, *(cube for hand in view.hands for cube in hand)]
    for event in reversed(view.log):
        if isinstance(event, Refill):
            break
        if isinstance(event, Shot | Hole):
            out.append(event.cube)
    return Counter(view.cubes) - Counter(out)


@few
@given(under_way("golf"), seeds)
def test_a_sampled_bag_holds_exactly_the_cubes_not_yet_seen(game, seed):
    assert Counter(cubebag.sample(game.view(), seed).bag.cubes) == unseen(game.view())


def test_a_sampled_bag_is_right_after_it_has_been_refilled():
    for state in every_kind_of_turn("golf"):
        if state.turn != CHANCE:
            sampled = cubebag.sample(view := state.view(), 0)
            assert Counter(sampled.bag.cubes) == unseen(view) == Counter(state.bag.cubes)
            check_play_alike(state.copy(), sampled, 0, steps=15)
    assert sum(isinstance(event, Refill) for event in view.log) > 1


@few
@given(under_way("golf"), seeds)
def test_a_sample_of_golf_plays_on_just_as_the_true_position_does(game, seed):
    check_play_alike(game.state(), cubebag.sample(game.view(), seed), seed, steps=100)


@pytest.mark.parametrize("junk", [None, "box", {"game": "box"}])
def test_only_a_view_can_be_sampled(junk):
    with pytest.raises(ValueError, match="needs a view"):
        cubebag.sample(junk)
