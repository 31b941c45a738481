"""A retry or a rematch borrows names from the table that it copies.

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
from cubebag.service.tables.details import StoredTable, TableDetails
from cubebag.service.tables.purpose import Round
from cubebag.service.tables.sql import TableRows


class BorrowedNames:
    def __init__(
        self, db: Database, tables: TableRows, people: PeopleRows, results: ResultRows
    ) -> None:
        self._db, self._tables, self._people, self._results = db, tables, people, results

    def lent_by(self, table: StoredTable) -> dict[str, str]:
        """Give the names that a copy of this table borrows, by owner."""
        details = table.details
        names = {
            holder: self._people.load(holder).name
            for holder in details.seating.former_holders
            if self._people.devices_of(holder)
        }
        names |= {seat.person: seat.name for seat in details.seats if seat.person}
        if isinstance(details.purpose, Round):
            names[table.id] = details.purpose.name
        own = {owner: name for owner, name in names.items() if name and not is_unnamed(name)}
        return details.borrowed_names | own

    # The methods from here on change rows, so each must be called within a transaction.

    def erase(self, owners: Collection[str]) -> list[str]:
        """Take these owners' names out of every copy. Give the ids of the tables that changed."""
        copies = self._copies(owners)
        for table_id, details in copies.items():
            borrowed = details.borrowed_names.items()
            erased = {name for owner, name in borrowed if owner in owners}
            for name in erased:
                details = self._without(table_id, details, name)
            others = {owner: name for owner, name in borrowed if name not in erased}
            self._tables.save_names(table_id, replace(details, borrowed_names=others))
        return list(copies)

    def change_owner(self, old: str, new: str) -> list[str]:
        """Pass borrowed names from one merged person to the other. Give the changed tables' ids."""
        copies = self._copies([old])
        for table_id, details in copies.items():
            borrowed = dict(details.borrowed_names)
            borrowed[new] = borrowed.pop(old)
            self._tables.save_details(table_id, replace(details, borrowed_names=borrowed))
        return list(copies)

    def nameless_entrant(self, details: TableDetails) -> TableDetails:
        """Give an entrant's table without their name.

        No two rows of a leaderboard may read alike.
        """
        rows = map(self._tables.listed, self._tables.in_challenge(details.round.challenge))
        taken = {row.details.round.name for row in rows if row}
        names = (f"{ERASED} {number}" if number > 1 else ERASED for number in count(1))
        return details.with_entrant_name(next(name for name in names if name not in taken))

    def _copies(self, owners: Collection[str]) -> dict[str, TableDetails]:
        query = """SELECT DISTINCT states.id
            FROM states, json_each(iif(json_valid(state), state, '{}'), '$.borrowed_names')
            WHERE key IN (SELECT value FROM json_each(?))"""
        found = self._db.column(query, json.dumps(list(owners)))
        return {id: row.details for id in found if (row := self._tables.listed(id))}

    def _without(self, table_id: str, details: TableDetails, name: str) -> TableDetails:
        if isinstance(details.purpose, Round):
            return self.nameless_entrant(details) if details.purpose.name == name else details
        for number, seat in enumerate(details.seats):
            if seat.name != name:  # Its owner may have left this seat to someone else.
                details = details.renamed(number, name, ERASED)
            elif not (seat.person and self._people.load(seat.person).is_called(name)):
                details = details.with_name(number, ERASED)
        if ending := self._tables.ending(table_id):
            self._results.erase_rival_called(ending, name)
        return details
