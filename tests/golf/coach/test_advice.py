import json
import re
from dataclasses import replace
from math import sqrt
from statistics import mean, stdev

import pytest
from hypothesis import given, settings

import cubebag
from cubebag.core.cubes import COLOURS
from cubebag.golf.view import Deal, Hole, Shot
from tests.golf.positions import COACH, played, position, reviewed
from tests.support import CASES, case, games, play_out, turns

RECORDS = [
    f"{path.parent.name}/{path.stem}"
    for folder in ("standard", "house")
    for path in sorted((CASES / folder).glob("golf-*.json"))
    if not path.stem.endswith(".views")
]


def whys(hand, roll, moves=(), **rules):
    view = position([hand, hand], roll, moves, **rules).view()
    return {move: why for move, _, why in COACH.hint(view)}


def shots(hand, roll, moves=(), **rules):
    """What each reason says of its own shot, before it compares that with another."""
    return {
        move: f"{why.partition('. ')[0]}." for move, why in whys(hand, roll, moves, **rules).items()
    }


def verdict(hand, roll, moves, **rules):
    """On the last of the moves."""
    return reviewed(position([hand, hand], roll, moves, **rules)).moves[-1]


@settings(max_examples=20)
@given(games("golf"))
def test_a_hint_ranks_every_move_once(game):
    for moves in (0, 3, 7):
        view = play_out(game, moves=moves).view()
        advice = COACH.hint(view)
        values = [round(value, 9) for _, value, _ in advice]
        assert sorted(move for move, _, _ in advice) == sorted(view.legal)
        assert values == sorted(values)
        if view.rules.invented:  # their names take room, and a shot may be free
            continue
        assert all(value >= 1 and len(why) <= 130 for _, value, why in advice)
        for place, (_, value, why) in enumerate(advice):
            margin = abs(value - advice[not place].value)
            ranks = ("Better is" if place else "It beats") if margin >= 0.05 else "s good as"
            assert ranks in why


def test_hints_count_shots_whatever_the_scoring():
    plain, *others = (
        COACH.hint(cubebag.new("golf", rules=rules, seed=4).view())
        for rules in ({}, {"match": True}, {"handicaps": [5, 9]}, {"playoff": True})
    )
    assert all(other == plain for other in others)


def test_reasons_for_placing():
    why = shots("900000 400000 600000 200000 014444 300000", 3, ["place 900000"])
    assert why["place 400000"] == "Place your 4: it holes out."
    assert why["place 600000"] == "Place your 6: it goes 2 past, and your 2 holes out next."
    assert why["place 014444"] == "Place your 0: it goes nowhere, and your 4 holes out next."
    assert why["place 300000"] == (
        "Place your 3: it leaves 1, and then a roll is 1 in 6 to hole out."
    )
    assert shots("900000 400000 200000", 5)["place 900000"] == (
        "Place your 9: it leaves 6, and then your 4 and 2 finish for sure."
    )


def test_reasons_for_rolling():
    why = shots("900000 900000 400000 051119 300000", 4, ["place 900000"], holes=2)
    assert why["roll 051119"] == "Roll this one: 1 in 6 holes out."
    why = shots("900000 051119 051119 400000", 4, ["place 900000"])
    assert why["roll 051119"] == (
        "Roll this one: 1 in 6 holes out, and 4 more leave a sure finish next shot."
    )
    assert shots("123456 000000 000000", 9)["roll 123456"] == (
        "Roll this one: it leaves 15.5 on average; placing it leaves 18."
    )


def test_reasons_promise_no_shot_that_a_pick_up_forbids():
    hand = "900000 000000 000000 200000 100000 033555"
    why = shots(hand, 2, ["place 900000", "place 000000", "place 000000"], pick_up=4)
    assert why["place 200000"] == "Place your 2: it misses, so you pick up."
    assert why["roll 033555"] == "Roll this one: 2 in 6 hole out, or you pick up."
    assert "sure" not in shots(hand, 2, ["place 000000"] * 2, pick_up=4)["place 900000"]


def test_a_reason_says_why_one_shot_beats_another():
    why = whys("777777 777777 444444 333333", 4)
    assert why["place 777777"].endswith(". As good as rolling it.")
    assert why["place 444444"].endswith(
        "Better is placing the 7: it finishes in 2 shots for sure, not in 3."
    )
    why = whys("900000 055555 044455 000000", 4, ["place 900000"])
    assert why["roll 055555"].endswith("It beats placing another 0: it holes out on 5 of 6 faces.")
    assert why["roll 044455"].endswith(
        "Better is rolling another 0: it holes out on 5 of 6 faces, not 2."
    )


def test_with_no_sure_finish_a_reason_compares_the_averages():
    best, *_, worst = COACH.hint(position(["900000 100000 000000"] * 2, 9).view())
    assert worst.why.endswith(f"in {best.value:.1f} shots on average, not {worst.value:.1f}.")


def finishes_within(values, distance, shots):
    return not distance or (
        shots > 0
        and any(
            finishes_within(values[:place] + values[place + 1 :], abs(distance - value), shots - 1)
            for place, value in enumerate(values)
        )
    )


def test_the_faces_that_a_reason_counts_are_there():
    checked = 0
    for seed in range(30):
        game = cubebag.new("golf", rules={"holes": 2, "hand": 6}, seed=seed)
        view = play_out(game, seed, moves=seed % 5).view()
        advice, colour = COACH.hint(view), COLOURS.index(view.players[view.turn].colour)

        def faces(move, shots, view=view, colour=colour):
            verb, cube = move.split()
            rest = [int(other[colour]) for other in view.hands[view.turn] if other != cube]
            values = cube if verb == "roll" else cube[colour] * 6
            return sum(
                finishes_within(rest, abs(view.distance - int(v)), shots - 1) for v in values
            )

        for move, _, why in advice[1:]:
            rank = why.partition("Better is")[2]
            if said := re.search(
                r"(?:a (\d)-shot finish|holes out) on (\d).*?(?:not (\d))?\.", rank
            ):
                counts = [faces(one, int(said[1] or 1)) for one in (advice[0].move, move)]
                assert counts == [int(said[2]), int(said[3] or 0)]
            elif said := re.search(r"finishes in (\d) shots for sure", rank):
                assert faces(advice[0].move, int(said[1])) == 6 > faces(move, int(said[1]))
            checked += bool(said)
    assert checked > 100


def test_a_move_is_judged_from_the_latest_events_alone():
    game = played(cubebag.new("golf", rules={"holes": 3, "hand": 4}, seed=3), "easy")
    for before, move, after in turns(game.record()):
        short = [replace(view, log=view.log[-6:]) for view in (before, after)]
        assert COACH.judge(short[0], move, short[1]) == COACH.judge(before, move, after)


def test_a_mistake_is_named_with_the_better_move():
    found = verdict("777777 777777 444444 333333", 4, ["place 444444"])
    assert (found.best, found.loss, found.luck, found.tag) == ("place 777777", 1, 0, "blunder")
    assert found.text == (
        "Hole 1: Ann needed 14 and placed a 4: 10 to go. Placing the 7 (777777) was 1.0 shots "
        "better: it finishes in 2 shots for sure, not in 3."
    )
    assert found.standing == pytest.approx((3, 2))


def test_a_move_is_judged_apart_from_its_luck():
    hand = "999999 050000 222222 333333"
    hit, miss = (verdict(hand, 4, ["place 999999", f"roll 050000 {face}"]) for face in (5, 0))
    assert hit.loss == miss.loss > 0
    assert (hit.luck, miss.luck) == pytest.approx((-5 / 3, 1 / 3))
    assert hit.text.endswith("The roll saved 1.7 shots.")


def test_the_shot_that_wins_the_round_is_no_error():
    ann = ["place 000000", "place 999999", "place 555555"]
    game = position(
        ["000000 999999 555555 111112", "999999 500000 555555 222222"],
        4,
        [*ann, "place 999999", "roll 050000 5"],
    )
    found = reviewed(game).moves[-1]
    assert game.winners == [1] and found.loss > 0.5
    assert found.tag == "lucky"
    assert "better on average" in found.text


def test_a_new_hand_gets_the_credit_although_a_rule_makes_its_shot_free():
    moves = ["place 999999", "place 000000", "place 444444", "deal 105493 013657 021578"]
    found = verdict("999999 000000 444444", 4, moves, invented=["if number 1 then free"])
    assert re.search(r"The new hand saved [\d.]+ shots.$", found.text)


def test_what_a_rule_does_to_a_new_leader_is_no_luck():
    def last_luck(line):
        hands = ["999999 333333 222222 777777 777777", "777777 777777 888888 666666 111112"]
        moves = ["place 999999", "place 333333", "place 222222", "place 777777", "place 777777"]
        game = position(hands, 4, [*moves, "hole 014325 4"], holes=2, invented=[line])
        return reviewed(game).moves[-1].luck

    assert last_luck("if leading then penalty") == last_luck("if hole 9 then penalty")


def test_an_equally_good_move_is_its_own_best():
    for cube in ("999999", "555555"):
        found = verdict("999999 555555 000000", 4, [f"place {cube}"])
        assert (found.best, found.loss, found.tag) == (f"place {cube}", 0, None)


def check_review(game):
    review, view = reviewed(game), game.view()
    holes = view.rules.holes
    json.dumps(review.to_json(), allow_nan=False)
    assert len(review.course) == len(review.moves) + 1 == view.ply + 1
    for seat, split in enumerate(review.players):
        assert list(split) == list(review.columns)
        total = split["expected"] + split["luck"] + split["mistakes"]
        assert total == pytest.approx(split["shots"], abs=1e-9)
        if game.over:
            assert split["shots"] == sum(view.card[seat][:holes]) == review.course[-1][seat]

    shots = {event.ply: event for event in view.log if isinstance(event, Shot)}
    chance = {event.ply for event in view.log if isinstance(event, Deal | Hole)}
    for found, before in zip(review.moves, review.course, strict=False):
        shot = shots.get(found.ply + 1)  # Using a power is a move, but no shot.
        if not view.rules.invented:
            moved = found.standing[found.seat] - before[found.seat]
            explained = (found.loss + found.luck) * (shot.hole <= holes)
            assert moved == pytest.approx(explained, abs=1e-6)
        assert (shot and shot.rolled) or found.ply + 1 in chance or found.luck == 0
        assert view.players[found.seat].name in found.text
    assert min(1, view.ply) <= len(review.turning_points) <= 5
    assert review.turning_points == sorted(set(review.turning_points))
    return review


@pytest.mark.parametrize("name", RECORDS)
def test_reviews_of_known_games_add_up(name):
    check_review(cubebag.load(case(name)))


def test_a_review_adds_up_when_powers_are_used():
    game = cubebag.new("golf", rules={"holes": 3, "invented": ["may mulligan 3 times"]}, seed=1)
    review = check_review(play_out(game))
    assert any(found.move.startswith("use") for found in review.moves)


@pytest.mark.long
@settings(max_examples=8)
@given(games("golf"))
def test_reviews_of_any_game_add_up(game):
    check_review(play_out(game, moves=40))


def test_a_game_not_begun_has_only_the_luck_of_the_deal():
    review = check_review(cubebag.new("golf", seed=1))
    assert [(split["shots"], split["mistakes"]) for split in review.players] == [(0, 0)] * 2
    assert "not over" in review.note


def test_a_pick_up_counts_and_a_handicap_does_not():
    moves = ["place 000000"] * 4
    game = position(["000000 " * 5] * 2, 0, moves * 2, pick_up=4, handicaps=[3, 0])
    assert [split["shots"] for split in check_review(game).players] == [5, 5]


def test_play_off_shots_are_judged_but_not_totalled():
    hand = "777777 777777 999999 555555 000000 000000"
    moves = [*["place 777777"] * 4, "hole 014325 4", "place 000000"]
    review = check_review(position([hand, hand], 4, moves, playoff=True))
    assert review.moves[-1].loss == 1
    assert (review.players[0]["shots"], review.players[0]["mistakes"]) == (2, 0)


@pytest.mark.parametrize(
    "rules", [{}, {"hand": 4, "pick_up": 4, "long_holes": [2]}, {"holes": 12, "hand": 7}]
)
def test_the_caddies_own_round_has_no_mistakes(rules):
    review = check_review(played(cubebag.new("golf", rules=rules, seed=8), "caddie"))
    assert [split["mistakes"] for split in review.players] == [0, 0]
    assert all(found.best == found.move for found in review.moves)


@pytest.mark.long
@pytest.mark.parametrize(("level", "hand", "rounds"), [("casual", 10, 40), ("caddie", 5, 100)])
def test_luck_averages_zero(level, hand, rounds):
    luck = []
    for seed in range(rounds):
        game = played(cubebag.new("golf", 2, {"holes": 4, "hand": hand}, seed), level, seed=seed)
        luck += [split["luck"] for split in reviewed(game).players]
    error = stdev(luck) / sqrt(len(luck))
    assert abs(mean(luck)) < 2.5 * error < 0.5


def test_turning_points_are_the_worst_mistakes_then_the_biggest_luck():
    review = reviewed(played(cubebag.new("golf", seed=2), "easy"))
    losses = sorted(found.loss for found in review.moves)
    assert sorted(review.moves[place].loss for place in review.turning_points) == losses[-5:]

    review = reviewed(played(cubebag.new("golf", seed=2), "caddie"))
    luck = sorted(abs(found.luck) for found in review.moves)
    assert sorted(abs(review.moves[place].luck) for place in review.turning_points) == luck[-5:]


def test_a_round_without_incident_still_has_a_turning_point():
    game = position(["777777 777777 000000"] * 2, 4, ["place 777777"] * 4)
    assert game.over
    assert len(reviewed(game).turning_points) == 1


def test_a_hand_dealt_after_the_last_shot_gets_no_credit():
    moves = ["place 999999", "place 000000", "roll 050000 5"]
    found = verdict("999999 050000 000000", 4, [*moves, "deal 013657 014325 021578"])
    assert "in for 3, a par. The roll saved " in found.text
