"""Changes by hand stay true and in order in the log, whatever is taken back."""

import pytest

from cubebag.service.tables import gameplay, seat_changes, take_backs
from cubebag.service.tables.snapshot import snapshot, you
from tests.service.devices import fates, refused

SPOKEN = {"spoken": ["Moo when you discard"]}


def rule(device, table, change, seat):
    device.ask(gameplay.change_by_hand, table, table.revision, change, seat)


def take_back(device, table):
    device.ask(take_backs.ask_take_back, table, table.revision)


def log(table):
    """The rulings and notes, oldest first, in the order that a snapshot gives them."""
    now = snapshot(table)
    rulings = [
        (line["ply"], line["by_hand"], f"{line['name']} {line['says']}")
        for line in now["log"]
        if "by_hand" in line
    ]
    notes = [(note["ply"], note["by_hand"], note["text"]) for note in now["notes"]]
    return [text for *_, text in sorted([*rulings, *notes], key=lambda line: line[:2])]


def with_the_bot_to_move(device, game):
    """Ann has just moved."""
    table = device.table(
        "Ann", {"bot": "casual"}, game=game, **SPOKEN, **({} if game == "box" else {"holes": 3})
    )
    while not (table.game.movers[-1:] == [0] and table.game.turn == 1):
        device.play(table)
    return table


def test_a_ruling_that_is_taken_back_and_made_again_ends_the_log(tablet):
    table = tablet.table("Ann", "Bo", **SPOKEN)
    rule(tablet, table, "down", 1)
    rule(tablet, table, "up", 0)
    take_back(tablet, table)
    rule(tablet, table, "up", 0)
    assert log(table) == [
        "Bo went down one, by the host's ruling",
        "The host took a ruling back: Ann went up one.",
        "Ann went up one, by the host's ruling",
    ]
    take_back(tablet, table)
    take_back(tablet, table)
    rule(tablet, table, "up", 1)
    assert log(table)[-1] == "Bo went up one, by the host's ruling"


def test_a_take_back_names_the_later_rulings_that_go_with_it(tablet, phone):
    table = tablet.table("Ann", {"open": True}, **SPOKEN)
    phone.ask(seat_changes.join, table, "Bo")
    mover, other = (tablet, phone) if table.game.turn == 0 else (phone, tablet)
    rule(tablet, table, "down", 0)
    tablet.play(table)
    rule(tablet, table, "up", 1)
    rule(tablet, table, "up", 1)
    if mover is tablet:  # The host's take-back would undo a ruling, so the guest plays on and asks.
        mover, other = phone, tablet
        while table.game.movers[-1] != 1:
            tablet.play(table)
        rule(tablet, table, "up", 0)
    take_back(mover, table)
    warning = snapshot(table)["take_back"]["seen"]
    assert warning.startswith("That undoes the host's later ruling")
    assert "went up one" in warning and "went down" not in warning
    other.ask(take_backs.answer_take_back, table, table.revision, True)
    assert log(table)[-1].endswith(warning)


@pytest.mark.parametrize("game", ["box", "golf"])
def test_a_ruling_goes_alone_after_a_bot_has_moved(tablet, game):
    table = with_the_bot_to_move(tablet, game)
    scores = table.game.scores
    rule(tablet, table, "up", 0)
    tablet.play(table)
    moves, ruled = table.game.ply, table.game.scores
    assert snapshot(table)["ruling_open"]
    take_back(tablet, table)
    assert (table.game.ply, table.game.changes_by_hand) == (moves, 0)
    assert table.game.scores == [scores[0], ruled[1]]
    assert not snapshot(table)["ruling_open"]


def test_a_bots_move_that_followed_from_a_ruling_goes_with_it(tablet):
    table = with_the_bot_to_move(tablet, "box")
    before = table.game.view()
    rule(tablet, table, "up", 1)
    tablet.play(table)
    take_back(tablet, table)
    assert table.game.view() == before
    assert "That undoes 1 move made since" in log(table)[-1]


def test_a_ruling_stands_once_a_person_has_moved(tablet):
    table = tablet.table("Ann", "Bo", **SPOKEN)
    rule(tablet, table, "up", 0)
    tablet.play(table)
    assert not snapshot(table)["ruling_open"]
    take_back(tablet, table)
    assert (table.game.ply, table.game.changes_by_hand) == (0, 1)


def test_a_ruling_taken_from_among_the_moves_travels(tablet, laptop):
    table = with_the_bot_to_move(tablet, "golf")
    rule(tablet, table, "up", 0)
    tablet.play(table)
    laptop.take_in(tablet.export())
    take_back(tablet, table)
    assert fates(laptop.take_in(tablet.export())) == (0, 1, 0, 0)
    assert laptop.tables()[0].game.entries == table.game.entries


def test_a_seat_that_changed_hands_is_credited_to_both_and_its_win_to_neither(tablet, phone):
    table = tablet.table("Ann", {"open": True}, holes=2, handicaps=[0, 30])
    phone.ask(seat_changes.join, table, "Bo")
    while len(table.game.view().lengths) < 2:
        tablet.play(table)
    assert not you(table.details, phone.caller.holders)["unseated"]
    tablet.ask(seat_changes.vacate_seat, table, 1, "casual")
    assert you(table.details, phone.caller.holders)["unseated"]
    now = snapshot(tablet.finish(table))
    assert now["view"]["winners"] == [1]
    assert (now["credits"], now["tally"]) == (["Ann", "Bo + Casual bot"], [0, 0])
    [result] = tablet.service.store.results.whole(tablet.caller.people[0].id)
    assert [(one.name, one.bot) for one in result.rivals] == [("", None)]
    assert snapshot(tablet.again(table))["tally"] == [0, 0]
    with refused("unknown_token"):
        take_back(phone, table)


@pytest.mark.parametrize("game", ["box", "golf"])
def test_the_host_ends_a_game_and_can_take_that_back_with_its_result(tablet, game):
    table = tablet.table("Ann", {"bot": "casual"}, game=game, invented=['if odd then say "Moo"'])
    rule(tablet, table, "end", 0)
    now = snapshot(table)
    assert (now["view"]["winners"], now["ruling_open"]) == ([0, 1], True)
    assert now["log"][-1]["says"] == "The host ended the game"
    take_back(tablet, table)
    assert not table.game.over
    [result] = tablet.service.store.results.whole(tablet.caller.people[0].id)
    assert result.withdrawn


def test_a_gimme_by_hand_starts_the_next_hole_and_can_be_taken_back(tablet):
    table = tablet.table("Ann", game="golf", holes=2, **SPOKEN)
    before = table.game.view()
    rule(tablet, table, "gimme", 0)
    assert len(table.game.view().lengths) == 2
    take_back(tablet, table)
    assert table.game.view() == before
