"""What happens at a table besides the moves: invented rules apply, and the host steps in."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, get_args

from cubebag.core.invented import Invention

ByHand = Literal["up", "down", "pass"]
BY_HAND: tuple[ByHand, ...] = get_args(ByHand)
HOST = "host "
"""How a change by hand begins in a record, as in "host up 0", which ends with the seat."""

_SAYS = {
    "up": "went up one, by the host's ruling",
    "down": "went down one, by the host's ruling",
    "pass": "lost this go, by the host's ruling",
    "missed": "missed a go",
}


class Ruling(NamedTuple):
    ply: int
    """How many moves had been made."""
    seat: int
    what: str
    """One of `BY_HAND`, "missed" for a go that was owed, or what an invented rule came to:
    "applied", "no change", or "banned" if it had ruled out some other move."""
    rule: int | None = None
    """Its place in the rule `invented`."""

    def says(self, inventions: Sequence[Invention]) -> str:
        """After the player's name."""
        if self.rule is None:
            return _SAYS[self.what]
        rule = inventions[self.rule]
        if self.what == "no change":
            return f"met {rule.named}, which changed nothing"
        return f"{rule.effect.did}, by {rule.named}"


class Ban(NamedTuple):
    move: str
    rule: int


def unless_all(bans: Iterable[Ban], moves: int) -> tuple[Ban, ...]:
    """If the bans would leave no move, nothing is banned for that go."""
    found = tuple(bans)
    return found if len({ban.move for ban in found}) < moves else ()
