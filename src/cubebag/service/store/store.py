"""The store has every room's rows in one database, so one transaction can change any of them."""

from collections.abc import Sequence
from pathlib import Path

from cubebag.service.challenges.sql import ChallengeRows, PupilRows
from cubebag.service.people.result_sql import ResultRows
from cubebag.service.people.sql import CodeRows, PeopleRows
from cubebag.service.store.borrowed_names import BorrowedNames
from cubebag.service.store.database import Database
from cubebag.service.store.migrations import MIGRATIONS
from cubebag.service.store.server_rows import ServerRows
from cubebag.service.tables.details import StoredTable
from cubebag.service.tables.purpose import Round
from cubebag.service.tables.sql import TableRows


class Store(Database):
    def __init__(self, path: Path | str, upgrade: bool = True) -> None:
        super().__init__(path, MIGRATIONS, upgrade)
        self.tables = TableRows(self)
        self.people = PeopleRows(self)
        self.codes = CodeRows(self)
        self.results = ResultRows(self)
        self.challenges = ChallengeRows(self)
        self.pupils = PupilRows(self)
        self.server = ServerRows(self)
        self.borrowed_names = BorrowedNames(self, self.tables, self.people, self.results)

    def save_table(self, table: StoredTable) -> None:
        """Save a table. If that undoes the end of its game, the game's results are withdrawn."""
        with self.transaction():
            ending = self.tables.ending(table.id)
            if ending and ending != table.ending:
                self.results.withdraw(ending, table.details.seating.people)
            self.tables.save(table)

    def erase_entrants(self, table_ids: Sequence[str]) -> list[str]:
        """Delete entrants' tables, results and names. Give the ids of the tables that changed.

        A pupil who is left with no table leaves the class.
        """
        changed = []
        with self.transaction():
            for table_id in table_ids:
                if ending := self.tables.ending(table_id):
                    self.results.erase(ending, self.tables.holders(table_id))
                row = self.tables.listed(table_id)
                changed += self.tables.delete(table_id)
                if row and isinstance(entry := row.details.purpose, Round) and entry.pupil:
                    class_id = self.challenges.class_of(entry.challenge)
                    if not self.tables.in_class(class_id, {entry.pupil}):
                        self.pupils.remove(class_id, entry.pupil)
            return changed + self.borrowed_names.erase(table_ids)

    def delete_class(self, rounds: Sequence[str]) -> None:
        """Delete all of a challenge's rounds and pupils, once their tables have gone."""
        with self.transaction():
            for one in rounds:
                class_id = self.challenges.class_of(one)
                for pupil in self.pupils.of(class_id):
                    self.pupils.remove(class_id, pupil.person)
                self.challenges.delete(one)
