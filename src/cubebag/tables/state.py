"""Everything about a table but its game's moves. It is replaced whole, never edited."""

import json
from dataclasses import asdict, dataclass, replace
from itertools import zip_longest
from typing import Any, Self

from cubebag import catalogue
from cubebag.core.game import Game
from cubebag.core.names import Former, labels
from cubebag.core.players import Player, fill_colours
from cubebag.tables.refusals import NotNow

NOTES_KEPT = 50
FORMER_KEPT = 200
RETRY = "Trying again from move"
"""How a retry's note begins, which is all that marks one in an older row."""


@dataclass(frozen=True)
class Policy:
    """What a table allows. A lesson, a challenge and an ordinary game differ only in this."""

    pace: float = 1.5
    """The seconds that a bot waits."""
    hints: bool = True
    lesson: bool = False
    """Whether moves and chance keep to the game's guided script."""
    counts: bool = False
    """Whether the result is compared with others', so that no take-back or bot may help."""
    sealed: bool = False
    """Whether others are still to play the deal, so that it may not be had or played again."""
    sums: bool = False
    """Whether each shot's sum must be done before the next."""

    def changed(self, **values: Any) -> Self:
        return replace(self, **{name: new for name, new in values.items() if new is not None})


@dataclass(frozen=True)
class Seat:
    name: str
    colour: str | None = None
    """None until the game starts, unless someone chose it."""
    bot: str | None = None
    holder: str | None = None
    """Whoever moves for it. The service moves for a bot that nobody holds."""
    handover: str | None = None
    """The hash of a one-time code that moves this seat to another device."""

    @property
    def open(self) -> bool:
        return self.bot is None and self.holder is None

    @property
    def person(self) -> bool:
        return self.bot is None and self.holder is not None


@dataclass(frozen=True)
class Note:
    """A line of the log that is not a move."""

    ply: int
    text: str
    seat: int | None
    """Whose name the text starts with, so that their own page can say "You"."""


@dataclass(frozen=True)
class TakeBack:
    """A request to go back to `ply` moves. It lapses when the table leaves `revision`."""

    seat: int
    ply: int
    revision: int
    waiting: list[int]
    seen: str


@dataclass(frozen=True)
class Day:
    date: str
    on_time: bool
    """Whether it was begun while it was that day somewhere, and so counts for a streak."""

    @property
    def occasion(self) -> str:
        return f"day {self.date}"


@dataclass(frozen=True)
class Entry:
    """A table's place in a challenge."""

    challenge: str
    title: str
    name: str
    lost: float | None = None
    """The shots lost to mistakes, once they have been counted."""
    frozen: dict[str, Any] | None = None
    """The result when the challenge closed."""
    next: str | None = None
    """The challenge's next round."""


@dataclass(frozen=True)
class Marks:
    """How the sums have gone."""

    done: int = 0
    """The moves whose sums are behind the player."""
    tried: bool = False
    """Whether the open sum has had a wrong answer."""
    missed: tuple[str, ...] = ()
    """Those that were not right first time, such as "13 − 7"."""


@dataclass(frozen=True)
class Study:
    """What the coach made of one seat's moves in a finished game."""

    errors: float
    """In the measure that the game's `practice` names."""
    puzzles: list[int]
    """The plies of the worst moves to which another was clearly better."""


@dataclass(frozen=True)
class TableState:
    game: str
    seats: tuple[Seat, ...]
    host: str
    rules: dict[str, Any]
    cubes: list[str] | None = None
    policy: Policy = Policy()
    stack_known: bool = False
    earlier_winners: tuple[list[int], ...] = ()
    """The winners of each game before this one, when it is a rematch."""
    earlier_names: tuple[list[str], ...] = ()
    """Who sat where in each of those games, since wins belong to people and not to seats."""
    former: tuple[Former, ...] = ()
    former_holders: tuple[str, ...] = ()
    """Those who have lost a seat. The table stays in their lists."""
    other_hosts: tuple[str, ...] = ()
    """The devices that the host has moved to."""
    from_file: bool = False
    """If so, whoever holds the seats may not be who played in them."""
    new_rule: str | None = None
    """In words, the rule that the last winner made."""
    notes: tuple[Note, ...] = ()
    take_back: TakeBack | None = None
    previous: str | None = None
    next: str | None = None
    deal: str | None = None
    """The key that a table alone is dealt from. No client is ever told it."""
    day: Day | None = None
    entry: Entry | None = None
    marks: Marks = Marks()
    hints_taken: int = 0
    hinted_at: int | None = None
    """The revision of the last, since asking again there is no new hint."""
    taken_back: int = 0
    retry: bool = False
    origin: str | None = None
    """If it was imported, what it is known by on every device."""
    studies: tuple[Study | None, ...] = ()
    """By seat, once they have been made. A bot's is None."""

    @property
    def holders(self) -> set[str]:
        return {*self.hosts, *(seat.holder for seat in self.seats if seat.holder)}

    @property
    def hosts(self) -> tuple[str, ...]:
        return self.host, *self.other_hosts

    @property
    def labels(self) -> list[str]:
        """The names to show: no two people's are alike."""
        taken = [(f"{n}" if s.open else s.name, s.colour) for n, s in enumerate(self.seats)]
        shown = zip(self.seats, labels(tuple(taken)), strict=True)
        return [seat.name if seat.open else label for seat, label in shown]

    @property
    def earlier_wins(self) -> list[list[int]]:
        """For each earlier game, the seats whose winners still sit there."""
        return [
            [seat for seat in won if not names or names[seat] == self.seats[seat].name]
            for won, names in zip_longest(self.earlier_winners, self.earlier_names)
        ]

    @property
    def players(self) -> list[dict[str, str]]:
        """The seats as a record lists them."""
        colours = fill_colours([seat.colour for seat in self.seats])
        return [
            Player(seat.name, colour, seat.bot).to_json()
            for seat, colour in zip(self.seats, colours, strict=True)
        ]

    def seated_at(self, game: Game) -> Game:
        """The same game, with the names and bots of these seats."""
        return game.with_players([Player(**player) for player in self.players])

    def bot_to_move(self, game: Game | None) -> str | None:
        """The level of the service's bot whose go it is."""
        seat = None if game is None or game.turn is None else self.seats[game.turn]
        return seat.bot if seat and not seat.holder else None

    def owes_a_sum(self, moves: int) -> bool:
        return self.policy.sums and self.marks.done < moves

    def seats_of(self, holder: str | None) -> list[int]:
        return [n for n, seat in enumerate(self.seats) if holder and seat.holder == holder]

    def own_seats(self, holder: str | None) -> list[int]:
        """Those whose moves were all this holder's own, as far as anyone can tell."""
        others = {one.seat for one in self.former if one.until}
        retry = (
            self.retry
            or self.stack_known
            or any(note.text.startswith(RETRY) for note in self.notes)
        )
        mine = [] if self.from_file or retry or self.policy.lesson else self.seats_of(holder)
        return [seat for seat in mine if self.seats[seat].person and seat not in others]

    def check_unsealed(self) -> None:
        if self.policy.sealed:
            raise NotNow("sealed", "That must wait until the challenge is closed.")

    def with_seat(self, number: int, seat: Seat) -> Self:
        seats = (*self.seats[:number], seat, *self.seats[number + 1 :])
        state = replace(self, seats=seats)
        gone = (*self.former_holders, *self.holders - state.holders)[-FORMER_KEPT:]
        return replace(state, former_holders=gone)

    def with_names_noted(self) -> Self:
        """Put today's names to earlier games that have none, as in a file or an older row."""
        unnamed = len(self.earlier_winners) - len(self.earlier_names)
        names = [[seat.name for seat in self.seats]] * unnamed
        return replace(self, earlier_names=(*self.earlier_names, *names))

    def after_leaving(self, number: int, ply: int) -> Self:
        """Remember who had a seat, before it changes hands after so many moves."""
        seat, state = self.seats[number], self.with_names_noted()
        former = () if seat.open or ply < 0 else (Former(number, ply, self.labels[number]),)
        return replace(state, former=(*self.former, *former)[-FORMER_KEPT:])

    def back_to(self, ply: int) -> Self:
        """As if no more than so many moves had been made."""
        notes = tuple(replace(note, ply=min(note.ply, ply)) for note in self.notes)
        former = tuple(one._replace(until=min(one.until, ply)) for one in self.former)
        return replace(self, notes=notes, former=former, take_back=None)

    def with_note(self, ply: int, text: str, seat: int | None = None, **changes: Any) -> Self:
        return replace(self, notes=(*self.notes, Note(ply, text, seat))[-NOTES_KEPT:], **changes)

    def dumps(self) -> str:
        """The stored form. A new field needs a default, so that older rows still load."""
        stored = asdict(self)
        return json.dumps(stored.pop("policy") | stored)

    @classmethod
    def loads(cls, text: str) -> Self:
        stored = json.loads(text)
        for name in ("earlier_names", "former_holders", "other_hosts"):
            stored[name] = tuple(stored.get(name, ()))
        stored["seats"] = tuple(Seat(**seat) for seat in stored["seats"])
        stored["notes"] = tuple(Note(**note) for note in stored["notes"])
        stored["earlier_winners"] = tuple(map(list, stored["earlier_winners"]))
        stored["former"] = tuple(Former(*one) for one in stored.get("former", ()))
        stored.pop("open_record", None)  # which the terminal's days once had
        stored["take_back"] = stored["take_back"] and TakeBack(**stored["take_back"])
        stored["day"] = stored.get("day") and Day(**stored["day"])
        stored["entry"] = stored.get("entry") and Entry(**stored["entry"])
        stored["studies"] = tuple(one and Study(**one) for one in stored.get("studies", ()))
        marks = stored.get("marks", {})
        stored["marks"] = Marks(**marks | {"missed": tuple(marks.get("missed", ()))})
        policy = {name: stored.pop(name) for name in vars(Policy()) if name in stored}
        return cls(**stored, policy=Policy(**policy))

    def checked(self) -> Self:
        """Raises `BadSetup` if it is damaged."""
        catalogue.find(self.game).setup(self.players, self.rules, self.cubes)
        return self
