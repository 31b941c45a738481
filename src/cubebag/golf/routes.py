"""Placed shots: what a hand offers, and how it can hole out without a roll."""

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
"""By distance, the value that holes out; 10 if none does."""


def colour_of(view: GolfView, seat: int) -> int:
    return COLOURS.index(view.players[seat].colour)


def placed_values(view: GolfView, seat: int) -> list[int]:
    """What each cube in a seat's hand counts when placed."""
    colour = colour_of(view, seat)
    return [int(cube[colour]) for cube in view.hands[seat]]


def shortest_route(values: Sequence[int], distance: int) -> tuple[int, ...]:
    """The fewest values that hole out, in playing order; none if none do.

    Between routes as short, it prefers the values that come first.

    >>> shortest_route([2, 8, 9], 15), shortest_route([2, 8, 9], 16)
    ((8, 9, 2), ())
    """
    left, last = LANDINGS, _LAST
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


def clean_route(
    inventions: Sequence[Invention], lie: Lie, values: Sequence[int], most: int = MOST_PLANNED
) -> tuple[int, ...]:
    """As `shortest_route`, under invented rules, with no shot that is banned or costs extra."""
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
    """By value placed."""
    shots = (result(inventions, Lie(*lie), value, None) for value in range(10))
    return [shot.ball if shot.banned_by is None and shot.cost <= 1 else None for shot in shots]
