"""Box, with no house rules but a small stack where that saves time."""

import random
from collections import Counter

import pytest

import cubebag
from tests.box.rules.stacks import WHEEL, after_taking, against_misses, columns, stacked

RED_RUN = "r0 r1 r2 r3 r4 r5 r6 r7 r8 r9"


def stacks(count):
    return [cubebag.new("box", seed=seed).record()["stack"] for seed in range(count)]


def refusal(game, move):
    with pytest.raises(cubebag.IllegalMove) as error:
        game.play(move)
    return str(error.value)


# Building the stack


def test_the_stack_is_six_cubes_wide_deep_and_high():
    assert cubebag.new("box", seed=0).view().heights == (6,) * 36


def test_the_stack_holds_all_210_numbered_cubes_and_six_wildcubes():
    game = cubebag.new("box", seed=0)
    cubes = Counter(entry.split("/")[0] for entry in game.record()["stack"])
    assert cubes == Counter([*game.view().cubes, *["wild"] * 6])
    assert cubes.total() == 216


def test_any_cube_may_be_anywhere_in_the_stack():
    built = stacks(60)
    for place in range(216):
        assert len({stack[place][:6] for stack in built}) > 30  # about 52
    levels = Counter(at // 36 for stack in built for at in range(216) if stack[at] == "wild")
    assert all(20 < levels[level] < 110 for level in range(6))  # 60, give or take 7


def test_each_of_the_24_ways_to_lie_is_as_likely_as_another():
    ways = Counter(entry[7:] for stack in stacks(40) for entry in stack if entry != "wild")
    assert len(ways) == 24
    assert all(230 < count < 480 for count in ways.values())  # 350, give or take 18


def test_the_cubes_of_one_stack_lie_every_which_way():
    assert len({entry[7:] for entry in stacks(1)[0]}) > 18


def test_letters_run_from_west_to_east_and_numbers_from_south_to_north():
    showing = stacked().view().showing
    assert set(showing["a1/1"]) == {"south", "west"}
    assert set(showing["f1/1"]) == {"south", "east"}
    assert set(showing["a6/1"]) == {"north", "west"}


# Which cubes can be taken


def test_the_first_cube_must_be_a_top_corner():
    assert cubebag.new("box", seed=0).legal_moves() == ["a1", "f1", "a6", "f6"]


def test_a_move_names_a_column_and_takes_the_cube_on_top():
    view = stacked({"f1/6": "013657/ro", "f1/5": "014325/ro"}, "f1 f1").view()
    assert [(take.column, take.level, take.cube) for take in view.log] == [
        ("f1", 6, "013657"),
        ("f1", 5, "014325"),
    ]
    assert view.heights[:7] == (6, 6, 6, 6, 6, 4, 6)


def test_a_cube_under_another_waits_its_turn_however_much_of_it_shows():
    game = stacked(moves="c1 c1 b1 b1", size=3)
    assert len(game.view().showing["a1/2"]) == 3
    game.play("a1")
    assert game.view().log[-1].level == 3


def test_one_face_is_too_few():
    assert refusal(stacked(), "c3") == "Only one face shows on the cube at c3; it needs three."


def test_two_faces_are_too_few():
    assert refusal(stacked(), "b1") == "Only two faces show on the cube at b1; it needs three."


def test_taking_a_cube_can_free_the_one_below_and_those_beside_it():
    assert set(stacked(moves="a1").legal_moves()) == {"a1", "b1", "a2", "f1", "a6", "f6"}


def test_two_opposite_sides_and_the_top_make_three_faces():
    game = stacked(moves="a1 b1 a4 b4 a3 b3", size=4)
    assert set(game.view().showing["b2/4"]) == {"top", "south", "north"}
    assert "b2" in game.legal_moves()


def test_the_face_on_the_table_does_not_count():
    game = stacked(moves="a1 a1 b1 b1", size=3)
    assert set(game.view().showing["b1/1"]) == {"top", "south"}
    assert "b1" not in game.legal_moves()


def test_an_empty_column_has_nothing_to_take():
    assert refusal(stacked(moves="a1 a1 a1", size=3), "a1") == "No cubes are left at a1."


def test_nobody_may_pass():
    assert refusal(stacked(), "pass") == "'pass' is not a column: they run from a1 to f6."


def faces_in_the_open(standing):
    """By place, the faces of each standing cube that have no cube against them."""
    towards = {"top": (0, 0, 1), "south": (0, -1, 0), "east": (1, 0, 0)}
    towards |= {"north": (0, 1, 0), "west": (-1, 0, 0)}
    sides = {
        f"{'abcd'[x]}{y + 1}/{z + 1}": [
            side for side, (e, n, up) in towards.items() if (x + e, y + n, z + up) not in standing
        ]
        for x, y, z in standing
    }
    return {place: open_sides for place, open_sides in sides.items() if open_sides}


@pytest.mark.parametrize("between_looks", [1, 2, 7, 30])
def test_a_face_shows_unless_it_is_against_a_cube_or_the_table(between_looks):
    game, rng = stacked(size=4), random.Random(between_looks)
    standing = {(x, y, z) for x in range(4) for y in range(4) for z in range(4)}
    for taken in range(1, 65):
        move = rng.choice(game.legal_moves())
        game.play(move)
        standing.remove(max(at for at in standing if f"{'abcd'[at[0]]}{at[1] + 1}" == move))
        sides = faces_in_the_open(standing)
        tops = {place[:2]: faces for place, faces in sides.items() if "top" in faces}
        assert set(game.legal_moves()) == {column for column in tops if len(tops[column]) >= 3}
        if taken % between_looks == 0:
            view = game.view()
            assert {place: list(faces) for place, faces in view.showing.items()} == sides
            assert all(len(view.top_faces(at)) == len(tops.get(at, ())) for at in columns(4))


def test_each_face_that_shows_is_that_of_the_cube_in_that_place():
    placed = {"b1/6": "013657/ro", "a1/5": "014325/or", "a2/6": "987654/yg"}
    view = stacked(placed, "a1").view()
    assert view.showing["b1/6"] == {"top": "r0", "south": "o1", "west": "p7"}
    assert view.showing["a1/5"] == {"top": "o1", "south": "r0", "west": "y4"}
    assert view.showing["a2/6"] == {"top": "y7", "south": "g6", "west": "o8"}
    assert view.top_faces("b1") == ("r0", "o1", "p7")


@pytest.mark.parametrize("seed", range(3))
def test_there_is_always_a_cube_to_take(seed):
    game, rng = stacked(), random.Random(seed)
    for _ in range(216):
        game.play(rng.choice(game.legal_moves()))
    assert game.view().heights == (0,) * 36


# Keeping and discarding


def test_everyone_starts_by_hunting_the_0_of_their_own_colour():
    assert stacked(seats=WHEEL[::-1]).view().needs == ("p0", "b0", "g0", "y0", "o0", "r0")


@pytest.mark.parametrize("colour", WHEEL)
def test_you_keep_a_cube_with_your_number_in_your_colour(colour):
    rival = "red" if colour != "red" else "blue"
    game = after_taking(f"{colour[0]}0", seats=(colour, rival))
    assert game.scores == [1, 0]
    assert game.view().log[-1].kept


def test_after_keeping_a_number_you_hunt_the_next():
    assert after_taking("r0 o0 r1").view().needs == ("r2", "o1")


def test_your_number_in_another_colour_is_discarded():
    assert after_taking("g0").scores == [0, 0]


def test_a_number_cannot_be_kept_early_or_saved_for_later():
    assert after_taking("r1 - r0").view().needs == ("r1", "o0")


def test_a_number_cannot_be_kept_twice():
    assert after_taking("r0 - r0").scores == [1, 0]


def test_a_wildcube_is_discarded():
    view = after_taking("wild").view()
    assert (view.scores, view.to_json()["discards"]) == ((0, 0), ["wild"])


def test_you_may_take_the_cube_a_rival_needs_and_then_nobody_has_it():
    view = after_taking("o0").view()
    assert (view.scores, view.to_json()["discards"]) == ((0, 0), ["808888"])


def test_a_face_that_was_hidden_counts_too():
    game = stacked({"a1/6": "013657/go"})
    assert "r0" not in game.view().top_faces("a1")
    game.play("a1")
    assert game.scores == [1, 0]


def test_you_choose_without_seeing_the_hidden_faces():
    assert stacked({"a1/6": "013657/go"}).view().showing == (
        stacked({"a1/6": "913629/go"}).view().showing
    )


def test_everyone_sees_the_whole_cube_once_it_is_taken():
    [take] = stacked({"a1/6": "913657/go"}, "a1", first=1).view().log
    assert (take.seat, take.cube, take.need, take.kept) == (1, "913657", "o0", False)


# Turns and the end


def test_turns_go_up_the_seats_and_round_again():
    view = after_taking("- - - - -", seats=WHEEL[:3], first=1).view()
    assert [take.seat for take in view.log] == [1, 2, 0, 1, 2]
    assert view.ply == 5


def test_a_go_is_one_cube_even_if_you_keep_it():
    assert after_taking("r0").turn == 1


def test_nobody_has_won_before_keeping_their_9():
    game = after_taking(against_misses(RED_RUN.removesuffix("r9")))
    assert (game.scores, game.over, game.winners, game.view().winners) == ([9, 0], False, [], ())


def test_the_first_to_keep_0_to_9_wins():
    view = after_taking(against_misses(RED_RUN)).view()
    assert (view.scores, view.over, view.winners) == ((10, 0), True, (0,))


def test_a_rival_one_cube_behind_gets_no_last_go():
    game = after_taking(" ".join(f"r{digit} o{digit}" for digit in range(9)) + " r9")
    assert (game.scores, game.winners, game.legal_moves()) == ([10, 9], [0], [])
    assert "game is over" in refusal(game, "f6")


def test_if_the_stack_runs_out_the_most_cubes_kept_wins():
    assert not after_taking("r0 o0 - o1" + " -" * 211).over
    assert after_taking("r0 o0 - o1" + " -" * 212).winners == [1]


def test_those_level_when_the_stack_runs_out_share_the_win():
    assert after_taking("r0 - y0" + " -" * 24, seats=WHEEL[:3], size=3).winners == [0, 2]
