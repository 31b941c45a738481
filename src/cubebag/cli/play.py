"""`cubebag play`."""

from pathlib import Path
from typing import Annotated

import typer

from cubebag.catalogue import GAMES
from cubebag.cli import options
from cubebag.core.chance import stream
from cubebag.core.errors import BadInput, unknown


def play(
    what: Annotated[
        str,
        typer.Argument(metavar="GAME|FILE", help=f"{' or '.join(GAMES)}, or a saved game."),
    ],
    players: Annotated[
        str | None,
        typer.Option(metavar="NAMES", help="The people, with colours if you like: Ann,Bo:red."),
    ] = None,
    bots: Annotated[
        str | None,
        typer.Option(
            metavar="LEVELS",
            help="Opponents: expert,casual or mybot.py:MyBot. One person alone meets casual.",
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
    if resumed:
        _refuse_setup(players=players, bots=bots, preset=preset, rule=rule, cubes=cubes)
        rng = stream("resumed game", seed)
        game, saved = options.read_game(resumed, rng=rng)
        makers = seats.recorded_bots(game, screen)
    else:
        game_type, rng, saved = GAMES[what.strip().lower()], stream("game", seed), {}
        seated, makers = seats.typed_players(game_type, players, bots)
        rules = options.read_rules(game_type, rule, preset)
        game = game_type.new(game_type.setup(seated, rules, options.read_cubes(cubes)), rng)

    client = OwnService(game, saved, rng, stream("tables", seed))
    file = SaveFile(resumed) if resumed and save in (None, resumed) else None
    saver = Saver(screen, client, file)
    if save and save != resumed:
        saver.write(new_save_file(save, screen))
    offer_more = screen.live if again is None else again
    Keyboard(screen, client, saver).play(seats.seater(makers, seed), offer_more)


def _saved_game(what: str) -> Path | None:
    """The file that `what` names; None if it names a game."""
    if what.strip().lower() in GAMES:
        return None
    path = Path(what)
    if not path.suffix and path.name == what and not path.exists():
        raise BadInput(f"{unknown('game', what, GAMES)} Or name a saved game's file.")
    return path


def _refuse_setup(**given: object) -> None:
    for name, value in given.items():
        if value is not None:
            raise BadInput(f"A saved game keeps its own set-up, so --{name} cannot be used.")
