"""Who is on a device, and whose seat is whose."""

import pytest

from cubebag.service.caller import Caller
from cubebag.service.challenges.entrants import enter, read_challenge
from cubebag.service.challenges.organisers import (
    close_challenge,
    create_challenge,
    delete_challenge,
)
from cubebag.service.people import days, devices, handovers, profiles, rungs
from cubebag.service.people.household import read_household
from cubebag.service.people.person import MOST_PEOPLE
from cubebag.service.people.removals import remove_person
from cubebag.service.tables import audience
from cubebag.service.tables.gameplay import who_am_i
from cubebag.service.tables.new_tables import start_lesson
from cubebag.service.tables.seat_changes import claim_seat, join, offer_handover, vacate_seat
from cubebag.service.tables.snapshot import snapshot
from tests.service.devices import ONE_HOLE, refused

OPEN = {"open": True}


def together(device, winners, *people, **rules):
    return device.finish(device.table(*({"person": one} for one in people), **rules), winners)


def test_a_newcomer_is_nobody_until_they_play(tablet):
    assert (tablet.names, tablet.rung(), tablet.record()["games"], tablet.days()["days"]) == (
        [],
        3,
        0,
        [],
    )
    tablet.against(3, "won")
    assert (tablet.names, tablet.rung()) == ([""], 4)


def test_each_person_on_a_tablet_has_their_own_rung_day_record_aids_and_list(tablet):
    ann, bo = tablet.add("Ann"), tablet.add("Bo")
    anns = [tablet.daily(person=ann), tablet.against(5, "won", ann)]
    bos = [tablet.daily(person=bo, finish=False), tablet.against(3, "lost", bo)]
    tablet.ask(devices.change_person, bo, aids={"box-mark": True})
    assert [tablet.rung(one) for one in (ann, bo, None)] == [6, 2, 6]
    assert [tablet.days(one)["streaks"]["golf"] for one in (ann, bo)] == [1, 0]
    assert [tablet.record(one)["games"] for one in (ann, bo)] == [2, 1]
    assert [one["aids"] for one in tablet.ask(devices.list_people)["people"]] == [
        {},
        {"box-mark": True},
    ]
    assert (tablet.tables(ann), tablet.tables(bo)) == (anns[::-1], bos[::-1])
    assert len(tablet.tables()) == 4
    shared, nobodys = tablet.table({"person": ann}, "Gran"), tablet.table("Cy", "Di")
    assert (tablet.tables(ann)[:2], tablet.tables(bo)) == ([nobodys, shared], [nobodys, *bos[::-1]])
    assert tablet.open(start_lesson, "box", bo) in tablet.tables(bo)


@pytest.mark.parametrize(
    ("first", "seats", "counts"),
    [
        ("Ann", ["ann "], True),
        ("Ann", ["Player 1"], True),
        (None, ["Bo"], True),
        ("Ann", ["Bo"], False),
        ("Ann", ["Ann", "Bo"], False),
    ],
)
def test_with_no_person_given_only_a_lone_seat_that_fits_is_the_first_persons(
    tablet, first, seats, counts
):
    if first:
        tablet.add(first)
    tablet.finish(tablet.table(*seats, {"bot": "easy"}))
    assert tablet.record()["games"] == counts


def test_a_day_under_another_name_is_nobodys_and_is_resumed(tablet):
    tablet.add("Ann")
    bos = tablet.daily(name="Bo")
    assert (tablet.daily(name="Bo", finish=False), tablet.days()["days"]) == (bos, [])
    assert tablet.daily(finish=False) is not bos


def test_a_persons_id_lets_nobody_act_as_them(tablet, phone):
    ann, today = tablet.add("Ann"), tablet.world.today
    table, own = tablet.table({"person": ann}, OPEN), phone.add("Bo")
    challenge = tablet.ask(create_challenge, "golf")["id"]
    for operation, *arguments in [
        (rungs.my_rungs, ann),
        (days.my_days, today, ann),
        (days.play_day, "golf", today, None, ann),
        (profiles.my_record, today, ann),
        (profiles.study_more, today, ann),
        (devices.change_person, ann, "Rude"),
        (devices.merge_people, own, ann),
        (devices.merge_people, ann, own),
        (remove_person, ann),
        (handovers.offer_person, ann),
        (start_lesson, "box", ann),
        (join, table, None, None, None, ann),
        (enter, challenge, "Bo", None, ann),
    ]:
        with refused("no_such_person"):
            phone.ask(operation, *arguments)
    with refused("no_such_person"):
        phone.table({"person": ann})
    assert who_am_i(Caller(tablet.service, ann), table)["you"] == {"seats": [], "host": False}
    assert ann not in str(snapshot(table))


def test_a_person_has_one_seat_and_joins_once(tablet):
    ann, bo = tablet.add("Ann"), tablet.add("Bo")
    with refused("bad_setup"):
        tablet.table({"person": ann}, {"person": ann})
    table = tablet.table({"person": ann}, OPEN, OPEN)
    assert [tablet.ask(join, table, person=one)["seat"] for one in (bo, bo, ann)] == [1, 1, 0]
    assert (table.details.labels[:2], tablet.ask(who_am_i, table)["people"]) == (
        ["Ann", "Bo"],
        [ann, bo],
    )


@pytest.mark.parametrize(
    "change",
    [
        {"name": " "},
        {"name": "\u200b"},
        {"name": "x" * 31},
        {"picture": "dog"},
        {"aids": {"<b>": True}},
    ],
)
def test_a_bad_change_is_refused(tablet, change):
    with refused("bad_setup"):
        tablet.ask(devices.change_person, tablet.add("Ann"), **change)
    assert tablet.names == ["Ann"]


def test_the_limit_on_a_devices_people(tablet):
    for number in range(MOST_PEOPLE):
        tablet.add(f"Child {number}")
    with refused("too_many_people"):
        tablet.add("One more")


def test_a_new_name_goes_on_unfinished_games_and_the_next_and_keeps_the_tally(tablet):
    ann, bo = tablet.add("Anm"), tablet.add("Bo")
    done = together(tablet, [0], ann, bo)
    going, other = tablet.again(done), together(tablet, [0], ann, bo)
    tablet.ask(devices.change_person, ann, "Ann")
    for table in (going, tablet.again(other)):
        now = snapshot(table)
        assert (now["labels"], now["view"]["players"][0]["name"], now["tally"]) == (
            ["Ann", "Bo"],
            "Ann",
            [1, 0],
        )


def test_twins_become_one_person_with_all_their_games(tablet, phone):
    ann, twin, bo = tablet.add("Annie"), tablet.add("Ann"), tablet.add("Bo")
    tablet.hand_over(ann, phone)
    tablet.against(3, "won", ann)
    tablet.against(4, "won", twin)
    together(tablet, [0], ann, bo)
    together(tablet, [0], twin, bo)
    going = tablet.against(5, person=ann)
    tablet.ask(devices.merge_people, twin, ann)
    assert (tablet.people, phone.people) == ({"Ann": twin, "Bo": bo}, {"Ann": twin})
    assert tablet.names[0] == "Ann"
    phone.finish(going, [0])
    assert (phone.rung(), phone.record()["games"]) == (6, 5)
    [pairing] = tablet.ask(read_household)["pairings"]
    assert [(side["name"], side["wins"]) for side in pairing["sides"]] == [("Ann", 2), ("Bo", 0)]


def test_a_person_carries_on_from_another_device_and_nobody_else_does(tablet, phone):
    ann, bo = tablet.add("Ann"), tablet.add("Bo")
    tablet.against(3, "won", ann)
    own, shared, day = (
        tablet.against(4, person=ann),
        tablet.table({"person": ann}, {"person": bo}),
        tablet.daily(person=ann, finish=False),
    )
    phone.against(3)  # Its first person has only looked round.
    assert tablet.hand_over(ann, phone) == ann
    assert (phone.names, phone.rung(), phone.daily(finish=False)) == (["Ann"], 4, day)
    assert phone.ask(who_am_i, own)["you"] == {"seats": [0], "host": True}
    assert phone.ask(who_am_i, shared)["you"] == {"seats": [0], "host": False}
    phone.move(day)
    tablet.move(day)
    phone.finish(own, [0])
    assert (tablet.rung(ann), tablet.rung(bo)) == (5, 3)


def test_a_code_works_once_within_ten_minutes_and_while_its_device_has_the_person(
    tablet, phone, world
):
    ann = tablet.add("Ann")
    used, late = (tablet.ask(handovers.offer_person, ann) for _ in range(2))
    world.now += 590
    phone.ask(handovers.claim_person, used)
    withdrawn = phone.ask(handovers.offer_person, ann)
    phone.ask(remove_person, ann)
    world.now += 20
    for code in (used, late, withdrawn, "", "\ud800"):
        with refused("used_code"):
            phone.ask(handovers.claim_person, code)


def test_a_person_brings_their_entry_but_no_organisers_rights(tablet, phone):
    ann, challenge = tablet.add("Ann"), tablet.ask(create_challenge, "golf")["id"]
    entry = tablet.open(enter, challenge, person=ann)
    tablet.hand_over(ann, phone)
    assert phone.open(enter, challenge, "Annie", person=ann) is entry
    assert phone.ask(who_am_i, entry)["you"] == {"seats": [0], "host": False}
    with refused("not_organiser"):
        phone.ask(close_challenge, challenge)


def test_a_seat_that_is_moved_in_mid_game_still_counts_for_its_player(tablet, phone):
    table = tablet.play(tablet.against(3))
    phone.ask(claim_seat, table, tablet.ask(offer_handover, table, 0))
    assert [one.ask(who_am_i, table)["you"]["seats"] for one in (tablet, phone)] == [[], [0]]
    phone.finish(table, [0])
    assert (tablet.rung(), phone.record()["games"]) == (4, 0)


def test_taken_off_one_device_a_person_keeps_everything_on_the_other(tablet, phone):
    ann, heard = tablet.add("Ann"), []
    tablet.against(3, "won", ann)
    table = tablet.against(4, person=ann)
    tablet.hand_over(ann, phone)
    audience.admit(table, heard.append)
    audience.identify(table, heard.append, tablet.caller.device)
    tablet.ask(remove_person, ann)
    assert heard[-1]["you"] == {"seats": [], "host": False}
    assert (tablet.names, tablet.tables(), phone.rung(), len(phone.tables())) == ([], [], 4, 2)
    with refused("unknown_token"):
        tablet.move(table)


def test_taken_off_their_last_device_a_person_leaves_no_name_anywhere(world, tmp_path):
    tablet = world.device(world.server(tmp_path / "tables.sqlite3"))
    guest, gone, bo = tablet.beside(), tablet.add("Annunziata"), tablet.add("Bo")
    tablet.against(3, "won", gone)
    tablet.daily(person=gone)
    going = tablet.again(together(tablet, [0], gone, bo))
    visited, left = (guest.table("Cy", OPEN) for _ in range(2))
    for table in (visited, left):
        tablet.ask(join, table, person=gone)
    tablet.ask(vacate_seat, tablet.play(left), 1, "easy")
    guest.finish(visited, [0])

    tablet.ask(remove_person, gone)
    assert not any(b"Annunziata" in file.read_bytes() for file in tmp_path.iterdir())
    assert (tablet.names, tablet.record(bo)["games"], guest.record()["wins"]) == (["Bo"], 1, 1)
    assert [one.details.labels for one in (going, visited)] == [
        ["Someone", "Bo"],
        ["Cy", "Someone"],
    ]
    assert (len(tablet.tables()), tablet.ask(read_household)["pairings"]) == (4, [])
    assert tablet.service.store.results.count() == 2
    tablet.move(going)
    tablet.service.store.close()


def test_erasing_an_entrant_or_a_challenge_erases_those_results(tablet, phone):
    challenge = phone.ask(create_challenge, "golf", rules=ONE_HOLE)["id"]
    people = [tablet.add(name) for name in ("Ann", "Bo", "Cy")]
    entries = [tablet.finish(tablet.open(enter, challenge, person=one)) for one in people]
    tablet.ask(remove_person, people.pop())
    assert len(phone.ask(read_challenge, challenge)["entries"]) == 3
    phone.delete(entries[0])
    assert [tablet.record(one)["games"] for one in people] == [0, 1]
    phone.ask(delete_challenge, challenge)
    assert [tablet.record(one)["games"] for one in people] == [0, 0]


def test_challenging_a_friend_leaves_one_result(tablet):
    table = tablet.finish(tablet.table("Ann"))
    challenge = tablet.ask(create_challenge, table=table.id)["id"]
    assert tablet.record()["games"] == 1
    tablet.ask(delete_challenge, challenge)
    assert tablet.record()["games"] == 1


def test_recovering_a_device_brings_all_that_it_had_and_ends_its_token(tablet, phone, world):
    ann, bo = tablet.add("Ann"), tablet.add("Bo")
    tablet.against(5, "won", ann)
    shared, challenge = (
        tablet.table({"person": ann}, "Gran"),
        tablet.ask(create_challenge, "golf")["id"],
    )
    entry, spare = (
        tablet.beside().open(enter, challenge, "Cy"),
        tablet.ask(handovers.offer_person, bo),
    )
    phone.against(3)
    store = tablet.service.store
    [lost] = [one for one in handovers.list_devices(store) if one.challenges]
    assert ([one.name for one in lost.people], lost.last_game.details.labels) == (
        ["Ann", "Bo"],
        ["Ann", "Gran"],
    )

    assert (
        phone.ask(handovers.claim_person, handovers.offer_device(store, lost.number, world.now))[
            "id"
        ]
        == ann
    )
    assert (phone.people, phone.rung(), len(phone.tables())) == ({"Ann": ann, "Bo": bo}, 6, 3)
    assert phone.ask(who_am_i, shared)["you"] == {"seats": [0, 1], "host": True}
    for device, has in ((phone, True), (tablet, False)):
        assert device.ask(read_challenge, challenge)["organiser"] is has
        assert device.ask(who_am_i, entry)["you"]["host"] is has
    assert (tablet.names, tablet.tables()) == ([], [])
    with refused("used_code"):
        tablet.ask(handovers.claim_person, spare)


def test_a_guest_is_known_only_by_the_name_that_they_joined_with(tablet, phone):
    ann, _ = tablet.add("Ann"), tablet.add("Sam")
    table = tablet.table({"person": ann}, OPEN)
    phone.ask(join, table, "Sam", person=phone.add("Samantha Smith"))
    assert tablet.again(tablet.finish(table, [0])).details.labels == ["Ann", "Sam"]
    [pairing] = tablet.ask(read_household)["pairings"]
    assert (pairing["sides"][1]["name"], pairing["sides"][1]["picture"]) == ("Sam", None)
    assert "Smith" not in str(tablet.export())


def test_renaming_one_of_two_namesakes_leaves_the_others_tally(tablet):
    winner, loser = tablet.add("Sam"), tablet.add("Sam")
    going = tablet.again(together(tablet, [0], winner, loser))
    tablet.ask(devices.change_person, loser, "Sammy")
    assert (going.details.labels, snapshot(going)["tally"]) == (["Sam", "Sammy"], [1, 0])
