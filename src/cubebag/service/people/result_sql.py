"""Keep results in the database."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from cubebag.service.people.result import START, Result, Rival, Study
from cubebag.service.store.database import Database, one_of

FACTS = (
    *("id", "game", "ended", "purpose", "outcome", "seat", "score", "moves"),
    *("usual", "rung", "day", "on_time", "withdrawn"),
)
"""These fields of a result each have a column of the same name."""
COLUMNS = ", ".join([*FACTS, "errors", "puzzles"])


class Meetings(NamedTuple):
    """These are some games against one rival, which all ended alike."""

    game: str
    rival: str | None
    name: str
    score: int
    rivals_score: int
    won: bool
    rival_won: bool
    games: int


class ResultRows:
    def __init__(self, db: Database) -> None:
        self._db = db

    def of(self, person: str | None) -> list[Result]:
        """Give a person's standing results in the order that they ended, without rivals."""
        return self._read(person, "NOT withdrawn")

    def on_the_ladder(self, person: str | None) -> list[Result]:
        return self._read(person, "NOT withdrawn AND rung IS NOT NULL")

    def of_days(self, person: str | None) -> list[Result]:
        return self._read(person, "NOT withdrawn AND day IS NOT NULL")

    def whole(self, person: str, only: str | None = None) -> list[Result]:
        """Give a person's results with their rivals, withdrawn or not. `only` picks one by id."""
        ids = [only] if only else []
        query = f"""SELECT result, seat, name, bot, score, won, rival FROM rivals
            WHERE person = ? {"AND result = ?" if only else ""} ORDER BY result, seat"""
        rivals = defaultdict[str, list[Rival]](list)
        for result, seat, name, bot, score, won, rival in self._db.rows(query, person, *ids):
            rivals[result].append(Rival(seat, name, bot, score, bool(won), rival))
        rows = self._rows(person, "id = ?" if only else "TRUE", *ids)
        return [_result(row, rivals[row[0]]) for row in rows]

    def meetings(self, person: str, counted: Sequence[str]) -> list[Meetings]:
        """Give a person's games against humans, where one of the two won.

        It leaves out any that one of the `counted` people has as their own result against them.
        """
        query = f"""SELECT game, rival, name, results.score, rivals.score,
                outcome IN ('won', 'tied') AS we_won, won, count(*)
            FROM results JOIN rivals ON (rivals.person, result) = (results.person, results.id)
            WHERE results.person = ? AND NOT withdrawn AND bot IS NULL AND (we_won OR won)
                AND NOT EXISTS (SELECT 1 FROM results AS theirs
                    WHERE theirs.person {one_of(counted)}
                    AND theirs.id = results.id AND theirs.seat = rivals.seat)
            GROUP BY 1, 2, 3, 4, 5, 6, 7"""
        return [Meetings(*row) for row in self._db.rows(query, person, *counted)]

    def last_climb(self, person: str) -> float:
        """Give when the person's latest game of the ladder ended, or 0."""
        query = "SELECT max(ended) FROM results WHERE person = ? AND rung IS NOT NULL"
        return float(self._db.value(query, person) or 0)

    def games_of(self, person: str) -> int:
        query = "SELECT count(*) FROM results WHERE person = ? AND NOT withdrawn AND purpose != ?"
        return int(self._db.value(query, person, START))

    def has_any(self, person: str) -> bool:
        return bool(self._db.value("SELECT 1 FROM results WHERE person = ? LIMIT 1", person))

    def count(self) -> int:
        return int(self._db.value("SELECT count(*) FROM results"))

    # The methods from here on change rows, so each must be called within a transaction.

    def add(self, person: str, result: Result) -> bool:
        """Merge a result with any copy that the person has. Say whether it was new to them."""
        copies = self.whole(person, result.id)
        if copies:
            result = copies[0].merged_with(result)
            if result == copies[0]:
                return False
            self.erase(result.id, [person])
        facts, study = [getattr(result, name) for name in FACTS], result.study
        row = person, *facts, study and study.errors, study and json.dumps(study.puzzles)
        marks = ", ".join("?" * len(row))
        self._db.write(f"INSERT INTO results (person, {COLUMNS}) VALUES ({marks})", *row)
        rivals = [(person, result.id, *rival) for rival in result.rivals]
        self._db.write_each("INSERT INTO rivals VALUES (?, ?, ?, ?, ?, ?, ?, ?)", rivals)
        return not copies

    def note_study(self, person: str, result: str, study: Study) -> None:
        query = "UPDATE results SET errors = ?, puzzles = ? WHERE person = ? AND id = ?"
        self._db.write(query, study.errors, json.dumps(study.puzzles), person, result)

    def withdraw(self, result: str, people: Iterable[str]) -> None:
        query = "UPDATE results SET withdrawn = TRUE WHERE person = ? AND id = ?"
        self._db.write_each(query, [(person, result) for person in people])

    def erase(self, result: str, people: Iterable[str]) -> None:
        query = "DELETE FROM results WHERE person = ? AND id = ?"
        self._db.write_each(query, [(person, result) for person in people])

    def link_rivals(self, people: Sequence[str]) -> None:
        """Give each rival who has no id that of the person who has that result in that seat."""
        theirs = f"""SELECT person FROM results
            WHERE person {one_of(people)} AND id = rivals.result AND seat = rivals.seat"""
        query = f"""UPDATE rivals SET rival = ({theirs})
            WHERE person {one_of(people)} AND rival IS NULL AND bot IS NULL AND EXISTS ({theirs})"""
        self._db.write(query, *people, *people, *people)

    def change_rival(self, old: str, new: str) -> None:
        self._db.write("UPDATE rivals SET rival = ? WHERE rival = ?", new, old)

    def erase_rival(self, person: str) -> None:
        self._db.write("UPDATE rivals SET name = '', rival = NULL WHERE rival = ?", person)

    def erase_rival_called(self, result: str, name: str) -> None:
        """Erase a rival who is known only by a name."""
        query = "UPDATE rivals SET name = '' WHERE result = ? AND name = ? AND rival IS NULL"
        self._db.write(query, result, name)

    def _read(self, person: str | None, condition: str) -> list[Result]:
        return [_result(row, ()) for row in self._rows(person, condition)]

    def _rows(self, person: str | None, condition: str, *values: str) -> Iterator[Any]:
        query = f"SELECT {COLUMNS} FROM results WHERE person = ? AND {condition} ORDER BY ended, id"
        return self._db.each_row(query, person, *values)


def _result(row: Sequence[Any], rivals: Sequence[Rival]) -> Result:
    id, game, ended, purpose, outcome, seat, score, moves, *rest = row
    usual, rung, day, on_time, withdrawn, errors, puzzles = rest
    study = None if errors is None else Study(errors, tuple(json.loads(puzzles)))
    return Result(
        *(id, game, ended, purpose, outcome, seat, score, moves),
        *(bool(usual), rung, day, bool(on_time), bool(withdrawn), study, tuple(rivals)),
    )
