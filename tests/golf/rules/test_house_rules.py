"""What each of Golf's house rules does."""

import pytest

import cubebag
from tests.golf.rules.rounds import MARKER, after_holes, next_hole, shoot, teed_off


@pytest.mark.parametrize("holes", [1, 18])
def test_holes_makes_the_round_shorter_or_longer(holes):
    state = after_holes(*[[2, 3]] * holes, holes=holes)
    assert (state.scores, state.winners) == ([2 * holes, 3 * holes], [0])


def test_long_holes_are_twenty_longer_than_their_roll_and_the_others_stay_short():
    state = next_hole(shoot(teed_off(long_holes=[2]), 5, 5, 5, 5), 7)
    assert next_hole(shoot(state, *[9] * 6), 7).view().lengths == (10, 27, 17)


def test_a_long_hole_draws_no_marker_of_its_own():
    long, short = teed_off(long_holes=[1]).view(), teed_off().view()
    assert (long.lengths, long.marker, long.bag) == ((20,), MARKER, short.bag)


@pytest.mark.parametrize("hand", [3, 12])
def test_hand_sets_the_size_of_the_first_deal_and_of_later_ones(hand):
    assert len(cubebag.new("golf", rules={"hand": hand}, seed=0).view().hands[1]) == hand
    assert len(shoot(teed_off(hand=hand), *[0] * hand).view().hands[0]) == hand


def test_pick_up_stops_you_after_so_many_shots_and_adds_one():
    state = teed_off(pick_up=4)
    assert shoot(state, 1, 1, 1).turn == 0
    view = shoot(state, 1).view()
    assert (view.card, view.scores, view.turn, view.distance) == (((5,), ()), (5, 0), 1, 10)


def test_pick_up_adds_nothing_if_the_last_shot_allowed_goes_in():
    assert after_holes([4, 2], pick_up=4).scores == [4, 2]


def test_handicaps_come_off_the_totals_once_and_leave_the_card_alone():
    view = after_holes([2, 3], [2, 3], holes=2, handicaps=[0, 3]).view()
    assert (view.card, view.scores, view.winners) == (((2, 2), (3, 3)), (4, 3), (1,))


def test_handicaps_have_no_say_in_the_order():
    assert after_holes([2, 3], handicaps=[0, 9]).view().to_play == (0, 1)


def test_handicaps_and_match_cannot_both_be_in_force():
    with pytest.raises(ValueError, match=r"^The rules handicaps and match cannot be used together"):
        cubebag.new("golf", rules={"handicaps": [0, 1], "match": True})


def test_match_gives_a_hole_to_its_best_player():
    assert after_holes([3, 2, 3], match=True).scores == [0, 1, 0]


def test_match_gives_a_hole_to_nobody_if_the_best_score_is_shared():
    assert after_holes([2, 2, 3], match=True).scores == [0, 0, 0]


def test_match_is_won_by_the_most_holes_whatever_the_shots():
    state = after_holes([9, 2], [2, 3], [2, 3], holes=3, match=True)
    assert (state.scores, state.winners) == ([2, 1], [0])


def test_match_is_shared_by_those_level_on_holes():
    assert after_holes([2, 9, 4], [3, 4, 2], holes=2, match=True).winners == [0, 2]


def test_there_is_no_playoff_after_a_clear_win():
    assert after_holes([3, 2], holes=1, playoff=True).winners == [1]


def test_a_playoff_is_for_the_tied_winners_only():
    view = after_holes([2, 3, 2], holes=1, playoff=True).view()
    assert (view.over, view.winners, view.to_play) == (False, (), (0, 2))


def test_a_playoff_is_started_by_the_better_player_on_the_last_hole():
    assert after_holes([2, 3], [3, 2], holes=2, playoff=True).view().to_play == (1, 0)


def test_a_playoff_goes_on_with_the_cubes_in_hand():
    hands = after_holes([3, 3], holes=1, playoff=True).view().hands
    assert [len(hand) for hand in hands] == [7, 7]


def test_a_playoff_hole_is_short_even_after_a_long_one():
    state = shoot(teed_off(holes=1, long_holes=[1], playoff=True), *[5] * 8)
    assert next_hole(state, 4).view().lengths == (20, 14)


def test_each_playoff_hole_puts_out_all_but_its_best_players():
    assert after_holes([2, 2, 2], [4, 3, 3], holes=1, playoff=True).view().to_play == (1, 2)


def test_the_last_player_left_in_a_playoff_wins():
    assert after_holes([2, 2, 2], [4, 3, 3], [None, 6, 5], holes=1, playoff=True).winners == [2]


def test_playoff_holes_go_on_the_card_and_stay_out_of_the_scores():
    view = after_holes([2, 3, 2], [5, None, 4], holes=1, playoff=True).view()
    assert (view.card, view.scores) == (((2, 5), (3,), (2, 4)), (2, 3, 2))


def test_a_playoff_settles_a_level_match_without_adding_a_hole_to_the_score():
    state = after_holes([2, 2], [3, 2], holes=1, match=True, playoff=True)
    assert (state.scores, state.winners) == ([0, 0], [1])


def test_handicaps_can_bring_about_a_playoff_but_give_no_help_in_it():
    assert after_holes([2, 4], [2, 3], holes=1, handicaps=[0, 2], playoff=True).winners == [0]
