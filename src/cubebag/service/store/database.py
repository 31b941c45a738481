"""Open the SQLite database, upgrade it, and run its transactions.

Each commit is flushed to the disk, so it survives a killed process and a power cut.
"""

import os
import sqlite3
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from cubebag.core.errors import BadInput
from cubebag.core.words import listed
from cubebag.service.refusals import Failed

Migration = tuple[str, Callable[[sqlite3.Connection], None] | None]
"""A migration is a script, and then any mending of rows that needs Python."""

LOCK_WAIT_MS = 250
"""The wait is short, because waiting on another program's lock holds up every table."""
PRAGMAS = (
    "journal_mode=WAL",
    "synchronous=FULL",
    "fullfsync=ON",  # Without this, macOS reports a flush while the data is in the drive's cache.
    "foreign_keys=ON",
    "cache_size=-16000",  # This is 16 MB. The results of 10,000 games do not fit the usual 2 MB.
)
CURES = {
    sqlite3.SQLITE_FULL: "Make room on its disk, and try again.",
    sqlite3.SQLITE_READONLY: "Its file of games is read-only: allow writing, and restart it.",
    sqlite3.SQLITE_BUSY: "Another program is using its file of games: close that, and try again.",
}


def one_of(values: Collection[object]) -> str:
    """Give the part of a query that matches any of these values.

    >>> one_of(["a", "b"])
    'IN (?, ?)'
    """
    return f"IN ({', '.join('?' * len(values))})"


def _check_writable(path: Path) -> None:
    """Refuse a read-only database, which SQLite would open, leaving two more read-only files."""
    needed = [path.parent, *(Path(f"{path}{ending}") for ending in ("", "-wal", "-shm"))]
    if locked := [str(one) for one in needed if one.exists() and not os.access(one, os.W_OK)]:
        raise BadInput(f"Games cannot be saved. Allow writing to {listed(locked)}, and try again.")


class Database:
    def __init__(self, path: Path | str, migrations: Sequence[Migration], upgrade: bool) -> None:
        self._path, self._migrations, self._may_upgrade = path, migrations, upgrade
        self.log_needs_emptying = True
        """This says whether erased text may still be on the disk.

        The last run may have left some.
        """
        if path != ":memory:":
            _check_writable(Path(path))
        with self._opening():
            self._db = sqlite3.connect(path, timeout=LOCK_WAIT_MS / 1000)
            # A damaged row may not be UTF-8, and must still be readable.
            self._db.text_factory = lambda data: data.decode(errors="replace")

    def close(self) -> None:
        self._db.close()

    def rows(self, query: str, *values: object) -> list[Any]:
        return self._db.execute(query, values).fetchall()

    def each_row(self, query: str, *values: object) -> Iterator[Any]:
        """Give rows one at a time, to save memory. Read them all before any write."""
        return self._db.execute(query, values)

    def column(self, query: str, *values: object) -> list[Any]:
        return [value for (value,) in self._db.execute(query, values)]

    def value(self, query: str, *values: object) -> Any:
        """Give the first value that a query finds, or None."""
        return next(iter(self.column(query, *values)), None)

    def write(self, query: str, *values: object) -> None:
        self.write_each(query, [values])

    def write_each(self, query: str, rows: Iterable[Sequence[object]]) -> None:
        assert self._db.in_transaction
        self._db.executemany(query, rows)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Make all of the block's writes, or none.

        A transaction within another is part of the outer one.
        """
        if self._db.in_transaction:
            yield
            return
        try:
            with self._db:  # The connection rolls back on any error.
                self._db.execute("BEGIN IMMEDIATE")
                yield
                self._db.execute("COMMIT")
        except sqlite3.Error as error:
            cure = CURES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, "Check its disk.")
            detail = f"The server could not save that ({error}), so nothing has changed. {cure}"
            raise Failed("write_failed", detail) from error

    def empty_log(self) -> None:
        """After erasing a name, clear its copies from the file and the write-ahead log too.

        This never waits or fails. If another program is reading, or the disk is full, then
        `log_needs_emptying` stays true, and the service tries again.
        """
        self._db.execute("PRAGMA busy_timeout=0")
        try:
            busy = any(row[0] for row in self.rows("PRAGMA wal_checkpoint(TRUNCATE)"))
        except sqlite3.Error:
            busy = True
        self._db.execute(f"PRAGMA busy_timeout={LOCK_WAIT_MS}")
        self.log_needs_emptying = busy

    @property
    def changes(self) -> int:
        """Give a count that rises with every write, for an owner who keeps the database's bytes."""
        return self._db.total_changes

    def image(self) -> bytes:
        free, pages = (self.value(f"PRAGMA {what}_count") for what in ("freelist", "page"))
        if free > pages / 4:  # Shrink the file, so that deleting games makes room.
            self._db.execute("VACUUM")
        return self._db.serialize()

    def restore(self, image: bytes) -> None:
        with self._opening():
            self._db.deserialize(image)

    @contextmanager
    def _opening(self) -> Iterator[None]:
        try:
            yield
            self._db.execute("PRAGMA secure_delete=ON")  # No deleted name lingers in a free page.
            self._migrate()
            for pragma in PRAGMAS:
                self._db.execute(f"PRAGMA {pragma}")
        except sqlite3.Error as error:
            raise BadInput(f"Cannot open the games in {self._path}: {error}.") from None

    def _migrate(self) -> None:
        version, latest = self.value("PRAGMA user_version"), len(self._migrations)
        self.was_upgraded: bool = version < latest
        if version > latest:
            raise BadInput(
                f"The games in {self._path} were saved by a newer cubebag. Upgrade this one."
            )
        if version < latest and not self._may_upgrade:
            raise BadInput(f"An older cubebag is using the games in {self._path}. Stop it first.")
        for done, (script, mend) in enumerate(self._migrations[version:], version + 1):
            with self._db:  # The connection commits a migration, or rolls back one that fails.
                self._db.executescript(f"BEGIN; {script}; PRAGMA user_version = {done};")
                if mend:
                    mend(self._db)
