"""The safe player."""

from random import Random

from cubebag.golf.placing import placed_values, shortest_route
from cubebag.golf.view import GolfView


class Casual:
    """Places the fewest cubes that hole out, overshoots included; else rolls any."""

    def __init__(self, chance: Random) -> None:
        self._chance = chance

    def choose(self, view: GolfView) -> str:
        assert view.turn is not None and view.distance is not None
        hand, values = view.hands[view.turn], placed_values(view, view.turn)
        if view.distance in values:  # a third of all shots, so worth sparing the search
            return f"place {hand[values.index(view.distance)]}"
        first = next(shortest_route(values, view.distance), None)
        if first is None:
            return f"roll {self._chance.choice(hand)}"
        return f"place {hand[values.index(first)]}"
