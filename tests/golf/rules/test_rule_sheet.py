"""Golf, with no house rules but a short round or a small hand where that saves time."""

from collections import Counter

import pytest

import cubebag
from cubebag.catalogue import GAMES
from tests.box.rules.stacks import SOLID, WHEEL
from tests.golf.rules.rounds import (
    MARKER,
    SPARE,
    after_holes,
    can_come,
    golf_record,
    next_hole,
    place,
    shoot,
    teed_off,
)

STANDARD = cubebag.new("golf", seed=0).view().cubes
DEALS = [" ".join(["deal", *STANDARD[start : start + 10]]) for start in (0, 10)]


def refusal(state, step):
    with pytest.raises(cubebag.IllegalMove) as error:
        state.apply(step)
    return str(error.value)


def log_in_words(state):
    return GAMES["golf"].story.told(state.view(), 0)


# Setting up


def test_the_bag_starts_with_the_210_numbered_cubes():
    assert cubebag.new("golf", seed=0).view().bag == 210 - 2 * 10 - 1 - 1  # hands, marker, hole


def test_a_wildcube_is_never_drawn():
    assert refusal(shoot(teed_off(), 5, 5, 5, 5), "wild") == "The cube 'wild' is not in the bag."


def test_everyone_is_dealt_ten_cubes_and_all_can_see_every_face():
    hands = cubebag.new("golf", 4, seed=0).view().hands
    assert [len(hand) for hand in hands] == [10] * 4
    assert len({cube for hand in hands for cube in hand} & set(STANDARD)) == 40


def test_any_cube_may_be_dealt():
    games = (cubebag.new("golf", 4, seed=seed) for seed in range(120))
    assert {cube for game in games for hand in game.view().hands for cube in hand} == set(STANDARD)


def test_hands_are_dealt_by_seat_whoever_starts():
    view = teed_off("2", "3", "4", players=3, first=2).view()
    assert [hand[0] for hand in view.hands] == ["222222", "333333", "444444"]
    assert [(deal.ply, deal.seat) for deal in view.log[:3]] == [(0, 0), (0, 1), (0, 2)]


def test_the_marker_is_drawn_after_the_hands_and_before_the_first_hole():
    entries = cubebag.new("golf", seed=0).record()["moves"]
    assert [entry.split()[0] for entry in entries] == ["deal", "deal", "marker", "hole"]


def test_the_marker_has_a_1_in_any_colour():
    markers = [cubebag.new("golf", rules={"hand": 3}, seed=n).view().marker for n in range(150)]
    assert {marker.find("1") for marker in markers} == {0, 1, 2, 3, 4, 5}


def test_a_cube_with_no_1_cannot_be_the_marker():
    without = next(cube for cube in STANDARD[20:] if "1" not in cube)
    with pytest.raises(cubebag.BadRecord, match=r": The marker must have a 1 on it\.$"):
        cubebag.load(golf_record([*DEALS, f"marker {without}"]))


def test_a_cube_in_a_hand_cannot_be_the_marker():
    held = next(cube for cube in STANDARD[:20] if "1" in cube)
    with pytest.raises(cubebag.BadRecord, match="not in the bag"):
        cubebag.load(golf_record([*DEALS, f"marker {held}"]))


# The holes


@pytest.mark.parametrize("roll, length", [(0, 10), (8, 18), (9, 19)])
def test_a_hole_is_ten_longer_than_its_roll(roll, length):
    view = teed_off(roll=roll).view()
    assert (view.lengths, view.distance, view.shots) == ((length,), length, 0)


def test_the_next_length_is_rolled_only_when_everyone_is_in():
    state = shoot(teed_off(), 5, 5, 5)
    assert state.view().lengths == (10,)
    assert shoot(state, 5).turn == cubebag.CHANCE
    assert next_hole(state, 7).view().lengths == (10, 17)


def test_a_hole_takes_one_cube_from_the_bag_and_any_of_its_faces_may_come_up():
    state = teed_off()
    bag = state.view().bag
    shoot(state, 5, 5, 5, 5).apply(SPARE)
    assert state.outcomes() == [(digit, 1 / 6) for digit in SPARE]
    state.apply("7")
    view = state.view()
    assert (view.bag, view.marker) == (bag - 1, MARKER)
    assert view.log[-1]._asdict() == {"ply": 4, "hole": 2, "cube": SPARE, "roll": 7, "length": 17}


# Shots


def test_a_shot_is_any_cube_of_your_hand_either_placed_or_rolled():
    game = cubebag.new("golf", seed=0)
    hand = game.view().hands[game.turn]
    assert game.legal_moves() == [f"{how} {cube}" for cube in hand for how in ("place", "roll")]


def test_you_cannot_play_a_rivals_cube():
    state = teed_off("2", "3")
    assert refusal(state, "place 333333") == "The cube '333333' is not in the hand of Ann."


def test_you_cannot_pass():
    assert refusal(teed_off(), "pass") == (
        "'pass' is not a shot: say 'place' or 'roll', then a cube's six digits."
    )


@pytest.mark.parametrize("colour, digit", list(zip(WHEEL, (0, 1, 3, 6, 5, 7), strict=True)))
def test_a_placed_cube_goes_as_far_as_its_digit_in_your_colour(colour, digit):
    rival = "red" if colour != "red" else "blue"
    state = teed_off("", "013657", colours=(rival, colour), first=1)
    assert place(state, "013657").view().distance == 10 - digit


def test_a_rolled_cube_goes_as_far_as_the_face_that_comes_up():
    assert shoot(teed_off(), 7).view().distance == 3


def test_a_roll_gives_each_of_the_six_faces_one_chance_in_six():
    state = teed_off("013657", "")
    state.apply("roll 013657")
    assert dict(state.outcomes()) == dict.fromkeys("013657", 1 / 6)


def test_a_digit_on_two_faces_comes_up_twice_as_often():
    state = teed_off("001234")
    state.apply("roll 001234")
    assert dict(state.outcomes()) == {"0": 2 / 6, **dict.fromkeys("1234", 1 / 6)}


def test_rolls_in_a_real_game_are_fair():
    game = cubebag.new("golf", 4, {"holes": 72, "pick_up": 8}, seed=0)
    while not game.over:
        game.play(game.legal_moves()[1])
    rolls = [entry.split() for entry in game.record()["moves"] if entry.startswith("roll")][:1200]
    faces = Counter(cube.index(digit) for _, cube, digit in rolls)
    assert all(120 < faces[colour] < 285 for colour in range(6))  # 200, give or take 13


def test_you_cannot_choose_how_a_roll_lands():
    assert refusal(teed_off(), f"roll {SPARE} 9") == (
        f"You cannot choose the face of a roll: say only 'roll {SPARE}'."
    )


def test_a_roll_cannot_give_a_digit_that_the_cube_lacks():
    state = teed_off()
    state.apply(f"roll {SPARE}")
    assert refusal(state, "2") == f"The cube {SPARE} has no face '2' to roll."


def test_two_nines_do_a_hole_of_18_in_two():
    assert place(teed_off("9 9", roll=8), "9 9").view().card == ((2,), ())


def test_three_safe_cubes_do_it_in_three():
    assert place(teed_off("9 5 4", roll=8), "9 5 4").view().card == ((3,), ())


def test_a_nine_and_a_lucky_roll_do_it_in_two():
    assert shoot(place(teed_off("9", roll=8), "9"), 9).view().card == ((2,), ())


def test_going_past_the_flag_does_not_finish_the_hole():
    view = place(teed_off("9 7 7", roll=8), "9 7 7").view()
    assert (view.turn, view.distance, view.shots, view.card) == (0, 5, 3, ((), ()))


def test_from_past_the_flag_the_next_shot_comes_back():
    assert place(teed_off("9 7 7 5", roll=8), "9 7 7 5").view().card == ((4,), ())


def test_a_shot_back_can_go_too_far_as_well():
    assert shoot(place(teed_off("9 7 7", roll=8), "9 7 7"), 8).view().distance == 3


@pytest.mark.parametrize(
    "hole, left",
    [({}, [10, 9, 5, 3, 2, 1]), ({"roll": 9, "long_holes": [1]}, [29, 28, 24, 22, 21, 20])],
)
def test_you_can_see_how_far_each_face_would_leave_you(hole, left):
    assert teed_off(**hole).view().to_json()["leaves"] == {SPARE: left}


def test_a_0_goes_nowhere_and_still_counts():
    assert place(teed_off("0 5 5"), "0 5 5").view().card == ((3,), ())


def test_there_is_no_limit_to_the_shots_on_a_hole():
    assert after_holes([25, 2]).scores == [25, 2]


def test_everyone_is_told_what_each_shot_did():
    state = next_hole(shoot(teed_off("", "4", first=1), 5, 5, 0, 5, 5), 3)
    first, second = shoot(place(state, "4"), 9).view().log[-2:]
    assert first._asdict() == {
        **{"ply": 6, "seat": 1, "hole": 2, "number": 1, "cube": "444444", "rolled": False},
        **{"value": 4, "before": 13, "after": 9, "score": None, "gap": 13, "so_far": 0},
    }
    assert second == (7, 1, 2, 2, SPARE, True, 9, 9, 0, 2, 9, 1)


# Hands and the bag


def test_a_cube_that_is_placed_or_rolled_leaves_your_hand_and_is_not_replaced():
    state = shoot(place(teed_off("2 3 4", hand=4), "3"), 1)
    assert state.view().hands[0] == ("222222", "444444")


def test_a_cube_cannot_be_played_twice():
    assert refusal(place(teed_off("2"), "2"), "roll 222222") == (
        "The cube '222222' is not in the hand of Ann: it has been used already."
    )


def test_a_used_cube_does_not_go_back_in_the_bag():
    state = place(teed_off("550000 551111", "550000 552222"), "550000 551111 550000 552222")
    assert can_come(state) == {*SOLID, SPARE}


def test_what_is_left_of_your_hand_goes_with_you_to_the_next_hole():
    assert [len(hand) for hand in after_holes([2, 9]).view().hands] == [8, 1]


def test_your_tenth_cube_brings_ten_more_even_in_the_middle_of_a_hole():
    state = place(teed_off("0 0 0 0 0 0 0 0 0 3"), "0 0 0 0 0 0 0 0 0 3")
    for _ in range(10):
        assert state.turn == cubebag.CHANCE
        state.apply("222222")
    view = state.view()
    assert (view.turn, view.distance, view.shots) == (0, 7, 10)
    assert (view.hands[0], view.log[-1]) == (("222222",) * 10, (10, 0))


def test_holing_out_with_your_last_cube_brings_a_hand_before_the_next_player_starts():
    view = shoot(teed_off(hand=3), 0, 5, 5).view()
    assert (view.turn, len(view.hands[0])) == (1, 3)


def test_the_last_shot_of_the_game_brings_no_new_hand():
    state = after_holes([2, 3], holes=1, hand=3)
    assert (state.over, state.view().hands[1]) == (True, ())


def down_to_the_last_two_cubes():
    """Ann is due a hand of three, and has used nine cubes. The hole's cube was the 5."""
    moves = ["deal 000000 222222 333333", "deal 111112 111112 111112", f"marker {MARKER}"]
    moves += ["hole 555555 5", "place 000000", "place 222222", "place 333333"]
    moves += ["deal 111112 111112 111112", "place 111112", "place 111112", "place 111112"]
    moves += ["deal 666666 777777 888888", "place 666666", "place 777777"]
    state = cubebag.load(golf_record(moves, [*SOLID, *["111112"] * 6], hand=3)).state()
    return place(state, "8")


def test_the_bag_is_used_up_before_anything_goes_back():
    state = down_to_the_last_two_cubes()
    assert can_come(state) == {"444444", "999999"}
    state.apply("444444")
    assert can_come(state) == {"999999"}


def test_an_empty_bag_gets_back_every_cube_but_the_marker_and_those_held_or_just_drawn():
    state = down_to_the_last_two_cubes()
    state.apply("444444")
    state.apply("999999")
    used_once = ("000000", "222222", "333333", "555555", "666666", "777777", "888888")
    assert dict(state.outcomes()) == {**dict.fromkeys(used_once, 1 / 10), "111112": 3 / 10}
    state.apply("555555")
    assert state.view().bag == 9


def test_the_table_is_told_when_the_bag_is_refilled():
    state = down_to_the_last_two_cubes()
    for cube in ("444444", "999999", "555555"):
        state.apply(cube)
    told = [line.ply for line in log_in_words(state) if "bag was empty" in line.says[0]]
    assert told == [9]


# Turns and the end


def test_you_finish_the_hole_before_the_next_player_starts_it_from_the_tee():
    state = teed_off()
    assert shoot(state, 1, 1).turn == 0
    view = shoot(state, 8).view()
    assert (view.turn, view.distance, view.shots, view.to_play) == (1, 10, 0, (1,))


def test_the_first_hole_goes_up_the_seats_from_whoever_starts():
    assert teed_off(players=4, first=2).view().to_play == (2, 3, 0, 1)
    assert teed_off(players=3, first=1).view().to_play == (1, 2, 0)


def test_later_holes_go_from_the_best_score_on_the_last_one_to_the_worst():
    view = after_holes([4, 2, 5, 3]).view()
    assert (view.turn, view.to_play) == (1, (1, 3, 0, 2))


def test_totals_have_no_say_in_the_order():
    assert after_holes([2, 9], [3, 2]).view().to_play == (1, 0)


def test_players_who_tie_on_a_hole_stay_in_the_order_they_played_it():
    assert after_holes([4, 3, 2], [3, 2, 3]).view().to_play == (1, 2, 0)


def test_your_score_is_all_your_shots_on_finished_holes():
    view = shoot(after_holes([2, 4], [5, 3]), 1).view()
    assert (view.card, view.scores, view.ply) == (((2, 5), (4, 3)), (7, 7), 15)


def test_a_round_is_nine_holes():
    state = after_holes(*[[2, 3]] * 8)
    assert (state.over, state.winners) == (False, [])
    assert shoot(state, 5, 5, 5, 5).over


def test_the_fewest_shots_wins_whoever_won_more_holes():
    view = after_holes([2, 3], [2, 3], [6, 2], holes=3).view()
    assert (view.scores, view.winners, view.distance) == ((10, 8), (1,), None)


def test_those_level_on_the_fewest_shots_share_the_win():
    assert after_holes([2, 4, 3], [3, 4, 2], holes=2).winners == [0, 2]


def test_nobody_plays_after_the_last_hole():
    assert "game is over" in refusal(after_holes([2, 3], holes=1), f"place {SPARE}")


# Par


@pytest.mark.parametrize("length, par", [(10, 3), (19, 3), (20, 4), (24, 4), (25, 5), (29, 5)])
def test_par_is_3_below_20_then_4_below_25_then_5(length, par):
    state = teed_off(roll=length % 10, long_holes=[1] if length >= 20 else [])
    assert state.view().to_json()["pars"] == [par]


@pytest.mark.parametrize("shots, name", [(2, "a birdie"), (3, "a par"), (4, "a bogey")])
def test_par_gives_a_score_its_name_and_leaves_the_score_alone(shots, name):
    state = after_holes([2, shots], holes=1)
    assert log_in_words(state)[-1].result == f"in for {shots}, {name}"
    assert state.scores == [2, shots]
