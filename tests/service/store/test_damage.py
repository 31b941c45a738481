"""A damaged table spoils no other, and a failed write names its true cause."""

import sqlite3
from contextlib import closing

import pytest

from cubebag.service.caller import Caller
from cubebag.service.refusals import Failed, NotAllowed
from cubebag.service.service import Service
from cubebag.service.store.store import Store
from cubebag.service.tables.gameplay import delete_table
from cubebag.service.tables.lobby import my_tables
from cubebag.service.tables.new_tables import create_table
from cubebag.service.tables.snapshot import snapshot
from cubebag.service.thinkers import think_here

DAMAGE = [
    "UPDATE entries SET entry = 'nonsense'",
    "UPDATE states SET opening = '[]'",
    "UPDATE states SET state = '{'",
    "UPDATE states SET state = CAST(x'ff00fe' AS TEXT)",
    "UPDATE states SET state = json_set(state, '$.game', 'chess')",
    "UPDATE states SET state = json_set(state, '$.seating.seats[0].name', 7)",
    "UPDATE states SET state = json_set(state, '$.series.earlier', json('[7]'))",
    "UPDATE tables SET standing = 'null'",
    "UPDATE tables SET updated = 'never'",
    "DELETE FROM states",
]


@pytest.fixture
def host(tmp_path):
    with closing(Store(tmp_path / "tables.sqlite3")) as store:
        yield Caller(Service(store, think_here), f"key.{'h' * 32}")


def new_table(host):
    return create_table(host, "golf", [{"name": "Ann"}] * 2)["id"]


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_table_is_listed_beside_the_rest_and_can_be_deleted(host, tmp_path, damage):
    damaged, sound = new_table(host), new_table(host)
    before = snapshot(host.service.find(sound))
    host.service.in_memory.clear()
    with closing(sqlite3.connect(tmp_path / "tables.sqlite3")) as db, db:
        db.execute(f"{damage} WHERE id = ?", [damaged])
    listed = my_tables(host)
    assert {*(table["id"] for table in listed["tables"]), *listed["damaged"]} == {damaged, sound}
    if "standing" not in damage and "updated" not in damage:
        with pytest.raises(Failed, match="cannot be read"):
            host.service.find(damaged)
        with pytest.raises(NotAllowed):
            delete_table(Caller(host.service, "a stranger"), damaged)
    delete_table(host, damaged)
    assert [table["id"] for table in my_tables(host)["tables"]] == [sound]
    assert (my_tables(host)["damaged"], snapshot(host.service.find(sound))) == ([], before)


def test_a_read_only_database_is_not_blamed_on_the_disk(host):
    host.service.store._db.execute("PRAGMA query_only = ON")
    with pytest.raises(Failed, match="read-only") as failure:
        new_table(host)
    assert "disk" not in str(failure.value)
