"""Placed shots: what a hand offers, and how it can hole out without a roll."""

from collections.abc import Sequence

from cubebag.core.cubes import COLOURS
from cubebag.golf.rules import GolfRules
from cubebag.golf.shot import landings
from cubebag.golf.view import GolfView


def colour_of(view: GolfView, seat: int) -> int:
    return COLOURS.index(view.players[seat].colour)


def placed_values(view: GolfView, seat: int) -> list[int]:
    """What each cube in a seat's hand counts when placed."""
    colour = colour_of(view, seat)
    return [int(cube[colour]) for cube in view.hands[seat]]


def shortest_route(rules: GolfRules, values: Sequence[int], distance: int) -> tuple[int, ...]:
    """The fewest values that hole out, in playing order; none if none do.

    Between routes as short, it prefers the values that come first.

    >>> shortest_route(GolfRules(), [2, 8, 9], 15), shortest_route(GolfRules(), [2, 8, 9], 16)
    ((8, 9, 2), ())
    """
    left, held = landings(rules), {value: values.count(value) for value in values}
    routes: list[tuple[int, tuple[int, ...]]] = [(distance, ())]
    seen = set()
    if last := _last_shot(left[distance], held, ()):
        return last
    for to_go, route in routes:  # it grows as we go, so the shortest come first
        for value, copies in held.items():
            if route.count(value) < copies:
                stop, longer = left[to_go][value], (*route, value)
                if last := _last_shot(left[stop], held, longer):
                    return longer + last
                if (same := (stop, *sorted(longer))) not in seen:
                    seen.add(same)
                    routes.append((stop, longer))
    return ()


def _last_shot(left: Sequence[int], held: dict[int, int], used: tuple[int, ...]) -> tuple[int, ...]:
    """The value that holes out, if one is still held."""
    if 0 in left and used.count(value := left.index(0)) < held.get(value, 0):
        return (value,)
    return ()
