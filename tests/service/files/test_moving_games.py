"""Exports, and how importing merges them."""

import copy
import json

import pytest

from cubebag.service.challenges.entrants import enter
from cubebag.service.challenges.organisers import close_challenge, create_challenge
from cubebag.service.people.devices import change_person, list_people, merge_people
from cubebag.service.people.household import read_household
from cubebag.service.people.person import MOST_PEOPLE
from cubebag.service.people.profiles import study_more
from cubebag.service.people.removals import remove_person
from cubebag.service.tables.gameplay import read_record, who_am_i
from cubebag.service.tables.hints_and_reviews import take_hint
from cubebag.service.tables.new_tables import create_table, start_lesson, try_again
from cubebag.service.tables.seat_changes import join, vacate_seat
from cubebag.service.tables.snapshot import snapshot
from cubebag.service.tables.solo_results import read_result
from cubebag.service.tables.take_backs import ask_take_back
from tests.service.devices import ONE_HOLE, fates, refused
from tests.support import ROOT, case

OPEN, EASY = {"open": True}, {"bot": "easy"}
VERSION_1 = json.loads((ROOT / "tests/service/store/released/export-1.json").read_text("utf-8"))


def undo(device, table):
    device.ask(ask_take_back, table, table.revision)


def test_an_export_holds_no_token_id_or_secret_of_others_and_says_what_it_leaves_out(tablet, phone):
    tablet.add("Ann")
    golf, done = (
        tablet.table("Ann", "Bo"),
        tablet.open(create_table, record=case("standard/box-two")),
    )
    phone.ask(join, tablet.table("Ann", OPEN, game="box"), "Bo")
    tablet.table("Ann", OPEN)
    challenge = phone.ask(create_challenge, "golf", rules=ONE_HOLE)["id"]
    entry = tablet.finish(tablet.open(enter, challenge, "Ann"))
    export = tablet.export()
    assert [game["record"] for game in export["games"]] == [
        tablet.ask(read_record, one) for one in (golf, done)
    ]
    assert (export["cubebag_games"], len(export["results"])) == (2, 1)
    secrets = [golf.id, entry.id, challenge, tablet.caller.token, *tablet.caller.holders]
    assert not [secret for secret in secrets if secret in json.dumps(export)]
    assert [line.split(": ")[0] for line in export["left_out"]] == ["1 game"] * 3


def test_your_own_unfinished_game_of_box_moves_and_counts(tablet, laptop):
    home = tablet.play(tablet.against(3, game="box", size=3))
    assert fates(laptop.take_in(tablet.export())) == (1, 0, 0, 0)
    [away] = laptop.tables()
    assert snapshot(away)["climb"] == {"seat": 0, "rung": 3}
    assert not snapshot(home)["stack_known"] and not snapshot(away)["stack_known"]
    laptop.finish(away)
    assert laptop.record(game="box")["games"] == 1


def test_a_stack_that_has_been_in_a_file_is_no_secret_to_play_others_for(tablet, phone):
    table, alone = tablet.table("Ann", EASY, game="box"), tablet.table("Ann", game="box", size=3)
    tablet.export()
    tablet.ask(vacate_seat, table, 1)
    assert len(tablet.export()["games"]) == 1
    phone.ask(join, table, "Bo")
    assert snapshot(table)["stack_known"]
    with refused("no_deal"):
        tablet.ask(create_challenge, table=tablet.finish(alone).id)


def test_importing_twice_or_back_again_adds_nothing(tablet, laptop):
    tablet.play(tablet.table("Ann", "Bo"))
    tablet.play(tablet.table("Ann", "Bo", game="scorepad"), "hole 4")
    tablet.against(3, "won")
    tablet.ask(study_more, tablet.world.today)
    export = tablet.export()
    assert fates(laptop.take_in(export)) == (3, 0, 0, 0)
    assert fates(laptop.take_in(export)) == fates(tablet.take_in(export)) == (0, 0, 3, 0)
    assert fates(tablet.take_in(laptop.export())) == (0, 0, 3, 0)
    assert laptop.export() == tablet.export() == export


def test_a_device_that_has_only_looked_round_takes_the_rung_and_the_streak(tablet, laptop, world):
    tablet.add("Ann")
    tablet.against(6, "won")
    tablet.daily()
    world.now += 86_400
    done = tablet.daily()
    laptop.against(3)
    laptop.daily(finish=False)
    before = laptop.export()
    assert laptop.take_in(tablet.export())["kept_both"] == 0
    assert (laptop.names, laptop.rung(), laptop.days()["streaks"]["golf"]) == (["Ann"], 7, 2)
    assert laptop.daily(finish=False).game.record() == done.game.record()
    assert len(laptop.tables()) == 4
    laptop.take_in(before)
    assert (laptop.rung(), laptop.days()["streaks"]["golf"]) == (7, 2)


def test_a_game_that_has_gone_further_is_brought_up_to_date_and_a_fork_is_kept(tablet, laptop):
    home = tablet.table("Ann", "Bo", holes=9)
    laptop.take_in(tablet.export())
    [away] = laptop.tables()
    laptop.play(away)
    assert fates(tablet.take_in(laptop.export())) == (0, 1, 0, 0)
    assert home.game.record() == away.game.record()
    tablet.play(home)
    laptop.play(away, away.game.legal_moves()[-1])
    done = tablet.take_in(laptop.export())
    assert (fates(done), done["kept_both"]) == ((1, 0, 0, 0), 1)
    assert fates(tablet.take_in(laptop.export())) == (0, 0, 1, 0)
    assert fates(laptop.take_in(tablet.export())) == (1, 0, 1, 0)
    assert fates(tablet.take_in(laptop.export())) == (0, 0, 2, 0)


def test_a_table_that_others_sit_at_is_never_changed_by_a_file(tablet, phone, laptop):
    shared = tablet.table("Ann", OPEN)
    phone.ask(join, shared, "Bo")
    laptop.take_in(tablet.export())
    laptop.finish(laptop.tables()[0])
    assert (tablet.take_in(laptop.export())["kept_both"], shared.game.ply) == (1, 0)
    assert phone.record()["games"] == 0


def test_a_game_alone_that_is_finished_elsewhere_stays_one_game(tablet, laptop):
    home = tablet.table("Ann", holes=2)
    laptop.take_in(tablet.export())
    [away] = laptop.tables()
    laptop.ask(take_hint, away)
    laptop.finish(away)
    assert fates(tablet.take_in(laptop.export())) == (0, 1, 0, 0)
    assert (tablet.ask(read_result, home)["hints"], tablet.record()["games"]) == (1, 1)


def test_a_pad_round_that_is_corrected_stays_one_round_whatever_file_comes_later(tablet, laptop):
    pad = tablet.play(tablet.table("Ann", game="scorepad"), "hole 0", "shot 5", "shot 5")
    laptop.take_in(wrong := tablet.export())
    undo(tablet, pad)
    assert fates(laptop.take_in(undone := tablet.export())) == (0, 1, 0, 0)
    assert laptop.record()["games"] == 0
    tablet.play(pad, "shot 2", "shot 3")
    assert fates(laptop.take_in(tablet.export())) == (0, 1, 0, 0)
    for device in (tablet, laptop):
        assert fates(device.take_in(wrong)) == fates(device.take_in(undone)) == (0, 0, 1, 0)
        assert ([one.game.scores for one in device.tables()], device.record()["games"]) == (
            [[3]],
            1,
        )


def test_a_lesson_a_retry_and_a_file_stay_what_they_were(tablet, laptop):
    lesson = tablet.open(start_lesson, "golf")
    tablet.play(lesson, lesson.wanted(lesson.game)[-1])
    tablet.open(create_table, record=case("standard/box-two"))
    tablet.open(try_again, tablet.finish(tablet.table("Ann", EASY, game="box", size=3)), 2)
    export = tablet.export()
    laptop.take_in(export)
    for home, away in zip(tablet.tables(), laptop.tables(), strict=True):
        for key in ("lesson", "from_file", "stack_known", "labels"):
            assert snapshot(away)[key] == snapshot(home)[key]
        assert (away.details.purpose, laptop.ask(who_am_i, away)["you"]) == (
            home.details.purpose,
            tablet.ask(who_am_i, home)["you"],
        )
    assert snapshot(laptop.tables()[-1])["lesson"]["says"]


def test_a_file_cannot_make_a_day_a_lesson_or_a_challenges_entry_of_another_game(
    tablet, phone, laptop
):
    challenge = phone.ask(create_challenge, "golf", rules=ONE_HOLE)["id"]
    entry = tablet.open(enter, challenge, "Ann")
    phone.ask(close_challenge, challenge)
    export = tablet.export()
    for place, forged in enumerate(
        [{}, {"purpose": "lesson"}, {"day": {"date": "2020-01-01", "on_time": True}}]
    ):
        laptop.take_in(export, games=[export["games"][0] | forged | {"origin": f"{place:032}"}])
    assert sorted(one.details.purpose.tag() for one in laptop.tables()) == ["friendly"] * 2 + [
        "retry"
    ]
    laptop.take_in(export)
    for table in laptop.tables():
        laptop.finish(table)
    assert (tablet.take_in(laptop.export())["kept_both"], entry.game.ply) == (1, 0)


def test_a_file_reaches_only_the_importers_own_people(tablet, phone):
    ann = tablet.add("Ann")
    tablet.against(3, "won")
    phone.add("Ann")
    phone.take_in(tablet.export())
    copied = phone.people["Ann"]
    phone.against(9, "won", copied)
    phone.ask(change_person, copied, "Rude")
    assert (phone.names, phone.rung(), phone.rung(copied)) == (["Ann", "Rude"], 3, 10)
    phone.ask(remove_person, copied)
    assert (tablet.people, tablet.rung(), len(tablet.tables())) == ({"Ann": ann}, 4, 1)


def test_a_handover_joins_a_person_with_their_copy_from_a_file(tablet, phone):
    ann = tablet.add("Ann")
    games = [tablet.against(3, "tied"), tablet.against(3), tablet.against(3)]
    phone.take_in(tablet.export())
    tablet.play(games[1])
    further = phone.play(phone.tables()[0])
    won = phone.against(5, "won")
    tablet.hand_over(ann, phone)
    assert {*phone.tables()} == {*tablet.tables()} == {*games, further, won}
    assert (phone.people, tablet.rung()) == ({"Ann": ann}, 6)


def test_merging_twins_and_later_names_and_aids_travel(tablet, laptop):
    for device, rung in ((tablet, 3), (laptop, 4)):
        device.add("Ann")
        device.against(rung, "won")
    old = tablet.export()
    laptop.take_in(old)
    tablet.take_in(laptop.export())
    ann, twin = (one["id"] for one in tablet.ask(list_people)["people"])
    tablet.ask(merge_people, ann, twin)
    tablet.ask(change_person, ann, "Anne", "owl", {"golf-sums": True})
    for export in (tablet.export(), old):
        laptop.take_in(export)
        [person] = laptop.ask(list_people)["people"]
        assert (person["name"], person["picture"], person["aids"]) == (
            "Anne",
            "owl",
            {"golf-sums": True},
        )
        assert (laptop.rung(), person["games"]) == (5, 2)


def test_a_removed_person_comes_back_only_after_asking(tablet, laptop):
    ann, bo = ({"person": laptop.add(name)} for name in ("Ann", "Bodhisattva"))
    laptop.against(5, "won", bo["person"])
    laptop.finish(laptop.table(ann, bo), [1])
    tablet.take_in(laptop.export())
    tablet.ask(remove_person, tablet.people["Bodhisattva"])
    laptop.finish(laptop.table(ann, bo), [1])

    [asked] = tablet.take_in(laptop.export())["removed"]
    assert (asked["name"], tablet.names, tablet.record()["games"]) == ("Bodhisattva", ["Ann"], 2)
    assert "Bodhisattva" not in json.dumps(tablet.export())
    assert tablet.take_in(laptop.export(), restore=[asked["origin"]])["removed"] == []
    back = tablet.people["Bodhisattva"]
    assert (tablet.rung(back), len(tablet.tables(back))) == (6, 3)
    assert tablet.ask(read_household) == laptop.ask(read_household)
    assert json.dumps(tablet.export()).count("Someone") == 0


def test_a_version_1_export_brings_its_people_rung_and_streak(tablet):
    assert fates(tablet.take_in(VERSION_1)) == (len(VERSION_1["games"]), 0, 0, 0)
    ann, bo, cy = tablet.people.values()
    assert (tablet.names, tablet.rung(), tablet.rung(game="box")) == (["Ann", "Bo", "Cy"], 6, 7)
    assert tablet.days()["streaks"]["golf"] == 3
    assert [tablet.record(one)["games"] for one in (ann, bo, cy)] == [12, 3, 0]
    assert fates(tablet.take_in(VERSION_1))[:3] == (0, 0, len(VERSION_1["games"]))
    tablet.ask(remove_person, bo)
    [asked] = tablet.take_in(VERSION_1)["removed"]
    assert (asked["name"], tablet.names) == ("Bo", ["Ann", "Cy"])
    tablet.take_in(VERSION_1, restore=[asked["origin"]])
    assert tablet.record(tablet.people["Bo"])["games"] == 3


def test_games_sent_without_their_people_still_count(tablet, laptop):
    tablet.against(5, "won")
    export = tablet.export()
    laptop.take_in({"cubebag_games": 2, "games": export["games"]})
    assert laptop.rung() == 6


def test_a_bad_game_spoils_no_other(tablet, laptop):
    tablet.table("Ann", "Bo")
    [good] = tablet.export()["games"]
    odd = good | {"origin": 7, "updated": "then", "yours": [[]], "pace": -3, "day": {"date": 1}}
    games = [None, {"record": {"cubebag": 1}}, good, odd]
    assert fates(laptop.take_in({"cubebag_games": 1, "games": games})) == (2, 0, 0, 2)
    with refused("bad_request"):
        laptop.take_in({"cubebag_games": 3, "games": []})


def places_in(value, path=()):
    """The path to every value of an export, but not within a record."""
    parts = (
        value.items()
        if isinstance(value, dict)
        else enumerate(value)
        if isinstance(value, list)
        else ()
    )
    for key, part in parts:
        yield (*path, key)
        if key != "record":
            yield from places_in(part, (*path, key))


@pytest.mark.parametrize(
    "junk", [None, -1, 2**64, float("nan"), True, "\ud800", [[]], {"a": []}], ids=ascii
)
def test_junk_anywhere_in_an_export_is_refused_or_harmless(world, tablet, junk):
    ann, bo = ({"person": tablet.add(name)} for name in ("Ann", "Bo"))
    table = tablet.play(tablet.table(ann, bo))
    undo(tablet, table)
    tablet.finish(table, [0])
    tablet.ask(study_more, world.today)
    export = tablet.export()
    for *path, last in (path for path in places_in(export) if len(path) > 1):
        place = damaged = copy.deepcopy(export)
        for key in path:
            place = place[key]
        place[last], device = junk, tablet.beside()
        try:
            device.take_in(damaged)
        except ValueError as error:
            assert type(error).__module__ == "cubebag.core.errors", (path, last)
        shown = [device.record(), device.days(), device.ask(read_household), device.export()]
        json.dumps(shown, allow_nan=False, ensure_ascii=False).encode()


@pytest.mark.parametrize("order", [1, -1])
def test_a_newcomer_who_gives_way_joins_no_two_people(world, tablet, laptop, order):
    tablet.against(3)
    laptop.take_in(tablet.export())
    laptop.ask(change_person, laptop.people[""], "Bo")
    laptop.against(3, "lost")
    (anns := world.device()).add("Ann")
    anns.against(6, "won")
    for device in (anns, laptop)[::order]:
        tablet.take_in(device.export())
    assert {name: tablet.rung(id) for name, id in tablet.people.items()} == {"Ann": 7, "Bo": 2}


def test_two_who_met_from_two_devices_are_rivals_on_a_third(tablet, phone, laptop):
    table = tablet.table({"person": tablet.add("Ann")}, OPEN)
    phone.ask(join, table, person=phone.add("Bodhisattva"))
    tablet.finish(table, [0])
    for device in (tablet, phone):
        laptop.take_in(device.export())
    [pairing] = laptop.ask(read_household)["pairings"]
    assert [(side["wins"], bool(side["picture"])) for side in pairing["sides"]] == [
        (1, True),
        (0, True),
    ]
    laptop.ask(remove_person, laptop.people["Bodhisattva"])
    assert "Bodhisattva" not in json.dumps(laptop.export())


def test_a_game_finished_elsewhere_counts_for_a_player_who_stayed_here(tablet, phone, laptop):
    ann, bo = tablet.add("Ann"), tablet.add("Bo")
    tablet.table({"person": ann}, {"person": bo})
    tablet.hand_over(ann, phone)
    laptop.take_in(phone.export())
    laptop.finish(laptop.tables()[0], [1])
    assert fates(tablet.take_in(laptop.export())) == (0, 1, 0, 0)
    assert [tablet.record(one)["games"] for one in (ann, bo)] == [1, 1]


def test_a_version_1_export_in_parts_gives_the_same_people(tablet, laptop):
    games = VERSION_1["games"]
    lineups = [
        [game["record"]["players"][seat]["name"] for seat in game["yours"]] for game in games
    ]
    laptop.take_in(VERSION_1)
    for game in games:
        tablet.take_in(VERSION_1, games=[game], lineups=lineups)
    whole, parts = (
        [(one["name"], one["games"]) for one in d.ask(list_people)["people"]]
        for d in (laptop, tablet)
    )
    assert whole == parts


def test_a_version_1_export_gives_nobody_the_games_of_a_removed_first_person(tablet):
    tablet.take_in(VERSION_1)
    tablet.ask(remove_person, tablet.people["Ann"])
    before = tablet.record(), len(tablet.tables())
    assert [one["name"] for one in tablet.take_in(VERSION_1)["removed"]] == ["Ann"]
    assert (tablet.record(), len(tablet.tables())) == before


def test_names_that_a_device_has_no_room_for_leave_their_games_as_nobodys(tablet):
    record = case("house/box-quick")
    games = []
    for number in range(MOST_PEOPLE // 2 + 3):
        players = [
            one | {"name": f"Child {number} {seat}"} for seat, one in enumerate(record["players"])
        ]
        games.append({"record": record | {"players": players}, "yours": [0, 1]})
    assert fates(tablet.take_in({"cubebag_games": 1, "games": games})) == (len(games), 0, 0, 0)
    assert len(tablet.people) == MOST_PEOPLE
