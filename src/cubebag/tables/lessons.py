"""Keeping a table to the script of a guided game."""

from random import Random
from typing import Any

from cubebag.core import record as records
from cubebag.core.errors import IllegalMove
from cubebag.core.game import Game
from cubebag.core.game_type import GameType


def scripted_move(game_type: GameType, game: Game) -> str | None:
    """The move that the lesson wants next; None once play is free."""
    script = game_type.lesson().record["moves"]
    if len(game.entries) >= len(script):
        return None
    return records.as_said(script[len(game.entries)], game.view())


def follow(game_type: GameType, game: Game, move: str, rng: Random) -> Game | None:
    """The game after the lesson's next move, which `move` must be; None once play is free."""
    wanted = scripted_move(game_type, game)
    if wanted is None:
        return None
    if move != wanted:
        raise IllegalMove("For this lesson, play the move that the guide asks for.")
    script = {**game.record(), "moves": game_type.lesson().record["moves"]}
    return records.load(game_type, script, rng, len(game.movers) + 1)


def step(game_type: GameType, game: Game) -> dict[str, Any]:
    says = game_type.lesson().says
    latest = max(ply for ply in says if ply <= len(game.movers))
    return {"says": says[latest], "move": scripted_move(game_type, game)}
