"""A ruling happens at a table besides the moves: an invented rule applies, or the host steps in."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, get_args

from cubebag.core.house_rules.inventions import SAY, Invention

ByHand = Literal[
    "up",
    "down",
    "pass",
    "again",
    "miss",
    "skip",
    "reverse",
    "gain",
    "lose",
    "steal",
    "swap",
    "penalty",
    "mulligan",
    "tee",
    "gimme",
    "end",
]
"""Apart from `up`, `down` and `end`, each is the name of an effect in one of the games."""
BY_HAND: tuple[ByHand, ...] = get_args(ByHand)
HOST = "host "
"""This is how a change by hand begins in a record, as in "host up 0", which ends with the seat."""

TO_DO: dict[ByHand, str] = {
    "up": "One more on the score",
    "down": "One less on the score",
    "pass": "Lose this go",
    "again": "Have an extra go now",
    "miss": "Miss a go",
    "skip": "The player after them misses a go",
    "reverse": "Turn play round",
    "gain": "Move on a number",
    "lose": "Go back a number",
    "steal": "Steal from the top rival",
    "swap": "Swap with the top rival",
    "penalty": "Take a penalty shot",
    "mulligan": "Take the last shot back",
    "tee": "Go back to the tee",
    "gimme": "Count the ball as holed",
    "end": "End the game",
}
"""This is how each change is offered to the host."""

DID = {
    "up": "went up one",
    "down": "went down one",
    "pass": "lost this go",
    "again": "earned another go",
    "miss": "must miss a go",
    "skip": "made the next player miss a go",
    "reverse": "turned play round",
    "gain": "moved on a number",
    "lose": "went back a number",
    "steal": "stole a number",
    "swap": "swapped scores",
    "penalty": "took a penalty shot",
    "mulligan": "took the shot back",
    "tee": "went back to the tee",
    "gimme": "got a gimme",
    "end": "had the game end on their go",
    "missed": "missed a go",
}
"""This is what a player did, by a ruling that needs no invented rule. Effects share these words."""


class Ruling(NamedTuple):
    ply: int
    """This is how many moves had been made."""
    seat: int
    what: str
    """This is one of `BY_HAND`, or "missed" for a go that was owed.

    For an invented rule it is "applied", "no change", or "banned" if it had ruled out some other
    move. A power is first "used", and then applies like any other rule."""
    rule: int | None = None
    """This is the index of the invented rule that it came from, if any."""
    on: int | None = None
    """This is the rival whom the rule was aimed at, if there was just one."""

    @property
    def by_hand(self) -> bool:
        return self.what in BY_HAND

    def did(self, inventions: Sequence[Invention], names: Sequence[str]) -> str:
        """Say what happened to the player, in words that follow their name."""
        if self.rule is None:
            return DID[self.what]
        rule = inventions[self.rule]
        if self.what == "used":
            return f"used {rule.named if rule.title else 'a power'}"
        if self.what == "no change":
            return "got nothing from it" if rule.may else "met a rule, which changed nothing"
        return rule.did(None if self.on is None else names[self.on])

    def says(self, inventions: Sequence[Invention], names: Sequence[str]) -> str:
        """Say what happened to the player and why, in words that follow their name."""
        did = self.did(inventions, names)
        if self.rule is None:
            return f"{did}, by the host's ruling" if self.by_hand else did
        rule = inventions[self.rule]
        if self.what == "used":
            return f"used {rule.named}"
        if rule.effect is SAY or (rule.may and not rule.effect.waits):
            # A `say` explains itself, and the line before has just named the power.
            return did
        if self.what == "no change":
            return f"met {rule.named}, which changed nothing"
        return f"{did}, by {rule.named}"


class Ban(NamedTuple):
    move: str
    rule: int


def unless_all(bans: Iterable[Ban], moves: int) -> tuple[Ban, ...]:
    """If the bans would leave no take or shot, nothing is banned for that go."""
    found = tuple(bans)
    return found if len({ban.move for ban in found}) < moves else ()
