"""Define what a bot is, and the random bot that every game shares."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, NamedTuple, Protocol

from cubebag.core.view import View

STAND_IN = "casual"
"""The level that takes a seat when no other is named, or the named one is unknown."""
RUNG = "rung-"
CHARACTERS = ("Pip", "Dot", "Bix", "Momo", "Fizz", "Juno", "Otto", "Zara", "Vega", "Ace")
"""The rungs have these names in every game, weakest first."""


class Bot(Protocol):
    def choose(self, view: Any) -> str:
        """Choose one of `view.legal`."""


class Level(NamedTuple):
    make: Callable[[Random], Bot]
    about: str
    """This is a sentence for the set-up page."""
    thinks: bool = False
    """A bot that thinks can take over a millisecond, so a server runs it in another process."""


class RandomBot:
    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def choose(self, view: View) -> str:
        return self._rng.choice(view.legal)


RANDOM = Level(RandomBot, "Plays any legal move.")


def noticed(things: Sequence[str], share: float, rng: Random) -> tuple[str, ...]:
    """Pick the things that catch a player's eye: this share on average, and at least one."""
    return tuple(rng.sample(things, max(1, int(share * len(things) + rng.random()))))


def named_rungs(rungs: Sequence[Level]) -> dict[str, Level]:
    """Name the rungs of a ladder, which come weakest first."""
    return {f"{RUNG}{number}": rung for number, rung in enumerate(rungs, 1)}


def is_rung(name: str) -> bool:
    return name.startswith(RUNG)


def bot_title(level: str) -> str:
    """Give the name that one of our bots has at a table.

    >>> bot_title("rung-3"), bot_title("casual")
    ('Bix', 'Casual bot')
    """
    return (
        CHARACTERS[int(level.removeprefix(RUNG)) - 1] if is_rung(level) else f"{level.title()} bot"
    )
