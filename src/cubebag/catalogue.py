"""The catalogue is the one list of games."""

from collections.abc import Mapping
from random import Random
from typing import Any

from cubebag.box.game_type import Box
from cubebag.core import records as records
from cubebag.core.errors import BadRecord, BadSetup, unknown
from cubebag.core.game import Game
from cubebag.game_types.game_type import DealtGame, GameType
from cubebag.golf.game_type import Golf
from cubebag.scorepad.game_type import Scorepad

GAMES: dict[str, DealtGame] = {game_type.name: game_type for game_type in (Box(), Golf())}


SCOREPADS: dict[str, GameType] = {Scorepad.name: Scorepad()}


def find(name: object) -> GameType:
    """Find anything that a table or a record can hold: a game, or a scorepad."""
    return SCOREPADS[name] if isinstance(name, str) and name in SCOREPADS else dealt(name)


def dealt(name: object) -> DealtGame:
    """Find a game that cubebag deals, and so can coach and simulate."""
    if isinstance(name, str) and name in SCOREPADS:
        raise BadSetup(
            "A scorepad only keeps the score, in a browser. "
            "It does not know which cubes were held, so it cannot do that."
        )
    if not isinstance(name, str) or name not in GAMES:
        raise BadSetup(unknown("game", name, GAMES))
    return GAMES[name]


def load(record: Mapping[str, Any], rng: Random) -> Game:
    try:
        game_type = find(records.check_version(record).get("game"))
    except BadSetup as error:
        raise BadRecord(f"The saved game's set-up is wrong. {error}") from None
    return records.load(game_type, game_type.notation, record, rng)
