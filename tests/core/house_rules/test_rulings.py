"""So that a spoken rule can bite, the host moves a score or passes over a player."""

import pytest

import cubebag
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
        (stack, ["host sideways 0"], {}, "up, down or pass"),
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
