"""Seat the terminal's players: people from `--players`, and bots from `--bots` or a record."""

from collections.abc import Callable, Mapping
from functools import cache, partial
from typing import Any

from cubebag import catalogue
from cubebag.core.chance import stream
from cubebag.core.errors import quoted
from cubebag.core.game import Game
from cubebag.core.players import LONGEST_NAME
from cubebag.core.view import View
from cubebag.core.words import numbered
from cubebag.game_types.bots import STAND_IN, Bot, bot_title
from cubebag.game_types.game_type import DealtGame
from cubebag.lab.own_bots import Maker, cause, find_bot
from cubebag.terminal.keyboard import BotFailed, Chooser
from cubebag.terminal.screen import Screen


def typed_players(
    game_type: DealtGame, people: str | None, bots: str | None
) -> tuple[list[dict[str, str]], dict[int, Maker]]:
    """Give the players as in a record, people first, and what makes each bot, by seat."""
    players = [_person(typed) for typed in _items("Player 1" if people is None else people)]
    specs = [STAND_IN] if bots is None and len(players) == 1 else _items(bots or "")
    specs = [spec.lower() if spec.lower() in game_type.bots else spec for spec in specs]
    makers = {seat: find_bot(game_type, spec) for seat, spec in enumerate(specs, len(players))}
    names = [_name(game_type, spec) for spec in specs]
    for spec, name in zip(
        specs, numbered([name[: LONGEST_NAME - 2] for name in names]), strict=True
    ):
        players.append({"name": name, "bot": _label(spec)})
    return players, makers


def recorded_bots(game: Game, screen: Screen) -> dict[int, Maker]:
    """A record's label only ever picks a level: it is never imported."""
    game_type, makers = catalogue.dealt(game.name), {}
    for seat, (name, _, label) in enumerate(game.setup.players):
        if label:
            if (level := game_type.level_for(label)) != label:
                screen.say(
                    f"{name}'s bot, {quoted(label)}, is unknown, so {level} takes that seat."
                )
            makers[seat] = game_type.level(level).make
    return makers


def seater(makers: Mapping[int, Maker], seed: int | None) -> Callable[[], dict[int, Chooser]]:
    """Give a function that seats fresh bots for each game of a series.

    Each is made when first needed.
    """
    bots = {seat: partial(make, stream(f"bot {seat}", seed)) for seat, make in makers.items()}
    return lambda: {seat: partial(_choice, cache(make)) for seat, make in bots.items()}


def _choice(bot: Callable[[], Bot], view: View) -> str:
    who = f"The bot {view.labels[view.turn or 0]}"
    try:
        move: Any = bot().choose(view)
    except (Exception, SystemExit) as error:
        raise BotFailed(f"{who} raised {cause(error)}.") from None
    if not isinstance(move, str) or move not in view.legal:
        raise BotFailed(f"{who} chose {quoted(move)}, which is not a legal move.")
    return move


def _items(text: str) -> list[str]:
    return [item.strip() for item in text.split(",")] if text.strip() else []


def _person(typed: str) -> dict[str, str]:
    name, colon, colour = typed.rpartition(":")
    return {"name": name.strip(), "colour": colour.strip().lower()} if colon else {"name": typed}


def _name(game_type: DealtGame, spec: str) -> str:
    if spec in game_type.ladder:
        return bot_title(spec)
    return spec.title() if spec in game_type.levels else spec.rpartition(":")[2]


def _label(spec: str) -> str:
    """Give a bot's label without its folders, which a shared record should not give away."""
    return spec.replace("\\", "/").rpartition("/")[2]
