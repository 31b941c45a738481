"""A player who thinks as a child does."""

from random import Random

from cubebag.golf.placing import placed_values
from cubebag.golf.view import GolfView

# How often it notices two cubes that add up, and how often it rolls for the fun of it.
SPOTS_A_PAIR = 0.5
FANCIES_A_ROLL = 0.25


class Easy:
    """Hits as far as it can without going past, and never plans more than two shots."""

    def __init__(self, chance: Random) -> None:
        self._chance = chance

    def choose(self, view: GolfView) -> str:
        assert view.turn is not None and view.distance is not None
        hand, values = view.hands[view.turn], placed_values(view, view.turn)
        value = self._value_to_place(values, view.distance)
        if value is None:
            return f"roll {self._chance.choice(hand)}"
        return f"place {hand[values.index(value)]}"

    def _value_to_place(self, values: list[int], distance: int) -> int | None:
        if distance in values:
            return distance
        short = sorted((value for value in values if 0 < value < distance), reverse=True)
        if self._chance.random() < SPOTS_A_PAIR:
            for place, value in enumerate(short, 1):
                if distance - value in short[place:]:
                    return value
        return short[0] if short and self._chance.random() >= FANCIES_A_ROLL else None
