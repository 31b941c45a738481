"""A story puts a game's events into words, for the page, the terminal and screen readers."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from cubebag.core.phrases import Phrase


class Seen(NamedTuple):
    """This is a cube that was hidden until a move showed it."""

    where: str
    cube: str


class Told(NamedTuple):
    """A line of the log reads the name of `seat`, if there is one, then `says`, then `result`."""

    ply: int
    seat: int | None
    says: Phrase
    result: str = ""
    ends: bool = False
    """This says whether the line ends something. If not, its `result` is the answer to a sum."""


class Story(Protocol):
    def told(self, view: Any, start: int) -> list[Told]:
        """Give the lines from move `start` on. The first move is 1, and 0 is what came before."""

    def seen_since(self, view: Any, ply: int) -> list[Seen]:
        """Give what has been uncovered since `ply` moves, which a take-back cannot hide again."""

    def after_a_take_back(self, seen: Sequence[Seen], shared_deal: bool) -> Phrase:
        """Say how the game will differ from the first time, or stay the same."""
