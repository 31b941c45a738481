"""The words of invented rules, one line of their rules to a test."""

import pytest

import cubebag
from tests.box import positions as box
from tests.box.positions import ORANGE_0, RED_0, RED_1
from tests.golf import positions as golf

THREE = [*box.PLAYERS, {"name": "Cy", "colour": "green"}]


def stack(*lines, cubes=None, moves=("a1",), players=box.PLAYERS, **rules):
    """Ann hunts red, which lies on top of every cube. A plain cube's red is a 4."""
    return box.position(cubes, {"invented": lines, **rules}, players, moves).view()


def hole(*lines, moves=("place 913245",), roll=6, **rules):
    """The hole is 16 long. Ann holds a 9, a 7 and a 4."""
    hands = ["913245 713245 413245", "913245 713245 313245"]
    return golf.position(hands, roll, moves, invented=lines, **rules).view()


# Reading a line.


def test_case_and_spacing_are_free_and_a_record_holds_the_plain_form():
    typed = ["  IF not  Leaves 7 - 9\tAND face RED then Penalty ", "if shot 02-2 then free"]
    assert cubebag.new("golf", rules={"invented": typed}).record()["rules"]["invented"] == [
        "if not leaves 7-9 and face red then penalty",
        "if shot 2 then free",
    ]


@pytest.mark.parametrize(
    ("name", "line", "says"),
    [
        ("box", "if wlid then steal", "'wlid'. Did you mean wild?"),
        ("box", "if wild then steel", "'steel'. Did you mean steal?"),
        ("box", "if wild than steal", "'than'. Did you mean then?"),
        ("box", "if top gren then gain", "'gren'. Did you mean green?"),
        ("box", "if leaves 7 then gain", "Unknown condition 'leaves'"),
        ("box", "if level 7 then gain", "level runs from 1 to 6, not 7. The nearest is 6."),
        ("box", "if number then gain", "After number comes a number or a range"),
        ("box", "if number ٣ then gain", "After number comes a number or a range"),
        ("box", "if odd then banned", "banned cannot use odd"),
        ("box", "if kept then banned", "banned cannot use kept"),
        ("box", "if wild and sure and top red and behind then gain", "3 is the most"),
        ("box", "if wild then gain and again", "one effect"),
        ("box", "if wild", "stops before 'then'"),
        ("box", "if not not wild then gain", "Unknown condition 'not'"),
        ("box", "wild then gain", "must start with 'if'"),
        ("box", "__import__('os').system('x')", "must start with 'if'"),
        ("box", "", "must start with 'if'"),
        ("box", 7, "must be text"),
        ("golf", "if leaves 9-7 then tee", "Did you mean leaves 7-9?"),
        ("golf", "if from 0 then tee", "The nearest is 1."),
        ("golf", f"if shot {'9' * 5000} then tee", "at most 200 characters"),
        ("golf", "if overshoots then double", "double cannot use overshoots"),
    ],
)
def test_a_bad_line_is_refused_naming_the_word_and_the_nearest_right_one(name, line, says):
    with pytest.raises(ValueError) as refused:
        cubebag.new(name, rules={"invented": [line]})
    assert says in str(refused.value)


def test_there_are_up_to_twelve_and_one_that_can_never_apply_is_allowed():
    assert stack(*["if odd and even then gain"] * 12).scores == (0, 0)
    with pytest.raises(ValueError, match="at most 12"):
        stack(*["if odd then gain"] * 13)


# Box.


@pytest.mark.parametrize(
    ("cube", "holds", "fails"),
    [
        (box.DULL, "discarded, number 4, even, top red, level 6", "kept, odd, wild, gamble"),
        (RED_0, "kept, sure, number 0-1, player red", "block, leading, behind, player orange"),
        (f"{RED_0}/go", "kept, gamble, even, top green", "sure, top red"),
        (ORANGE_0, "block", "sure, level 1-5"),
        ("wild", "wild, not odd, not even", "number 0-9, gamble, sure, top red, block"),
    ],
)
def test_box_conditions(cube, holds, fails):
    for conditions, turn in ((holds, 0), (fails, 1)):
        for condition in conditions.split(", "):
            assert stack(f"if {condition} then again", cubes={"a1/6": cube}).turn == turn, condition


def test_a_wildcube_that_counts_is_kept_but_never_sure():
    view = stack("if sure then gain", "if kept then again", cubes={"a1/6": "wild"}, wilds=True)
    assert (view.scores, view.turn) == ((1, 0), 0)


def test_leading_is_above_every_rival_and_behind_is_below_some_rival():
    def gains(condition, *head_start):
        view = stack(f"if {condition} then gain", players=THREE, head_start=head_start)
        return view.scores[0] > head_start[0]

    assert [gains("leading", 2, 1, 1), gains("leading", 2, 2, 1)] == [True, False]
    assert [gains("behind", 2, 3, 1), gains("behind", 2, 2, 1)] == [True, False]


def test_all_conditions_are_judged_before_any_effect():
    assert stack("if even then gain", "if leading then gain").scores == (1, 0)


def test_several_agains_and_a_streak_give_one_go():
    lines, cubes = ["if kept then again"] * 2, {"a1/6": RED_0}
    assert stack(*lines, cubes=cubes, streak=True, moves=["a1", "f1"]).turn == 1


def test_a_gain_earns_no_streak_go():
    assert stack("if even then gain", streak=True).turn == 1


def test_missed_goes_add_up_and_an_again_comes_first():
    lines = ["if level 6 and player red then miss"] * 2 + ["if sure then again"]
    view = stack(*lines, cubes={"a1/6": RED_0})
    assert (view.turn, view.owed) == (0, (2, 0))
    view = stack(*lines, moves=["a1", "f1", "a6"])
    assert (view.turn, view.owed) == (1, (0, 0))


def test_skip_goes_by_the_direction_at_that_moment():
    reverse, skip = "if even then reverse", "if even then skip"
    assert stack(reverse, skip, players=THREE).turn == 1
    view = stack(skip, reverse, players=THREE)
    assert (view.turn, view.owed, view.direction) == (2, (0, 1, 0), -1)


def test_lose_goes_into_a_head_start_but_not_below_none():
    assert stack("if even then lose", head_start=[2, 0]).needs[0] == "r1"
    assert stack("if even then lose").scores == (0, 0)


def test_steal_robs_the_rival_with_the_most_and_among_equals_the_next():
    steal = "if even then steal"
    assert stack(steal, players=THREE, head_start=[0, 1, 2]).scores == (1, 1, 1)
    assert stack(steal, players=THREE, head_start=[0, 2, 2]).scores == (1, 1, 2)
    turned = stack("if even then reverse", steal, players=THREE, head_start=[0, 2, 2])
    assert turned.scores == (1, 2, 1)
    assert stack(steal).scores == (0, 0)


def test_the_last_number_ends_the_game_at_once():
    view = stack("if even then gain", "if even then lose", run=3, head_start=[2, 0])
    assert (view.scores, view.winners) == ((3, 0), (0,))


def test_a_banned_cube_is_not_legal_unless_all_would_be():
    view = stack("if sure then banned", cubes={"a1/6": RED_0}, moves=[])
    assert (view.legal, view.bans) == (("f1", "a6", "f6"), (("a1", 0),))
    assert len(stack("if top red then banned", moves=[]).legal) == 4
    with pytest.raises(cubebag.BadRecord, match="banned, by the rule “If it shows my number"):
        stack("if sure then banned", cubes={"a1/6": RED_0})


@pytest.mark.parametrize(("faces", "takeable"), [(3, 4), (2, 20), (1, 36)])
def test_faces_says_how_many_must_show(faces, takeable):
    assert len(stack(faces=faces, moves=[]).legal) == takeable


def test_an_empty_column_cannot_be_taken_even_with_one_face():
    assert "b2" not in stack(faces=1, size=3, moves=["b2"] * 3).legal


# Golf.


@pytest.mark.parametrize(
    ("move", "holds", "fails"),
    [
        ("place 913245", "placed, number 9, odd, face red, leaves 7", "rolled, even, overshoots"),
        ("roll 913245 2", "rolled, even, face green, from 16, shot 1, hole 1", "placed, face red"),
        ("roll 413245 4", "face red, player red", "face blue, leading, behind, shot 2-20"),
    ],
)
def test_golf_conditions(move, holds, fails):
    for conditions, so_far in ((holds, 2), (fails, 1)):
        for condition in conditions.split(", "):
            assert hole(f"if {condition} then penalty", moves=[move]).so_far == so_far, condition


def test_leading_goes_by_the_scores_when_the_hole_began():
    moves = ["place 913245", "place 713245", "place 591324"]
    assert hole("if leading then penalty", moves=moves).so_far == 1
    assert hole("if behind then penalty", moves=moves, handicaps=[1, 0]).so_far == 2


def test_double_comes_first_and_only_once():
    view = hole(
        "if overshoots and number 9 then penalty", "if odd then double", "if placed then double"
    )
    assert (view.distance, view.so_far) == (2, 2)


def test_penalties_add_up_and_a_shot_is_free_only_once():
    view = hole(*["if odd then penalty", "if odd then free"] * 2)
    assert (view.shots, view.so_far) == (1, 2)


def test_a_hole_can_score_nothing():
    assert hole("if odd then free", "if odd then gimme").card[0] == (0,)


def test_among_tee_back_and_gimme_the_last_wins():
    tee, back, gimme = (f"if leaves 0 then {effect}" for effect in ("tee", "back", "gimme"))
    moves = ["place 913245", "place 713245"]
    assert hole(gimme, back, tee, moves=moves).distance == 16
    assert hole(tee, back, moves=moves).distance == 7
    assert hole(tee, gimme, moves=moves).card[0] == (2,)


def test_a_roll_is_banned_only_if_every_face_would_be_and_an_allowed_roll_stands():
    view = hole("if number 1-5 then banned", "if number 7 then banned", moves=[])
    assert sorted(view.legal) == ["place 913245", "roll 913245"]
    assert hole("if number 1-5 then banned", moves=["roll 913245 1"]).distance == 15


def test_a_pick_up_that_is_off_counts_as_20_and_a_play_off_stops_after_18_holes():
    game = cubebag.new(
        "golf", 2, {"holes": 1, "playoff": True, "invented": ["if shot 1-20 then tee"]}
    )
    while not game.over:
        game.play(game.legal_moves()[0])
    view = game.view()
    assert (view.card[0], view.winners, view.rules.pick_up) == ((21,) * 19, (0, 1), 0)


def test_under_gain_nobody_is_stuck():
    def stuck(*lines):
        rules = {"size": 3, "invented": lines}
        record = box.position({"a1/3": "000000", "c1/3": RED_1}, rules, moves=["c1", "a1"]).record()
        digits = [str(digit) * 6 for digit in range(10)]
        record["cubes"] = [*digits, RED_1, *[box.DULL] * 25]
        return cubebag.load(record).view().stuck

    assert stuck("if wild then again") == (True, False)
    assert stuck("if wild then gain") == (False, False)
