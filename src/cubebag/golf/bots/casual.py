"""The safe player."""

from random import Random

from cubebag.golf.placing import placed_values, shortest_route
from cubebag.golf.view import GolfView


class Casual:
    """Places the fewest cubes that hole out, overshoots included; else rolls any."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def choose(self, view: GolfView) -> str:
        assert view.turn is not None and view.distance is not None
        hand, values = view.hands[view.turn], placed_values(view, view.turn)
        distance = view.distance
        value = distance if distance in values else self._value_to_place(view, values)
        if value is None:
            return f"roll {self._rng.choice(hand)}"
        return f"place {hand[values.index(value)]}"

    def _value_to_place(self, view: GolfView, values: list[int]) -> int | None:
        """When no single cube holes out. None means roll."""
        return next(iter(shortest_route(view.rules, values, view.distance or 0)), None)
