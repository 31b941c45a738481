"""Join each challenge's rounds into a class, and make pupils of its entrants, by their names.

A damaged challenge or table is left as it is.
"""

import json
import sqlite3
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from random import Random

from cubebag import catalogue
from cubebag.core.names import alike, look
from cubebag.service.challenges.arithmetic import Terms
from cubebag.service.challenges.challenge import Challenge
from cubebag.service.people.person import ERASED, PICTURES
from cubebag.service.tables.details import TableDetails
from cubebag.service.tokens import short_hash


def mend(db: sqlite3.Connection) -> None:
    challenges: dict[str | None, Challenge] = {}
    for id, text in db.execute("SELECT id, state FROM challenges").fetchall():
        with suppress(Exception):
            challenges[id] = Challenge.loads(text)
    for first in [one for one in challenges.values() if one.previous not in challenges]:
        rounds = [first]
        while (following := challenges.get(rounds[-1].next)) and following not in rounds:
            rounds.append(following)
        pupils: dict[str, str] = {}
        for number, challenge in reversed([*enumerate(rounds, 1)]):
            _join(db, replace(challenge, class_id=first.id, number=number), pupils)


def _join(db: sqlite3.Connection, challenge: Challenge, pupils: dict[str, str]) -> None:
    """Put a round in its class. Its date was not kept, so the earliest change stands for it."""
    query = """SELECT min(updated) FROM (SELECT updated FROM challenges WHERE id = ?1
        UNION SELECT updated FROM tables WHERE occasion = ?1)"""
    challenge = replace(challenge, began=db.execute(query, (challenge.id,)).fetchone()[0])
    row = challenge.class_id, challenge.dumps(), challenge.id
    db.execute("UPDATE challenges SET class = ?, state = ? WHERE id = ?", row)
    query = "SELECT id, state, opening FROM tables JOIN states USING (id) WHERE occasion = ?"
    for table, text, opening in db.execute(query, (challenge.id,)).fetchall():
        try:
            details = TableDetails.loads(text)
            details = _with_right_sums(db, table, details, opening)
        except Exception:
            continue
        name = details.round.name
        # A borrowed name is erased with its owner, so it must not be copied to the roll.
        if not details.borrowed_names and name.rstrip("0123456789 ") != ERASED:
            if look(name) not in pupils:
                pupils[look(name)] = _add_pupil(db, challenge.class_id, table, details)
            details = details.with_round(pupil=pupils[look(name)], carried=challenge.number > 1)
            db.execute("INSERT OR IGNORE INTO holders VALUES (?, ?)", (table, details.round.pupil))
        db.execute("UPDATE states SET state = ? WHERE id = ?", (details.dumps(), table))


def _add_pupil(db: sqlite3.Connection, class_id: str, table: str, details: TableDetails) -> str:
    """Add an entrant to the class. They are the seat's person only if the names are alike."""
    person, name = details.seats[0].person, details.round.name
    query = """SELECT name FROM people WHERE id = ?1
        AND NOT EXISTS (SELECT 1 FROM pupils WHERE class = ?2 AND person = ?1)"""
    own = db.execute(query, (person, class_id)).fetchone()
    if not (person and own and alike(own[0], name)):
        person = short_hash("pupil", table)
        db.execute(
            """INSERT INTO people (id, name, picture, aids, origins, changed)
            VALUES (?, '', ?, '{}', ?, 0)""",
            (person, PICTURES[0], json.dumps([short_hash(person)])),
        )
    db.execute("INSERT INTO pupils VALUES (?, ?, ?, FALSE, '')", (class_id, person, name))
    return person


def _with_right_sums(
    db: sqlite3.Connection, table: str, details: TableDetails, opening: str
) -> TableDetails:
    """Only the missed sums were kept, so the game is replayed to find the others."""
    marks, sums = details.round.marks, catalogue.dealt(details.game).sums
    if not sums or not marks.done:
        return details
    query = "SELECT entry FROM entries WHERE id = ? ORDER BY place"
    moves = [entry for (entry,) in db.execute(query, (table,))]
    game = catalogue.load({**json.loads(opening), "moves": moves}, Random(0))
    plies = range(1, marks.done + marks.tried + 1)
    asked = Counter(sums.last_sum(game.at(ply).view()).terms for ply in plies)
    right = (asked - Counter(marks.missed)).elements()
    earned = tuple(terms for terms in right if Terms.read(terms).takes_work)
    return details.with_round(marks=replace(marks, right=earned))
