"""What must hold in any game, with any players, house rules and cubes."""

import json
import pickle
import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

import cubebag
from cubebag.catalogue import GAMES
from cubebag.core.cubes import STANDARD
from tests.support import games, play_out, with_hidden_cubes_changed

any_game = st.sampled_from(list(GAMES)).flatmap(games)


def check_box_cubes(game):
    view, stack = game.view(), game.record()["stack"]
    area = view.rules.size**2
    standing = [
        stack[level * area + column].split("/")[0]
        for column, height in enumerate(view.heights)
        for level in range(height)
    ]
    everything = Counter([*standing, *view.taken])
    assert everything == Counter(entry.split("/")[0] for entry in stack)
    assert everything <= Counter([*view.cubes, *["wild"] * 6])
    tops = {place[:2]: faces for place, faces in view.showing.items() if "top" in faces}
    takeable = {column for column, faces in tops.items() if len(faces) >= view.rules.faces}
    assert view.over or takeable == {*view.plays, *dict(view.bans)}


def check_golf_cubes(game):
    view = game.view()
    bag = game.state().bag
    held = [cube for hand in view.hands for cube in hand]
    assert Counter([*held, view.marker, *bag.cubes, *bag.spent]) == Counter(view.cubes)


def check_whole_game(game):
    chance = random.Random(0)
    check_cubes = {"box": check_box_cubes, "golf": check_golf_cubes}[game.name]
    while not game.over:
        legal = game.legal_moves()
        assert 0 < len(legal) == len(set(legal))
        game.play(chance.choice(legal))
        if game.over or chance.random() < 0.1:
            check_cubes(game)
    assert game.winners
    assert (game.turn, game.legal_moves()) == (None, [])
    assert cubebag.load(json.loads(json.dumps(game.record()))).view() == game.view()


@pytest.mark.parametrize(
    ("name", "players"),
    [(name, count) for name, game_type in GAMES.items() for count in game_type.seats],
)
def test_a_standard_game_keeps_its_cubes_ends_and_replays(name, players):
    for seed in range(5):
        game = cubebag.new(name, players, seed=seed)
        assert game.view().cubes == STANDARD
        check_whole_game(game)


@given(games("box"))
def test_any_box_game_keeps_its_cubes_ends_and_replays(game):
    check_whole_game(game)


@given(games("golf"))
def test_any_golf_game_keeps_its_cubes_ends_and_replays(game):
    check_whole_game(game)


@given(any_game, st.integers(0, 120))
def test_an_unfinished_record_replays_to_the_same_view_whatever_the_seed(game, moves):
    game.view()  # so that Box's showing faces are kept up to date, not built afresh
    play_out(game, moves=moves)
    for seed in (1, 2):
        assert cubebag.load(game.record(), seed).view().to_json() == game.view().to_json()


@given(games("box"), st.integers(0, 60))
def test_hidden_cubes_never_change_a_view(game, moves):
    play_out(game, moves=moves)
    other = with_hidden_cubes_changed(game).view()
    assert (other, other.to_json()) == (game.view(), game.view().to_json())


@given(any_game, st.text() | st.none() | st.integers() | st.lists(st.text()))
def test_a_bad_move_changes_nothing_not_even_the_next_roll(game, junk):
    twin = pickle.loads(pickle.dumps(game))
    with pytest.raises(cubebag.IllegalMove):
        game.play(junk if junk not in game.legal_moves() else "")
    assert play_out(game, moves=5).record() == play_out(twin, moves=5).record()


@given(any_game)
def test_a_view_is_a_snapshot_that_pickles_and_holds_no_game(game):
    view = game.view()
    before = view.to_json()
    play_out(game, moves=10)
    assert view.to_json() == before
    pickled = pickle.dumps(view)
    assert pickle.loads(pickled) == view
    assert not any(name in pickled for name in (b"Game", b"Stack", b"Bag", b"Random"))


json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
)


@given(any_game, st.data())
def test_a_damaged_record_loads_or_is_a_bad_record(game, data):
    record = play_out(game, moves=8).record()
    for _ in range(6):
        damaged = json.loads(json.dumps(record))
        part = data.draw(st.sampled_from([damaged, *damaged.values(), *damaged["players"]]))
        if part and isinstance(part, dict | list):
            keys = list(part) if isinstance(part, dict) else range(len(part))
            part[data.draw(st.sampled_from(keys))] = data.draw(json_values)
        try:
            assert cubebag.load(damaged).view().ply <= 8
        except cubebag.BadRecord as error:
            assert str(error).endswith(".")
