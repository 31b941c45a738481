"""`cubebag review`."""

import json

from cubebag.cli.options import JsonOption, RecordArgument, read_game, read_record
from cubebag.core.names import former_players
from cubebag.core.reviewing import with_names


def review(file: RecordArgument, as_json: JsonOption = False) -> None:
    """Graph a saved game, and name its turning points."""
    from cubebag.terminal.review import judge, show
    from cubebag.terminal.screen import Screen

    game_type, game = read_game(file)
    judged = with_names(
        judge(game_type, game), game.view().labels, former_players(read_record(file))
    )
    if as_json:
        print(json.dumps(judged.to_json()))
    else:
        show(Screen(), game_type, judged, game)
