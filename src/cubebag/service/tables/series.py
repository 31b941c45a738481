"""A series is the games before and after a table, when the same players play again."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from cubebag.service.tables.notes import RuleChange
from cubebag.service.tables.seats import Seat


class Winner(NamedTuple):
    seat: int
    name: str
    """A win is its player's, so it does not pass to whoever takes their seat."""


@dataclass(frozen=True)
class Series:
    earlier: tuple[tuple[Winner, ...], ...] = ()
    """These are the winners of each game before this one."""
    new_rule: RuleChange | str | None = None
    """This is what the last winner did to the rules.

    A database of version 2 kept only its words.
    """
    previous: str | None = None
    next: str | None = None
    behind: tuple[int, ...] | None = ()
    """These seats were far behind in the game before. It is None once someone's help is changed."""

    def after(self, games: Sequence[Sequence[int]], seats: Sequence[Seat]) -> Self:
        """Add more earlier games, each given as its winning seats."""
        more = (tuple(Winner(seat, seats[seat].name) for seat in won) for won in games)
        return replace(self, earlier=(*self.earlier, *more))

    def wins(self, seats: Sequence[Seat]) -> list[list[int]]:
        """For each earlier game, give the seats whose winners still sit there."""
        return [[seat for seat, name in won if seats[seat].name == name] for won in self.earlier]

    def renamed(self, old: Winner, name: str) -> Self:
        earlier = tuple(
            tuple(one._replace(name=name) if one == old else one for one in won)
            for won in self.earlier
        )
        return replace(self, earlier=earlier)
