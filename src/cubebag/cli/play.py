"""`cubebag play` plays in the terminal."""

import datetime
import os
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from cubebag.catalogue import GAMES
from cubebag.cli import options
from cubebag.core.errors import BadInput, quoted, unknown
from cubebag.terminal.typed_text import as_keyword, narrowed

RESUME = "You have an unfinished game: 'cubebag play --resume' goes on with it."


def play(
    what: Annotated[
        str | None,
        typer.Argument(metavar="[GAME|FILE]", help=f"{' or '.join(GAMES)}, or a saved game."),
    ] = None,
    date: Annotated[
        str | None, typer.Argument(metavar="[DATE]", help="With --daily: a day, as 2026-12-25.")
    ] = None,
    resume: Annotated[
        bool, typer.Option("--resume", help="Go on with the latest unfinished game.")
    ] = False,
    daily: Annotated[bool, typer.Option("--daily", help="Play today's deal, or DATE's.")] = False,
    alone: Annotated[bool, typer.Option("--alone", help="Play for a score, with no bot.")] = False,
    players: Annotated[
        str | None,
        typer.Option(metavar="NAMES", help="The people, with colours if you like: Ann,Bo:red."),
    ] = None,
    bots: Annotated[
        str | None,
        typer.Option(
            metavar="LEVELS",
            help="Opponents: expert,rung-3 or mybot.py:MyBot. One person meets casual.",
        ),
    ] = None,
    preset: options.PresetOption = None,
    rule: options.RuleOption = None,
    cubes: options.CubesOption = None,
    seed: options.SeedOption = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save here too, after every move.")
    ] = None,
    again: Annotated[
        bool | None,
        typer.Option(help="Offer another game at the end. [default: yes, but not in a pipe]"),
    ] = None,
) -> None:
    """Play in the terminal, or go on with a game."""
    from cubebag.cli import seats, sittings
    from cubebag.terminal.kept import any_to_resume
    from cubebag.terminal.keyboard import Keyboard
    from cubebag.terminal.save_file import Saver, new_save_file
    from cubebag.terminal.screen import Screen

    screen, path = Screen(), _saved_game(what)
    game_type = GAMES.get(as_keyword(what or ""))
    tip = RESUME if screen.live and not (resume or path or daily) and any_to_resume() else ""
    chosen = {"bots": bots, "preset": preset, "rule": rule, "cubes": cubes}
    if date and not daily:
        raise BadInput(f"{quoted(date)} is one word too many. A date goes after --daily.")
    if path:
        _refuse("A saved game", **chosen, players=players, daily=daily, alone=alone)
        if resume:
            raise BadInput("Give either a saved game's file or --resume, not both.")
        sitting = sittings.from_file(path, save in (None, path), seed, screen)
    elif resume:
        _refuse("An unfinished game", **chosen, players=players, daily=daily, alone=alone)
        sitting = sittings.resumed(game_type, seed, screen)
    elif game_type is None:
        raise BadInput(f"Name a game, {' or '.join(GAMES)}, or a saved game's file. {tip}".strip())
    else:
        seated, makers = seats.typed_players(game_type, players, "" if alone or daily else bots)
        if (alone or daily) and (len(seated) != 1 or bots):
            raise BadInput(f"--{'daily' if daily else 'alone'} is for one person, and no bot.")
        if daily:
            _refuse("A day's deal", **chosen, seed=seed)
            day = narrowed(date) if date else str(datetime.date.today())
            sitting = sittings.for_the_day(game_type.name, day, seated[0]["name"])
        else:
            rules = options.read_rules(game_type, rule, preset)
            setup = game_type.setup(seated, rules, options.read_cubes(cubes))
            sitting = sittings.new(game_type, setup, makers, seed)

    client, makers, kept, file = sitting
    with closing(Saver(screen, client, file, kept)) as saver:
        if save and not (file and os.path.realpath(save) == file.identity[0]):
            saver.write(new_save_file(save, screen))
        offer_more = (screen.live if again is None else again) and not kept.day
        Keyboard(screen, client, saver, tip).play(seats.seater(makers, seed), offer_more)


def _saved_game(what: str | None) -> Path | None:
    """Give the file that `what` names, if it names one."""
    if what is None or as_keyword(what) in GAMES:
        return None
    path = Path(what)
    if not path.suffix and path.name == what and not path.exists():
        raise BadInput(f"{unknown('game', what, GAMES)} Or name a saved game's file.")
    return path


def _refuse(what: str, **given: object) -> None:
    for name, value in given.items():
        if value is not None and value is not False:
            raise BadInput(f"{what} keeps its own set-up, so --{name} cannot be used.")
