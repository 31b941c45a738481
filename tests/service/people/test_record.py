"""Your record, its puzzles, and the household's table."""

from dataclasses import replace

import pytest

import cubebag
from cubebag.service.people import puzzles
from cubebag.service.people.household import read_household
from cubebag.service.people.profiles import MOST_CALLS, my_record, study_more
from cubebag.service.tables.lobby import my_tables
from cubebag.service.tables.new_tables import create_table, start_lesson, try_again
from cubebag.service.tables.seat_changes import join, vacate_seat
from cubebag.service.tables.solo_results import read_result
from cubebag.service.tables.take_backs import ask_take_back
from tests.service.devices import refused
from tests.support import play_out

EASY = {"bot": "easy"}


def figures(device, *names):
    return tuple(device.record()[name] for name in names)


def test_the_record_counts_your_own_finished_games(tablet):
    usual = tablet.finish(tablet.open(create_table, "golf", [{"name": "Ann"}]))
    tablet.against(3, "lost")
    won = tablet.against(3, "won")
    box = tablet.finish(tablet.table("Ann", EASY, game="box"))
    tablet.against(3)
    tablet.open(create_table, record=won.game.record())
    tablet.finish(tablet.open(try_again, won, 1))
    tablet.finish(tablet.open(try_again, box, 0))
    tablet.finish(tablet.table("Ann", "Bo"))
    assert figures(tablet, "games", "against_others", "wins", "wins_in_a_row") == (3, 2, 1, 1)
    assert tablet.ask(my_record, tablet.world.today)["unstudied"] == 4
    assert [(one["id"], one["result"]) for one in tablet.record()["best"]] == [
        (usual.id, f"{usual.game.scores[0]} shots")
    ]
    [best] = tablet.record(game="box")["best"]
    assert best["result"] == f"{box.game.scores[0]} kept in {box.game.movers.count(0)} takes"
    tablet.delete(box)
    assert tablet.record(game="box")["best"] == [best | {"id": None}]


def test_a_lesson_and_a_seat_that_changed_hands_leave_no_result(tablet, phone):
    lesson = tablet.open(start_lesson, "box")
    while not lesson.game.over:
        tablet.play(lesson, lesson.wanted(lesson.game)[0])
    table = tablet.play(tablet.table("Ann", EASY))
    tablet.ask(vacate_seat, table, 1)
    phone.ask(join, table, "Bo")
    tablet.finish(table)
    assert (
        tablet.record(game="box")["games"],
        tablet.record()["games"],
        phone.record()["games"],
    ) == (0, 1, 0)


def test_playing_again_redates_nothing_and_a_tie_is_no_win(tablet):
    old = tablet.against(3, "lost")
    ended = old.updated
    for _ in range(2):
        tablet.against(3, "won")
    tablet.again(old)
    assert figures(tablet, "wins", "wins_in_a_row") == (2, 2)
    assert tablet.ask(my_tables, over=True)["tables"][-1]["updated"] == ended
    tablet.against(3, "tied")
    assert figures(tablet, "games", "wins", "wins_in_a_row") == (4, 2, 0)


def test_undo_on_a_finished_pad_round_withdraws_its_result(tablet):
    pad = tablet.play(tablet.table("Ann", game="scorepad"), "hole 0", "shot 5", "shot 5")
    for _ in range(2):
        assert figures(tablet, "games") == (1,)
        tablet.ask(ask_take_back, pad, pad.revision)
        assert figures(tablet, "games") == (0,)
        tablet.play(pad, "shot 5")
    assert tablet.ask(my_record, tablet.world.today)["unstudied"] == 0


def test_mistakes_are_plotted_and_come_back_as_puzzles(tablet, phone):
    table = tablet.finish(tablet.table("Ann", EASY, holes=3, pick_up=8))
    golf = tablet.ask(study_more, tablet.world.today)["games"]["golf"]
    review = cubebag.review(table.game.record())
    assert golf["errors"][0]["errors"] == pytest.approx(
        3 * review["players"][0]["mistakes"], abs=0.01
    )
    plies = [one["ply"] for one in golf["puzzles"]]
    assert tablet.ask(puzzles.list_puzzles, table)["plies"] == plies
    assert len({review["moves"][ply]["best"] for ply in plies}) == 3
    for ply in plies:
        puzzle, verdict = tablet.ask(puzzles.read_puzzle, table, ply), review["moves"][ply]
        assert (puzzle["played"], verdict["seat"]) == (verdict["move"], 0)
        assert verdict["best"] in puzzle["right"] and verdict["loss"] >= 0.25
    with refused("unknown_token"):
        phone.ask(puzzles.list_puzzles, table)
    with refused("not_finished"):
        tablet.ask(puzzles.read_puzzle, tablet.table("Ann", "Bo", game="box"), 0)
    tablet.delete(table)
    assert figures(tablet, "errors", "puzzles") == (golf["errors"], [])


def test_a_long_history_is_studied_in_longer_stretches(tablet):
    for _ in range(12):
        tablet.against(3, "tied")
    store, today, person = tablet.service.store, tablet.world.today, tablet.people[""]
    assert tablet.ask(study_more, today)["unstudied"] == 9
    with store.transaction():
        [one, *_] = store.results.of(person)
        for number in range(5 * MOST_CALLS):
            store.results.add(person, replace(one, id=f"{number}"))
    assert tablet.ask(study_more, today)["unstudied"] == 4
    assert tablet.ask(study_more, today, most=1)["unstudied"] == 3


def test_a_damaged_game_does_not_stop_the_coach(tablet):
    tablet.against(3, "tied")
    tablet.service.in_memory.clear()
    with tablet.service.store.transaction():
        tablet.service.store.write("UPDATE entries SET entry = 'nonsense'")
    found = tablet.ask(study_more, tablet.world.today)
    assert (found["unstudied"], found["games"]["golf"]["games"]) == (0, 1)


@pytest.mark.parametrize("game", ["box", "golf"])
def test_a_newcomer_gets_puzzles_from_bots_games(tablet, laptop, game):
    puzzle = tablet.ask(puzzles.bots_puzzle, game, 7)
    assert puzzle == laptop.ask(puzzles.bots_puzzle, game, 7)
    assert puzzle["played"] not in puzzle["right"]
    assert {puzzle["played"], *puzzle["right"]} <= {*puzzle["table"]["view"]["legal"]}
    assert puzzle["moves"][0]["move"] in puzzle["right"]


def test_a_game_alone_from_a_file_has_a_result(tablet):
    record = play_out(cubebag.new("golf", 1, {"holes": 1}, 1)).record()
    assert tablet.ask(read_result, tablet.open(create_table, record=record))["lost"] > 0


def test_the_households_table_says_who_has_beaten_whom_and_by_what(tablet, phone):
    ann, bo = ({"person": tablet.add(name)} for name in ("Ann", "Bo"))

    def pad(*players, shots):
        """Each player holes a hole of 10 in so many shots."""
        table = tablet.table(*players, game="scorepad", pick_up=0)
        if "first 0" in table.game.legal_moves():
            tablet.play(table, "first 0")
        tablet.play(table, "hole 0")
        for count in shots:
            tablet.play(table, *["shot 0"] * (count - 2), "shot 5", "shot 5")

    for shots in ((2, 3), (2, 6), (4, 3), (3, 3)):
        pad(ann, bo, shots=shots)
    pad(ann, bo, "Gran", shots=(4, 5, 2))
    pad(ann, "Player 2", shots=(2, 3))
    tablet.against(3, "won", ann["person"])
    table = tablet.table(bo, {"open": True})
    phone.ask(join, table, "Cy")
    tablet.finish(table, [0])

    def table_of(device):
        return [
            (*((side["name"], side["wins"], side["widest"]) for side in one["sides"]), one["ties"])
            for one in device.ask(read_household)["pairings"]
        ]

    assert table_of(tablet) == [
        (("Ann", 2, [2, 6]), ("Bo", 1, [3, 4]), 1),
        (("Bo", 1, table.game.scores), ("Cy", 0, None), 0),
        (("Gran", 1, [2, 4]), ("Ann", 0, None), 0),
        (("Gran", 1, [2, 5]), ("Bo", 0, None), 0),
    ]
    assert table_of(phone) == [(("Bo", 1, table.game.scores), ("", 0, None), 0)]


def test_a_rival_whose_name_is_typed_in_several_ways_has_one_row(tablet):
    ann = {"person": tablet.add("Ann")}
    for name in ("Zoë Ali", "zoe ali", "Zoe AIi", "Zoe Alf"):
        tablet.finish(tablet.table(ann, name), [0])
    assert [one["sides"][0]["wins"] for one in tablet.ask(read_household)["pairings"]] == [3, 1]
