"""An encoding turns a game into numbers for learning agents, using views alone."""

from array import array
from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple, Protocol

from cubebag.core.errors import BadSetup
from cubebag.core.house_rules.powers import use_moves
from cubebag.core.setup import Setup
from cubebag.core.state import State
from cubebag.core.view import View

LARGEST = 2**15 - 1


class Encoder(Protocol):
    """An encoder turns views into numbers, for one set of rules and one number of players."""

    bounds: Sequence[tuple[int, int]]
    """This is the lowest and highest value of each number in an observation."""

    def observe(self, view: Any, seat: int) -> "array[int]":
        """Give the view as 16-bit numbers. The players are listed from `seat` on."""


class Tree(NamedTuple):
    """A tree has every way that a game can go, with all of its chance as steps."""

    root: State
    moves: Sequence[str]
    outcomes: Sequence[str]
    """This lists every step that chance could ever take."""
    most_moves: int
    """A game that could go on for ever is stopped here."""
    most_outcomes: int


class Encoding(Protocol):
    def encoder(self, view: Any) -> Encoder: ...

    def moves(self, view: Any) -> Sequence[str | None]:
        """Give the move that each action stands for, legal or not. There are always as many."""

    def tree(self, setup: Setup[Any]) -> Tree: ...

    def recall(self, state: Any, steps: Sequence[str]) -> str:
        """Give all that the players have seen, and no more, on the way to `state`."""

    def redeal(self, state: Any, steps: Sequence[str], rng: Random) -> Sequence[str]:
        """Give steps from the root that the players could not tell from these."""


def power_moves(view: View) -> list[str]:
    """Give the actions that follow a game's own: one for each power, or each rival it can be on."""
    inventions = view.rules.inventions
    return use_moves(inventions, inventions.powers, view.players, view.turn or 0)


def ledger_bounds(view: View) -> list[tuple[int, int]]:
    """Give the bounds of `ledger_numbers`."""
    inventions = view.rules.inventions
    uses = [(0, inventions[index].uses or 0) for index in inventions.limited]
    memory = [(0, 1)] * sum(clause.ago for clause in inventions.remembered.values())
    return [*uses, *memory, *[(0, len(inventions))] * bool(inventions.powers)] * len(view.players)


def ledger_numbers(view: View, seat: int) -> list[int]:
    """Give each player's uses left, memory and power in use, as far as any rule has them."""
    inventions, numbers = view.rules.inventions, list[int]()
    for player in seats_from(seat, len(view.players)) if inventions.keeps_ledgers else ():
        ledger = view.ledgers[player]
        numbers += (inventions.left(index, ledger) or 0 for index in inventions.limited)
        for bare, clause in inventions.remembered.items():
            numbers += (bare in notes for notes in ledger.memory[: clause.ago])
        if inventions.powers:
            numbers.append(0 if ledger.power is None else ledger.power + 1)
    return numbers


def with_rivals(setup: Setup[Any]) -> Setup[Any]:
    if len(setup.players) < 2:
        raise BadSetup("Rewards are for winning, so an environment needs at least 2 players.")
    return setup


def rewards(winners: Sequence[int], seats: int) -> list[float]:
    """Give each seat's reward. They add up to 0, and a sole win is 1.

    >>> rewards([1], 3), rewards([0, 1], 2), rewards([], 2)
    ([-0.5, 1.0, -0.5], [0.0, 0.0], [0.0, 0.0])
    """
    if not winners:
        return [0.0] * seats
    return [((seat in winners) / len(winners) * seats - 1) / (seats - 1) for seat in range(seats)]


def seats_from(seat: int, seats: int) -> list[int]:
    """
    >>> seats_from(2, 4)
    [2, 3, 0, 1]
    """
    return [*range(seat, seats), *range(seat)]
