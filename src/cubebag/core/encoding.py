"""A game as numbers, for learning agents. It is made from views, so it reveals nothing hidden."""

from array import array
from collections.abc import Sequence
from typing import Any, Protocol


class Encoder(Protocol):
    """Serves any view with the same rules and number of players as the one it was made from."""

    bounds: Sequence[tuple[int, int]]
    """The lowest and highest value of each number in an observation."""

    def observe(self, view: Any, seat: int) -> "array[int]":
        """The view as 16-bit numbers. The players are listed from `seat` on."""


class Encoding(Protocol):
    def encoder(self, view: Any) -> Encoder: ...

    def moves(self, view: Any) -> Sequence[str | None]:
        """The move that each action stands for, legal or not. There are always as many."""


def seats_from(seat: int, seats: int) -> list[int]:
    """
    >>> seats_from(2, 4)
    [2, 3, 0, 1]
    """
    return [*range(seat, seats), *range(seat)]
