"""A rung moves only when a game of the ladder ends."""

import pytest

from cubebag.service.people.rungs import my_rungs, read_step
from cubebag.service.tables.gameplay import change_by_hand
from cubebag.service.tables.new_tables import create_table, try_again
from cubebag.service.tables.seat_changes import vacate_seat
from cubebag.service.tables.snapshot import snapshot
from tests.service.devices import refused


@pytest.mark.parametrize(
    ("games", "rung", "says"),
    [
        ([(3, "won")], 4, "You climb to rung 4 of 10!"),
        ([(6, "won")], 7, "You climb to rung 7 of 10!"),
        ([(3, "lost")], 2, "You go down to rung 2 of 10."),
        ([(6, "won"), (1, "lost")], 6, "You go down to rung 6 of 10."),
        ([(3, "tied")], 3, "A tie, so you stay on rung 3 of 10."),
        ([(10, "lost")], 3, "You stay on rung 3 of 10. Losing to a higher rung costs nothing."),
        (
            [(8, "won"), (1, "won")],
            9,
            "You stay on rung 9 of 10. Beating a lower rung does not move you.",
        ),
        ([(1, "lost")] * 3, 1, "You stay on rung 1 of 10."),
        ([(10, "won")] * 2, 10, "You stay at the top, on rung 10 of 10!"),
    ],
)
def test_what_each_ending_does_and_is_said_to_do(tablet, games, rung, says):
    *_, last = [tablet.against(*game) for game in games]
    rungs = tablet.ask(my_rungs)["games"]
    assert rungs == {"golf": {"rung": rung, "played": True}, "box": {"rung": 3, "played": False}}
    assert tablet.ask(read_step, last)["says"] == says


def test_an_older_result_says_what_happened_then(tablet):
    first, _ = tablet.against(3, "won"), tablet.against(6, "won")
    says = "You climb to rung 4 of 10! You are now on rung 7."
    assert tablet.ask(read_step, first) == {"before": 3, "after": 4, "now": 7, "says": says}


def test_nothing_but_an_ending_moves_a_rung(tablet):
    unfinished, older = tablet.against(3), tablet.against(3, "won")
    lost, latest = tablet.against(4, "lost"), tablet.against(6, "won")
    tablet.against(1)
    tablet.play(unfinished)
    retry = tablet.finish(tablet.open(try_again, older, 0), [1])
    assert snapshot(retry)["climb"] is None
    rematches = [tablet.again(table) for table in (retry, older)]
    for table in (older, lost, latest):
        tablet.delete(table)
        assert tablet.rung() == 7
    for table in rematches:
        assert (snapshot(table)["climb"], table.details.labels[1]) == (
            {"seat": 0, "rung": 7},
            "Otto",
        )


@pytest.mark.parametrize(
    ("rules", "why"),
    [
        ({"handicaps": [1, 0]}, "it had the house rule “Handicaps”"),
        ({"invented": ["if player orange then penalty"]}, "it had a rule that names a player"),
        (
            {"invented": ["if not player blue and odd then tee"]},
            "it had a rule that names a player",
        ),
    ],
)
def test_rules_that_single_a_player_out_make_no_game_of_the_ladder(tablet, rules, why):
    table = tablet.against(5, "won", **rules)
    assert (tablet.rung(), tablet.record()["wins"], snapshot(table)["climb"]) == (3, 1, None)
    says = f"This game was not for the ladder: {why}. You are on rung 3 of 10."
    assert tablet.ask(read_step, table)["says"] == says
    assert tablet.again(table).details.seats[1].bot == "rung-5"


def test_a_head_start_makes_no_game_of_the_ladder(tablet):
    table = tablet.finish(tablet.against(9, game="box", size=3, head_start=[9, 0]))
    assert (table.game.winners, tablet.rung(game="box")) == ([0], 3)


@pytest.mark.parametrize(
    "rules", [{"handicaps": [0, 0]}, {"invented": ["if leaves 7 then penalty"]}]
)
def test_rules_that_treat_both_alike_do_count(tablet, rules):
    tablet.against(3, "won", **rules)
    assert tablet.rung() == 4


def test_a_change_by_hand_or_of_seats_takes_a_game_off_the_ladder(tablet):
    ruled, swapped = tablet.against(9, spoken=["Hum"]), tablet.against(9)
    tablet.ask(change_by_hand, ruled, ruled.revision, "up", 1)
    tablet.ask(vacate_seat, swapped, 1, "rung-1")
    for table, why in ((ruled, "a change was made by hand"), (swapped, "a seat changed hands")):
        assert why in tablet.ask(read_step, tablet.finish(table, [0]))["says"]
    assert tablet.rung() == 3


def test_a_level_or_someones_file_is_no_game_of_the_ladder(tablet):
    level = tablet.finish(tablet.table("Ann", {"bot": "sharp"}), [0])
    tablet.finish(tablet.open(create_table, record=tablet.against(9).game.record()), [0])
    assert tablet.rung() == 3
    with refused("no_step"):
        tablet.ask(read_step, level)


def test_a_result_is_written_with_the_last_move_or_not_at_all(tablet, monkeypatch):
    table = tablet.against(3)
    with monkeypatch.context() as patch:
        patch.setattr(
            tablet.service.store.results, "add", lambda *_: tablet.service.store.write("NONSENSE")
        )
        with refused("write_failed"):
            tablet.finish(table, [0])
    stored = tablet.service.store.tables.load(table.id, None)
    assert not table.game.over and stored.game.record() == table.game.record()
    tablet.finish(table, [0])
    assert tablet.rung() == 4


def test_a_game_played_by_a_wrong_clock_does_not_pin_the_rung(tablet, world):
    world.now += 365 * 86_400
    tablet.against(3, "lost")
    world.now -= 365 * 86_400
    assert tablet.ask(read_step, tablet.against(2, "won"))["says"] == "You climb to rung 3 of 10!"
