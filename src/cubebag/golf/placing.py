"""Placed shots: what a hand offers, and how it can hole out without a roll."""

from collections.abc import Sequence
from functools import lru_cache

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
    left, last = _tables(rules)
    if last[distance] in values:
        return (last[distance],)
    # The hand is a number with four bits for each value, so that spending one is a subtraction.
    ones = [(value, 1 << 4 * value) for value in dict.fromkeys(values)]
    routes: list[tuple[int, int, tuple[int, ...]]] = [
        (distance, sum([1 << 4 * v for v in values]), ())
    ]
    seen = set()
    for to_go, hand, route in routes:  # it grows as we go, so the shortest come first
        for value, one in ones:
            if hand & 15 * one:
                stop, rest = left[to_go][value], hand - one
                if rest >> 4 * last[stop] & 15:
                    return (*route, value, last[stop])
                if rest and (stop, rest) not in seen:
                    seen.add((stop, rest))
                    routes.append((stop, rest, (*route, value)))
    return ()


@lru_cache(maxsize=64)
def _tables(rules: GolfRules) -> tuple[Sequence[Sequence[int]], list[int]]:
    """By distance: where each value lands, and the one that holes out (10 if none does)."""
    return landings(rules), [(*row, 0).index(0) for row in landings(rules)]
