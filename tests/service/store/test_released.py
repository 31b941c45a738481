"""Databases that releases have written must open, whole, in every later one.

Beside each of version 2's is what that release showed to each of its tokens.
"""

import json
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

import pytest

from cubebag.core.errors import BadInput
from cubebag.service.challenges.desk import read_desk
from cubebag.service.challenges.entrants import enter
from cubebag.service.challenges.organisers import delete_challenge
from cubebag.service.challenges.term import read_term
from cubebag.service.people.devices import merge_people
from cubebag.service.people.household import read_household
from cubebag.service.people.profiles import my_record
from cubebag.service.people.rungs import my_rungs
from cubebag.service.refusals import NotNow
from cubebag.service.store import store
from cubebag.service.store.store import Store
from cubebag.service.tables.gameplay import delete_table, who_am_i
from cubebag.service.tables.lobby import awaiting_guests, my_tables
from cubebag.service.tables.snapshot import snapshot
from tests.service.devices import fates

RELEASED = Path(__file__).with_name("released")


def released(name, folder, then=""):
    path = folder / "tables.sqlite3"
    with closing(sqlite3.connect(path)) as db:
        db.executescript((RELEASED / f"{name}.sql").read_text("utf-8") + then)
    return path


def shown_by(name):
    return json.loads((RELEASED / f"{name}.shown.json").read_text("utf-8"))


@pytest.fixture
def opened(world, tmp_path):
    """Opens a released database, and gives a device with one of its tokens."""
    servers = []

    def device(name, token, then=""):
        servers.append(world.server(released(name, tmp_path, then)))
        return world.device(servers[0], token)

    yield device
    servers[0].store.close()


def test_a_version_1_database_opens_whole(opened, world):
    host = opened("version-1", "host")
    tables = {table.id: snapshot(table) for table in host.tables()}
    guest = world.device(host.service, "guest")
    assert guest.ask(who_am_i, host.find("asking"))["you"]["seats"] == [1]
    assert set(tables) == {"waiting", "asking", "finished", "rematch"}
    assert [seat["open"] for seat in tables["waiting"]["seats"]] == [False, True]
    assert tables["asking"]["take_back"]["waiting"] in ([0], [1])
    assert tables["asking"]["view"]["ply"] == 1
    assert (tables["finished"]["view"]["scores"], tables["finished"]["next"]) == ([0, 5], "rematch")
    assert tables["rematch"]["tally"] == [0, 1]
    assert tables["rematch"]["view"]["rules"]["spoken"] == ["Hum"]


def test_tables_that_await_guests_are_counted_as_first_written_and_once_saved_again(opened):
    kept = opened("version-1", "host").service.store
    as_written = awaiting_guests(kept, 0)
    for name in ("waiting", "asking", "finished"):
        kept.save_table(kept.tables.load(name, None))
    assert as_written == awaiting_guests(kept, 0) == 2


@pytest.mark.parametrize(
    ("name", "who"), [(name, who) for name in ("version-2", "site-2") for who in shown_by(name)]
)
def test_each_token_sees_its_tables_rung_and_days_as_version_2_showed_them(opened, name, who):
    shown = shown_by(name)[who]
    device = opened(name, shown["token"])
    assert set(device.service.store.tables.held_by(device.caller.holders)) == set(shown["tables"])
    for id, was in shown["tables"].items():
        now = snapshot(table := device.find(id))
        now |= {"guided": bool(now["lesson"]), "scores": now["view"] and now["view"]["scores"]}
        now = json.loads(json.dumps(now | device.ask(who_am_i, table), default=vars))
        assert {seat.pop("help") for seat in now["seats"]} == {"none"}
        now["notes"] = [
            {key: note[key] for key in ("ply", "text", "seat")} for note in now["notes"]
        ]
        assert {key: now[key] for key in was} == was
    assert (device.ask(my_rungs), device.days()) == (shown["rungs"], shown["days"])
    assert [one["id"] for one in device.ask(my_tables)["challenges"]] == shown["challenges"]
    assert set(shown["names"]) <= set(device.names)


def test_each_name_that_the_record_listed_has_its_own_games(opened, world):
    shown = shown_by("version-2")
    tablet = opened("version-2", shown["tablet"]["token"])
    games = {
        name: [tablet.record(id, game)["games"] for game in ("box", "golf")]
        for name, id in tablet.people.items()
    }
    assert games == {"Ann": [2, 12], "Bo": [2, 3], "Cy": [1, 0]}
    assert tablet.ask(my_record, world.today)["games"]["golf"]["errors"]
    ann_and_bo = tablet.ask(read_household)["pairings"][0]
    assert [(side["name"], side["wins"]) for side in ann_and_bo["sides"]] == [("Bo", 2), ("Ann", 1)]
    guest, teacher = (
        world.device(tablet.service, shown[who]["token"]) for who in ("guest", "teacher")
    )
    assert (guest.names, guest.record()["games"], teacher.names) == (["Di"], 2, [])
    first_round = tablet.service.store.challenges.load(shown["teacher"]["challenges"][0]).previous
    assert teacher.ask(read_desk, first_round)["missed_most"]


def test_a_stored_challenge_opens_as_a_class_with_its_rounds_joined(opened):
    shown = shown_by("version-2")["teacher"]
    teacher, [latest] = opened("version-2", shown["token"]), shown["challenges"]
    term = teacher.ask(read_term, latest)
    first, second = term["rounds"]
    assert (first["number"], second["number"], second["id"]) == (1, 2, latest)
    assert 1.7e9 < first["began"] < second["began"]
    earlier, desk = (teacher.ask(read_desk, one["id"]) for one in (first, second))
    pupils = {one["id"] for one in desk["roll"]}
    for one in (earlier, desk):
        assert {entry["pupil"] for entry in one["pupils"].values()} == pupils != set()
    assert len(term["pupils"]) == len(pupils) and term["still_missed"]
    name = term["pupils"][0]["name"]
    with suppress(NotNow):  # A device's own person waits for the teacher.
        teacher.beside().ask(enter, latest, name)
    assert teacher.ask(read_desk, latest)["roll"] == desk["roll"]
    teacher.ask(delete_challenge, latest)
    assert teacher.service.store.rows("SELECT * FROM pupils") == []


def test_stored_sums_are_found_again_and_one_that_took_no_work_has_no_credit(opened):
    """The stored game's sums were 17 − 9 and 8 − 8."""
    none_missed = "UPDATE states SET state = json_replace(state, '$.marks.missed', json('[]'));"
    shown = shown_by("version-2")["teacher"]
    teacher = opened("version-2", shown["token"], none_missed)
    [pupil] = teacher.ask(read_term, shown["challenges"][0])["pupils"]
    assert pupil["cells"][0]["sums"] == {"asked": 1, "right": 1}


def test_play_goes_on_from_the_old_rung_and_the_old_export_adds_nothing(opened, laptop):
    tablet = opened("version-2", shown_by("version-2")["tablet"]["token"])
    before, export = tablet.record(), json.loads((RELEASED / "export-1.json").read_text("utf-8"))
    assert (fates(tablet.take_in(export)), tablet.record()) == (
        (0, 0, len(export["games"]), 0),
        before,
    )
    tablet.world.now += 86_400
    tablet.against(6, "lost")
    laptop.take_in(tablet.export())
    assert [laptop.rung(game=game) for game in ("box", "golf")] == [2, 5]


def test_a_day_that_was_moved_to_another_device_stays_in_the_first_ones_streak(opened):
    move = """UPDATE states SET state = json_set(state, '$.seats[0].holder', 'phone')
        WHERE json_extract(state, '$.day.date') = '2026-12-21';"""
    assert (
        opened("version-2", shown_by("version-2")["tablet"]["token"], move).days()["streaks"][
            "golf"
        ]
        == 3
    )


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE entries SET entry = 'nonsense'",
        "UPDATE states SET state = '{'",
        "UPDATE states SET state = json_set(state, '$.seats[0].name', 7)",
        "UPDATE states SET opening = '[]'",
        "UPDATE tables SET standing = 'null'",
        "UPDATE tables SET updated = 'never'",
        "DELETE FROM states",
    ],
)
def test_a_damaged_table_does_not_stop_the_upgrade_and_can_be_deleted(opened, damage):
    shown = shown_by("version-2")["tablet"]
    damaged = shown["days"]["days"][-1]["id"]
    tablet = opened("version-2", shown["token"], f"{damage} WHERE id = '{damaged}';")
    assert (tablet.rung(), tablet.days()["streaks"]["golf"]) == (6, 3)
    tablet.ask(delete_table, damaged)
    assert tablet.service.store.tables.held_by(tablet.caller.holders).count(damaged) == 0


def test_a_migration_happens_whole_or_not_at_all(tmp_path, monkeypatch):
    path, migrations = released("version-1", tmp_path), list(store.MIGRATIONS)
    for broken in [
        ("DELETE FROM tables; NONSENSE", None),
        ("DELETE FROM tables", lambda db: db.execute("NONSENSE")),
    ]:
        monkeypatch.setattr(store, "MIGRATIONS", [*migrations, broken])
        with pytest.raises(BadInput, match="Cannot open"):
            Store(path)
    monkeypatch.setattr(store, "MIGRATIONS", [*migrations, ("ALTER TABLE states ADD extra", None)])
    with pytest.raises(BadInput, match="older cubebag is using"):
        Store(path, upgrade=False)
    for _ in range(2):  # the second time there is nothing to do
        with closing(Store(path)) as kept:
            assert kept.tables.count() == 4
    monkeypatch.setattr(store, "MIGRATIONS", migrations)
    with pytest.raises(BadInput, match="newer cubebag"):
        Store(path)


def test_a_rung_that_was_only_looked_at_does_not_undo_a_twins_wins(opened, laptop):
    tablet = opened("version-2", shown_by("version-2")["tablet"]["token"])
    laptop.add("Twin")
    while laptop.rung(game="box") < 9:
        table = laptop.against(8, game="box", size=3, run=3)
        laptop.finish(table)
    assert tablet.rung(game="box") == 2
    tablet.take_in(laptop.export())
    tablet.ask(merge_people, tablet.people["Ann"], tablet.people["Twin"])
    assert tablet.rung(game="box") == 9
