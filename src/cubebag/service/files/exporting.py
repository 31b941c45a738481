"""All of a device's people, results and games as one file, for `importing` somewhere else."""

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
from cubebag.service.tables.purpose import Day
from cubebag.service.tables.state import TableState, origin_of

AT_A_TIME = 20
"""Other tables get a turn after so many."""
WHY = {
    "secret_record": "not over, and the file would show the stack that others play for",
    "sealed": "in a challenge that is still open",
    "not_started": "still waiting for players",
    "unreadable_table": "damaged",
}


async def export_games(caller: Caller) -> Export:
    """This token's people and results, each game that may be had, and a line on those left out."""
    store, people = caller.service.store, caller.people
    origins: dict[str | None, str] = {person.id: person.origin for person in people}
    games, left_out = list[ExportedGame](), Counter[str]()
    for place, table_id in enumerate(reversed(store.tables.held_by(caller.holders))):
        if place % AT_A_TIME == 0:
            caller.count_advice(0.05)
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
    (state, standing, updated), record = caller.service.store.tables.written(table_id)
    state.check_unsealed()
    if catalogue.find(state.game).secret and not standing["winners"] and not caller.owns_the_store:
        _let_secret_out(caller, table_id, state)
    held = state.seating.humans_of(caller.holders)
    theirs = [number for number, seat in enumerate(state.seats) if seat.person in origins]
    game: ExportedGame = {
        "origin": origin_of(table_id, state),
        "record": record | state.history,
        "updated": updated,
        "purpose": "file" if state.purpose.from_file else state.purpose.tag,
        "yours": sorted({*held, *theirs}),
        "people": [origins.get(seat.person) for seat in state.seats],
        "undos": [{"kept": kept, "removed": list(removed)} for kept, removed in state.travel.undos],
        "hints": state.options.hints,
        "hints_taken": state.helped.hints,
        "taken_back": state.helped.taken_back,
        "pace": state.options.pace,
    }
    if isinstance(day := state.purpose, Day):
        game["day"] = {"date": day.date, "on_time": day.on_time}
    if state.hands:
        game["hands"] = [write_hand(hand) for hand in state.hands]
    return game


def _let_secret_out(caller: Caller, table_id: str, state: TableState) -> None:
    """Only if nobody else is playing. It is noted, so that anyone who sits down later is told."""
    holders = caller.holders
    ours = all(seat.holder in holders or (seat.bot and not seat.holder) for seat in state.seats)
    if not ours or holders.isdisjoint(state.seating.holders):
        raise NotNow("secret_record", WHY["secret_record"])
    if not state.travel.in_a_file:
        caller.service.restate(
            {table_id: replace(state, travel=replace(state.travel, in_a_file=True))}
        )
