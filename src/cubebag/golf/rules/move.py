"""Only this module reads and writes the text of a move in Golf."""

from functools import lru_cache
from typing import NamedTuple

from cubebag.core.errors import IllegalMove, quoted

VERBS = ("place", "roll")


class Move(NamedTuple):
    """A move is a cube from the hand, placed or rolled. `str` gives its text.

    >>> str(Move("013657", rolled=True)), parse_move("place 013657")
    ('roll 013657', Move(cube='013657', rolled=False))
    """

    cube: str
    rolled: bool

    @property
    def verb(self) -> str:
        return VERBS[self.rolled]

    def __str__(self) -> str:
        return f"{self.verb} {self.cube}"


@lru_cache(maxsize=4096)  # Bots read the same few hundred moves millions of times.
def parse_move(text: str) -> Move:
    match text.split(" "):
        case [verb, cube] if verb in VERBS:
            return Move(cube, rolled=verb == "roll")
        case ["roll", cube, _]:
            raise IllegalMove(
                f"You cannot choose the face of a roll: say only {quoted(roll(cube))}."
            )
    raise IllegalMove(
        f"{quoted(text)} is not a shot: say 'place' or 'roll', then a cube's six digits."
    )


def place(cube: str) -> str:
    return str(Move(cube, rolled=False))


def roll(cube: str) -> str:
    return str(Move(cube, rolled=True))


@lru_cache(maxsize=4096)
def moves_with(cube: str) -> tuple[str, str]:
    """Give the two moves that a cube allows, in the order that `legal_moves` lists them."""
    return place(cube), roll(cube)
