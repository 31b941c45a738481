"""The store has every room's rows in one database, so one transaction can change any of them."""

from collections.abc import Sequence
from pathlib import Path

from cubebag.service.challenges.sql import ChallengeRows
from cubebag.service.people.result_sql import ResultRows
from cubebag.service.people.sql import CodeRows, PeopleRows
from cubebag.service.store.borrowed_names import BorrowedNames
from cubebag.service.store.database import Database
from cubebag.service.store.migrations import MIGRATIONS
from cubebag.service.store.server_rows import ServerRows
from cubebag.service.tables.details import StoredTable
from cubebag.service.tables.sql import TableRows


class Store(Database):
    def __init__(self, path: Path | str, upgrade: bool = True) -> None:
        super().__init__(path, MIGRATIONS, upgrade)
        self.tables = TableRows(self)
        self.people = PeopleRows(self)
        self.codes = CodeRows(self)
        self.results = ResultRows(self)
        self.challenges = ChallengeRows(self)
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
        """Delete entrants' tables, results and names. Give the ids of the tables that changed."""
        changed = []
        with self.transaction():
            for table_id in table_ids:
                if ending := self.tables.ending(table_id):
                    self.results.erase(ending, self.tables.holders(table_id))
                changed += self.tables.delete(table_id)
            return changed + self.borrowed_names.erase(table_ids)
