"""`cubebag replay` shows a saved game."""

import json

from cubebag.cli.options import AtOption, JsonOption, RecordArgument, read_game
from cubebag.core.names import former_players


def replay(file: RecordArgument, at: AtOption = None, as_json: JsonOption = False) -> None:
    """Check a saved game, and show its moves and position."""
    game, saved = read_game(file, at)
    if as_json:
        print(json.dumps(game.view().to_json()))
        return
    from cubebag.terminal import pages
    from cubebag.terminal.screen import Screen

    pages.replay(Screen(), game.view(), former_players(saved))
