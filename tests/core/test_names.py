import pytest

import cubebag
from cubebag.core.names import Former, alike, credited, former_players, labels, look

MISTAKABLE = [
    ("Zoë", "Zoe"),
    ("JOSE\u0301", "josé"),
    ("O’Brien", "O'Brien"),
    ("AI", "Al"),
    ("Ian", "lan"),
    ("Ian", "ian"),
    ("\u0410nn", "Ann"),
    ("\u0412ob", "Bob"),
    ("S\u0430m", "sam"),
    ("Вова", "вова"),
    ("Łucja", "Lucja"),
]


@pytest.mark.parametrize("one, other", MISTAKABLE)
def test_names_that_a_reader_could_mistake_are_marked(one, other):
    assert alike(one, other) and alike(other, one)
    assert labels(((one, "red"), (other, "blue"))) == (f"Red {one}", f"Blue {other}")


@pytest.mark.parametrize(
    "one, other",
    [("Kai", "Kal"), ("Sam I", "Sam L"), ("Ali", "All"), ("かな", "がな"), ("राम", "रमा")],
)
def test_names_that_differ_plainly_are_left_alone(one, other):
    assert labels(((one, "red"), (other, "blue"))) == (one, other)


def test_a_name_that_passes_for_you_is_marked():
    assert labels((("Y\u043eu", "red"),)) == ("Red “Y\u043eu”",)


def test_stored_keys_keep_their_accents():
    assert look(" ZOË  O’Brien\u200b") == "zoë o’brien"


def test_only_those_who_had_a_seat_while_moves_were_made_are_credited():
    former = [Former(0, 0, "Al"), Former(0, 5, "Bo"), Former(0, 5, "Cy"), Former(1, 3, "Ed")]
    assert credited(["Di", "Ed"], former) == ["Bo + Di", "Ed"]


@pytest.mark.parametrize(
    "seat, until, kept", [(0, 2**64, [(0, 1)]), (2**64, 1, []), (0, -(2**64), []), (2, 1, [])]
)
def test_former_players_stay_within_their_game(seat, until, kept):
    game = cubebag.new("box", 2, seed=0)
    game.play("a1")
    record = game.record() | {"former_players": [{"seat": seat, "until": until, "name": "Al"}]}
    assert [one[:2] for one in former_players(record)] == kept
