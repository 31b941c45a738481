"""Every room's rows, in one database, so that one transaction can change any of them."""

from pathlib import Path

from cubebag.service.challenges.sql import ChallengeRows
from cubebag.service.people.result_sql import ResultRows
from cubebag.service.people.sql import CodeRows, PeopleRows
from cubebag.service.store.database import Database
from cubebag.service.store.migrations import MIGRATIONS
from cubebag.service.tables.sql import TableRows
from cubebag.service.tables.state import StoredTable


class Store(Database):
    def __init__(self, path: Path | str, upgrade: bool = True) -> None:
        super().__init__(path, MIGRATIONS, upgrade)
        self.tables = TableRows(self)
        self.people = PeopleRows(self)
        self.codes = CodeRows(self)
        self.results = ResultRows(self)
        self.challenges = ChallengeRows(self)

    def save_table(self, table: StoredTable) -> None:
        """If this undoes the end of its game, that withdraws the results."""
        with self.transaction():
            ending = self.tables.ending(table.id)
            if ending and ending != table.ending:
                self.results.withdraw(ending, table.state.seating.people)
            self.tables.save(table)

    def erase_table(self, table_id: str) -> list[str]:
        """Delete a table, and its results too. Gives the ids of the tables that changed."""
        with self.transaction():
            if ending := self.tables.ending(table_id):
                self.results.erase(ending, self.tables.holders(table_id))
            return self.tables.delete(table_id)
