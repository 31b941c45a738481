"""The table database.

A commit survives a killed process. With `synchronous=NORMAL`, a power cut can lose the last
moves, but never leaves a table half written; `FULL` would cost a disk flush for every move.
"""

import json
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from cubebag.core.errors import BadInput
from cubebag.core.game import Game, Record
from cubebag.tables.refusals import Failed
from cubebag.tables.state import State

# Script N takes a database from version N to N + 1. Never edit a released one: add another.
MIGRATIONS = [
    """
    CREATE TABLE tables (
        id TEXT PRIMARY KEY,
        revision INTEGER NOT NULL,
        bot_to_move INTEGER NOT NULL,
        standing TEXT NOT NULL,  -- so that a list of games need not replay them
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


class Draft(NamedTuple):
    """A table with its game in play, as it is saved and as it is kept in memory."""

    id: str
    revision: int
    state: State
    game: Game | None


class Listed(NamedTuple):
    id: str
    state: State
    standing: dict[str, Any]
    updated: float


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
            "SELECT revision, state, opening FROM tables JOIN states USING (id) WHERE id = ?",
            (table_id,),
        ).fetchone()
        if row is None:
            return None
        revision, state, opening = row
        entries = self._column("SELECT entry FROM entries WHERE id = ? ORDER BY place", table_id)
        record = opening and {**json.loads(opening), "moves": entries}
        return Saved(table_id, revision, State.loads(state), record)

    def held_by(self, holder: str, skip: int, most: int) -> list[Listed]:
        """Latest first."""
        rows = self._db.execute(
            "SELECT id, state, standing, updated FROM holders JOIN tables USING (id) "
            "JOIN states USING (id) WHERE holder = ? ORDER BY updated DESC LIMIT ? OFFSET ?",
            (holder, most, skip),
        )
        return [
            Listed(table_id, State.loads(state), json.loads(standing), updated)
            for table_id, state, standing, updated in rows
        ]

    def waiting_on_bots(self) -> list[str]:
        return self._column("SELECT id FROM tables WHERE bot_to_move")

    def save(self, *drafts: Draft) -> None:
        """Write whole tables: all of them, or none."""
        replaced = 0
        with self._transaction() as db:
            for draft in drafts:
                table_id, _, state, game = draft
                replaced += db.execute("DELETE FROM tables WHERE id = ?", (table_id,)).rowcount
                db.execute(
                    "INSERT INTO tables VALUES (?, ?, ?, ?, ?)", (table_id, *_progress(draft))
                )
                opening = json.dumps({**game.record(), "moves": []}) if game else None
                db.execute(
                    "INSERT INTO states VALUES (?, ?, ?)", (table_id, state.dumps(), opening)
                )
                db.executemany(
                    "INSERT INTO holders VALUES (?, ?)",
                    [(table_id, holder) for holder in state.holders],
                )
                self._add_entries(draft, 0)
        self.count += len(drafts) - replaced

    def save_move(self, draft: Draft, start: int) -> None:
        """Write only what a move changed: its entries, from place `start` on."""
        with self._transaction() as db:
            db.execute(
                "UPDATE tables SET (revision, bot_to_move, standing, updated) = (?, ?, ?, ?) "
                "WHERE id = ?",
                (*_progress(draft), draft.id),
            )
            self._add_entries(draft, start)

    def save_state(self, table_id: str, state: State) -> None:
        """Write a state whose seats are as they were."""
        with self._transaction() as db:
            db.execute("UPDATE states SET state = ? WHERE id = ?", (state.dumps(), table_id))

    def delete(self, table_id: str) -> None:
        with self._transaction() as db:
            deleted = db.execute("DELETE FROM tables WHERE id = ?", (table_id,)).rowcount
        self.count -= deleted

    def _add_entries(self, draft: Draft, start: int) -> None:
        entries = draft.game.entries[start:] if draft.game else []
        self._db.executemany(
            "INSERT INTO entries VALUES (?, ?, ?)",
            [(draft.id, place, entry) for place, entry in enumerate(entries, start)],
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


def _progress(draft: Draft) -> tuple[int, bool, str, float]:
    """The columns of `tables`, after the id."""
    _, revision, state, game = draft
    standing = {
        "turn": game and game.turn,
        "scores": game and game.scores,
        "winners": game.winners if game else [],
    }
    return revision, state.bot_to_move(game) is not None, json.dumps(standing), time.time()
