"""So that a spoken rule can bite, the host moves a score or passes over a player."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cubebag
from cubebag.catalogue import GAMES
from cubebag.game_types.drawing import plain_picture
from cubebag.service.tables.log import lines
from tests.box import positions as box
from tests.golf import positions as golf

SPOKEN = {"spoken": ["No talking"]}
HANDS = ["913245 713245 413245", "913245 713245 313245"]
LEVEL = ["place 913245", "place 713245", "place 591324", "place 571324"]


def stack(*moves, **rules):
    return box.position(rules=SPOKEN | rules, moves=moves)


def hole(*moves, **rules):
    return golf.position(HANDS, 6, moves, **SPOKEN | rules)


def test_a_score_moves_by_one_and_that_is_no_move():
    view = stack("host up 1", "host up 1", "a1", "host down 1").view()
    assert (view.scores, view.needs[1], view.ply, view.turn) == ((0, 1), "o1", 1, 1)


def test_being_passed_over_pays_no_go_that_is_owed():
    lines = ["if player red then miss", "if player red then again"]
    view = stack("a1", "host pass 0", invented=lines).view()
    assert (view.turn, view.owed) == (1, (1, 0))


def test_in_golf_it_changes_the_total_as_a_handicap_does():
    view = hole("host up 0", *LEVEL).view()
    assert (view.card, view.scores, view.winners) == (((2,), (2,)), (3, 2), (1,))


@pytest.mark.parametrize(
    ("game", "moves", "rules", "why"),
    [
        (stack, ["host up 0"], {"spoken": []}, "only while a spoken rule"),
        (stack, ["host down 0"], {}, "no number to lose"),
        (stack, ["host up 0"], {"head_start": [9, 0]}, "finish a run"),
        (stack, ["host up 0"], {"head_start": [9, 0], "colours": 2}, "finish a run"),
        (stack, ["host pass 1"], {}, "not the go of Bo"),
        (stack, ["host up 2"], {}, "then a seat"),
        (stack, ["host sideways 0"], {}, "Unknown change by hand"),
        (hole, ["host pass 0"], {}, "Nobody can be passed over"),
        (hole, ["host up 0"], {"match": True}, "match play or a play-off"),
        (hole, [*LEVEL, "hole 013657 3", "host up 0"], {"playoff": True}, "or a play-off"),
        (hole, [*LEVEL, "host up 0"], {}, "only on a player's go"),
    ],
)
def test_what_is_refused(game, moves, rules, why):
    with pytest.raises(cubebag.BadRecord, match=why):
        game(*moves, **rules)


@pytest.mark.parametrize("game", [stack, hole])
def test_no_player_can_make_it_as_a_move(game):
    with pytest.raises(cubebag.IllegalMove):
        game().play("host up 0")


@pytest.mark.parametrize(("game", "move"), [(stack, "a1"), (hole, "place 913245")])
def test_only_a_record_that_holds_one_is_version_2_and_it_replays_samples_and_reviews(game, move):
    assert game(move).record()["cubebag"] == 2
    played = game("host up 1", move, "host up 0")
    record, view = played.record(), played.view()
    assert (record["cubebag"], record["moves"][-3:]) == (2, ["host up 1", move, "host up 0"])
    assert cubebag.load(record).view() == view == cubebag.sample(view).view()
    assert played.at(0).scores == [0, 1]
    assert [verdict["move"] for verdict in cubebag.review(record)["moves"]] == [move]


@pytest.mark.parametrize(
    ("change", "scores", "owed", "turn"),
    [
        ("gain 1", (1, 4), (0, 0), 0),
        ("lose 1", (1, 2), (0, 0), 0),
        ("steal 1", (0, 4), (0, 0), 0),
        ("swap 1", (3, 1), (0, 0), 0),
        ("miss 1", (1, 3), (0, 1), 0),
        ("skip 1", (1, 3), (1, 0), 0),
        ("again 1", (1, 3), (0, 0), 1),
        ("end 0", (1, 3), (0, 0), None),
    ],
)
def test_under_a_say_the_host_applies_an_effect_to_any_player(change, scores, owed, turn):
    rules = {"spoken": [], "invented": ['if wild then say "Moo"'], "head_start": [1, 3]}
    view = stack(f"host {change}", **rules).view()
    assert (view.scores, view.owed, view.turn) == (scores, owed, turn)


def test_after_a_go_given_by_hand_play_goes_on_from_where_it_was():
    three = [*box.PLAYERS, {"name": "Cy", "colour": "green"}]
    assert box.position(None, SPOKEN, three, ["host again 1", "a1"]).turn == 0


def test_in_golf_a_penalty_falls_on_a_hole_that_is_done_under_way_or_to_come():
    view = hole("host penalty 1", "host penalty 0", *LEVEL[:2], "host penalty 0").view()
    assert (view.card, view.scores, view.so_far) == (((4,), ()), (4, 0), 1)


def test_in_golf_the_host_moves_the_ball_or_ends_the_round():
    assert hole(LEVEL[0], "host mulligan 0").view().so_far == 0
    view = hole(LEVEL[0], "host tee 0").view()
    assert (view.distance, view.so_far) == (16, 1)
    assert hole(LEVEL[0], "host gimme 0").view().card == ((1,), ())
    assert hole("host up 0", "host end 0").winners == [1]


@settings(max_examples=25)
@given(st.sampled_from(["box", "golf"]), st.integers(1, 3), st.integers(0, 10**6))
def test_any_mix_of_moves_and_changes_by_hand_replays_samples_and_is_told(name, seats, seed):
    short = {"size": 3, "run": 4} if name == "box" else {"holes": 2, "hand": 3, "pick_up": 5}
    power = {"box": "may again 3 times", "golf": "may double 3 times"}[name]
    game = cubebag.new(name, seats, SPOKEN | short | {"invented": [power]}, seed)
    chance = random.Random(seed)
    while not game.over:
        seat = chance.randrange(seats)
        if chance.random() < 0.3 and (changes := game.view().by_hand_for(seat)):
            game = game.changed_by_hand(chance.choice(changes), seat)
        else:
            game.play(chance.choice(game.legal_moves()))
        assert cubebag.sample(view := game.view()).view() == view
    assert cubebag.load(game.record()).view() == view
    assert len(cubebag.review(game.record())["moves"]) == view.ply
    assert (
        sum("by_hand" in line for line in lines(view, 0, view.labels, ())) >= game.changes_by_hand
    )
    assert all(GAMES[name].endings.kind_word(view, seat) for seat in range(seats))
    assert plain_picture(name, GAMES[name].drawing, view) and view.to_json()["over"]
