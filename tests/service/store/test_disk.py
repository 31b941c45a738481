"""What is acknowledged is on the disk, and what is erased leaves it."""

import os
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from cubebag.service.people.removals import remove_person
from cubebag.service.store.store import Store

NAME = "Zebediah"
only_posix = pytest.mark.skipif(sys.platform == "win32", reason="It needs POSIX's limits and modes")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "tables.sqlite3"


@pytest.fixture
def tablet(world, path):
    device = world.device(world.server(path))
    yield device
    device.service.store.close()


def is_on_disk(path):
    return any(NAME.encode() in file.read_bytes() for file in path.parent.iterdir())


@contextmanager
def reading(path):
    with closing(sqlite3.connect(path)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM people").fetchall()
        yield


def test_every_commit_is_flushed_and_on_macos_past_the_drives_cache(tablet):
    full = 2
    assert tablet.service.store.value("PRAGMA synchronous") == full
    assert tablet.service.store.value("PRAGMA fullfsync") == 1


def test_an_erased_name_leaves_the_disk_once_a_reader_has_gone(tablet, path):
    person, store = tablet.add(NAME), tablet.service.store
    tablet.service.sweep(0)
    with reading(path):
        tablet.ask(remove_person, person)
        tablet.service.sweep(0)
        assert is_on_disk(path)
    tablet.service.sweep(0)
    assert not is_on_disk(path)
    assert not store.log_needs_emptying


def test_emptying_the_log_does_not_wait_for_a_reader(tablet, path):
    tablet.add(NAME)
    store, statements = tablet.service.store, []
    usual = store.value("PRAGMA busy_timeout")
    store._db.set_trace_callback(statements.append)
    with reading(path):
        store.empty_log()
    assert statements[:2] == ["PRAGMA busy_timeout=0", "PRAGMA wal_checkpoint(TRUNCATE)"]
    assert store.value("PRAGMA busy_timeout") == usual > 0


def test_a_name_that_the_last_run_could_not_clear_is_cleared_by_the_next(world, tablet, path):
    person = tablet.add(NAME)
    with reading(path):
        tablet.ask(remove_person, person)
    restarted = world.server(path)
    with closing(restarted.store):
        restarted.sweep(0)
        assert not is_on_disk(path)


@only_posix
def test_a_full_disk_only_delays_emptying_the_log(tablet, path):
    import resource

    store = tablet.service.store
    tablet.add(NAME)
    with store.transaction():
        store.write("DELETE FROM people")
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, usual[1]))  # Every write to a file now fails.
    try:
        store.empty_log()
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    assert is_on_disk(path)
    tablet.service.sweep(0)
    assert not is_on_disk(path)


# Root may write to anything, so it becomes the folder's owner first.
OPEN_AND_WRITE = """
import os, sys
from cubebag.service.store.store import Store

os.setuid(os.stat(sys.argv[1]).st_uid)
try:
    store = Store(sys.argv[1])
    with store.transaction():
        store.write("DELETE FROM people")
except Exception as error:
    print(error)
"""


@only_posix
@pytest.mark.parametrize("endings", [[""], ["", "-wal", "-shm"], ["-wal", "-shm"]])
def test_doing_what_the_message_says_cures_a_read_only_database(endings):
    def complaint():
        command = [sys.executable, "-c", OPEN_AND_WRITE, path]
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout

    with tempfile.TemporaryDirectory() as folder:  # Only its own user can reach a `tmp_path`.
        Store(path := Path(folder, "tables.sqlite3")).close()
        for ending in endings:
            Path(f"{path}{ending}").touch()
            Path(f"{path}{ending}").chmod(0o444)
        for one in (path.parent, *path.parent.iterdir()):
            os.chown(one, os.getuid() or 65534, -1)
        named = [word.rstrip(",") for word in complaint().split() if word.startswith(folder)]
        assert named == [f"{path}{ending}" for ending in endings]
        for name in named:
            Path(name).chmod(0o644)
        assert complaint() == ""
