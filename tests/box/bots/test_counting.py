"""What Box's coach makes of the faces that are left, and of the way a table plays."""

import re
from dataclasses import replace

import cubebag
from cubebag.core.cubes import STANDARD
from tests.box.positions import COACH, DULL, played, position


def chance(view):
    return COACH.review(view, view, []).course[0][0]


def with_few(view, colour, digit, count):
    """As if the set had only so many cubes with that face."""
    bearing = [cube for cube in STANDARD if cube[colour] == digit]
    return replace(view, cubes=tuple(cube for cube in view.cubes if cube not in bearing[count:]))


def test_a_scarce_number_far_ahead_lowers_a_players_chance():
    view = position().view()
    assert chance(with_few(view, 0, "7", 2)) < chance(view) - 0.02
    assert chance(with_few(view, 1, "7", 2)) > chance(view) + 0.02


def test_the_hint_runs_down_a_rivals_scarce_number_and_spares_its_own():
    rivals = COACH.hint(with_few(position({"f6/6": "426783/rb"}).view(), 1, "2", 2))
    assert rivals[0].move == "f6"
    assert any("which runs Bo's orange 2s down to 2" in advice.why for advice in rivals)
    own = COACH.hint(with_few(position({"f6/6": "256783"}).view(), 0, "2", 2))
    assert own[-1].move == "f6"
    assert "spares your red 2s" in own[-1].why


def test_the_odds_of_a_gamble_follow_the_faces_that_are_left():
    def tries(view):
        why = next(advice.why for advice in COACH.hint(view) if advice.move == "a1")
        return int(re.match(r"A gamble: 1 in (\d+) ", why)[1])

    view = position({"a1/6": "956783/gb"}).view()
    assert tries(with_few(view, 0, "0", 2)) > 8 * tries(view)


def test_the_hint_foresees_which_colour_a_move_turns_up():
    def best(under_a6, under_f6):
        cubes = {"a6/5": f"{DULL}/{under_a6}", "f6/5": f"{DULL}/{under_f6}"}
        return COACH.hint(position(cubes).view())[0].move

    assert (best("or", "ro"), best("ro", "or")) == ("f6", "a6")


def test_a_lead_is_read_by_the_pace_of_the_game():
    game = played(cubebag.new("box", rules={"endless": True}, seed=1), "casual")
    quick = game.at(40).view()
    slow = replace(quick, log=tuple(take._replace(kept=False) for take in quick.log))
    assert quick.scores[0] != quick.scores[1]
    # Where few cubes are kept, few are to come, and a lead is safer.
    assert abs(chance(slow) - 0.5) > abs(chance(quick) - 0.5)
    for view in quick, slow:
        values = [advice.value for advice in COACH.hint(view)]
        mover = chance(view) if view.turn == 0 else 1 - chance(view)
        assert abs(values[0] - mover) < 0.1
