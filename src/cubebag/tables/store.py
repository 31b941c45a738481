"""The table database.

A commit survives a killed process. With `synchronous=NORMAL`, a power cut can lose the last
moves, but never leaves a table half written; `FULL` would cost a disk flush for every move.
"""

import json
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from cubebag.core.errors import BadInput
from cubebag.core.game import Record
from cubebag.tables.refusals import Failed
from cubebag.tables.state import State

# Script N takes a database from version N to N + 1. Never edit a released one: add another.
MIGRATIONS = [
    """
    CREATE TABLE tables (
        id TEXT PRIMARY KEY,
        revision INTEGER NOT NULL,
        bot_to_move INTEGER NOT NULL,
        updated REAL NOT NULL
    ) WITHOUT ROWID;
    -- Apart from `tables`, so that a move does not rewrite these large values.
    CREATE TABLE states (
        id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
        state TEXT NOT NULL,
        opening TEXT
    );
    CREATE TABLE entries (
        id TEXT REFERENCES tables ON DELETE CASCADE,
        place INTEGER,
        entry TEXT NOT NULL,
        PRIMARY KEY (id, place)
    ) WITHOUT ROWID;
    CREATE TABLE holders (
        id TEXT REFERENCES tables ON DELETE CASCADE,
        holder TEXT,
        PRIMARY KEY (id, holder)
    ) WITHOUT ROWID;
    CREATE INDEX tables_by_holder ON holders (holder);
    """
]


class Saved(NamedTuple):
    id: str
    revision: int
    state: State
    record: Record | None
    """None until every seat has been filled."""
    bot_to_move: bool


class Store:
    def __init__(self, path: Path) -> None:
        try:
            # A short timeout: waiting on another program's lock would hold up every table.
            self._db = sqlite3.connect(path, timeout=0.25)
            with self._db:  # rolls back a migration that fails
                self._migrate(path)
            for pragma in ("journal_mode=WAL", "synchronous=NORMAL", "foreign_keys=ON"):
                self._db.execute(f"PRAGMA {pragma}")
            self.count: int = self._db.execute("SELECT count(*) FROM tables").fetchone()[0]
        except sqlite3.Error as error:
            raise BadInput(f"Cannot open the games in {path}: {error}.") from None

    def close(self) -> None:
        self._db.close()

    def load(self, table_id: str) -> Saved | None:
        row = self._db.execute(
            "SELECT revision, state, opening, bot_to_move FROM tables JOIN states USING (id) "
            "WHERE id = ?",
            (table_id,),
        ).fetchone()
        if row is None:
            return None
        revision, state, opening, bot_to_move = row
        entries = self._column("SELECT entry FROM entries WHERE id = ? ORDER BY place", table_id)
        record = opening and {**json.loads(opening), "moves": entries}
        return Saved(table_id, revision, State.loads(state), record, bool(bot_to_move))

    def held_by(self, holder: str, skip: int, most: int) -> list[tuple[str, float]]:
        """Ids, each with the time of its last change, latest first."""
        return self._db.execute(
            "SELECT id, updated FROM holders JOIN tables USING (id) WHERE holder = ? "
            "ORDER BY updated DESC LIMIT ? OFFSET ?",
            (holder, most, skip),
        ).fetchall()

    def waiting_on_bots(self) -> list[str]:
        return self._column("SELECT id FROM tables WHERE bot_to_move")

    def save(self, *tables: Saved) -> None:
        """Write whole tables: all of them, or none."""
        replaced = 0
        with self._transaction() as db:
            for table_id, revision, state, record, bot_to_move in tables:
                replaced += db.execute("DELETE FROM tables WHERE id = ?", (table_id,)).rowcount
                db.execute(
                    "INSERT INTO tables VALUES (?, ?, ?, ?)",
                    (table_id, revision, bot_to_move, time.time()),
                )
                opening = record and json.dumps({**record, "moves": []})
                db.execute(
                    "INSERT INTO states VALUES (?, ?, ?)", (table_id, state.dumps(), opening)
                )
                db.executemany(
                    "INSERT INTO holders VALUES (?, ?)",
                    [(table_id, holder) for holder in state.holders],
                )
                self._add_entries(table_id, 0, record["moves"] if record else [])
        self.count += len(tables) - replaced

    def append(
        self, table_id: str, revision: int, start: int, entries: Sequence[str], bot_to_move: bool
    ) -> None:
        """Write the entries that a move added, from place `start` on."""
        with self._transaction() as db:
            db.execute(
                "UPDATE tables SET revision = ?, bot_to_move = ?, updated = ? WHERE id = ?",
                (revision, bot_to_move, time.time(), table_id),
            )
            self._add_entries(table_id, start, entries)

    def delete(self, table_id: str) -> None:
        with self._transaction() as db:
            deleted = db.execute("DELETE FROM tables WHERE id = ?", (table_id,)).rowcount
        self.count -= deleted

    def _add_entries(self, table_id: str, start: int, entries: Sequence[str]) -> None:
        self._db.executemany(
            "INSERT INTO entries VALUES (?, ?, ?)",
            [(table_id, place, entry) for place, entry in enumerate(entries, start)],
        )

    def _column(self, query: str, *values: str) -> list[str]:
        return [value for (value,) in self._db.execute(query, values)]

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._db:
                yield self._db
        except sqlite3.Error as error:
            raise Failed(
                "write_failed",
                f"The server could not save that ({error}), so nothing has changed. "
                "Check that its disk has room, and try again.",
            ) from error

    def _migrate(self, path: Path) -> None:
        version = self._db.execute("PRAGMA user_version").fetchone()[0]
        if version > len(MIGRATIONS):
            raise BadInput(f"The games in {path} were saved by a newer cubebag. Upgrade this one.")
        for done, script in enumerate(MIGRATIONS[version:], version + 1):
            self._db.executescript(f"BEGIN; {script}; PRAGMA user_version = {done}; COMMIT;")
