"""The safe player."""

from functools import lru_cache
from random import Random

from cubebag.core.cubes import COLOURS
from cubebag.golf.view import GolfView, after_shot


class Casual:
    """Places the fewest cubes that hole out, overshoots included; else rolls any."""

    def __init__(self, chance: Random) -> None:
        self._chance = chance

    def choose(self, view: GolfView) -> str:
        assert view.turn is not None and view.distance is not None
        hand = view.hands[view.turn]
        colour = COLOURS.index(view.players[view.turn].colour)
        values = [int(cube[colour]) for cube in hand]
        first = first_of_fewest(tuple(sorted(values, reverse=True)), view.distance)
        if first is None:
            return f"roll {self._chance.choice(hand)}"
        return f"place {hand[values.index(first)]}"


@lru_cache(maxsize=4096)
def first_of_fewest(values: tuple[int, ...], distance: int) -> int | None:
    """The first value of a shortest way to hole out by placing alone, if there is one."""
    ways: dict[tuple[tuple[int, ...], int], int | None] = {(values, distance): None}
    while ways:
        for (left, to_go), first in ways.items():
            if to_go in left:
                return to_go if first is None else first
        longer: dict[tuple[tuple[int, ...], int], int | None] = {}
        for (left, to_go), first in ways.items():
            for place, value in enumerate(left):
                if value:
                    state = (left[:place] + left[place + 1 :], after_shot(to_go, value))
                    longer.setdefault(state, value if first is None else first)
        ways = longer
    return None
