"""An evening at one table: help, rules that need everyone's consent, and the tally."""

import pytest

from cubebag.core.errors import BadSetup
from cubebag.service.files.exports import export_games
from cubebag.service.files.imports import import_games
from cubebag.service.people import devices
from cubebag.service.refusals import NotAllowed, NotNow
from cubebag.service.tables import consent, gameplay, lobby, new_tables, rematch, seat_changes
from cubebag.service.tables.snapshot import snapshot
from tests.service.devices import a_world
from tests.support import play_out

QUICK = {"size": 4, "run": 5}
ANN, BO = {"name": "Ann", "colour": "orange"}, {"name": "Bo", "colour": "purple"}
RIGGED = {"name": "invented", "value": "if player orange then gain"}


@pytest.fixture
def device():
    with a_world() as world:
        yield world.device()


def table_of(device, game, players, rules=None, **more):
    return device.open(new_tables.create_table, game, players, rules, **more)


def finish(device, table):
    """Play a table out by casual moves, whoever holds its seats."""
    ended = play_out(table.game.at(table.game.ply))
    device.do(lambda: table.save_revision(table.details, ended))
    return snapshot(table)


def won_by_ann(device, players=(ANN, BO), **rules):
    """A rule that only helps Ann makes the game one-sided."""
    rules = {**QUICK, "invented": ["if player orange then again"], **rules}
    table = table_of(device, "box", list(players), rules)
    assert finish(device, table)["view"]["winners"] == [0]
    return table


@pytest.mark.parametrize(
    ("game", "rules", "name", "numbers"),
    [
        ("box", {}, "head_start", (0, 6, 7)),
        ("box", QUICK, "head_start", (0, 3, 4)),
        ("box", {"head_start": [1, 9, 0]}, "head_start", (1, 9, 7)),
        ("golf", {}, "handicaps", (0, 2, 7)),
        ("golf", {"holes": 18}, "handicaps", (0, 4, 14)),
        ("scorepad", {"holes": 3}, "handicaps", (0, 1, 2)),
        ("golf", {"match": True}, "handicaps", ()),
    ],
)
def test_help_becomes_the_right_number_for_the_rules(device, game, rules, name, numbers):
    players = [{"name": help, "help": help} for help in ("none", "little", "lot")]
    table = table_of(device, game, players, rules)
    assert getattr(table.game.setup.rules, name) == numbers
    assert table.details.rules == rules


def test_help_that_everyone_has_counts_for_nothing(device):
    table = table_of(device, "box", [{**ANN, "help": "lot"}, {**BO, "help": "lot"}])
    assert table.game.setup.rules.head_start == ()


def test_a_persons_help_is_remembered_but_the_ladder_gets_no_head_start(device):
    ann = device.add("Ann")
    device.ask(devices.change_person, ann, help="lot")
    assert table_of(device, "golf", [{"person": ann}, BO]).game.setup.rules.handicaps == (7, 0)
    ladder = snapshot(table_of(device, "golf", [{"person": ann}, {"bot": "rung-3"}]))
    assert ladder["view"]["rules"]["handicaps"] == []
    assert (ladder["climb"]["rung"], ladder["seats"][0]["help"]) == (3, "lot")
    assert ladder["labels"] == ["Ann", "Bix"]


def test_help_travels_with_a_person_and_to_a_table_that_they_join(device):
    device.ask(devices.change_person, device.add("Bo"), help="little")
    file, elsewhere = device.ask(export_games), device.world.device()
    elsewhere.ask(import_games, 2, file["games"], file["people"], file["results"])
    table = table_of(elsewhere.beside(), "golf", [ANN, {"open": True}])
    elsewhere.ask(seat_changes.join, table, person=elsewhere.people["Bo"])
    assert table.game.setup.rules.handicaps == (0, 2)


def test_help_follows_a_change_of_length_and_never_draws_the_warning(device):
    table = won_by_ann(device, (ANN, {**BO, "help": "lot"}))
    assert [rule["name"] for rule in snapshot(table)["ending"]["removable"]] == ["invented"]
    without = [{"name": "invented", "value": "if player orange then again"}]
    following = device.open(rematch.play_again, table, {"name": "run", "value": 3}, without=without)
    assert following.game.setup.rules.head_start == (0, 2)
    assert snapshot(following)["asking"] is None


def test_two_one_sided_games_bring_an_offer_which_is_made_once(device):
    bo = device.add("Bo")
    first = won_by_ann(device, (ANN, {"person": bo, "colour": "purple"}))
    assert snapshot(first)["ending"]["help_offer"] is None
    second = device.open(rematch.play_again, first)
    offer = finish(device, second)["ending"]["help_offer"]
    assert offer == {"seat": 1, "help": "little"}
    device.ask(seat_changes.set_help, second, 1, "little")
    assert snapshot(second)["ending"]["help_offer"] is None
    assert device.caller.person(bo).help == "little"
    third = device.open(rematch.play_again, second)
    assert third.game.setup.rules.head_start == (0, 3)
    assert finish(device, third)["ending"]["help_offer"] is None


def test_a_runaway_winner_who_has_help_is_offered_less(device):
    first = won_by_ann(device, ({**ANN, "help": "lot"}, BO))
    offer = finish(device, device.open(rematch.play_again, first))["ending"]["help_offer"]
    assert offer == {"seat": 0, "help": "little"}


def test_removing_a_rule_keeps_the_others_and_the_length_of_the_game(device):
    table = won_by_ann(device, streak=True, spoken=["Moo"])
    now = snapshot(table)
    assert now["terms"][0]["text"] == "Quick"
    assert [rule["name"] for rule in now["ending"]["removable"]] == ["streak", "invented", "spoken"]
    following = device.open(rematch.play_again, table, without=now["ending"]["removable"][:2])
    assert following.details.rules == {**QUICK, "spoken": ["Moo"]}


@pytest.fixture
def asked(device):
    """Ann has won, and has made a rule that favours her. Bo is on another device."""
    bo, rules = device.beside(), {**QUICK, "head_start": [4, 4]}
    for _ in range(50):
        table = table_of(device, "box", [ANN, {"open": True}], rules)
        bo.ask(seat_changes.join, table, "Bo")
        if finish(device, table)["view"]["winners"] == [0]:
            break
    table = device.open(rematch.play_again, table, RIGGED, without=[{"name": "head_start"}])
    return table, bo


def test_a_rule_that_favours_its_maker_waits_for_the_others(device, asked):
    table, bo = asked
    asking = snapshot(table)["asking"]
    assert asking["waiting"] == [1] and "favour Ann" in asking["says"]
    device.ask(consent.answer_rule, table, True)  # Agreeing with yourself changes nothing.
    with pytest.raises(NotNow, match="First Bo must agree"):
        consent.before_a_move(table, device.caller.holders)
    with pytest.raises(NotAllowed):
        bo.ask(seat_changes.set_help, table, 0, "lot")
    bo.ask(consent.answer_rule, table, True)
    assert snapshot(table)["asking"] is None
    mover = (device, bo)[table.game.turn]
    mover.ask(gameplay.make_move, table, table.game.legal_moves()[0], table.revision)
    assert table.game.setup.rules.invented == (RIGGED["value"],)


def test_a_rule_that_is_turned_down_is_never_played(device, asked):
    table, bo = asked
    bo.ask(consent.answer_rule, table, False)
    now = snapshot(table)
    assert (now["asking"], now["new_rule"], now["view"]["rules"]["invented"]) == (None, None, [])
    assert now["notes"][-1]["text"] == "Bo turned the new rule down."
    device.service.drop(table.id)
    assert snapshot(device.find(table.id))["view"] == now["view"]


def test_a_plan_warns_of_a_rule_that_favours_a_seat(device):
    rules, colours = {"invented": [RIGGED["value"]]}, ["blue", "orange"]
    plan = device.ask(lobby.check_plan, "box", 2, rules=rules, colours=colours)
    assert plan["warnings"] == [plan["unfair"]] and "favour orange" in plan["unfair"]


def test_the_tally_follows_the_same_people_from_box_to_golf_however_they_sit(device):
    box = won_by_ann(device)
    golf = device.open(rematch.play_again, box, game="golf")
    assert (golf.details.game, golf.details.rules, snapshot(golf)["tally"]) == ("golf", {}, [1, 0])
    afresh = table_of(device, "golf", [BO, ANN], evening=True)
    assert (snapshot(afresh)["round"], snapshot(afresh)["tally"]) == (2, [0, 1])
    others = table_of(device, "golf", [ANN, {"name": "Cy"}], evening=True)
    device.world.now += 4 * 3600
    next_day = table_of(device, "golf", [ANN, BO], evening=True)
    assert snapshot(others)["round"] == snapshot(next_day)["round"] == 1


def test_five_players_cannot_go_on_to_golf(device):
    table = table_of(device, "box", [{"name": name} for name in "ABCDE"], QUICK)
    finish(device, table)
    with pytest.raises(BadSetup):
        device.ask(rematch.play_again, table, game="golf")
    assert snapshot(table)["next"] is None
