"""`cubebag review` has the coach go through a saved game."""

import json

from cubebag.cli.options import JsonOption, RecordArgument, read_game
from cubebag.core.names import former_players


def review(file: RecordArgument, as_json: JsonOption = False) -> None:
    """Graph a saved game, and name its turning points."""
    from cubebag.terminal.review import judge, show
    from cubebag.terminal.screen import Screen

    game, saved = read_game(file)
    judged = judge(game, former_players(saved))
    if as_json:
        print(json.dumps(judged.to_json()))
    else:
        show(Screen(), judged, game, former_players(saved))
