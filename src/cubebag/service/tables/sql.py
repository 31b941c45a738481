"""Keep tables in the database."""

import json
import logging
from collections.abc import Set
from contextlib import suppress
from random import Random
from typing import Literal, NamedTuple, NotRequired

import msgspec
from typing_extensions import TypedDict

from cubebag import catalogue
from cubebag.core.game import Game, Record
from cubebag.service.refusals import Failed, Missing, not_started
from cubebag.service.store.database import Database, one_of
from cubebag.service.tables.details import StoredTable, TableDetails, origin_of
from cubebag.service.tables.purpose import Day, Round

log = logging.getLogger(__name__)

Stage = Literal["waiting", "playing", "finished"]


class Scoreline(TypedDict):
    turn: int | None
    scores: list[int] | None
    moves: int
    powers: NotRequired[int]
    """This many of the moves only used a power, and so took no cube."""
    winners: list[int]


class Listed(NamedTuple):
    """This much can be told of a table without replaying its game."""

    details: TableDetails
    scoreline: Scoreline
    updated: float


class Attempt(NamedTuple):
    """An attempt is a table with a day's deal."""

    id: str
    game: str
    date: str
    ending: str | None
    revision: int


class TableRows:
    def __init__(self, db: Database) -> None:
        self._db = db

    def load(self, table_id: str, rng: Random) -> StoredTable:
        query = """SELECT revision, state, opening, updated
            FROM tables LEFT JOIN states USING (id) WHERE id = ?"""
        try:
            for revision, stored, opening, updated in self._db.rows(query, table_id):
                game = opening and catalogue.load(self._record(table_id, opening), rng)
                return StoredTable(
                    table_id, revision, TableDetails.loads(stored).checked(), game, updated
                )
        except Exception as error:
            log.error("A saved table could not be read: %r", error)
            raise _unreadable() from error
        raise Missing("no_such_table", "There is no such table. It may have been deleted.")

    def listed(self, table_id: str) -> Listed | None:
        """Give what a list shows of a table, or None if it is damaged or gone."""
        query = "SELECT state, standing, updated FROM tables JOIN states USING (id) WHERE id = ?"
        with suppress(Exception):
            [(details, scoreline, updated)] = self._db.rows(query, table_id)
            now = msgspec.json.decode(scoreline, type=Scoreline)
            return Listed(TableDetails.loads(details).checked(), now, float(updated))
        return None

    def written(self, table_id: str) -> tuple[Listed, Record]:
        """Give a table with its record, which is not replayed."""
        row = self.listed(table_id)
        opening = self._db.value("SELECT opening FROM states WHERE id = ?", table_id)
        if row and not opening:
            raise not_started()
        with suppress(ValueError, TypeError):
            if row:
                return row, self._record(table_id, opening)
        raise _unreadable()

    def ending(self, table_id: str) -> str | None:
        ending: str | None = self._db.value("SELECT ending FROM tables WHERE id = ?", table_id)
        return ending

    def holders(self, table_id: str) -> set[str]:
        """Give the holders whose lists have the table."""
        return set(self._db.column("SELECT holder FROM holders WHERE id = ?", table_id))

    def count(self) -> int:
        return int(self._db.value("SELECT count(*) FROM tables"))

    def held_by(
        self,
        holders: Set[str],
        finished: bool | None = None,
        skip: int = 0,
        most: int = -1,
        but_not: Set[str] = frozenset(),
    ) -> list[str]:
        """Give the ids of the tables in these holders' lists, latest first.

        One that is also in the list of any in `but_not` must be in that of a person in `holders`.
        """
        query = f"""SELECT DISTINCT id FROM holders JOIN tables USING (id)
            WHERE holder {one_of(holders)} AND (stage != 'finished') IS NOT ?
            AND (holder IN (SELECT id FROM people) OR NOT EXISTS (SELECT 1 FROM holders AS others
                WHERE others.id = tables.id AND others.holder {one_of(but_not)}))
            ORDER BY updated DESC, id LIMIT ? OFFSET ?"""
        return self._db.column(query, *holders, finished, *but_not, most, skip)

    def copies(self, origin: str, holders: Set[str]) -> list[str]:
        """Give the ids of these holders' tables that began as one game."""
        query = f"""SELECT id FROM tables WHERE origin = ?
            AND EXISTS (SELECT 1 FROM holders WHERE id = tables.id AND holder {one_of(holders)})"""
        return self._db.column(query, origin, *holders)

    def twice_in(self, holders: Set[str]) -> list[tuple[str, str]]:
        """Give each pair of these holders' tables that began as one game, both ways round."""
        query = f"""WITH ours AS (SELECT DISTINCT id, origin FROM holders JOIN tables USING (id)
                WHERE holder {one_of(holders)})
            SELECT one.id, other.id FROM ours AS one JOIN ours AS other USING (origin)
            WHERE one.id != other.id"""
        return self._db.rows(query, *holders)

    def by_ending(self, person: str) -> dict[str, str]:
        """For each of a person's results whose game is here, give that table's id."""
        query = """SELECT ending, id FROM holders JOIN tables USING (id)
            WHERE holder = ? AND ending IS NOT NULL"""
        return dict(self._db.rows(query, person))

    def attempts(self, holder: str) -> list[Attempt]:
        """Give a holder's daily games: finished ones by when they ended, then the furthest on."""
        query = """SELECT id, game, occasion, ending, revision FROM holders JOIN tables USING (id)
            WHERE holder = ? AND purpose = ?
            ORDER BY ending IS NULL, iif(ending IS NULL, -revision, updated)"""
        return [Attempt(*row) for row in self._db.rows(query, holder, Day.tag())]

    def in_challenge(self, challenge_id: str) -> list[str]:
        return self._db.column("SELECT id FROM tables WHERE occasion = ?", challenge_id)

    def in_class(self, class_id: str, holders: Set[str]) -> list[str]:
        """Give these holders' tables in all the rounds of a class."""
        query = f"""SELECT DISTINCT id FROM holders JOIN tables USING (id)
            WHERE holder {one_of(holders)}
            AND occasion IN (SELECT id FROM challenges WHERE class = ?)"""
        return self._db.column(query, *holders, class_id)

    def waiting_on_bots(self) -> list[str]:
        return self._db.column("SELECT id FROM tables WHERE bot_to_move")

    def shared_since(self, when: float) -> list[str]:
        """Give the unfinished tables, played since then, with an open seat or several holders."""
        query = """SELECT id FROM tables WHERE updated > ? AND stage != 'finished'
            AND (stage = 'waiting' OR 1 < (SELECT count(*) FROM holders WHERE id = tables.id))"""
        return self._db.column(query, when)

    def untouched_since(self, when: float) -> list[str]:
        """Give the tables that have been neither played nor imported since then."""
        return self._db.column("SELECT id FROM tables WHERE max(updated, imported) < ?", when)

    def is_untouched_since(self, table_id: str, when: float) -> bool:
        query = "SELECT 1 FROM tables WHERE id = ? AND max(updated, imported) < ?"
        return bool(self._db.value(query, table_id, when))

    def with_deal(self, holder: str, game: str, deal: str) -> str | None:
        """Find the table where a holder first played a deal alone."""
        query = """SELECT id FROM holders JOIN tables USING (id) JOIN states USING (id)
            WHERE holder = ? AND game = ?
            AND iif(json_valid(state), json_extract(state, '$.deal'), NULL) = ? ORDER BY updated"""
        found: str | None = self._db.value(query, holder, game, deal)
        return found

    # The methods from here on change rows, so each must be called within a transaction.

    def save(self, table: StoredTable) -> None:
        table_id, _, details, game, _ = table
        self._db.write("DELETE FROM tables WHERE id = ?", table_id)
        self._db.write(
            """INSERT INTO tables (revision, bot_to_move, standing, updated, id,
                stage, game, purpose, occasion, origin, ending)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
            *_progress(table),
            *(table_id, stage_of(scoreline_of(game)), details.game),
            *(details.purpose.tag(), details.purpose.occasion),
            *(origin_of(table_id, details), table.ending),
        )
        opening = json.dumps({**game.record(), "moves": []}) if game else None
        self._db.write("INSERT INTO states VALUES (?, ?, ?)", table_id, details.dumps(), opening)
        self._add_holders(table_id, details)
        self._add_entries(table, 0)

    def save_move(self, table: StoredTable, start: int) -> None:
        """Write only what a move in mid-game changed: its entries, from place `start` on."""
        query = """UPDATE tables SET (revision, bot_to_move, standing, updated) = (?, ?, ?, ?)
            WHERE id = ?"""
        self._db.write(query, *_progress(table), table.id)
        self._add_entries(table, start)

    def save_details(self, table_id: str, details: TableDetails) -> None:
        """Write details whose names, bots and kind of purpose are as they were."""
        self._db.write("UPDATE states SET state = ? WHERE id = ?", details.dumps(), table_id)
        self._db.write("DELETE FROM holders WHERE id = ?", table_id)
        self._add_holders(table_id, details)

    def save_names(self, table_id: str, details: TableDetails) -> None:
        """Write details in which seats have other names, as a new revision of the table."""
        self.save_details(table_id, details)
        self._db.write("UPDATE tables SET revision = revision + 1 WHERE id = ?", table_id)
        opening = self._db.value("SELECT opening FROM states WHERE id = ?", table_id)
        with suppress(ValueError, TypeError):  # The game may not have begun, or may be damaged.
            opening = json.dumps(json.loads(opening) | {"players": details.seating.players})
            self._db.write("UPDATE states SET opening = ? WHERE id = ?", opening, table_id)

    def change_holder(self, table_id: str, old: str, new: str) -> None:
        """Give `new` all that `old` has at a table, even if it is damaged."""
        query = "UPDATE OR REPLACE holders SET holder = ? WHERE id = ? AND holder = ?"
        self._db.write(query, new, table_id, old)
        if row := self.listed(table_id):
            self.save_details(table_id, row.details.with_holder(old, new))

    def note_import(self, table_id: str, when: float) -> None:
        """Note that a table has just come from a file, however long ago it was played."""
        self._db.write("UPDATE tables SET imported = ? WHERE id = ?", when, table_id)

    def forget_ending(self, table_id: str) -> None:
        """Stop offering a damaged table as its results' game."""
        self._db.write("UPDATE tables SET ending = NULL WHERE id = ?", table_id)

    def delete(self, table_id: str) -> list[str]:
        """Delete a table, and give the ids of all that changed.

        The game before it can have a new rematch.
        """
        row = self.listed(table_id)
        self._db.write("DELETE FROM tables WHERE id = ?", table_id)
        previous = row and row.details.series.previous
        if previous and (earlier := self.listed(previous)):
            self.save_details(previous, earlier.details.with_next(None))
            return [table_id, previous]
        return [table_id]

    def _add_holders(self, table_id: str, details: TableDetails) -> None:
        rows = [(table_id, holder) for holder in listing(details)]
        self._db.write_each("INSERT INTO holders VALUES (?, ?)", rows)

    def _add_entries(self, table: StoredTable, start: int) -> None:
        entries = table.game.entries[start:] if table.game else []
        rows = [(table.id, place, entry) for place, entry in enumerate(entries, start)]
        self._db.write_each("INSERT INTO entries VALUES (?, ?, ?)", rows)

    def _record(self, table_id: str, opening: str) -> Record:
        moves = self._db.column("SELECT entry FROM entries WHERE id = ? ORDER BY place", table_id)
        return {**json.loads(opening), "moves": moves}


def listing(details: TableDetails) -> set[str]:
    """Give the holders whose lists have a table.

    An organiser's list has only the challenge itself.
    """
    seating = details.seating
    holders = {*seating.holders, *seating.people, *seating.former_holders}
    if not isinstance(details.purpose, Round):
        return holders
    return {*holders, *filter(None, [details.purpose.pupil])} - {*seating.hosts}


def scoreline_of(game: Game | None) -> Scoreline:
    if game is None:
        return {"turn": None, "scores": None, "moves": 0, "winners": []}
    line = Scoreline(turn=game.turn, scores=game.scores, moves=game.ply, winners=game.winners)
    if powers := game.ply - game.plays:
        line["powers"] = powers
    return line


def stage_of(scoreline: Scoreline) -> Stage:
    if scoreline["winners"]:
        return "finished"
    return "waiting" if scoreline["scores"] is None else "playing"


def _progress(table: StoredTable) -> tuple[int, bool, str, float]:
    """Give the values of the columns that every move changes."""
    _, revision, details, game, updated = table
    return revision, details.bot_to_move(game) is not None, json.dumps(scoreline_of(game)), updated


def _unreadable() -> Failed:
    return Failed("unreadable_table", "This table's saved game cannot be read.")
