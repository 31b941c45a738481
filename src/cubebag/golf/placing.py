"""Placed shots: what a hand offers, and how it can hole out without a roll."""

from collections.abc import Iterator, Sequence

from cubebag.core.cubes import COLOURS
from cubebag.golf.view import GolfView, after_shot

_ROW = 256  # wider than any hand's sums can spread


def colour_of(view: GolfView, seat: int) -> int:
    return COLOURS.index(view.players[seat].colour)


def placed_values(view: GolfView, seat: int) -> list[int]:
    """What each cube in a seat's hand counts when placed."""
    colour = colour_of(view, seat)
    return [int(cube[colour]) for cube in view.hands[seat]]


def fewest_to_place(values: Sequence[int], distance: int) -> int | None:
    """How few of the values can hole out, if any can.

    A shot back from beyond the hole counts as minus, so values hole out, in some order, just when
    they can be added and subtracted to make the distance.

    >>> fewest_to_place([9, 2, 8], 15), fewest_to_place([9, 2, 8], 16)
    (3, None)
    """
    sums = 1  # bit `count * _ROW + total` is set when `count` of the values can make `total`
    for value in values:
        sums |= sums << (_ROW + value) | sums << (_ROW - value)
    for count in range(len(values) + 1):
        if sums >> (count * _ROW + distance) & 1:
            return count
    return None


def shortest_route(values: Sequence[int], distance: int) -> Iterator[int]:
    """The fewest values that hole out, in playing order; nothing if none do.

    Between routes as short, it prefers the values that come first.

    >>> list(shortest_route([2, 8, 9], 15))
    [8, 9, 2]
    """
    left = list(values)
    for later in reversed(range(fewest_to_place(left, distance) or 0)):
        for place, value in enumerate(left):
            rest, to_go = left[:place] + left[place + 1 :], after_shot(distance, value)
            if fewest_to_place(rest, to_go) == later:
                yield value
                left, distance = rest, to_go
                break
