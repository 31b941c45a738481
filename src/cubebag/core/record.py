"""Reading and replaying records. Every entry is checked against the rules as it is replayed."""

import json
from collections.abc import Iterator, Mapping
from itertools import islice, pairwise
from random import Random
from typing import Any

from cubebag.core.decoding import decode
from cubebag.core.errors import BadInput, BadRecord, BadSetup, IllegalMove, quoted
from cubebag.core.game import MOST_ENTRIES, RECORD_VERSION, Game, Record
from cubebag.core.game_type import GameType
from cubebag.core.view import View
from cubebag.core.words import count

MOST_BYTES = 2 * 1024 * 1024


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise BadRecord("This is too big to be a record: the limit is 2 MB.")


def parse(data: bytes) -> Mapping[str, Any]:
    """A record from a file's bytes, with its version checked but not its moves."""
    check_size(len(data))
    try:
        text = decode(data)
        if not text.strip():
            raise BadRecord("This is not a record: the file is empty.")
        if not text.lstrip().startswith("{"):
            raise BadRecord("This is not a record: the file does not hold a saved cubebag game.")
        record = json.loads(text)
    except UnicodeDecodeError:
        raise BadRecord("This is not a record: the file is not text.") from None
    except json.JSONDecodeError as error:
        raise BadRecord(
            f"This is not a record: its JSON breaks at line {error.lineno}, "
            f"column {error.colno} ({error.msg})."
        ) from None
    except BadRecord:
        raise
    except (RecursionError, ValueError):
        raise BadRecord("This is not a record: a value is too long or too deeply nested.") from None
    return check_version(record)


def dump(record: Record) -> str:
    """A record as a file's text, a key to a line."""
    lines = (f'"{key}": {json.dumps(value, ensure_ascii=False)}' for key, value in record.items())
    return "{" + ",\n ".join(lines) + "}\n"


def check_version(record: object) -> Mapping[str, Any]:
    if not isinstance(record, Mapping) or "cubebag" not in record:
        raise BadRecord('This is not a record: a record is a JSON object with a "cubebag" version.')
    version = record["cubebag"]
    if type(version) is not int or version < 1:
        raise BadRecord(f"The record's version must be a whole number, not {quoted(version)}.")
    if version > RECORD_VERSION:
        raise BadRecord(
            f"This record has version {quoted(version)}, which is newer than this cubebag reads "
            f"(version {RECORD_VERSION}). Upgrade cubebag to open it."
        )
    return record


def load(
    game_type: GameType, record: Mapping[str, Any], rng: Random, at: int | None = None
) -> Game:
    """The recorded game at its end, or after `at` players' moves."""
    for game in _replay(game_type, record, rng):
        if len(game.movers) == at:
            return game
    if at is not None:
        raise BadInput(
            f"There is no position after {quoted(at)} moves: "
            f"the game has {count(len(game.movers), 'move')}."
        )
    return game


def turns(
    game_type: GameType, record: Mapping[str, Any], start: int = 0, stop: int = MOST_ENTRIES
) -> list[tuple[View, str, View]]:
    """Each of the players' moves as it was said, between the views before and after it."""
    games = islice(_replay(game_type, record, Random()), start, stop + 1)
    stops = [(game.view(), len(game.entries)) for game in games]
    return [
        (before, as_said(record["moves"][place], before), after)
        for (before, place), (after, _) in pairwise(stops)
    ]


def as_said(entry: str, before: View) -> str:
    """A player's entry without the outcome that chance added to its end."""
    return entry if entry in before.legal else entry.rpartition(" ")[0]


def _replay(game_type: GameType, record: Mapping[str, Any], rng: Random) -> Iterator[Game]:
    """Yield one game, again and again, whenever a player is to move or it is over."""
    game = _reopen(game_type, record, rng)
    if not game.chance_due():
        yield game
    for place, entry in enumerate(record["moves"], 1):
        try:
            if not isinstance(entry, str):
                raise IllegalMove("An entry must be text.")
            game.follow(entry)
        except IllegalMove as error:
            raise BadRecord(
                f"The record breaks at move {place}, {quoted(entry)}: {error}"
            ) from None
        if not game.chance_due():
            yield game
    if due := game.chance_due():
        raise BadRecord(f"The record ends too soon: a '{due}' entry must come next.")


def _reopen(game_type: GameType, record: Mapping[str, Any], rng: Random) -> Game:
    for key in ("players", "moves"):
        if not isinstance(record.get(key), list | tuple):
            raise BadRecord(f'The record needs a list of "{key}".')
    if len(record["moves"]) > MOST_ENTRIES:
        raise BadRecord(
            f"A record holds at most {MOST_ENTRIES:,} entries; this has {len(record['moves']):,}."
        )
    try:
        setup = game_type.setup(record["players"], record.get("rules"), record.get("cubes"))
    except BadSetup as error:
        raise BadRecord(f"The record's set-up is wrong. {error}") from None
    for seat, player in enumerate(record["players"], 1):
        # A default would quietly change what every move meant.
        if player.get("colour") is None:
            raise BadRecord(f"The record gives player {seat} no colour.")
    first = record.get("first")
    if type(first) is not int or not 0 <= first < len(setup.players):
        raise BadRecord(
            f'The record\'s "first" must be a seat from 0 to {len(setup.players) - 1}, '
            f"not {quoted(first)}."
        )
    return game_type.game.reopen(setup, first, record, rng)
