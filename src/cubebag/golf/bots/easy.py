"""A player who thinks as a child does."""

from cubebag.golf.bots.casual import Casual
from cubebag.golf.view import GolfView

# How often it notices two cubes that add up, and how often it rolls for the fun of it.
SPOTS_A_PAIR = 0.5
FANCIES_A_ROLL = 0.25


class Easy(Casual):
    """Hits as far as it can without going past, and never plans more than two shots."""

    def _under_inventions(self, view: GolfView, seat: int) -> str:
        """It forgets them, until it is told that a shot is banned."""
        move = self._as_usual(view)
        return move if move in view.legal else self._rng.choice(view.legal)

    def _value_to_place(self, view: GolfView, values: list[int]) -> int | None:
        distance = view.distance or 0
        short = sorted((value for value in values if 0 < value < distance), reverse=True)
        if self._rng.random() < SPOTS_A_PAIR:
            for place, value in enumerate(short, 1):
                if distance - value in short[place:]:
                    return value
        return short[0] if short and self._rng.random() >= FANCIES_A_ROLL else None
