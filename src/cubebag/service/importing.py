"""Taking in an export. A game that is here already adds nothing, unless it has gone further."""

import asyncio
import re
import time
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

T = TypeVar("T")
MOST_AT_ONCE = 1000
ELSEWHERE = "elsewhere"
"""The holder of a finished game's other people, whom no token can be."""


class Imported(TypedDict):
    token: str
    added: int
    updated: int
    known: int
    refused: list[str]


async def import_games(
    caller: Caller, cubebag_games: int, games: Annotated[list[Any], MaxLen(MOST_AT_ONCE)]
) -> Imported:
    """The body is an export, or one with only some of its games. A bad game spoils no other."""
    if cubebag_games != VERSION:
        raise BadInput(
            f"This file has version {quoted(cubebag_games)}. Upgrade cubebag to open it."
        )
    (token, holder), loaded = caller.new_seat(), []
    done: Imported = {"token": token, "added": 0, "updated": 0, "known": 0, "refused": []}
    for saved in games:
        try:
            record: Record = _field(saved, "record", {})
            caller.count_entries(record.get("moves"))
            loaded.append((saved, catalogue.load(record, caller.service.rng)))
        except BadInput as error:
            done["refused"].append(printable(str(error)))
        await asyncio.sleep(0)
    here = caller.service.store.origins(holder)
    known = {origin or origin_from(id): id for id, origin in here.items()}
    for saved, game in loaded:
        done[_take_in(caller, holder, saved, game, known)] += 1
    return done


def _take_in(
    caller: Caller, holder: str, saved: Any, game: Game, known: dict[str, str]
) -> Literal["added", "updated", "known"]:
    service, record = caller.service, game.record()
    origin = _field(saved, "origin", "")
    origin = origin if re.fullmatch("[0-9a-f]{32}", origin) else origin_from(repr(record))
    when = min(max(_field(saved, "updated", time.time()), 0), time.time())
    while origin in known:
        with suppress(Refusal):
            row, ours = service.store.written(known[origin])
            if _leads_to(record, ours):
                return "known"
            if _leads_to(ours, record) and _may_move_on(row.state, holder, game):
                table = service.find(known[origin])
                game.chance = table.started().chance
                table.save_revision(table.state, table.state.seated_at(game))
                return "updated"
        origin = origin_from(origin)  # the two went different ways, so both are kept
    caller.count_new_table()
    state = replace(_state_for(caller, holder, saved, game), origin=origin)
    stored = service.new(state, state.seated_at(game))
    service.store.save(stored, when=when)
    known[origin] = stored.id
    return "added"


def _state_for(caller: Caller, holder: str, saved: Any, game: Game) -> TableState:
    state, _ = from_game(game, holder, saved["record"])
    people = [seat for seat, one in enumerate(state.seats) if one.person]
    yours = [seat for seat in people if seat in _field(saved, "yours", [])]
    for seat in people if game.over and yours else ():
        theirs = replace(state.seats[seat], holder=holder if seat in yours else ELSEWHERE)
        state = state.with_seat(seat, theirs)
    pace = min(max(_field(saved, "pace", state.policy.pace), 0), 5)
    state = replace(
        state,
        from_file=state.seats_of(holder) != yours,
        stack_known=state.stack_known and not game.over and not caller.owns_the_store,
        policy=replace(state.policy, hints=_field(saved, "hints", True), pace=pace),
        hints_taken=min(max(_field(saved, "hints_taken", 0), 0), MOST_ENTRIES),
        taken_back=min(max(_field(saved, "taken_back", 0), 0), MOST_ENTRIES),
    )
    day: object = _field(saved, "day", {})
    date = _field(day, "date", "")
    with suppress(BadInput):
        daily, dealt = dealt_for(game.name, date, state.seats[0])
        taken = caller.service.store.played_for(Day(date, False).occasion, holder).values()
        if (
            dealt
            and _is_dealt_as(game, dealt)
            and all(row.state.game != game.name for row in taken)
        ):
            played = Day(date, _field(day, "on_time", False))
            return replace(state, deal=daily.deal, day=played, policy=daily.policy)
    return state


def _is_dealt_as(game: Game, dealt: Game) -> bool:
    for step in game.steps[len(dealt.steps) :]:
        if not dealt.over and step in dealt.legal_moves():
            dealt.play(step)
    return dealt.record() == game.record()


def _may_move_on(state: TableState, holder: str, game: Game) -> bool:
    """Only at a table that is nobody else's, and only as its deal would have gone."""
    if state.holders != {holder} or state.entry or state.policy.lesson:
        return False
    return not state.deal or _is_dealt_as(
        game, catalogue.find(game.name).dealt(game.setup, state.deal)
    )


def _leads_to(earlier: Record, later: Record) -> bool:
    """Names aside, since a seat may have changed hands."""
    apart = {"moves": None, "players": None, "cubebag": None}
    colours = [[player["colour"] for player in one["players"]] for one in (earlier, later)]
    same_start = earlier | apart == later | apart and colours[0] == colours[1]
    return same_start and earlier["moves"] == later["moves"][: len(earlier["moves"])]


def _field(saved: object, name: str, usual: T) -> T:
    """Only the record matters, so anything else that is missing or odd is taken to be usual."""
    value: Any = saved.get(name) if isinstance(saved, Mapping) else None
    kinds = (int, float) if isinstance(usual, float) else (type(usual),)
    return value if type(value) in kinds and value == value else usual  # NaN is not itself
