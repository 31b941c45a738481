"""Mend version 2's rows, once: each table gets a purpose, and each token people and results.

The rules here are those by which version 2 worked out a record from its tables. It writes tables
and results with today's classes, whose changes the tests of released databases guard.
"""

import json
import logging
import re
import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import zip_longest
from random import Random
from typing import Any, NamedTuple

from cubebag import catalogue
from cubebag.core.game import MOST_ENTRIES
from cubebag.core.names import Former, within_game
from cubebag.service.people.ladder import FIRST_RUNG, rung_from
from cubebag.service.people.old_names import Names
from cubebag.service.people.person import PICTURES
from cubebag.service.people.result import MOMENT, START, Result, Study, results_of
from cubebag.service.tables.details import (
    Helped,
    Options,
    StoredTable,
    TableDetails,
    TakeBack,
    origin_of,
)
from cubebag.service.tables.ladder_games import against_a_rung, rung_or_friendly
from cubebag.service.tables.notes import News, Note
from cubebag.service.tables.purpose import (
    Day,
    Friendly,
    Lesson,
    Marks,
    Purpose,
    Retry,
    Round,
    SomeonesFile,
)
from cubebag.service.tables.seats import ELSEWHERE, Seat, Seating
from cubebag.service.tables.series import Series, Winner
from cubebag.service.tables.sql import listing, stage_of
from cubebag.service.tables.travel import Travel
from cubebag.service.tokens import short_hash

log = logging.getLogger(__name__)


class Owned(NamedTuple):
    """This is a table at which a token held human seats."""

    table: str
    names: dict[int, str]
    """The names are listed by seat."""
    counted: bool
    """This says whether version 2 took those seats' moves for the token's own."""
    daily: bool


class Limit(NamedTuple):
    """Version 2 allowed no higher rung than this after a game against a rung, finished or not."""

    device: str
    rung: int
    won: bool
    when: float


Owners = dict[tuple[str, int], str]
"""This maps a table's id and a seat to the id of that seat's person."""


def mend(db: sqlite3.Connection) -> None:
    for id, text in db.execute("SELECT id, state FROM challenges").fetchall():
        with suppress(ValueError, TypeError, KeyError):  # The row may be damaged.
            db.execute(
                "UPDATE challenges SET closed = ? WHERE id = ?", (json.loads(text)["closed"], id)
            )
    owned = defaultdict[str, list[Owned]](list)
    limits = defaultdict[tuple[str, str], list[Limit]](list)
    own_deals = set()
    for id, details, _, scoreline, updated in _tables(db):
        for device, tables in _owned(id, details).items():
            owned[device].append(tables)
        if limit := _limit(details, scoreline["winners"], updated):
            limits[limit.device, details.game].append(limit)
        if not isinstance(details.purpose, Round):
            own_deals.add((details.deal, details.seats[0].holder))
    owners: Owners = {}
    firsts = {device: _add_people(db, device, tables, owners) for device, tables in owned.items()}
    climbs = defaultdict[str, list[Result]](list)
    for id, details, old, scoreline, updated in _tables(db):
        # Challenge a friend entered a copy of the player's own game, which must not count twice.
        copied = (
            isinstance(details.purpose, Round)
            and (details.deal, details.seats[0].holder) in own_deals
        )
        table = _save_table(
            db, id, details if copied else _with_people(id, details, owners), scoreline, updated
        )
        for person, result in results_of(table):
            with suppress(LookupError, TypeError):  # The game may not have been studied.
                found = old["studies"][result.seat]
                result = replace(result, study=Study(found["errors"], tuple(found["puzzles"])))
            for one in (person, *(firsts[device] for device in _left_the_day(details))):
                _add_result(db, one, result)
            climbs[person] += [result] if result.rung else []
    for device, first in firsts.items():
        for game in catalogue.GAMES:
            _start_on(db, first, game, limits[device, game], climbs[first])


def _tables(
    db: sqlite3.Connection,
) -> Iterator[tuple[str, TableDetails, dict[str, Any], Any, float]]:
    """Give the tables, oldest first. A damaged table is left as it is, and can still be deleted."""
    query = "SELECT state, standing, updated FROM tables JOIN states USING (id) WHERE id = ?"
    for (id,) in db.execute("SELECT id FROM tables ORDER BY updated, id").fetchall():
        try:
            text, scoreline, updated = db.execute(query, (id,)).fetchone()
            old, scoreline = json.loads(text), {"moves": 0} | json.loads(scoreline)
            found = (
                id,
                _details(old).checked(),
                old,
                scoreline | {"winners": [*scoreline["winners"]]},
                float(updated),
            )
        except Exception as error:
            log.warning("A damaged table was not upgraded: %r", error)
        else:
            yield found


def _details(old: dict[str, Any]) -> TableDetails:
    """Build a table's details from an old row. Version 1's rows lack many of the keys."""
    seats = tuple(Seat(**seat) for seat in old["seats"])
    names = [seat.name for seat in seats]
    earlier = tuple(
        tuple(Winner(seat, (then or names)[seat]) for seat in won)
        for won, then in zip_longest(old["earlier_winners"], old.get("earlier_names", ()))
    )
    details = TableDetails(
        old["game"],
        Seating(
            seats,
            (old["host"], *old.get("other_hosts", ())),
            tuple(
                within_game(
                    [Former(*one) for one in old.get("former", ())], len(seats), MOST_ENTRIES
                )
            ),
            tuple(old.get("former_holders", ())),
        ),
        old["rules"],
        old["cubes"],
        _purpose(old),
        old.get("deal"),
        old["stack_known"],
        Options(old["pace"], old["hints"]),
        Series(earlier, old["new_rule"], old["previous"], old["next"]),
        Helped(old.get("hints_taken", 0), old.get("hinted_at"), old.get("taken_back", 0)),
        Travel(old.get("origin"), in_a_file=bool(old.get("origin"))),
        tuple(_note(note, names, old.get("former", ())) for note in old["notes"]),
        old["take_back"]
        and TakeBack(*(old["take_back"][key] for key in ("seat", "ply", "revision", "waiting"))),
    )
    return (
        replace(details, purpose=rung_or_friendly(details))
        if details.purpose == Friendly()
        else details
    )


def _note(old: dict[str, Any], names: Sequence[str], former: Sequence[Sequence[Any]]) -> Note:
    """Version 2 kept a note as a sentence. Its names are cut out, so that they can be erased."""
    everyone = sorted({*names, *(name for _, _, name in former)}, key=len, reverse=True)
    pieces = re.split(rf"(?<!\w)({'|'.join(map(re.escape, everyone))})(?!\w)", old["text"])
    starts_with_a_name = not pieces[0] and len(pieces) > 2 and pieces[2].startswith(" ")
    seat = old["seat"] if starts_with_a_name else None
    return Note(News("as_written", tuple(pieces[1::2]), seat, tuple(pieces[::2])), old["ply"])


def _purpose(old: dict[str, Any]) -> Purpose:
    if entry := old.get("entry"):
        done, tried, missed = (old["marks"][key] for key in ("done", "tried", "missed"))
        return Round(**entry, sums=old["sums"], marks=Marks(done, tried, tuple(missed)))
    if old.get("day"):
        return Day(**old["day"])
    if old["lesson"]:
        return Lesson()
    if old.get("retry") or any(
        note["text"].startswith("Trying again from move") for note in old["notes"]
    ):
        return Retry(old.get("from_file", False))
    if old.get("from_file"):
        return SomeonesFile()
    # Version 1 marked a saved game of Box only by its known stack. An import is its player's own.
    return Retry() if old["stack_known"] and not old.get("origin") else Friendly()


def _with_people(id: str, details: TableDetails, owners: Owners) -> TableDetails:
    old = details.seating
    for number, seat in enumerate(details.seats):
        if person := owners.get((id, number)):
            details = details.with_seat(number, seat.given_to(person))
    if isinstance(details.purpose, Round):
        return details

    def host(device: str) -> str:
        """A device's only player hosts in person."""
        seats = old.humans_of({device})
        return owners.get((id, seats[0]), device) if len(seats) == 1 else device

    return replace(details, seating=replace(details.seating, hosts=tuple(map(host, old.hosts))))


def _save_table(
    db: sqlite3.Connection, id: str, details: TableDetails, scoreline: Any, updated: float
) -> StoredTable:
    """Save a table, and give its game if that is over. Give None for a game that is damaged."""
    game = None
    if scoreline["winners"]:
        with suppress(Exception):
            [opening] = db.execute("SELECT opening FROM states WHERE id = ?", (id,)).fetchone()
            entries = db.execute("SELECT entry FROM entries WHERE id = ? ORDER BY place", (id,))
            game = catalogue.load(
                {**json.loads(opening), "moves": [one for (one,) in entries]}, Random()
            )
    table, purpose = StoredTable(id, 0, details, game, updated), details.purpose
    db.execute(
        """UPDATE tables SET (standing, stage, game, purpose, occasion, origin, ending)
        = (?, ?, ?, ?, ?, ?, ?) WHERE id = ?""",
        (
            *(
                json.dumps(scoreline),
                stage_of(scoreline),
                details.game,
                purpose.tag(),
                purpose.occasion,
            ),
            *(origin_of(id, details), table.ending, id),
        ),
    )
    db.execute("UPDATE states SET state = ? WHERE id = ?", (details.dumps(), id))
    db.execute("DELETE FROM holders WHERE id = ?", (id,))
    db.executemany("INSERT INTO holders VALUES (?, ?)", [(id, one) for one in listing(details)])
    return table


def _owned(id: str, details: TableDetails) -> dict[str, Owned]:
    """Give each device's share of a table. Someone else's saved game is nobody's here."""
    devices = {seat.holder for seat in details.seats if seat.holder and seat.human} - {ELSEWHERE}
    found = {}
    for device in () if details.purpose.from_file else devices:
        seats = details.seating.humans_of({device})
        names = {seat: details.seats[seat].name.strip() for seat in seats}
        found[device] = Owned(
            id, names, details.purpose.leaves_results, isinstance(details.purpose, Day)
        )
    return found | {device: Owned(id, {}, True, True) for device in _left_the_day(details)}


def _left_the_day(details: TableDetails) -> set[str]:
    """A daily game that was moved to another device counted for the streaks of both."""
    if not isinstance(details.purpose, Day):
        return set()
    return {*details.seating.hosts, *details.seating.former_holders} - {
        details.seats[0].holder or ""
    }


def _add_people(
    db: sqlite3.Connection, device: str, tables: Sequence[Owned], owners: Owners
) -> str:
    """Add a device's people, note whose each seat is, and give the first person's id.

    Their ids come from the old rows, so two tabs that both upgrade the site's games agree.
    """
    names = Names([list(one.names.values()) for one in tables if one.counted])
    ids = {}
    for place, name in enumerate(names.everyone):
        origin = short_hash(device, tables[0].table, name)
        ids[name] = short_hash(origin)[:16]
        row = ids[name], name, PICTURES[place % len(PICTURES)], "{}", json.dumps([origin]), 0
        db.execute("INSERT INTO people VALUES (?, ?, ?, ?, ?, ?, 'none')", row)
        db.execute("INSERT INTO device_people VALUES (?, ?, ?)", (device, ids[name], place))
    for table, seats, _, daily in tables:
        taken = set[str]()
        for seat, name in seats.items():
            owner = names.owner(name, len(seats) == 1, daily)
            if owner is not None and owner not in taken:
                owners[table, seat] = ids[owner]
                taken.add(owner)
    return ids[names.first]


def _add_result(db: sqlite3.Connection, person: str, result: Result) -> None:
    study = result.study
    row = (
        *(person, result.id, result.game, result.ended, result.purpose, result.outcome),
        *(result.seat, result.score, result.moves, result.usual, result.rung, result.day),
        *(result.on_time, False, study and study.errors, study and json.dumps(study.puzzles)),
    )
    db.execute(f"INSERT OR IGNORE INTO results VALUES ({', '.join('?' * len(row))})", row)
    rivals = [(person, result.id, *rival) for rival in result.rivals]
    db.executemany("INSERT OR IGNORE INTO rivals VALUES (?, ?, ?, ?, ?, ?, ?, ?)", rivals)


def _limit(details: TableDetails, winners: list[int], when: float) -> Limit | None:
    step = against_a_rung(details)
    if (
        not step
        or details.seating.former
        or details.stack_known
        or not details.purpose.leaves_results
    ):
        return None
    rung = step.rung + (step.seat in winners) - (1 - step.seat in winners)
    return Limit(details.seats[step.seat].holder or ELSEWHERE, rung, rung > step.rung, when)


def _start_on(
    db: sqlite3.Connection,
    person: str,
    game: str,
    limits: Sequence[Limit],
    climbs: Sequence[Result],
) -> None:
    """Write a starting result, so that the rung that version 2 showed still stands.

    Version 2 showed the lowest limit since the latest win.
    """
    shown = FIRST_RUNG
    for limit in limits:
        shown = limit.rung if limit.won else min(shown, limit.rung)
    shown = max(1, min(shown, len(catalogue.find(game).ladder)))
    if shown != (by_results := rung_from(climbs, game)):
        when = max([*(one.when for one in limits), *(one.ended for one in climbs)]) + MOMENT
        id = short_hash(person, game, START)
        _add_result(db, person, Result(id, game, when, START, score=by_results, rung=shown))
