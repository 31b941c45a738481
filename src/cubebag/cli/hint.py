"""`cubebag hint`."""

import json

from cubebag import catalogue
from cubebag.cli.options import AtOption, JsonOption, RecordArgument, read_game
from cubebag.core.errors import BadInput


def hint(file: RecordArgument, at: AtOption = None, as_json: JsonOption = False) -> None:
    """Rank every move in a saved game's position, and say why."""
    game, _ = read_game(file, at)
    if game.over:
        raise BadInput(
            "The game is over, so there is no move to suggest. "
            f"Choose an earlier position with --at, from 0 to {game.ply - 1}."
        )
    view = game.view()
    advice = catalogue.hint(view)
    if as_json:
        print(json.dumps(advice))
        return
    from cubebag.terminal import pages
    from cubebag.terminal.screen import Screen

    screen = Screen()
    screen.position(view, marked=advice["moves"][0]["move"])
    screen.say()
    pages.hints(screen, view, advice["moves"])
