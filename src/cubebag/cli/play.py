"""`cubebag play`."""

import datetime
from pathlib import Path
from typing import Annotated

import typer

from cubebag.catalogue import GAMES
from cubebag.cli import options
from cubebag.core.chance import stream
from cubebag.core.errors import BadInput, quoted, unknown


def play(
    what: Annotated[
        str,
        typer.Argument(metavar="GAME|FILE", help=f"{' or '.join(GAMES)}, or a saved game."),
    ],
    date: Annotated[
        str | None, typer.Argument(metavar="[DATE]", help="With --daily: a day, as 2026-12-25.")
    ] = None,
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
        Path | None, typer.Option(metavar="FILE", help="Save here after every move.")
    ] = None,
    again: Annotated[
        bool | None,
        typer.Option(help="Offer another game at the end. [default: yes, but not in a pipe]"),
    ] = None,
) -> None:
    """Play in the terminal, or go on with a saved game."""
    from cubebag.cli import seats
    from cubebag.terminal.client import OwnService
    from cubebag.terminal.keyboard import Keyboard
    from cubebag.terminal.saving import SaveFile, Saver, new_save_file
    from cubebag.terminal.screen import Screen

    screen, resumed = Screen(), _saved_game(what)
    rng, ids = stream("resumed game" if resumed else "game", seed), stream("tables", seed)
    chosen = {"bots": bots, "preset": preset, "rule": rule, "cubes": cubes}
    if date and not daily:
        raise BadInput(f"{quoted(date)} is one word too many. A date goes after --daily.")
    if resumed:
        _refuse("A saved game", **chosen, players=players, daily=daily, alone=alone)
        game, saved = options.read_game(resumed, rng=rng)
        makers, client = (
            seats.recorded_bots(game, screen),
            OwnService.playing(game, saved, rng, ids),
        )
    else:
        game_type = GAMES[what.strip().lower()]
        seated, makers = seats.typed_players(game_type, players, "" if alone or daily else bots)
        if (alone or daily) and (len(seated) != 1 or bots):
            raise BadInput(f"--{'daily' if daily else 'alone'} is for one person, and no bot.")
        if daily:
            _refuse("A day's deal", **chosen, seed=seed)
            day = date or str(datetime.date.today())
            client = OwnService.for_the_day(game_type.name, day, seated[0]["name"])
        else:
            rules = options.read_rules(game_type, rule, preset)
            game = game_type.new(game_type.setup(seated, rules, options.read_cubes(cubes)), rng)
            client = OwnService.playing(game, {}, rng, ids)

    file = SaveFile(resumed) if resumed and save in (None, resumed) else None
    saver = Saver(screen, client, file)
    if save and save != resumed:
        saver.write(new_save_file(save, screen))
    offer_more = screen.live if again is None else again
    Keyboard(screen, client, saver).play(seats.seater(makers, seed), offer_more and not daily)


def _saved_game(what: str) -> Path | None:
    """The file that `what` names; None if it names a game."""
    if what.strip().lower() in GAMES:
        return None
    path = Path(what)
    if not path.suffix and path.name == what and not path.exists():
        raise BadInput(f"{unknown('game', what, GAMES)} Or name a saved game's file.")
    return path


def _refuse(what: str, **given: object) -> None:
    for name, value in given.items():
        if value is not None and value is not False:
            raise BadInput(f"{what} keeps its own set-up, so --{name} cannot be used.")
