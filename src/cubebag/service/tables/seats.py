"""Seating says who sits at a table, who hosts it, and who has left.

A *holder* is whoever may move for a seat, or act as host: a person, by their id, or else a device,
by its token's hash. A request acts as its device and as every person on that device.
"""

from collections.abc import Sequence, Set
from dataclasses import dataclass, replace
from typing import Self

from cubebag.core.names import FORMER_KEPT, Former, credited, labels
from cubebag.core.players import Player, fill_colours
from cubebag.game_types.help import Help

ELSEWHERE = "elsewhere"
"""This holds a seat in an imported game whose player is not here. No request can act as it."""


@dataclass(frozen=True)
class Seat:
    name: str
    colour: str | None = None
    """A seat has no colour until the game starts, unless someone chose one."""
    bot: str | None = None
    holder: str | None = None
    """The service moves for a bot that nobody holds."""
    person: str | None = None
    """This person gets the result.

    They hold the seat too, unless it has been passed to a device.
    """
    handover: str | None = None
    """This is the hash of a one-time code that moves this seat to another device."""
    help: Help = "none"

    @property
    def open(self) -> bool:
        return self.bot is None and self.holder is None

    @property
    def human(self) -> bool:
        return self.bot is None and self.holder is not None

    def given_to(self, person: str) -> Self:
        return replace(self, holder=person, person=person)


@dataclass(frozen=True)
class Seating:
    seats: tuple[Seat, ...]
    hosts: tuple[str, ...]
    former: tuple[Former, ...] = ()
    former_holders: tuple[str, ...] = ()
    """These holders have lost a seat. The table stays in their lists."""

    @property
    def holders(self) -> set[str]:
        return {*self.hosts, *(seat.holder for seat in self.seats if seat.holder)}

    @property
    def people(self) -> set[str]:
        return {seat.person for seat in self.seats if seat.person}

    @property
    def labels(self) -> list[str]:
        """Give the names to show. No two people's labels are alike."""
        taken = [(f"{n}" if s.open else s.name, s.colour) for n, s in enumerate(self.seats)]
        shown = zip(self.seats, labels(tuple(taken)), strict=True)
        return [seat.name if seat.open else label for seat, label in shown]

    @property
    def credits(self) -> list[str]:
        """Give labels that name everyone who has played in a seat that changed hands."""
        return credited(self.labels, self.former)

    @property
    def players(self) -> list[dict[str, str]]:
        """Give the seats as a record lists them."""
        colours = fill_colours([seat.colour for seat in self.seats])
        return [
            Player(seat.name, colour, seat.bot).to_json()
            for seat, colour in zip(self.seats, colours, strict=True)
        ]

    def held_by(self, holders: Set[str]) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.holder in holders]

    def humans_of(self, holders: Set[str]) -> list[int]:
        return [number for number in self.held_by(holders) if self.seats[number].human]

    def hosted_by(self, holders: Set[str]) -> bool:
        return not holders.isdisjoint(self.hosts)

    def changed_hands(self, number: int) -> bool:
        """Say whether someone else made some of this seat's moves."""
        return any(one.seat == number and one.until for one in self.former)

    def unseated(self, holders: Set[str]) -> bool:
        """Say whether these holders had a seat here, and now have no part in the table."""
        return holders.isdisjoint(self.holders) and not holders.isdisjoint(self.former_holders)

    def own_wins(self, winners: Sequence[int]) -> list[int]:
        """Give the winning seats that count in a series' tally.

        A bot that took over wins nothing.
        """
        shared = [credit != label for credit, label in zip(self.credits, self.labels, strict=True)]
        return [seat for seat in winners if not (self.seats[seat].bot and shared[seat])]

    def with_seat(self, number: int, seat: Seat) -> Self:
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def passed_on(self, number: int, seat: Seat) -> Self:
        """Replace a seat, and remember any holder whom that leaves with no place here."""
        after = self.with_seat(number, seat)
        gone = (*self.former_holders, *self.holders - after.holders)
        return replace(after, former_holders=gone[-FORMER_KEPT:])

    def after_leaving(self, number: int, ply: int) -> Self:
        """Remember the name on a seat, before it changes hands after so many moves."""
        if self.seats[number].open:
            return self
        former = (*self.former, Former(number, ply, self.labels[number]))
        return replace(self, former=former[-FORMER_KEPT:])

    def back_to(self, ply: int) -> Self:
        former = tuple(one._replace(until=min(one.until, ply)) for one in self.former)
        return replace(self, former=former)

    def with_holder(self, old: str, new: str) -> Self:
        """Pass all that `old` has here to `new`."""

        def swap(holder: str) -> str:
            return new if holder == old else holder

        seats = tuple(
            replace(
                seat,
                holder=seat.holder and swap(seat.holder),
                person=seat.person and swap(seat.person),
            )
            for seat in self.seats
        )
        hosts = tuple(dict.fromkeys(map(swap, self.hosts)))
        return replace(
            self, seats=seats, hosts=hosts, former_holders=tuple(map(swap, self.former_holders))
        )
