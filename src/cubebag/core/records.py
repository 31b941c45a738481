"""Read and replay records. Every entry is checked against the rules as it is replayed."""

import json
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from cubebag.core.chance import AtRandom
from cubebag.core.errors import BadRecord, BadSetup, IllegalMove, quoted
from cubebag.core.game import MOST_ENTRIES, RECORD_VERSION, Game, Notation, Record
from cubebag.core.names import Former
from cubebag.core.setup import SetupChecker
from cubebag.core.state import CHANCE, State

MOST_BYTES = 2 * 1024 * 1024
MOST_GAMES = 1000
ENCODINGS = [
    "utf_8",
    "utf_16",
    "utf_16_le",
    "utf_16_be",
    "utf_32",
    "utf_32_le",
    "utf_32_be",
    "cp1252",
]


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise BadRecord("This is too big to be a saved game: the limit is 2 MB.")


def parse(data: bytes) -> Mapping[str, Any]:
    """Read a record from a file's bytes, checking its version but not its moves."""
    from charset_normalizer import from_bytes  # It is slow to load, and few commands need it.

    check_size(len(data))
    # A record is in no language, so a threshold above 1 stops the library from guessing one.
    if (decoded := from_bytes(data, cp_isolation=ENCODINGS, language_threshold=2).best()) is None:
        raise BadRecord("This is not a saved game: the file is not text.")
    text = str(decoded).strip()
    if not text:
        raise BadRecord("This is not a saved game: the file is empty.")
    if not text.startswith("{"):
        raise BadRecord("This file does not hold a saved cubebag game.")
    try:
        record = json.loads(str(decoded))
    except json.JSONDecodeError as error:
        raise BadRecord(
            f"This saved game is damaged or cut short, at line {error.lineno}, "
            f"column {error.colno}."
        ) from None
    except (RecursionError, ValueError):
        raise BadRecord(
            "This is not a saved game: a value is too long or too deeply nested."
        ) from None
    return check_version(record)


def dump(record: Record) -> str:
    """Write a record as a file's text, with a key on each line."""
    lines = (f'"{key}": {json.dumps(value, ensure_ascii=False)}' for key, value in record.items())
    return "{" + ",\n ".join(lines) + "}\n"


def check_version(record: object) -> Mapping[str, Any]:
    if not isinstance(record, Mapping) or "cubebag" not in record:
        raise BadRecord("This file does not hold a saved cubebag game.")
    version = record["cubebag"]
    if type(version) is not int or version < 1:
        raise BadRecord(f"The saved game's version must be a whole number, not {quoted(version)}.")
    if version > RECORD_VERSION:
        raise BadRecord(
            f"This saved game has version {quoted(version)}, which is newer than this cubebag "
            f"reads (version {RECORD_VERSION}). Upgrade cubebag to open it."
        )
    return record


def load(
    game_type: SetupChecker, notation: Notation, record: Mapping[str, Any], rng: Random
) -> Game:
    game = Game(notation, _start(game_type, notation, record), AtRandom(rng))
    for place, entry in enumerate(record["moves"], 1):
        try:
            if not isinstance(entry, str):
                raise IllegalMove("An entry must be text.")
            game.follow_entry(entry)
        except IllegalMove as error:
            raise BadRecord(
                f"The saved game breaks at move {place}, {quoted(entry)}: {error}"
            ) from None
    if game.turn == CHANCE:
        raise BadRecord(
            f"The saved game ends too soon: a '{game.state().due}' entry must come next."
        )
    return game


def table_keys(earlier: Sequence[list[int]], former: Sequence[Former]) -> Record:
    """Give the keys for what a table knows beyond its game."""
    keys = {"earlier_winners": list(earlier), "former_players": [one._asdict() for one in former]}
    return {key: value for key, value in keys.items() if value}


def earlier_winners(record: Mapping[str, Any]) -> list[list[int]]:
    """Read who won the games before a record. It is only a tally, so nonsense is ignored."""
    games, seats = record.get("earlier_winners"), range(len(record["players"]))
    return [
        [seat for seat in seats if any(type(won) is int and won == seat for won in winners)]
        for winners in (games[:MOST_GAMES] if isinstance(games, list) else ())
        if isinstance(winners, list)
    ]


def _start(game_type: SetupChecker, notation: Notation, record: Mapping[str, Any]) -> State:
    for key in ("players", "moves"):
        if not isinstance(record.get(key), list | tuple):
            raise BadRecord(f'The saved game needs a list of "{key}".')
    if len(record["moves"]) > MOST_ENTRIES:
        raise BadRecord(
            f"A game has at most {MOST_ENTRIES:,} entries; this has {len(record['moves']):,}."
        )
    try:
        setup = game_type.setup(record["players"], record.get("rules"), record.get("cubes"))
    except BadSetup as error:
        raise BadRecord(f"The saved game's set-up is wrong. {error}") from None
    for seat, player in enumerate(record["players"], 1):
        # A default would quietly change what every move meant.
        if player.get("colour") is None:
            raise BadRecord(f"The saved game gives player {seat} no colour.")
    first = record.get("first")
    if type(first) is not int or not 0 <= first < len(setup.players):
        raise BadRecord(
            f'The saved game\'s "first" must be a seat from 0 to {len(setup.players) - 1}, '
            f"not {quoted(first)}."
        )
    return notation.start(setup, first, record)
