"""The bots' models of the stack, checked against the engine."""

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import cubebag
from cubebag.box.bots.habits import blocks_first
from cubebag.box.bots.memory import Memory
from cubebag.box.bots.playouts import AHEAD, Playouts
from cubebag.box.bots.sight import Sight
from cubebag.box.rules.grid import grid
from cubebag.box.rules.take import is_kept
from cubebag.core.cubes import WILD, WILDCUBES, face_of
from tests.box.positions import ORANGE_0, ORANGE_9, RED_0, position
from tests.support import games, play_out


@settings(max_examples=15)
@given(game=games("box"))
def test_sight_foresees_what_can_be_taken_next(game):
    while not game.over:
        sight = Sight(game.view())
        play_out(game, seed=len(game.movers), moves=1)
        if not game.over and game.last_move in sight.takeable:
            foreseen = sight.takeable_after(game.view().log[-1].column)
            # Nothing is known of a cube that showed no face, as one can with `faces` at 1.
            known = sight.view.showing.keys() & Sight(game.view()).takeable.values()
            assert sorted(foreseen) == sorted(known)


@settings(max_examples=15)
@given(game=games("box"))
def test_top_faces_are_those_showing(game):
    while not game.over:
        view = play_out(game, seed=len(game.movers), moves=3).view()
        for column, height in zip(grid(view.rules.size).names, view.heights, strict=True):
            showing = view.showing[f"{column}/{height}"].values() if height else ()
            assert view.top_faces(column) == tuple(showing)


@given(game=games("box"), moves=st.integers(0, 215))
def test_guessed_cubes_fit_what_has_been_seen(game, moves):
    view = play_out(game, moves=moves).view()
    assume(not view.over)
    cubes = [*view.cubes, *[WILD] * WILDCUBES]
    guesses = Memory(view).guess(4, np.random.default_rng(0))
    for place, faces in view.showing.items():
        for cube in (cubes[number] for number in guesses[grid(view.rules.size).place(place)]):
            assert set(faces.values()) <= {face_of(cube, colour) for colour in range(6)}
            assert view.taken.count(cube) < cubes.count(cube)


def test_guesses_of_takeable_cubes_are_nearly_always_right():
    game = play_out(cubebag.new("box", seed=1), moves=60)
    view, stack = game.view(), game.record()["stack"]
    cubes = [*view.cubes, *[WILD] * WILDCUBES]
    guesses = Memory(view).guess(50, np.random.default_rng(0))
    places = [grid(view.rules.size).place(place) for place in Sight(view).takeable.values()]
    right = [stack[place].startswith(cubes[n]) for place in places for n in guesses[place]]
    assert np.mean(right) > 0.9


@given(game=games("box"), moves=st.integers(0, 25))
def test_a_playout_of_the_true_stack_follows_the_engine(game, moves):
    view = play_out(game, moves=moves).view()
    assume(not view.over and not view.rules.invented)  # which playouts leave out
    playouts, chance = Playouts(view, truly_wanted(game)), np.random.default_rng(0)
    names = np.array(grid(view.rules.size).names)
    columns = playouts.openings
    for _ in range(AHEAD):
        before = game.scores
        game.play(str(names[columns[0]]))
        assert list(before + playouts.play(columns)[:, 0]) == game.scores
        if game.over:
            break
        assert list(names[playouts.takeable()[:, 0]]) == game.legal_moves()
        columns = playouts.choose(np.ones(len(before), bool), chance)


@pytest.mark.parametrize(
    ("moves", "low", "high"),
    [
        (["a6", "f1", "f6"], 0.8, 1),  # Bo blocked, with his own cube there for the taking
        (["a6", "f6", "f1"], 0, 0.2),  # he kept his, and left Ann's
        (["f6", "f1", "a6"], 0.5, 0.5),  # he blocked, but his own had gone
    ],
)
def test_a_rivals_habit_is_read_from_the_choices_they_had(moves, low, high):
    game = position({"f1/6": RED_0, "f6/6": ORANGE_0}, moves=[*moves, "a1"])
    assert low <= blocks_first(game.view(), 1) <= high


@pytest.mark.parametrize(
    ("habit", "score", "own", "taken"),
    [(0, 0, ORANGE_0, "f6"), (1, 0, ORANGE_0, "f1"), (1, 9, ORANGE_9, "f6")],
)
def test_a_playouts_rival_follows_their_habit_unless_they_can_win(habit, score, own, taken):
    game = position({"f1/6": RED_0, "f6/6": own}, {"head_start": [0, score]})
    playouts = Playouts(game.view(), truly_wanted(game), habit)
    playouts.play(playouts.openings)
    columns = playouts.choose(np.ones(2, bool), np.random.default_rng(0))
    assert grid(6).names[columns[0]] == taken


def truly_wanted(game):
    sight = Sight(game.view())
    cubes = [entry.partition("/")[0] for entry in game.record()["stack"]]

    def bits(seat, cube):
        needs = filter(None, (sight.need(seat, ahead) for ahead in range(AHEAD)))
        return sum(is_kept(cube, need, sight.view.rules) << n for n, need in enumerate(needs))

    seats = range(len(game.scores))
    return np.array([[[bits(seat, cube)] for cube in cubes] for seat in seats], np.uint8)
