"""`cubebag hint` ranks moves."""

import json
import re
from pathlib import Path
from typing import Annotated

import typer

from cubebag import catalogue
from cubebag.cli.options import AtOption, JsonOption, read_game
from cubebag.coach import hints
from cubebag.core.errors import BadInput
from cubebag.core.players import DEFAULT_COLOURS
from cubebag.terminal.typed_text import narrowed


def hint(
    file: Annotated[Path | None, typer.Argument(metavar="FILE", help="A saved game.")] = None,
    at: AtOption = None,
    hand: Annotated[
        str | None,
        typer.Option(
            metavar="CUBES",
            help="A real hand of Golf: each cube's six digits, or the one facing up: 9,7,013657.",
        ),
    ] = None,
    distance: Annotated[int | None, typer.Option(metavar="N", help="What is left to go.")] = None,
    holes_left: Annotated[
        int | None, typer.Option(metavar="N", help="The holes after this one. [default: 0]")
    ] = None,
    colour: Annotated[
        str | None,
        typer.Option("--colour", metavar="COLOUR", help=f"Yours. [default: {DEFAULT_COLOURS[0]}]"),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Rank every move in a saved game's position, or of a real hand, and say why."""
    if file and (hand, distance, holes_left, colour) == (None,) * 4:
        _for_a_saved_game(file, at, as_json)
    elif hand is not None and distance is not None and not file and at is None:
        _for_a_real_hand(hand, distance, holes_left or 0, colour or DEFAULT_COLOURS[0], as_json)
    elif hand is not None and not file and at is None:
        raise BadInput("A hand needs --distance, as in --hand 9,9,7,013657 --distance 18.")
    else:
        raise BadInput(
            "Name either a saved game's FILE, with any --at, or a real hand, "
            "as in --hand 9,9,7,013657 --distance 18."
        )


def _for_a_saved_game(file: Path, at: int | None, as_json: bool) -> None:
    game, _ = read_game(file, at)
    # A scorepad has no coach, whatever the position, so it is refused first.
    catalogue.dealt(game.name).coach()
    if game.over:
        raise BadInput(
            "The game is over, so there is no move to suggest. "
            f"Choose an earlier position with --at, from 0 to {game.ply - 1}."
        )
    view = game.view()
    advice = hints.hint(view)
    if as_json:
        print(json.dumps(advice))
        return

    from cubebag.terminal import pages
    from cubebag.terminal.screen import Screen

    screen = Screen()
    screen.position(view, marked=advice["moves"][0]["move"])
    screen.say()
    pages.hints(screen, view, advice["moves"])
    if note := advice.get("note"):
        screen.say(note)


def _for_a_real_hand(hand: str, distance: int, holes_left: int, colour: str, as_json: bool) -> None:
    from cubebag.scorepad import caddie

    cubes = re.findall(r"[^\s,;]+", narrowed(hand))
    view = caddie.position(distance, holes_left, colour.strip().lower(), len(cubes))
    advice = caddie.advise(view, cubes)
    if as_json:
        print(json.dumps(advice))
        return

    from cubebag.terminal import pages
    from cubebag.terminal.screen import Screen

    screen = Screen()
    screen.say(f"{distance} to go, playing {view.players[0].colour}. {advice.get('note', '')}")
    pages.hints(screen, view, advice["moves"])
