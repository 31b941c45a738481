"""Names that one table copied from another, as a retry or a rematch does.

The copy notes each name's *owner*: a person, by their id, or an entrant, by their table's id.
Erasing the owner then finds every copy, even if the tables in between have been deleted.
"""

import json
from collections.abc import Collection
from dataclasses import replace
from itertools import count

from cubebag.service.people.person import ERASED, is_unnamed
from cubebag.service.people.result_sql import ResultRows
from cubebag.service.people.sql import PeopleRows
from cubebag.service.store.database import Database
from cubebag.service.tables.purpose import Round
from cubebag.service.tables.sql import TableRows
from cubebag.service.tables.state import StoredTable, TableState


class BorrowedNames:
    def __init__(
        self, db: Database, tables: TableRows, people: PeopleRows, results: ResultRows
    ) -> None:
        self._db, self._tables, self._people, self._results = db, tables, people, results

    def lent_by(self, table: StoredTable) -> dict[str, str]:
        """The names that a copy of this table borrows, by owner."""
        state = table.state
        names = {
            holder: self._people.load(holder).name
            for holder in state.seating.former_holders
            if self._people.devices_of(holder)
        }
        names |= {seat.person: seat.name for seat in state.seats if seat.person}
        if isinstance(state.purpose, Round):
            names[table.id] = state.purpose.name
        own = {owner: name for owner, name in names.items() if name and not is_unnamed(name)}
        return state.borrowed_names | own

    # Changes. Each must be within a transaction.

    def erase(self, owners: Collection[str]) -> list[str]:
        """Take these owners' names out of every copy. Gives the ids of the tables that changed."""
        copies = self._copies(owners)
        for table_id, state in copies.items():
            borrowed = state.borrowed_names.items()
            erased = {name for owner, name in borrowed if owner in owners}
            for name in erased:
                state = self._without(table_id, state, name)
            others = {owner: name for owner, name in borrowed if name not in erased}
            self._tables.save_names(table_id, replace(state, borrowed_names=others))
        return list(copies)

    def change_owner(self, old: str, new: str) -> list[str]:
        """For two people who are merged. Gives the ids of the tables that changed."""
        copies = self._copies([old])
        for table_id, state in copies.items():
            borrowed = dict(state.borrowed_names)
            borrowed[new] = borrowed.pop(old)
            self._tables.save_state(table_id, replace(state, borrowed_names=borrowed))
        return list(copies)

    def nameless_entrant(self, state: TableState) -> TableState:
        """An entrant's table without their name. No two rows of a leaderboard may read alike."""
        rows = map(self._tables.listed, self._tables.in_challenge(state.round.challenge))
        taken = {row.state.round.name for row in rows if row}
        names = (f"{ERASED} {number}" if number > 1 else ERASED for number in count(1))
        return state.with_entrant_name(next(name for name in names if name not in taken))

    def _copies(self, owners: Collection[str]) -> dict[str, TableState]:
        query = """SELECT DISTINCT states.id
            FROM states, json_each(iif(json_valid(state), state, '{}'), '$.borrowed_names')
            WHERE key IN (SELECT value FROM json_each(?))"""
        found = self._db.column(query, json.dumps(list(owners)))
        return {id: row.state for id in found if (row := self._tables.listed(id))}

    def _without(self, table_id: str, state: TableState, name: str) -> TableState:
        if isinstance(state.purpose, Round):
            return self.nameless_entrant(state) if state.purpose.name == name else state
        for number, seat in enumerate(state.seats):
            if seat.name != name:  # Its owner may have left this seat to someone else.
                state = state.renamed(number, name, ERASED)
            elif not (seat.person and self._people.load(seat.person).is_called(name)):
                state = state.with_name(number, ERASED)
        if ending := self._tables.ending(table_id):
            self._results.erase_rival_called(ending, name)
        return state
