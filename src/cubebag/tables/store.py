"""The table database.

A commit survives a killed process. With `synchronous=NORMAL`, a power cut can lose the last
moves, but never leaves a table half written; `FULL` would cost a disk flush for every move.
"""

import json
import logging
import sqlite3
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from operator import itemgetter
from pathlib import Path
from random import Random
from typing import NamedTuple

from typing_extensions import TypedDict

from cubebag import catalogue
from cubebag.core.errors import BadInput
from cubebag.core.game import Game, Record
from cubebag.tables.challenge import Challenge
from cubebag.tables.refusals import Failed, Missing, not_started
from cubebag.tables.schema import MIGRATIONS
from cubebag.tables.state import TableState

log = logging.getLogger(__name__)

# Without the last, macOS reports a checkpoint as flushed while it is still in the drive's cache.
PRAGMAS = ("journal_mode=WAL", "synchronous=NORMAL", "foreign_keys=ON", "checkpoint_fullfsync=ON")
FORGET = "secure_delete=ON"  # so that a deleted name does not linger in a free page
LISTED = "state, standing, updated FROM tables JOIN states USING (id)"
UNFINISHED = """standing LIKE '%"winners":%[]}'"""
CURES = {
    sqlite3.SQLITE_FULL: "Make room on its disk, and try again.",
    sqlite3.SQLITE_READONLY: "Its file of games is read-only: allow writing, and restart it.",
    sqlite3.SQLITE_BUSY: "Another program is using its file of games: close that, and try again.",
}


class StoredTable(NamedTuple):
    id: str
    revision: int
    state: TableState
    game: Game | None
    """None until every seat has been filled."""


class Standing(TypedDict):
    turn: int | None
    scores: list[int] | None
    moves: int
    winners: list[int]


class Listed(NamedTuple):
    state: TableState
    standing: Standing
    updated: float


class Store:
    def __init__(self, path: Path | str) -> None:
        self._path = path
        with self._opening():
            # A short timeout: waiting on another program's lock would hold up every table.
            self._db = sqlite3.connect(path, timeout=0.25)
            self._db.text_factory = lambda data: data.decode(errors="replace")  # for a damaged row

    def close(self) -> None:
        self._db.close()

    # For a store in memory, whose owner keeps its bytes somewhere.

    @property
    def changes(self) -> int:
        """It rises with every write."""
        return self._db.total_changes

    def image(self) -> bytes:
        free, pages = (int(*self._column(f"PRAGMA {what}_count")) for what in ("freelist", "page"))
        if free > pages / 4:  # so that deleting games makes room
            self._db.execute("VACUUM")
        return self._db.serialize()

    def restore(self, image: bytes) -> None:
        with self._opening():
            self._db.deserialize(image)

    def load(self, table_id: str, rng: Random) -> StoredTable:
        query = "SELECT revision, state, opening FROM tables LEFT JOIN states USING (id) WHERE id=?"
        try:
            for revision, state, opening in self._db.execute(query, (table_id,)).fetchall():
                moves = self._entries(table_id)
                game = opening and catalogue.load({**json.loads(opening), "moves": moves}, rng)
                return StoredTable(table_id, revision, TableState.loads(state).checked(), game)
        except Exception as error:
            log.error("A saved table could not be read: %r", error)
            raise Failed("unreadable_table", "This table's saved game cannot be read.") from error
        raise Missing("no_such_table", "There is no such table. It may have been deleted.")

    def held_by(
        self, holder: str, skip: int, most: int, over: bool | None = None
    ) -> list[tuple[str, Listed | None]]:
        """Ids, latest first, each with None if its table is damaged."""
        query = f"""SELECT id FROM holders JOIN tables USING (id)
            WHERE holder = ? AND ({UNFINISHED}) IS NOT ? ORDER BY updated DESC LIMIT ? OFFSET ?"""
        return [(one, self.listed(one)) for one in self._column(query, holder, over, most, skip)]

    def listed(self, table_id: str) -> Listed | None:
        with suppress(Exception):
            row = _listed(
                *self._db.execute(f"SELECT {LISTED} WHERE id = ?", (table_id,)).fetchone()
            )
            return row._replace(state=row.state.checked())
        return None

    def history(self, holder: str, *texts: str) -> Iterator[tuple[str, Listed]]:
        """A holder's tables whose stored state has these texts, latest first and unchecked."""
        query = f"""SELECT id, {LISTED} JOIN holders USING (id)
            WHERE holder = ? {"AND instr(state, ?) " * len(texts)} ORDER BY updated DESC"""
        for table_id, *columns in self._db.execute(query, (holder, *texts)).fetchall():
            try:
                row = _listed(*columns)
            except Exception:
                continue
            yield table_id, row

    def moves_by(self, table_id: str, seat: int, seats: int) -> int:
        """If the players made an entry each, in turn."""
        query = """SELECT json_extract(opening, '$.first'),
            (SELECT count(*) FROM entries WHERE id = states.id) FROM states WHERE id = ?"""
        first, entries = self._db.execute(query, (table_id,)).fetchone()
        return len(range((seat - first) % seats, entries, seats))

    def written(self, table_id: str) -> tuple[Listed, Record]:
        """With its record, which is not replayed."""
        row, openings = (
            self.listed(table_id),
            self._column("SELECT opening FROM states WHERE id = ?", table_id),
        )
        if row and not openings[0]:
            raise not_started()
        with suppress(ValueError, TypeError):
            if row:
                return row, {**json.loads(openings[0]), "moves": self._entries(table_id)}
        raise Failed("unreadable_table", "This table's saved game cannot be read.")

    def origins(self, holder: str) -> dict[str, str | None]:
        """By id, oldest first, each of a holder's tables' `origin`."""
        query = """SELECT id, iif(json_valid(state), json_extract(state, '$.origin'), NULL)
            FROM holders JOIN tables USING (id) LEFT JOIN states USING (id)
            WHERE holder = ? ORDER BY updated"""
        return dict(self._db.execute(query, (holder,)))

    def holders(self, table_id: str) -> list[str]:
        return self._column("SELECT holder FROM holders WHERE id = ?", table_id)

    def awaiting_guests(self, since: float) -> int:
        """How many unfinished tables, played since then, need someone on another device."""
        query = f"""SELECT id FROM tables WHERE updated > ? AND {UNFINISHED}
            AND (standing LIKE '%"scores":%null%'
                OR 1 < (SELECT count(*) FROM holders WHERE id = tables.id))"""
        open_challenges = """SELECT id FROM challenges
            WHERE updated > ? AND state LIKE '%"closed": false%'"""
        return len(self._column(query, since)) + len(self._column(open_challenges, since))

    def played_for(self, occasion: str, holder: str | None = None) -> dict[str, Listed]:
        """By id, the sound tables whose occasion fits a GLOB pattern: all, or a holder's."""
        query, values = "SELECT id FROM occasions WHERE occasion GLOB ?", [occasion]
        if holder is not None:
            query, values = (
                f"{query} AND id IN (SELECT id FROM holders WHERE holder = ?)",
                [occasion, holder],
            )
        return {found: row for found in self._column(query, *values) if (row := self.listed(found))}

    def challenge(self, challenge_id: str) -> Challenge:
        for state in self._column("SELECT state FROM challenges WHERE id = ?", challenge_id):
            try:
                return Challenge.loads(state)
            except Exception as error:
                raise Failed("unreadable_challenge", "This challenge cannot be read.") from error
        raise Missing("no_such_challenge", "There is no such challenge. It may have been deleted.")

    def challenge_with(self, code: str) -> str | None:
        return next(iter(self._column("SELECT id FROM challenges WHERE code = ?", code)), None)

    def organised_by(self, holder: str) -> list[str]:
        """Ids, latest first, of the rounds that have no later one."""
        query = """SELECT id FROM organisers JOIN challenges USING (id)
            WHERE holder = ? AND code IS NOT NULL ORDER BY updated DESC"""
        return self._column(query, holder)

    def waiting_on_bots(self) -> list[str]:
        return self._column("SELECT id FROM tables WHERE bot_to_move")

    def save(
        self,
        *tables: StoredTable,
        states: Mapping[str, TableState] | None = None,
        challenges: Sequence[Challenge] = (),
        when: float | None = None,
    ) -> None:
        """Write whole tables, states whose seats are as they were, and challenges: all, or none."""
        replaced = 0
        with self._transaction() as db:
            for table in tables:
                replaced += db.execute("DELETE FROM tables WHERE id = ?", (table.id,)).rowcount
                self._add_table(table, when)
            for table_id, state in (states or {}).items():
                db.execute("UPDATE states SET state = ? WHERE id = ?", (state.dumps(), table_id))
            for one in challenges:
                db.execute("DELETE FROM challenges WHERE id = ?", (one.id,))
                row = one.id, one.code, one.dumps(), time.time()
                db.execute("INSERT INTO challenges VALUES (?, ?, ?, ?)", row)
                organisers = [(one.id, holder) for holder in set(one.organisers)]
                db.executemany("INSERT INTO organisers VALUES (?, ?)", organisers)
        self.count += len(tables) - replaced

    def save_move(self, table: StoredTable, start: int) -> None:
        """Write only what a move changed: its entries, from place `start` on."""
        with self._transaction() as db:
            db.execute(
                "UPDATE tables SET (revision, bot_to_move, standing, updated) = (?, ?, ?, ?) "
                "WHERE id = ?",
                (*_progress(table), table.id),
            )
            self._add_entries(table, start)

    def delete(self, table_id: str) -> None:
        with self._transaction() as db:
            deleted = db.execute("DELETE FROM tables WHERE id = ?", (table_id,)).rowcount
        self.count -= deleted

    def delete_challenges(self, ids: Sequence[str]) -> None:
        """With all their tables, and any copy of those in the write-ahead log."""
        query = "DELETE FROM tables WHERE id IN (SELECT id FROM occasions WHERE occasion = ?)"
        with self._transaction() as db:
            deleted = db.executemany(query, [(one,) for one in ids]).rowcount
            db.executemany("DELETE FROM challenges WHERE id = ?", [(one,) for one in ids])
        self.count -= deleted
        self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def _add_table(self, table: StoredTable, when: float | None) -> None:
        (table_id, _, state, game), db = table, self._db
        db.execute("INSERT INTO tables VALUES (?, ?, ?, ?, ?)", (table_id, *_progress(table, when)))
        opening = json.dumps({**game.record(), "moves": []}) if game else None
        db.execute("INSERT INTO states VALUES (?, ?, ?)", (table_id, state.dumps(), opening))
        holders = {*state.holders, *state.former_holders}
        if state.entry:  # an organiser's list has the challenge, and not each of its tables
            holders -= {*state.hosts}
        db.executemany("INSERT INTO holders VALUES (?, ?)", [(table_id, one) for one in holders])
        if occasion := state.entry.challenge if state.entry else state.day and state.day.occasion:
            db.execute("INSERT INTO occasions VALUES (?, ?)", (table_id, occasion))
        self._add_entries(table, 0)

    def _add_entries(self, table: StoredTable, start: int) -> None:
        entries = table.game.entries[start:] if table.game else []
        self._db.executemany(
            "INSERT INTO entries VALUES (?, ?, ?)",
            [(table.id, place, entry) for place, entry in enumerate(entries, start)],
        )

    def _entries(self, table_id: str) -> list[str]:
        return self._column("SELECT entry FROM entries WHERE id = ? ORDER BY place", table_id)

    def _column(self, query: str, *values: object) -> list[str]:
        return [value for (value,) in self._db.execute(query, values)]

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Cursor]:
        try:
            with self._db:  # left to this, BEGIN and COMMIT would be parsed afresh for every move
                yield self._db.execute("BEGIN")
                self._db.execute("COMMIT")
        except sqlite3.Error as error:
            cure = CURES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, "Check its disk.")
            detail = f"The server could not save that ({error}), so nothing has changed. {cure}"
            raise Failed("write_failed", detail) from error

    @contextmanager
    def _opening(self) -> Iterator[None]:
        try:
            yield
            with self._db:  # rolls back a migration that fails
                self._migrate(self._path)
            for pragma in (*PRAGMAS, FORGET):
                self._db.execute(f"PRAGMA {pragma}")
            self.count: int = self._db.execute("SELECT count(*) FROM tables").fetchone()[0]
        except sqlite3.Error as error:
            raise BadInput(f"Cannot open the games in {self._path}: {error}.") from None

    def _migrate(self, path: Path | str) -> None:
        version = self._db.execute("PRAGMA user_version").fetchone()[0]
        if version > len(MIGRATIONS):
            raise BadInput(f"The games in {path} were saved by a newer cubebag. Upgrade this one.")
        for done, script in enumerate(MIGRATIONS[version:], version + 1):
            self._db.executescript(f"BEGIN; {script}; PRAGMA user_version = {done}; COMMIT;")


def _listed(state: str, standing: str, updated: float) -> Listed:
    told = {"moves": 0} | json.loads(standing)  # which version 1 did not keep
    turn, scores, moves, winners = itemgetter("turn", "scores", "moves", "winners")(told)
    now = Standing(turn=turn, scores=scores, moves=moves, winners=list(winners))
    return Listed(TableState.loads(state), now, float(updated))


def standing_of(game: Game | None) -> Standing:
    """`winners` comes last, where `UNFINISHED` looks for it."""
    if game is None:
        return {"turn": None, "scores": None, "moves": 0, "winners": []}
    return {"turn": game.turn, "scores": game.scores, "moves": game.ply, "winners": game.winners}


def _progress(table: StoredTable, when: float | None = None) -> tuple[int, bool, str, float]:
    """The columns of `tables`, after the id."""
    _, revision, state, game = table
    standing = json.dumps(standing_of(game))
    return revision, state.bot_to_move(game) is not None, standing, when or time.time()
