"""Databases that releases have written must open, whole, in every later one."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from cubebag.core.errors import BadInput
from cubebag.service.lobby import my_tables
from cubebag.service.service import Caller, Service
from cubebag.service.thinking import think_here
from cubebag.tables import store
from cubebag.tables.snapshot import snapshot
from cubebag.tables.store import Store
from cubebag.tables.tokens import holder_of


@pytest.fixture
def version_1(tmp_path):
    path = tmp_path / "tables.sqlite3"
    with closing(sqlite3.connect(path)) as db:
        db.executescript(Path(__file__).with_name("version-1.sql").read_text("utf-8"))
    return path


def test_a_version_1_database_opens_whole(version_1):
    with closing(Store(version_1)) as opened:
        service = Service(opened, think_here)
        ids = [summary["id"] for summary in my_tables(Caller(service, "host"))["tables"]]
        tables = {table_id: snapshot(service.find(table_id)) for table_id in ids}
        assert service.find("asking").state.seats_of(holder_of("guest")) == [1]
    assert set(tables) == {"waiting", "asking", "finished", "rematch"}
    assert [seat["open"] for seat in tables["waiting"]["seats"]] == [False, True]
    assert tables["asking"]["take_back"].waiting in ([0], [1])
    assert tables["asking"]["view"]["ply"] == 1
    assert (tables["finished"]["view"]["scores"], tables["finished"]["next"]) == ([0, 5], "rematch")
    assert tables["rematch"]["tally"] == [0, 1]
    assert tables["rematch"]["view"]["rules"]["spoken"] == ["Hum"]


def test_tables_that_await_guests_are_counted_as_first_written_and_once_saved_again(version_1):
    with closing(Store(version_1)) as opened:
        as_written = opened.awaiting_guests(0)
        opened.save(*(opened.load(name, None) for name in ("waiting", "asking", "finished")))
        assert as_written == opened.awaiting_guests(0) == 2


def test_a_migration_happens_whole_or_not_at_all(version_1, monkeypatch):
    released = list(store.MIGRATIONS)
    monkeypatch.setattr(store, "MIGRATIONS", [*released, "DELETE FROM tables; NONSENSE"])
    with pytest.raises(BadInput, match="Cannot open"):
        Store(version_1)
    monkeypatch.setattr(store, "MIGRATIONS", [*released, "ALTER TABLE states ADD extra"])
    for _ in range(2):  # the second time there is nothing to do
        with closing(Store(version_1)) as opened:
            assert opened.count == 4
    monkeypatch.setattr(store, "MIGRATIONS", released)
    with pytest.raises(BadInput, match="newer cubebag"):
        Store(version_1)
