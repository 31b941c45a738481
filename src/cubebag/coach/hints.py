"""Give a hint, for any game."""

from cubebag import catalogue
from cubebag.core.view import View
from cubebag.game_types.coaching import Hint, hint_json


def hint(view: View) -> Hint:
    """Rank every legal move, best first, each with its value and the reason."""
    coach = catalogue.dealt(view.game).coach()
    return hint_json(coach.hint(view.with_names(view.labels)), coach.caveat(view))
