"""Give a hint, for any game."""

from cubebag import catalogue
from cubebag.core.view import View
from cubebag.game_types.coaching import Hint


def hint(view: View) -> Hint:
    """Rank every legal move, best first, each with its value and the reason."""
    ranked = catalogue.dealt(view.game).coach().hint(view.with_names(view.labels))
    return {"moves": [advice.to_json() for advice in ranked]}
