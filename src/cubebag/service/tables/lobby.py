"""Before they sit down, a player needs the games, their own tables, and help with set-up."""

from collections.abc import Iterator, Set
from contextlib import suppress
from dataclasses import replace
from typing import Annotated, Any

from msgspec import Meta
from typing_extensions import TypedDict

from cubebag import catalogue
from cubebag.coach.estimates import estimate
from cubebag.core.house_rules.rules import Preset, RulesJson
from cubebag.core.names import AS_LATIN
from cubebag.core.players import DEFAULT_COLOURS, LONGEST_NAME
from cubebag.core.view import json_of
from cubebag.game_types.bots import CHARACTERS, STAND_IN
from cubebag.game_types.game_type import Abilities, GameType
from cubebag.service.caller import Caller
from cubebag.service.people.person import PICTURES
from cubebag.service.refusals import Failed
from cubebag.service.store.store import Store
from cubebag.service.tables.messages import Declaration, Summary
from cubebag.service.tables.notes import REACTIONS
from cubebag.service.tables.purpose import Lesson
from cubebag.service.tables.snapshot import day_of, in_challenge, seats
from cubebag.service.tables.sql import Listed

PAGE = 20


PresetJson: Any = json_of(Preset)
AbilitiesJson: Any = json_of(Abilities)


class GameInfo(TypedDict):
    name: str
    title: str
    blurb: str
    secret: str | None
    short_title: str
    plays_as: str
    can: AbilitiesJson
    seats: list[int]
    rules: dict[str, Declaration]
    defaults: RulesJson
    shared_rules: RulesJson
    presets: list[PresetJson]
    levels: dict[str, str]
    ladder: dict[str, str]
    score_names: dict[str, str]


class Catalogue(TypedDict):
    games: list[GameInfo]
    scorepads: list[GameInfo]
    colours: list[str]
    pictures: list[str]
    longest_name: int
    as_latin: dict[str, str]
    """These are the letters that pass for others in a name."""
    characters: list[str]
    """These are the names of the rungs, weakest first."""
    reactions: dict[str, str]


class Organised(TypedDict):
    id: str
    title: str
    closed: bool


class MyTables(TypedDict):
    tables: list[Summary]
    damaged: list[str]
    """These tables on this page cannot be read, only deleted."""
    challenges: list[Organised]
    """Challenges are listed on the first page only."""
    classes: list[Organised]
    """These challenges have accepted this device as one of their class's tablets."""
    more: bool


class Plan(TypedDict):
    warnings: list[str]
    estimate: str
    trials: list[str]
    """These say what trial games found of each invented rule."""
    unfair: str
    """This is the warning that the rules favour someone, or it is empty."""


def list_games(caller: Caller) -> Catalogue:
    """List each game with its house rules, presets and bots."""
    return {
        "games": [_describe(game_type) for game_type in catalogue.GAMES.values()],
        "scorepads": [_describe(game_type) for game_type in catalogue.SCOREPADS.values()],
        "colours": list(DEFAULT_COLOURS),
        "pictures": list(PICTURES),
        "longest_name": LONGEST_NAME,
        "as_latin": AS_LATIN,
        "characters": list(CHARACTERS),
        "reactions": REACTIONS,
    }


def my_tables(
    caller: Caller,
    skip: Annotated[int, Meta(ge=0, le=10**9)] = 0,
    over: bool | None = None,
    person: str | None = None,
) -> MyTables:
    """List the tables that this token hosts or sits at, latest first, a page at a time.

    `over` keeps only the finished ones, or only the others. `person` leaves out those that the
    token's other people play without them.
    """
    tables, holders = caller.service.store.tables, caller.holders
    challenges = caller.service.store.challenges
    wanted = holders if person is None else {caller.device, caller.person(person).id}
    found = tables.held_by(wanted, over, skip, PAGE + 1, but_not=holders - wanted)
    rows = {id: tables.listed(id) for id in found[:PAGE]}
    return {
        "tables": [_summary(id, row, holders) for id, row in rows.items() if row],
        "damaged": [id for id, row in rows.items() if not row],
        "challenges": [] if skip else [*_titled(caller, challenges.organised_by(caller.device))],
        "classes": [] if skip else [*_titled(caller, challenges.accepting(caller.device))],
        "more": len(found) > PAGE,
    }


def awaiting_guests(store: Store, since: float) -> int:
    """Count the unfinished tables and challenges, used since then, that need another device."""

    def has_guests(row: Listed) -> bool:
        seating = row.details.seating
        devices = store.people.devices_of(seating.hosts[0]) or seating.hosts[:1]
        at_home = any(seating.holders <= store.people.holders_of(device) for device in devices)
        return row.scoreline["scores"] is None or not at_home

    rows = map(store.tables.listed, store.tables.shared_since(since))
    return sum(has_guests(row) for row in rows if row) + store.challenges.count_open_since(since)


async def check_plan(
    caller: Caller,
    game: str,
    players: int,
    bots: Annotated[int, Meta(ge=0, le=6)] = 0,
    rules: dict[str, Any] | None = None,
    cubes: list[Any] | None = None,
    colours: Annotated[list[str | None], Meta(max_length=6)] | None = None,
    names: Annotated[list[str], Meta(max_length=6)] | None = None,
) -> Plan:
    """Check a set-up without starting it. Give any warnings, and how long it will take.

    A warning calls each player by their colour, unless `names` are given.
    """
    game_type = catalogue.find(game)
    setup = game_type.setup(players, rules, cubes)
    if colours and len(colours) == players:
        setup = game_type.setup([{"colour": colour} for colour in colours], rules, cubes)
    called = names if names and len(names) == players else [one.colour for one in setup.players]
    named = [
        {"name": n, "colour": one.colour} for n, one in zip(called, setup.players, strict=True)
    ]
    setup = game_type.setup(named, rules, cubes)
    seated = tuple(player._replace(bot=STAND_IN) for player in setup.players[:bots])
    setup = replace(setup, players=seated + setup.players[bots:])
    found = await caller.think_in_background(estimate, catalogue.dealt(game_type.plays_as), setup)
    warnings = [*game_type.warnings(setup), *found.warnings, *filter(None, [found.unfair])]
    return {
        "warnings": warnings,
        "estimate": found.sentence,
        "trials": found.trials,
        "unfair": found.unfair,
    }


def _titled(caller: Caller, challenges: list[str]) -> Iterator[Organised]:
    for id in challenges:
        with suppress(Failed):
            challenge = caller.service.store.challenges.load(id)
            yield {"id": id, "title": challenge.title, "closed": challenge.closed}


def _summary(id: str, row: Listed, holders: Set[str]) -> Summary:
    return {
        "id": id,
        "game": row.details.game,
        "seats": seats(row.details),
        "labels": row.details.labels,
        "credits": row.details.seating.credits,
        "from_file": row.details.purpose.from_file,
        "yours": row.details.seating.held_by(holders),
        "host": row.details.seating.hosted_by(holders),
        "updated": row.updated,
        "lesson": isinstance(row.details.purpose, Lesson),
        "day": day_of(row.details),
        "challenge": in_challenge(row.details),
        **row.scoreline,
    }


def _describe(game_type: GameType) -> GameInfo:
    declared: Any = {name: rule.to_json() for name, rule in game_type.rules.declared().items()}
    return {
        "name": game_type.name,
        "title": game_type.title,
        "blurb": game_type.blurb,
        "secret": game_type.secret,
        "short_title": game_type.short_title,
        "plays_as": game_type.plays_as,
        "can": game_type.can._asdict(),
        "seats": list(game_type.seats),
        "rules": declared,
        "defaults": game_type.rules().to_json(),
        "shared_rules": dict(game_type.shared_rules),
        "presets": [preset._asdict() for preset in game_type.presets],
        "levels": {name: level.about for name, level in game_type.levels.items()},
        "score_names": {str(over): name for over, name in game_type.score_names.items()},
        "ladder": {name: rung.about for name, rung in game_type.ladder.items()},
    }
