"""Write all of a device's people, results and games as one file, to be imported somewhere else."""

import asyncio
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from cubebag import catalogue
from cubebag.core.words import count
from cubebag.service.caller import Caller
from cubebag.service.files.export_format import (
    VERSION,
    Export,
    ExportedGame,
    write_hand,
    write_person,
    write_result,
)
from cubebag.service.refusals import Failed, NotNow
from cubebag.service.tables.details import TableDetails, origin_of
from cubebag.service.tables.purpose import Day

AT_A_TIME = 20
"""Other tables get a turn after this many games."""
WHY = {
    "secret_record": "not over, and the file would show the stack that others play for",
    "sealed": "in a challenge that is still open",
    "not_started": "still waiting for players",
    "unreadable_table": "damaged",
}


async def export_games(caller: Caller) -> Export:
    """Export this token's people, results and games, with a line about any games left out."""
    store, people = caller.service.store, caller.people
    origins: dict[str | None, str] = {person.id: person.origin for person in people}
    games, left_out = list[ExportedGame](), Counter[str]()
    for place, table_id in enumerate(reversed(store.tables.held_by(caller.holders))):
        if place % AT_A_TIME == 0:
            caller.count_work(0.05)
            await asyncio.sleep(0)
        try:
            games.append(_exported(caller, table_id, origins))
        except (NotNow, Failed) as refusal:
            if refusal.code not in WHY:
                raise
            left_out[refusal.code] += 1
    results = []
    for person in people:
        await asyncio.sleep(0)
        theirs = store.results.whole(person.id)
        caller.count_reading(len(theirs))
        results += [write_result(result, person.id, origins) for result in theirs]
    return {
        "cubebag_games": VERSION,
        "people": [write_person(person) for person in people],
        "results": results,
        "games": games,
        "left_out": [
            f"{count(left_out[code], 'game')}: {why}."
            for code, why in WHY.items()
            if left_out[code]
        ],
    }


def _exported(caller: Caller, table_id: str, origins: Mapping[str | None, str]) -> ExportedGame:
    (details, scoreline, updated), record = caller.service.store.tables.written(table_id)
    details.check_unsealed()
    if (
        catalogue.find(details.game).secret
        and not scoreline["winners"]
        and not caller.owns_the_store
    ):
        _let_secret_out(caller, table_id, details)
    held = details.seating.humans_of(caller.holders)
    theirs = [number for number, seat in enumerate(details.seats) if seat.person in origins]
    game: ExportedGame = {
        "origin": origin_of(table_id, details),
        "record": record | details.record_keys,
        "updated": updated,
        "purpose": "file" if details.purpose.from_file else details.purpose.tag(),
        "yours": sorted({*held, *theirs}),
        "people": [origins.get(seat.person) for seat in details.seats],
        "undos": [
            {"kept": kept, "removed": list(removed)} for kept, removed in details.travel.undos
        ],
        "hints": details.options.hints,
        "hints_taken": details.helped.hints,
        "taken_back": details.helped.taken_back,
        "pace": details.options.pace,
    }
    if isinstance(day := details.purpose, Day):
        game["day"] = {"date": day.date, "on_time": day.on_time}
    if details.hands:
        game["hands"] = [write_hand(hand) for hand in details.hands]
    return game


def _let_secret_out(caller: Caller, table_id: str, details: TableDetails) -> None:
    """Refuse to export a hidden stack if anyone else is playing.

    Otherwise mark the table as `in_a_file`, so that anyone who sits down later is warned.
    """
    holders = caller.holders
    ours = all(seat.holder in holders or (seat.bot and not seat.holder) for seat in details.seats)
    if not ours or holders.isdisjoint(details.seating.holders):
        raise NotNow("secret_record", WHY["secret_record"])
    if not details.travel.in_a_file:
        caller.service.change_details(
            {table_id: replace(details, travel=replace(details.travel, in_a_file=True))}
        )
