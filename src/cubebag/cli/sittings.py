"""A game in the terminal is new, a day's, from a file, or resumed. Each way to start is here."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from cubebag import catalogue
from cubebag.cli import options, seats
from cubebag.core.chance import stream
from cubebag.core.errors import BadInput, quoted
from cubebag.core.game import Game
from cubebag.core.setup import Setup
from cubebag.game_types.game_type import GameType
from cubebag.lab.own_bots import Maker
from cubebag.terminal.client import OwnService
from cubebag.terminal.kept import KeptGame, KeptWith, saved_in, unfinished
from cubebag.terminal.save_file import SaveFile
from cubebag.terminal.screen import Screen


class Sitting(NamedTuple):
    client: OwnService
    bots: dict[int, Maker]
    kept: KeptGame
    file: SaveFile | None = None
    """This is the player's own file, if the game is in one."""


def new(
    game_type: GameType, setup: Setup[Any], bots: dict[int, Maker], seed: int | None
) -> Sitting:
    rng = stream("game", seed)
    return Sitting(_client(game_type.new(setup, rng), {}, rng, seed), bots, KeptGame())


def for_the_day(game: str, date: str, name: str) -> Sitting:
    kept = KeptGame.for_the_day(game, date, name)
    if not kept.claim():
        raise BadInput("That day's game is open in another terminal. Play it there, or quit it.")
    try:
        return Sitting(OwnService.for_the_day(game, date, name), {}, kept)
    except BadInput:
        kept.close()
        raise


def from_file(path: Path, saves_there: bool, seed: int | None, screen: Screen) -> Sitting:
    rng = stream("resumed game", seed)
    game, saved = options.read_game(path, rng=rng)
    bots, client = seats.recorded_bots(game, screen), _client(game, saved, rng, seed)
    file = SaveFile(path) if saves_there else None
    return Sitting(client, bots, (file and saved_in(*file.identity)) or KeptGame(), file)


def resumed(only: GameType | None, seed: int | None, screen: Screen) -> Sitting:
    """Resume the latest unfinished game that no other terminal has. `only` picks the kind."""
    elsewhere = False
    for kept in unfinished():
        if not kept.claim():
            elsewhere = True
            continue
        try:
            saved, details = kept.read()
            game = catalogue.load(saved, rng := stream("resumed game", seed))
        except BadInput as error:
            screen.say(f"Passing over {quoted(kept.path.name)}. {error}")
        else:
            if only is None or only.name == game.name:
                file = _its_file(details, screen)
                if details.day:
                    kept.close()
                    day = for_the_day(game.name, details.day, game.setup.players[0].name)
                    return day._replace(file=file)
                bots = seats.recorded_bots(game, screen)
                return Sitting(_client(game, saved, rng, seed), bots, kept, file)
        kept.close()
    kind = f"game of {only.title}" if only else "game"
    but = ", except in another terminal" if elsewhere else ""
    raise BadInput(f"There is no unfinished {kind} to go on with{but}.")


def _its_file(details: KeptWith, screen: Screen) -> SaveFile | None:
    if details.file is None:
        return None
    with suppress(BadInput):
        if (file := SaveFile(Path(details.file))).identity == (details.file, details.digest):
            return file
    screen.say(f"{quoted(Path(details.file).name)} has changed or gone, so it is left alone.")
    return None


def _client(game: Game, saved: Mapping[str, Any], rng: Random, seed: int | None) -> OwnService:
    return OwnService.playing(game, saved, rng, stream("tables", seed))
