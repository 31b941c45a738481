"""What a player needs before they sit down: the games, their own tables, and help with set-up."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Annotated, Any

from annotated_types import Interval, MaxLen
from typing_extensions import TypedDict

from cubebag import catalogue
from cubebag.core import record as records
from cubebag.core.bots import STAND_IN
from cubebag.core.cube_file import MOST_BYTES, read_cubes
from cubebag.core.estimate import estimate
from cubebag.core.game import Record
from cubebag.core.game_type import GameType
from cubebag.core.names import former_players
from cubebag.core.players import DEFAULT_COLOURS, LONGEST_NAME
from cubebag.core.rules import Preset, RulesJson
from cubebag.core.view import json_of
from cubebag.service.service import Caller
from cubebag.tables.messages import Declaration, Summary
from cubebag.tables.refusals import Failed
from cubebag.tables.snapshot import in_challenge, seats
from cubebag.tables.store import Listed

PAGE = 20
CUBE_FILE_BYTES = 10_000  # reading so many is about as much work as a hint


PresetJson: Any = json_of(Preset)


class GameInfo(TypedDict):
    name: str
    title: str
    blurb: str
    secret: str | None
    scorepad_for: str | None
    seats: list[int]
    rules: dict[str, Declaration]
    defaults: RulesJson
    shared_rules: RulesJson
    teaches: bool
    presets: list[PresetJson]
    levels: dict[str, str]
    ladder: dict[str, str]


class Catalogue(TypedDict):
    games: list[GameInfo]
    scorepads: list[GameInfo]
    colours: list[str]
    longest_name: int
    usual_bot: str


class Organised(TypedDict):
    id: str
    title: str
    closed: bool


class MyTables(TypedDict):
    tables: list[Summary]
    damaged: list[str]
    """The ids of those on this page that cannot be read, only deleted."""
    challenges: list[Organised]
    """On the first page only."""
    more: bool


class Plan(TypedDict):
    warnings: list[str]
    estimate: str
    trials: list[str]
    """What trial games found of each invented rule."""


class CubeList(TypedDict):
    cubes: list[str]
    summary: str


def list_games(caller: Caller) -> Catalogue:
    """Each game with its house rules, presets and bots."""
    return {
        "games": [_describe(game_type) for game_type in catalogue.GAMES.values()],
        "scorepads": [_describe(game_type) for game_type in catalogue.SCOREPADS.values()],
        "colours": list(DEFAULT_COLOURS),
        "longest_name": LONGEST_NAME,
        "usual_bot": STAND_IN,
    }


def my_tables(
    caller: Caller, skip: Annotated[int, Interval(ge=0, le=10**9)] = 0, over: bool | None = None
) -> MyTables:
    """The tables that this token hosts or sits at, latest first, a page at a time.

    With `over`, only the finished ones, or only the others.
    """
    holder = caller.holder or ""
    found = caller.service.store.held_by(holder, skip, PAGE + 1, over)
    return {
        "tables": [_summary(id, row, holder) for id, row in found[:PAGE] if row],
        "damaged": [id for id, row in found[:PAGE] if not row],
        "challenges": [] if skip else [*_organised(caller)],
        "more": len(found) > PAGE,
    }


async def check_plan(
    caller: Caller,
    game: str,
    players: int,
    bots: Annotated[int, Interval(ge=0, le=6)] = 0,
    rules: dict[str, Any] | None = None,
    cubes: list[Any] | None = None,
    colours: Annotated[list[str | None], MaxLen(6)] | None = None,
) -> Plan:
    """Check a set-up without starting it: any warnings, and how long it will take."""
    game_type = catalogue.find(game)
    setup = game_type.setup(players, rules, cubes)
    if colours and len(colours) == players:
        setup = game_type.setup([{"colour": colour} for colour in colours], rules, cubes)
    seated = tuple(player._replace(bot=STAND_IN) for player in setup.players[:bots])
    setup = replace(setup, players=seated + setup.players[bots:])
    caller.count_advice()
    found = await caller.service.think(
        estimate, catalogue.find(game_type.scorepad_for or game), setup
    )
    warnings = [*game_type.warnings(setup), *found.warnings]
    return {"warnings": warnings, "estimate": found.sentence, "trials": found.trials}


def read_record_file(caller: Caller, file: bytes) -> Record:
    """A saved game's bytes, in any usual encoding, checked and given back as plain JSON."""
    record = records.parse(file)
    caller.count_entries(record.get("moves"))
    game = catalogue.load(record, caller.service.rng).record()
    return game | records.history(records.earlier_winners(record), former_players(record))


async def read_cube_file(caller: Caller, file: bytes) -> CubeList:
    """A cube list's bytes, as names."""
    size = MOST_BYTES if file.startswith(b"PK") else len(file)  # a workbook grows when unzipped
    caller.count_advice(1 + size / CUBE_FILE_BYTES)
    found = await caller.service.think(read_cubes, file)
    return {"cubes": list(found.cubes), "summary": found.summary}


def _organised(caller: Caller) -> Iterator[Organised]:
    for id in caller.service.store.organised_by(caller.holder or ""):
        with suppress(Failed):
            challenge = caller.service.store.challenge(id)
            yield {"id": id, "title": challenge.title, "closed": challenge.closed}


def _summary(id: str, row: Listed, holder: str) -> Summary:
    return {
        "id": id,
        "game": row.state.game,
        "seats": seats(row.state),
        "labels": row.state.labels,
        "from_file": row.state.from_file,
        "yours": row.state.seats_of(holder),
        "host": holder in row.state.hosts,
        "updated": row.updated,
        "day": row.state.day.date if row.state.day else None,
        "challenge": in_challenge(row.state),
        **row.standing,
    }


def _describe(game_type: GameType) -> GameInfo:
    declared: Any = {name: rule.to_json() for name, rule in game_type.rules.declared().items()}
    return {
        "name": game_type.name,
        "title": game_type.title,
        "blurb": game_type.blurb,
        "secret": game_type.secret,
        "scorepad_for": game_type.scorepad_for,
        "seats": list(game_type.seats),
        "rules": declared,
        "defaults": game_type.rules().to_json(),
        "shared_rules": dict(game_type.shared_rules),
        "teaches": game_type.teaches,
        "presets": [preset._asdict() for preset in game_type.presets],
        "levels": {name: level.about for name, level in game_type.levels.items()},
        "ladder": {name: rung.about for name, rung in game_type.ladder.items()},
    }
