"""The caddie's hand follows the pad."""

import pytest

from cubebag.service.tables import caddie, new_tables, take_backs
from cubebag.service.tables.snapshot import snapshot
from tests.service.devices import refused


class Pad:
    def __init__(self, device, players=("Ann",), **rules):
        seats = [
            {"name": name, "colour": colour}
            for name, colour in zip(players, ["red", "blue"], strict=False)
        ]
        self.device = device
        self.table = device.open(new_tables.create_table, "scorepad", seats, rules)
        if self.table.game.turn:
            device.play(self.table, "first 0")
        device.play(self.table, "hole 9")

    def holds(self, *cubes):
        self.device.ask(caddie.set_hand, self.table, list(cubes), self.table.revision)
        return self

    def hits(self, *digits):
        self.device.play(self.table, *(f"shot {digit}" for digit in digits))
        return self

    def undo(self):
        self.device.ask(take_backs.ask_take_back, self.table, self.table.revision)
        return self

    @property
    def hand(self):
        hand = snapshot(self.table)["hand"]
        return sorted(hand["cubes"]), hand["unmatched"]

    @property
    def advised(self):
        moves = self.device.ask(caddie.ask_caddie, self.table)["moves"]
        return {one["move"].split()[1] for one in moves}


def test_a_played_cube_leaves_the_hand_and_undo_brings_it_back(tablet):
    pad = Pad(tablet).holds("9", "9", "7", "1")
    assert pad.hits(9, 7).hand == (["1", "9"], [])
    assert pad.advised == {"1", "9"}
    assert pad.undo().hand == (["1", "7", "9"], [])


def test_undo_goes_back_past_a_later_change_to_the_hand(tablet):
    pad = Pad(tablet).holds("9", "7").hits(9).holds("7", "2")
    assert pad.undo().hand == (["2", "7", "9"], [])
    assert pad.hits(7).hand == (["2", "9"], [])


def test_a_corrected_slip_takes_nothing_from_a_hand_typed_after_it(tablet):
    pad = Pad(tablet).hits(6).holds("7", "2")
    assert pad.undo().hits(7).hand == (["2", "7"], [])


def test_a_shot_that_fits_no_one_cube_is_asked_about(tablet):
    pad = Pad(tablet).holds("9", "7", "2").hits(4)
    assert pad.hand == (["2", "7", "9"], [4])
    with refused("hand_unsure"):
        tablet.ask(caddie.ask_caddie, pad.table)
    assert pad.holds("9", "2").hand == (["2", "9"], [])
    assert pad.undo().hand == (["2", "7", "9"], [])


def test_whole_cubes_tell_which_was_rolled(tablet):
    pad = Pad(tablet).holds("013657", "924801")
    assert pad.hits(4).hand == (["013657"], [])


def test_a_roll_is_not_taken_for_the_cube_that_shows_its_digit(tablet):
    pad = Pad(tablet, invented=["if rolled and odd then free"]).holds("4", "7")
    tablet.play(pad.table, "roll 4")
    assert pad.hand == (["4", "7"], [4])


def test_a_new_deal_starts_an_empty_hand_which_outlives_an_undo(tablet):
    pad = Pad(tablet, hand=3).holds("1", "2", "3", "9").hits(1, 2, 3)
    assert pad.hand == ([], [])
    assert pad.hits(1).hand == ([], [])
    assert pad.holds("5", "6").undo().undo().hand == (["3", "9"], [])
    assert pad.hits(3, 1).hand == (["5", "6"], [])


def test_each_player_has_their_own_hand(tablet):
    pad = Pad(tablet, ("Ann", "Bo")).holds("9", "9", "1", "5").hits(9, 9, 1)
    assert pad.hand == ([], [])
    pad.holds("9", "8", "2", "3").hits(9, 8, 2)
    tablet.play(pad.table, "hole 0")
    assert pad.hand == (["5"], [])


def test_the_hand_is_stored_with_the_round_and_travels_with_it(tablet, laptop):
    pad = Pad(tablet).holds("9", "7").hits(9).holds("7", "013657")
    tablet.service.in_memory.clear()
    laptop.take_in(tablet.export())
    for table in (tablet.find(pad.table.id), *laptop.tables()):
        assert table.details.hands == pad.table.details.hands
        assert snapshot(table)["hand"]["cubes"] == ["7", "013657"]


@pytest.mark.parametrize("hand", [["x"], ["12"], ["1"] * 13])
def test_a_bad_hand_is_refused(tablet, hand):
    with refused("bad_request"):
        Pad(tablet).holds(*hand)
