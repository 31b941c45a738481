"""A ruling happens at a table besides the moves: an invented rule applies, or the host steps in."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, get_args

from cubebag.core.house_rules.inventions import Invention

ByHand = Literal["up", "down", "pass"]
BY_HAND: tuple[ByHand, ...] = get_args(ByHand)
HOST = "host "
"""This is how a change by hand begins in a record, as in "host up 0", which ends with the seat."""

DID = {
    "up": "went up one",
    "down": "went down one",
    "pass": "lost this go",
    "missed": "missed a go",
}
"""This is what a player did, by a ruling that no invented rule made."""


class Ruling(NamedTuple):
    ply: int
    """This is how many moves had been made."""
    seat: int
    what: str
    """This is one of `BY_HAND`, or "missed" for a go that was owed.

    For an invented rule it is "applied", "no change", or "banned" if it had ruled out some other
    move."""
    rule: int | None = None
    """This is its place in the rule `invented`."""

    @property
    def by_hand(self) -> bool:
        return self.what in BY_HAND

    def did(self, inventions: Sequence[Invention]) -> str:
        """Say what happened to the player, in words that follow their name."""
        if self.rule is None:
            return DID[self.what]
        if self.what == "no change":
            return "met a rule, which changed nothing"
        return inventions[self.rule].effect.did

    def says(self, inventions: Sequence[Invention]) -> str:
        """Say what happened to the player and why, in words that follow their name."""
        did = self.did(inventions)
        if self.rule is None:
            return f"{did}, by the host's ruling" if self.by_hand else did
        rule = inventions[self.rule].named
        return (
            f"met {rule}, which changed nothing"
            if self.what == "no change"
            else f"{did}, by {rule}"
        )


class Ban(NamedTuple):
    move: str
    rule: int


def unless_all(bans: Iterable[Ban], moves: int) -> tuple[Ban, ...]:
    """If the bans would leave no move, nothing is banned for that go."""
    found = tuple(bans)
    return found if len({ban.move for ban in found}) < moves else ()
