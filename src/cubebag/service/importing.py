"""Taking in an export. A game that is here already adds nothing, unless it has gone further."""

import asyncio
import re
import time
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Annotated, Any, Literal, TypeVar

from annotated_types import MaxLen
from typing_extensions import TypedDict

from cubebag import catalogue
from cubebag.core.errors import BadInput, quoted
from cubebag.core.game import MOST_ENTRIES, Game, Record
from cubebag.core.words import printable
from cubebag.service.days import dealt_for
from cubebag.service.exporting import VERSION, origin_from
from cubebag.service.opening import from_game
from cubebag.service.service import Caller
from cubebag.tables.refusals import Refusal
from cubebag.tables.state import Day, TableState
from cubebag.tables.table import Table

T = TypeVar("T")
AT_A_TIME = 10
"""Other tables get a turn after so many."""
MOST_FORKS = 20
ELSEWHERE = "elsewhere"
"""The holder of a finished game's other people, whom no token can be."""


class Imported(TypedDict):
    token: str
    added: int
    updated: int
    known: int
    refused: list[str]


async def import_games(
    caller: Caller, cubebag_games: int, games: Annotated[list[Any], MaxLen(1000)]
) -> Imported:
    """The body is an export, or one with only some of its games. A bad game spoils no other."""
    if cubebag_games != VERSION:
        raise BadInput(
            f"This file has version {quoted(cubebag_games)}. Upgrade cubebag to open it."
        )
    token, holder = caller.new_seat()
    done: Imported = {"token": token, "added": 0, "updated": 0, "known": 0, "refused": []}
    for start in range(0, len(games), AT_A_TIME):
        await asyncio.sleep(0)
        caller.count_advice()
        here = defaultdict[str, list[str]](list)
        for table_id, origin in caller.service.store.origins(holder).items():
            here[origin or origin_from(table_id)].append(table_id)
        for saved in games[start : start + AT_A_TIME]:
            try:
                done[_take_in(caller, holder, saved, here)] += 1
            except BadInput as error:
                done["refused"].append(printable(str(error)))
    return done


def _take_in(
    caller: Caller, holder: str, saved: object, here: Mapping[str, list[str]]
) -> Literal["added", "updated", "known"]:
    """`here` has, by origin, a table for each way that a game has gone."""
    service, written = caller.service, _field(saved, "record", dict[str, Any]())
    caller.count_entries(written.get("moves"))
    game = catalogue.load(written, service.rng)
    state, record = _state_for(caller, holder, saved, game), game.record()
    forks, behind = here[state.origin or ""], None
    for table_id in forks:
        with suppress(Refusal):
            row, ours = service.store.written(table_id)
            if _leads_to(record, ours):
                return "known"
            if _leads_to(ours, record) and row.state.taken_back <= state.taken_back:
                behind = table_id
    if behind and _move_on(service.find(behind), state, game):
        return "updated"
    if len(forks) >= MOST_FORKS:
        raise BadInput(f"One game has gone more than {MOST_FORKS} different ways.")
    caller.count_new_table()
    stored = service.new(_as_a_day(caller, saved, state, game), state.seated_at(game))
    service.store.save(stored, when=_within(saved, "updated", time.time(), time.time()))
    forks.append(stored.id)
    return "added"


def _state_for(caller: Caller, holder: str, saved: Any, game: Game) -> TableState:
    state, _ = from_game(game, holder, saved["record"])
    people = [seat for seat, one in enumerate(state.seats) if one.person]
    yours = [seat for seat in people if seat in _field(saved, "yours", [])]
    for seat in people if game.over and yours else ():
        theirs = replace(state.seats[seat], holder=holder if seat in yours else ELSEWHERE)
        state = state.with_seat(seat, theirs)
    origin, pace = _field(saved, "origin", ""), _within(saved, "pace", state.policy.pace, 5)
    return replace(
        state,
        origin=origin if re.fullmatch("[0-9a-f]{32}", origin) else origin_from(repr(game.record())),
        from_file=state.seats_of(holder) != yours,
        stack_known=state.stack_known and not game.over and not caller.owns_the_store,
        policy=replace(state.policy, hints=_field(saved, "hints", True), pace=pace),
        hints_taken=int(_within(saved, "hints_taken", 0, MOST_ENTRIES)),
        taken_back=int(_within(saved, "taken_back", 0, MOST_ENTRIES)),
    )


def _as_a_day(caller: Caller, saved: object, state: TableState, game: Game) -> TableState:
    """If it truly is that day's deal, and the importer has no other attempt at it."""
    told = _field(saved, "day", dict[str, Any]())
    day = Day(_field(told, "date", ""), _field(told, "on_time", False))
    with suppress(BadInput):
        daily, dealt = dealt_for(game.name, day.date, state.seats[0])
        attempts = caller.service.store.played_for(day.occasion, state.host).values()
        first = all(row.state.game != game.name for row in attempts)
        if first and dealt and _is_dealt_as(game, dealt):
            return replace(state, deal=daily.deal, day=day, policy=daily.policy)
    return state


def _move_on(table: Table, theirs: TableState, game: Game) -> bool:
    """Only a table that is nobody else's, and a day's only as its deal would have gone."""
    ours = table.state
    dealt = ours.deal and _is_dealt_as(game, table.game_type.dealt(game.setup, ours.deal))
    shared = ours.holders != {theirs.host} or ours.entry
    if shared or ours.policy.lesson or (ours.policy.counts and not dealt):
        return False
    told = ("seats", "former", "from_file", "stack_known", "taken_back")
    state = replace(ours, **{name: getattr(theirs, name) for name in told})
    hints = max(ours.hints_taken, theirs.hints_taken)
    state = replace(state, hints_taken=hints, deal=ours.deal if dealt else None)
    game.chance = table.started().chance if dealt else game.chance
    table.save_revision(state, state.seated_at(game))
    return True


def _is_dealt_as(game: Game, dealt: Game) -> bool:
    for step in game.steps[len(dealt.steps) :]:
        if step in dealt.legal_moves():
            dealt.play(step)
    return dealt.record() == game.record()


def _leads_to(earlier: Record, later: Record) -> bool:
    """Names aside, since a seat may have changed hands."""
    apart = {"moves": None, "players": None, "cubebag": None}
    colours = [[player["colour"] for player in one["players"]] for one in (earlier, later)]
    same_start = earlier | apart == later | apart and colours[0] == colours[1]
    return same_start and earlier["moves"] == later["moves"][: len(earlier["moves"])]


def _field(saved: object, name: str, usual: T) -> T:
    """Only the record matters, so anything else that is missing or odd is taken to be usual."""
    value: Any = saved.get(name) if isinstance(saved, Mapping) else None
    return value if type(value) is type(usual) else usual


def _within(saved: object, name: str, usual: float, most: float) -> float:
    value: Any = saved.get(name) if isinstance(saved, Mapping) else None
    return value if type(value) in (int, float) and 0 <= value <= most else usual
