"""Play Box and Golf, two games for one bag of numbered cubes.

>>> import cubebag
>>> game = cubebag.new("golf", players=2, rules={"holes": 3}, seed=1)
>>> bot = cubebag.bot("golf", "casual", seed=1)
>>> while not game.over:
...     game.play(bot.choose(game.view()))
>>> cubebag.load(game.record()).scores == game.scores
True

The names in `__all__`, here and in `cubebag.lab` and `cubebag.rl`, are the public API.
Every other module is internal.
"""

from collections.abc import Mapping, Sequence
from importlib import import_module as _import_module
from typing import TYPE_CHECKING, Any

from cubebag import catalogue as _catalogue
from cubebag.box.view import BoxView
from cubebag.coach import hints as _hints
from cubebag.coach import reviews as _reviews
from cubebag.core.chance import stream as _stream
from cubebag.core.errors import BadInput as _BadInput
from cubebag.core.errors import BadRecord, IllegalMove
from cubebag.core.errors import quoted as _quoted
from cubebag.core.game import Game
from cubebag.core.names import former_players as _former_players
from cubebag.core.state import CHANCE, State
from cubebag.core.view import View
from cubebag.game_types.bots import Bot
from cubebag.game_types.coaching import Hint
from cubebag.game_types.coaching import ReviewJson as Review
from cubebag.golf.view import GolfView

if TYPE_CHECKING:
    from cubebag import lab as lab
    from cubebag import open_spiel as open_spiel
    from cubebag import rl as rl
else:

    def __getattr__(name):
        # These load on first use, so that `import cubebag` is quick and needs no extra.
        if name in ("lab", "open_spiel", "rl"):
            return _import_module(f"cubebag.{name}")
        raise AttributeError(f"module 'cubebag' has no attribute {name!r}")


__all__ = [
    "CHANCE",
    "BadRecord",
    "Bot",
    "BoxView",
    "Game",
    "GolfView",
    "Hint",
    "IllegalMove",
    "Review",
    "State",
    "View",
    "bot",
    "hint",
    "load",
    "new",
    "review",
    "sample",
]


def new(
    game: str,
    players: int | Sequence[Mapping[str, Any]] = 2,
    rules: Mapping[str, Any] | None = None,
    seed: int | None = None,
    cubes: Sequence[str] | None = None,
) -> Game:
    """Start a game of "box" or "golf". A bad set-up raises `ValueError`.

    `players` is a count, or dicts with a "name" and a "colour". `cubes` is your own set, as names.
    """
    game_type = _catalogue.dealt(game)
    return game_type.new(game_type.setup(players, rules, cubes), _stream("game", seed))


def load(record: Mapping[str, Any], seed: int | None = None) -> Game:
    """Go on from a record, or raise `BadRecord`. `seed` is for the chance still to come."""
    return _catalogue.load(record, _stream("resumed game", seed))


def bot(game: str, level: str = "casual", seed: int | None = None) -> Bot:
    """Make an opponent: "random", "easy", "casual", "sharp", "expert", or "rung-1" to "rung-10"."""
    return _catalogue.find(game).level(level).make(_stream("bot", seed))


def sample(view: View, seed: int | None = None) -> State:
    """Give a position that fits the view, with what is hidden dealt at random."""
    return _catalogue.dealt(_checked(view).game).sampling.sample(view, _stream("sample", seed))


def hint(view: View) -> Hint:
    """Rank every legal move, best first, each with its value and the reason."""
    return _hints.hint(_checked(view))


def review(record: Mapping[str, Any]) -> Review:
    """Judge every move of a record, finished or not, or raise `BadRecord`."""
    game = load(record)
    return _reviews.review(game, _former_players(record), lambda done: None).to_json()


def _checked(view: object) -> View:
    if not isinstance(view, View):
        raise _BadInput(f"That needs a view, such as game.view(), not {_quoted(view)}.")
    return view
