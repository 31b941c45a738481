"""`cubebag review`."""

import json

from cubebag.cli.options import JsonOption, RecordArgument, read_game


def review(file: RecordArgument, as_json: JsonOption = False) -> None:
    """Graph a saved game, and name its turning points."""
    from cubebag.terminal.review import judge, show
    from cubebag.terminal.screen import Screen

    game_type, game = read_game(file)
    judged = judge(game_type, game)
    if as_json:
        print(json.dumps(judged.to_json()))
    else:
        show(Screen(), game_type, judged, game)
