"""A name that is erased leaves every copy, and a change that fails leaves nothing half done."""

import sqlite3

import pytest

from cubebag.service.challenges import organisers, roll
from cubebag.service.challenges.entrants import enter, read_challenge
from cubebag.service.people.devices import merge_people
from cubebag.service.people.removals import remove_person
from cubebag.service.tables.new_tables import try_again
from cubebag.service.tables.seat_changes import join, vacate_seat
from tests.service.devices import ONE_HOLE, refused

NAME = "Annunziata"


def stored(device):
    return "\n".join(device.service.store._db.iterdump())


def names(device, challenge):
    return sorted(row["name"] for row in device.ask(read_challenge, challenge)["entries"])


@pytest.fixture
def challenge(tablet):
    return tablet.ask(organisers.create_challenge, "golf", rules=ONE_HOLE)["id"]


@pytest.mark.parametrize("whole", [True, False])
def test_an_entrants_name_leaves_rematches_and_retries(tablet, phone, challenge, whole):
    entry = phone.finish(phone.open(enter, challenge, NAME))
    tablet.ask(organisers.close_challenge, challenge)
    rematch = phone.finish(phone.again(entry))
    retry = tablet.finish(tablet.open(try_again, entry, 1))
    copies = [phone.again(rematch), retry, tablet.again(retry), phone.open(try_again, retry, 0)]
    offered = phone.ask(organisers.create_challenge, table=rematch.id)["id"]
    phone.delete(rematch)  # The game after it is still found.
    assert {table.details.labels[0] for table in copies} == {NAME}
    tablet.ask(organisers.delete_challenge, challenge) if whole else tablet.delete(entry)
    assert {table.details.labels[0] for table in copies} == {"Someone"}
    assert names(phone, offered) == ["Someone"] and NAME not in stored(tablet)
    phone.move(copies[0])


def test_a_person_keeps_their_own_name_in_their_own_rematch(tablet, phone, challenge):
    entry = phone.finish(phone.open(enter, challenge, person=phone.add(NAME)))
    tablet.ask(organisers.close_challenge, challenge)
    rematch, retry = phone.again(entry), tablet.open(try_again, entry, 0)
    tablet.ask(organisers.delete_challenge, challenge)
    assert (rematch.details.labels, retry.details.labels) == ([NAME], ["Someone"])


def test_erased_people_leave_every_rounds_leaderboard(tablet, phone, challenge):
    people = [phone.add(name) for name in (NAME, "Bartholomew", "Cy")]
    entries = [phone.open(enter, challenge, person=one) for one in people]
    second = tablet.ask(organisers.run_again, challenge)["id"]
    tablet.ask(vacate_seat, entries[1], 0)
    for one in people[:2]:
        phone.ask(remove_person, one)
    assert names(tablet, challenge) == names(tablet, second) == ["Cy", "Someone", "Someone 2"]
    assert NAME not in stored(tablet) and "Bartholomew" not in stored(tablet)


def test_an_erased_person_leaves_the_challenge_that_they_offered(tablet):
    ann = tablet.add("Ann")
    table = tablet.finish(tablet.table({"person": ann}))
    offered = tablet.ask(organisers.create_challenge, table=table.id, name=NAME)["id"]
    assert names(tablet, offered) == [NAME]
    tablet.ask(remove_person, ann)
    assert names(tablet, offered) == ["Someone"] and "Ann" not in stored(tablet)


@pytest.mark.parametrize("fate", ["played on", "left", "merged"])
def test_an_erased_person_leaves_retries_of_their_games(tablet, phone, fate):
    ann, bo = phone.add(NAME), tablet.add("Bo")
    table = tablet.table({"person": bo}, {"open": True})
    phone.ask(join, table, person=ann)
    if fate == "left":
        phone.ask(vacate_seat, table, 1, "casual")
    retry = tablet.finish(tablet.open(try_again, tablet.finish(table), 1))
    rematch = tablet.finish(tablet.again(retry))
    if fate == "merged":
        twin, ann = ann, phone.add("Annie")
        phone.ask(merge_people, ann, twin)
    assert NAME in retry.details.dumps()
    phone.ask(remove_person, ann)
    assert NAME not in retry.details.dumps() and NAME not in stored(tablet)
    assert rematch.details.labels[0] == "Bo"


def test_a_refused_name_leaves_no_challenge(tablet):
    table = tablet.finish(tablet.table("Ann"))
    before = stored(tablet)
    for name in ("\u200b", "x" * 31, ""):
        with refused("bad_setup"):
            tablet.ask(organisers.create_challenge, table=table.id, name=name)
    assert stored(tablet) == before


class FillingDisk:
    """A connection on which the disk is full from the `room`th change on."""

    def __init__(self, real, room):
        self._real, self.room = real, room

    def __getattr__(self, name):
        return getattr(self._real, name)

    def __enter__(self):
        return self._real.__enter__()

    def __exit__(self, *error):
        return self._real.__exit__(*error)

    def execute(self, query, *values):
        self._spend(query == "COMMIT" or "checkpoint" in query)
        return self._real.execute(query, *values)

    def executemany(self, query, rows):
        self._spend(True)
        return self._real.executemany(query, rows)

    def _spend(self, writes):
        self.room -= writes
        if writes and self.room < 0:
            raise sqlite3.OperationalError("database or disk is full")


OPERATIONS = {
    "delete": lambda one, id, entry: one.ask(organisers.delete_challenge, id),
    "remove": lambda one, id, entry: one.delete(one.find(entry)),
    "close": lambda one, id, entry: one.ask(organisers.close_challenge, id),
    "again": lambda one, id, entry: one.ask(organisers.run_again, id),
    "lock": lambda one, id, entry: one.ask(organisers.change_challenge, id, True),
    "rename": lambda one, id, entry: one.ask(roll.rename_entrant, id, entry, "Di"),
    "paste": lambda one, id, entry: one.ask(roll.add_pupils, id, ["Di", "Ed"]),
    "code": lambda one, id, entry: one.ask(roll.change_code, id),
    "erase": lambda one, id, entry: one.ask(
        roll.remove_pupil, id, one.find(entry).details.round.pupil, keep_out=True
    ),
}


@pytest.mark.parametrize("name", OPERATIONS)
def test_wherever_the_disk_fills_nothing_is_half_done(tablet, phone, name):
    challenge = tablet.ask(organisers.create_challenge, "box", rules={"size": 3})["id"]
    entry = phone.finish(phone.open(enter, challenge, NAME)).id
    phone.beside().open(enter, challenge, "Bo")
    store = tablet.service.store
    real, before = store._db, (stored(tablet), tablet.ask(read_challenge, challenge))
    for room in range(100):
        store._db = FillingDisk(real, room)
        try:
            OPERATIONS[name](tablet, challenge, entry)
            break
        except Exception as error:
            assert getattr(error, "code", None) == "write_failed", repr(error)
            assert (stored(tablet), tablet.ask(read_challenge, challenge)) == before
    assert room > 0 and stored(tablet) != before[0]
