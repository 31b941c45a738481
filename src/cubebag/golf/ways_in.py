"""Work out what a hand offers when it is placed, and how it can hole out without a roll."""

from collections import deque
from collections.abc import Sequence
from functools import lru_cache

from cubebag.core.cubes import COLOURS
from cubebag.core.house_rules.rulebook import Rulebook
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


Routes = dict[tuple[int, ...], tuple[int, ...]]
"""For each set of values that could still be held, this has a route that leaves them."""


def clean_route(
    inventions: Rulebook, lie: Lie, values: Sequence[int], most: int = MOST_PLANNED
) -> tuple[int, ...]:
    """Do as `shortest_route` does under invented rules, with no shot banned or costing extra."""
    reached: dict[Lie, Routes] = {lie: {tuple(values): ()}}
    digits = tuple(dict.fromkeys(values))
    for shots in range(1, most + 1):
        stops = {start: _clean_stops(inventions, start, digits) for start in reached}
        for start, routes in reached.items():
            for holing in (value for value, stop in stops[start].items() if not stop.gap):
                for held, route in routes.items():
                    if holing in held:
                        return (*route, holing)
        if shots == most:
            break
        further: dict[Lie, Routes] = {}
        for start, routes in reached.items():
            for value, stop in stops[start].items():
                for held, route in routes.items():
                    if value in held:
                        place, longer = (
                            held.index(value),
                            further.setdefault(stop, {}),
                        )
                        longer.setdefault(held[:place] + held[place + 1 :], (*route, value))
        reached = further
    return ()


@lru_cache(maxsize=8192)
def _clean_stops(inventions: Rulebook, lie: Lie, values: Sequence[int]) -> dict[int, Lie]:
    """For each value that makes a clean shot when it is placed, give the lie that follows."""
    shots = {value: result(inventions, lie, value, None) for value in values}
    return {n: shot.then for n, shot in shots.items() if shot.banned_by is None and shot.cost <= 1}
