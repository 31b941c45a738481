"""The one list of games."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random
from typing import Any

from cubebag.box.game_type import Box
from cubebag.core import record as records
from cubebag.core.advice import Hint
from cubebag.core.errors import BadRecord, BadSetup, unknown
from cubebag.core.game import Game
from cubebag.core.game_type import GameType
from cubebag.core.view import View
from cubebag.golf.game_type import Golf
from cubebag.scorepad.game_type import Scorepad

GAMES: dict[str, GameType] = {game_type.name: game_type for game_type in (Box(), Golf())}


SCOREPADS: dict[str, GameType] = {Scorepad.name: Scorepad()}


def find(name: object) -> GameType:
    """Anything that a table or a record can hold."""
    return SCOREPADS[name] if isinstance(name, str) and name in SCOREPADS else playable(name)


def playable(name: object) -> GameType:
    """A game that cubebag deals."""
    if isinstance(name, str) and name in SCOREPADS:
        raise BadSetup("A scorepad only keeps the score, and does so in a browser.")
    if not isinstance(name, str) or name not in GAMES:
        raise BadSetup(unknown("game", name, GAMES))
    return GAMES[name]


def load(record: Mapping[str, Any], rng: Random) -> Game:
    try:
        game_type = find(records.check_version(record).get("game"))
    except BadSetup as error:
        raise BadRecord(f"The saved game's set-up is wrong. {error}") from None
    return records.load(game_type, record, rng)


def hint(view: View) -> Hint:
    """Every legal move, best first, each with its value and the reason."""
    named = zip(view.players, view.labels, strict=True)
    view = replace(view, players=tuple(player._replace(name=label) for player, label in named))
    ranked = find(view.game).coach().hint(view)
    return {"moves": [{"move": move, "value": value, "why": why} for move, value, why in ranked]}
