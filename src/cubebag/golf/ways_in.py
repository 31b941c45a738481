"""Work out what a hand offers when it is placed, and how it can hole out without a roll."""

from collections import deque
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from cubebag.core.cubes import COLOURS
from cubebag.core.house_rules.inventions import Invention
from cubebag.golf.rules.shot import LANDINGS, Lie, result
from cubebag.golf.view import GolfView

MOST_PLANNED = 4
"""Under invented rules, nobody works out a longer route than this."""

_LAST = [(*row, 0).index(0) for row in LANDINGS]
"""For each distance, this is the value that holes out, or 10 if none does."""


def colour_of(view: GolfView, seat: int) -> int:
    return COLOURS.index(view.players[seat].colour)


def placed_values(view: GolfView, seat: int) -> list[int]:
    """Give what each cube in a seat's hand counts when placed."""
    colour = colour_of(view, seat)
    return [int(cube[colour]) for cube in view.hands[seat]]


def shortest_route(values: Sequence[int], distance: int) -> tuple[int, ...]:
    """Give the fewest values that hole out, in playing order, or none if none do.

    Between routes as short, it prefers the values that come first.

    >>> shortest_route([2, 8, 9], 15), shortest_route([2, 8, 9], 16)
    ((8, 9, 2), ())
    """
    if _LAST[distance] in values:
        return (_LAST[distance],)
    order = list(dict.fromkeys(values))
    # Each route has the distance and the sorted values that it leaves. The shortest come first.
    routes: deque[tuple[int, tuple[int, ...], tuple[int, ...]]] = deque()
    routes.append((distance, tuple(sorted(values)), ()))
    seen = set()
    while routes:
        to_go, held, route = routes.popleft()
        for value in order:
            if value in held:
                place = held.index(value)
                stop, rest = LANDINGS[to_go][value], held[:place] + held[place + 1 :]
                if _LAST[stop] in rest:
                    return (*route, value, _LAST[stop])
                if rest and (stop, rest) not in seen:
                    seen.add((stop, rest))
                    routes.append((stop, rest, (*route, value)))
    return ()


def clean_route(
    inventions: Sequence[Invention], lie: Lie, values: Sequence[int], most: int = MOST_PLANNED
) -> tuple[int, ...]:
    """Do as `shortest_route` does under invented rules, with no shot banned or costing extra."""
    routes: dict[tuple[int, tuple[int, ...]], tuple[int, ...]] = {(lie.start, tuple(values)): ()}
    for number in range(lie.number, lie.number + most):
        longer: dict[tuple[int, tuple[int, ...]], tuple[int, ...]] = {}
        for (start, held), route in routes.items():
            stops = _clean_stops(inventions, (*lie[:-2], number, start))
            for place, value in enumerate(held):
                if (stop := stops[value]) == 0:
                    return (*route, value)
                if stop is not None:
                    longer.setdefault((stop, held[:place] + held[place + 1 :]), (*route, value))
        routes = longer
    return ()


@lru_cache(maxsize=8192)
def _clean_stops(inventions: Sequence[Invention], lie: tuple[Any, ...]) -> list[int | None]:
    """For each value placed, give where the ball stops, or None if the shot is not clean."""
    shots = (result(inventions, Lie(*lie), value, None) for value in range(10))
    return [shot.ball if shot.banned_by is None and shot.cost <= 1 else None for shot in shots]
