"""What each of Box's house rules does."""

import pytest

import cubebag
from tests.box.rules.stacks import WHEEL, after_taking, against_misses, stacked


def test_colours_follows_your_own_run_with_one_in_the_next_colour():
    game = after_taking(against_misses("r0 r1 r2"), colours=2, run=3)
    assert (game.over, game.view().needs[0]) == (False, "o0")


def test_colours_is_won_by_finishing_the_last_run():
    game = after_taking(against_misses("r0 r1 r2 o0 o1 o2"), colours=2, run=3)
    assert (game.scores, game.winners) == ([6, 0], [0])


def test_colours_goes_on_from_purple_to_red():
    hunt = against_misses("b0 b1 b2 p0 p1 p2")
    assert after_taking(hunt, seats=("blue", "green"), colours=3, run=3).view().needs[0] == "r0"


def test_colours_can_set_two_players_after_the_same_face():
    assert after_taking(against_misses("r0 r1 r2"), colours=2, run=3).view().needs == ("o0", "o0")


def test_endless_starts_your_run_again():
    game = after_taking(against_misses("r0 r1 r2 r0"), endless=True, run=3)
    assert (game.over, game.scores, game.view().needs[0]) == (False, [4, 0], "r1")


def test_endless_goes_back_to_your_own_colour_after_the_last_one():
    game = after_taking(against_misses("r0 r1 r2 o0 o1 o2"), endless=True, colours=2, run=3)
    assert game.view().needs[0] == "r0"


def test_endless_lasts_as_long_as_the_stack_and_is_won_by_the_most_cubes():
    game = after_taking("r0 o0 r1 o1 r2 o2 - o0" + " -" * 19, endless=True, run=3, size=3)
    assert (game.scores, game.winners) == ([3, 4], [1])


def test_a_run_of_five_is_0_to_4():
    assert not after_taking(against_misses("r0 r1 r2 r3"), run=5).over
    assert after_taking(against_misses("r0 r1 r2 r3 r4"), run=5).winners == [0]


@pytest.mark.parametrize("size, far_corner", [(3, "c3"), (4, "d4"), (5, "e5")])
def test_size_is_the_length_of_the_stacks_edge(size, far_corner):
    game = cubebag.new("box", rules={"size": size}, seed=0)
    assert game.view().heights == (size,) * size**2
    assert len(game.record()["stack"]) == size**3
    assert game.legal_moves()[-1] == far_corner


def test_a_small_stack_may_hold_any_cube_of_the_set_or_a_wildcube():
    games = [cubebag.new("box", rules={"size": 4}, seed=seed) for seed in range(80)]
    seen = {entry[:6] for game in games for entry in game.record()["stack"]}
    assert seen == {*games[0].view().cubes, "wild"}


def test_countdown_starts_from_the_top_of_the_run():
    assert stacked(countdown=True).view().needs == ("r9", "o9")
    assert stacked(countdown=True, run=5).view().needs == ("r4", "o4")


def test_countdown_finishes_on_0():
    assert after_taking(against_misses("r2 r1 r0"), countdown=True, run=3).winners == [0]


def test_a_head_start_counts_as_cubes_already_kept():
    view = stacked(head_start=[0, 3]).view()
    assert (view.scores, view.needs) == ((0, 3), ("r0", "o3"))


def test_a_head_start_shortens_the_race():
    assert after_taking("r9", head_start=[9, 0]).winners == [0]


def test_a_head_start_counts_when_the_stack_runs_out():
    assert after_taking("r0" + " -" * 26, head_start=[0, 2], size=3).winners == [1]


def test_wilds_lets_a_wildcube_stand_for_the_number_you_need():
    view = after_taking("r0 wild wild", wilds=True).view()
    assert (view.scores, view.needs) == ((2, 1), ("r2", "o1"))


def test_streak_gives_you_another_go_for_each_cube_you_keep():
    view = after_taking("r0 r1 - - y0", seats=WHEEL[:3], streak=True).view()
    assert ([take.seat for take in view.log], view.turn) == ([0, 0, 0, 1, 2], 2)


def test_house_rules_work_together():
    rules = {"size": 3, "run": 3, "colours": 2, "head_start": [1, 0]}
    game = after_taking("r1 wild o2 o1 o0", countdown=True, wilds=True, streak=True, **rules)
    assert (game.scores, game.winners) == ([6, 0], [0])
