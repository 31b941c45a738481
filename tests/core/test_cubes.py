"""The set of cubes, how each is painted, and bringing your own."""

import hashlib
from collections import Counter
from itertools import combinations

import pytest

import cubebag
from tests.box.rules.stacks import SOLID, stacked
from tests.cli.commands import run

STANDARD = cubebag.new("golf", seed=0).view().cubes


def painted(up_and_south):
    """The five faces that can ever show on the cube 013657, lying this way."""
    entry = f"013657/{up_and_south}"
    showing = stacked({"a1/3": entry, "c3/3": entry}, size=3).view().showing
    return {**showing["a1/3"], **showing["c3/3"]}


def every_way_up():
    """Colours on top, to the south, east, north and west, and below: by spinning and tipping."""
    ways = {"roybpg"}
    for _ in range(6):
        for top, south, east, north, west, below in list(ways):
            ways.add(top + west + south + east + north + below)
            ways.add(south + below + east + top + west + north)
    return ways


def test_a_cubes_name_gives_its_red_orange_yellow_green_blue_and_purple_digits():
    tops = [painted(way)["top"] for way in ("ro", "or", "yr", "go", "br", "pr")]
    assert tops == ["r0", "o1", "y3", "g6", "b5", "p7"]


@pytest.mark.parametrize("one, other", ["rg", "ob", "yp"])
def test_colours_three_apart_on_the_wheel_are_back_to_back(one, other):
    faces = painted(("o" if one == "r" else "r") + one)
    assert (faces["south"][0], faces["north"][0]) == (one, other)


def test_red_up_and_orange_south_puts_yellow_east():
    assert painted("ro") == {"top": "r0", "south": "o1", "east": "y3", "north": "b5", "west": "p7"}


def test_turning_a_cube_gives_24_ways_to_lie_and_never_its_mirror_image():
    assert len(every_way_up()) == 24
    for way in every_way_up():
        faces = painted(way[:2])
        sides = ("top", "south", "east", "north", "west")
        assert "".join(faces[side][0] for side in sides) == way[:5]


@pytest.mark.parametrize("way", ["rr", "rg", "gr", "ob", "bo", "yp", "py"])
def test_no_cube_lies_with_one_colour_or_two_opposite_ones_up_and_south(way):
    with pytest.raises(cubebag.BadRecord, match="impossible rotation"):
        painted(way)


def test_a_wildcube_has_nothing_on_any_face():
    showing = stacked({"a1/6": "wild", "f6/6": "wild"}).view().showing
    assert {*showing["a1/6"].values(), *showing["f6/6"].values()} == {"blank"}


def test_the_standard_set_has_one_cube_for_each_way_to_pick_six_digits():
    assert sorted(tuple(sorted(cube)) for cube in STANDARD) == list(combinations("0123456789", 6))


def test_each_digit_comes_21_times_in_each_colour():
    for colour in range(6):
        assert Counter(cube[colour] for cube in STANDARD) == dict.fromkeys("0123456789", 21)


def test_we_say_that_the_standard_set_is_a_reconstruction():
    assert "reconstruction" in run("cubes", "--help").text


def test_the_standard_set_never_changes():
    digest = hashlib.sha256(" ".join(STANDARD).encode()).hexdigest()
    assert digest[:16] == "537229396903afc8"


def test_your_own_set_may_repeat_digits_and_cubes_up_to_a_thousand():
    assert len(cubebag.new("box", cubes=SOLID * 100, seed=0).view().cubes) == 1000
    with pytest.raises(ValueError, match="at most 1,000"):
        cubebag.new("box", cubes=[*SOLID * 100, "013657"], seed=0)


def test_your_own_set_needs_each_digit_in_each_colour():
    with pytest.raises(ValueError, match="purple 9"):
        cubebag.new("box", cubes=[*SOLID[:9], "999990"] * 30, seed=0)


def test_your_own_set_comes_with_six_wildcubes():
    assert cubebag.new("box", cubes=SOLID * 21, seed=0).record()["stack"].count("wild") == 6


def test_your_own_set_must_fill_the_box_stack():
    assert cubebag.new("box", rules={"size": 3}, cubes=[*SOLID * 2, "013657"], seed=0).legal_moves()
    with pytest.raises(ValueError, match="needs 27"):
        cubebag.new("box", rules={"size": 3}, cubes=SOLID * 2, seed=0)


def test_your_own_set_must_fill_the_golf_hands_with_two_to_spare():
    cubes = [*(f"1{digit * 5}" for digit in "0123456789"), *(f"{d}11111" for d in "0123456789")]
    assert cubebag.new("golf", cubes=[*cubes, "013657", "013657"], seed=0).view().bag == 0
    with pytest.raises(ValueError, match="needs 22"):
        cubebag.new("golf", cubes=[*cubes, "013657"], seed=0)


def test_your_own_set_must_leave_a_1_for_the_golf_marker_whatever_is_dealt():
    assert "1" in cubebag.new("golf", cubes=[*SOLID, *["013657"] * 20], seed=0).view().marker
    with pytest.raises(ValueError, match="21 must bear a 1"):
        cubebag.new("golf", cubes=[*SOLID, *["013657"] * 19], seed=0)
