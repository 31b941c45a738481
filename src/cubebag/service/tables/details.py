"""A table's details are everything but its game's moves. They are replaced whole, never edited."""

import re
from collections.abc import Set
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Self

import msgspec

from cubebag import catalogue
from cubebag.coach.favour import Favour
from cubebag.core.game import Game, Record
from cubebag.core.house_rules.rules import Rules
from cubebag.core.players import Player
from cubebag.core.records import table_keys
from cubebag.core.setup import Setup
from cubebag.scorepad.hands import TypedHand
from cubebag.service.refusals import NotNow
from cubebag.service.tables.notes import NOTES_KEPT, Kind, News, Note
from cubebag.service.tables.purpose import Friendly, Purpose, Retry, Round
from cubebag.service.tables.seats import Seat, Seating
from cubebag.service.tables.series import Series, Winner
from cubebag.service.tables.travel import Travel
from cubebag.service.tokens import short_hash


@dataclass(frozen=True)
class Options:
    """The host can change these during a game."""

    pace: float = 1.0
    """A bot waits this many seconds before it moves."""
    hints: bool = True

    def changed(self, **values: Any) -> Self:
        return replace(self, **{name: new for name, new in values.items() if new is not None})


@dataclass(frozen=True)
class Helped:
    """This is the help that the players have taken."""

    hints: int = 0
    hinted_at: int | None = None
    """This is the revision of the last hint.

    Asking again at that revision counts as no new hint.
    """
    taken_back: int = 0


@dataclass(frozen=True)
class TakeBack:
    """A take-back is a request to go back to `ply` moves.

    It lapses when the table leaves `revision`.
    """

    seat: int
    ply: int
    revision: int
    waiting: list[int]


@dataclass(frozen=True)
class Asking:
    """A winner's rule favours someone, so the game waits until the other people agree to it."""

    favour: Favour
    waiting: tuple[int, ...]
    otherwise: dict[str, Any]
    """The game is played by these rules if anyone refuses."""


@dataclass(frozen=True)
class TableDetails:
    game: str
    seating: Seating
    rules: dict[str, Any]
    """These are the rules that the players chose. The game's own have everyone's help added."""
    cubes: list[str] | None = None
    purpose: Purpose = field(default_factory=Friendly)
    deal: str | None = None
    """A table alone is dealt from this key. No client is ever told it."""
    stack_known: bool = False
    options: Options = Options()
    series: Series = field(default_factory=Series)
    helped: Helped = Helped()
    travel: Travel = field(default_factory=Travel)
    notes: tuple[Note, ...] = ()
    take_back: TakeBack | None = None
    asking: Asking | None = None
    hands: tuple[TypedHand, ...] = ()
    """At a scorepad, these are the cubes that players have told the caddie about."""
    borrowed_names: dict[str, str] = field(default_factory=dict)
    """These names were copied here from another table.

    See `store.borrowed_names` for their owners.
    """

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.seating.seats

    @property
    def labels(self) -> list[str]:
        return self.seating.labels

    @property
    def round(self) -> Round:
        """Give the purpose of a table that is known to be in a challenge."""
        assert isinstance(self.purpose, Round)
        return self.purpose

    @property
    def record_keys(self) -> Record:
        """Give a record's keys for the series' wins and the seats' former players."""
        return table_keys(self.series.wins(self.seats), self.seating.former)

    @property
    def chosen_setup(self) -> Setup[Rules]:
        """Give the set-up without anyone's help, or raise `BadSetup` if it is no game."""
        return catalogue.find(self.game).setup(self.seating.players, self.rules, self.cubes)

    @property
    def to_be_asked(self) -> list[int]:
        """Give the seats of the people who have yet to agree to a rule that favours someone."""
        waiting = self.asking.waiting if self.asking else ()
        return [seat for seat in waiting if self.seats[seat].human]

    def seated_at(self, game: Game) -> Game:
        """Give the same game, with the names and bots of these seats."""
        return game.with_players([Player(**player) for player in self.seating.players])

    def bot_to_move(self, game: Game | None) -> str | None:
        """Give the level of the service's bot whose go it is."""
        seat = None if game is None or game.turn is None else self.seats[game.turn]
        return seat.bot if seat and not seat.holder else None

    def owes_a_sum(self, moves: int) -> bool:
        return self.purpose.asks_sums and self.round.marks.done < moves

    def shows_mistakes_to(self, holders: Set[str]) -> bool:
        """In a challenge, what an entrant lost to mistakes is for the organiser alone."""
        if isinstance(self.purpose, Retry):
            return not self.purpose.hides_mistakes
        return not isinstance(self.purpose, Round) or self.seating.hosted_by(holders)

    def check_unsealed(self) -> None:
        if self.purpose.sealed:
            raise NotNow("sealed", "That must wait until the challenge is closed.")

    def with_seat(self, number: int, seat: Seat) -> Self:
        return replace(self, seating=self.seating.with_seat(number, seat))

    def with_holder(self, old: str, new: str) -> Self:
        details = replace(self, seating=self.seating.with_holder(old, new))
        is_pupil = isinstance(self.purpose, Round) and self.purpose.pupil == old
        return details.with_round(pupil=new) if is_pupil else details

    def with_round(self, **changes: Any) -> Self:
        return replace(self, purpose=msgspec.structs.replace(self.round, **changes))

    def with_next(self, table_id: str | None) -> Self:
        return replace(self, series=replace(self.series, next=table_id))

    def with_note(self, note: Note) -> Self:
        return replace(self, notes=(*self.notes, note)[-NOTES_KEPT:])

    def with_news(self, game: Game | None, news: News) -> Self:
        """Add a line to the log, after all that has happened in the game so far."""
        ply, by_hand = (game.ply, game.changes_by_hand) if game else (0, 0)
        return self.with_note(Note(news, ply, by_hand))

    def done_by(self, seat: int, kind: Kind) -> News:
        return News(kind, (self.labels[seat],), seat)

    def back_to(self, game: Game) -> Self:
        """Give the details as if no more had happened than in this copy of the game."""
        ply, by_hand = game.ply, game.changes_by_hand
        notes = tuple(note.back_to(ply, by_hand) for note in self.notes)
        return replace(self, notes=notes, seating=self.seating.back_to(ply), take_back=None)

    def renamed(self, number: int, old: str, new: str) -> Self:
        """Change the name of someone who has had a seat, in the tally and in the log."""
        details = replace(self, series=self.series.renamed(Winner(number, old), new))
        if any(seat.name == old for other, seat in enumerate(self.seats) if other != number):
            return details  # In the log, that name may be the other player's.
        name = re.compile(rf"(?<!\w){re.escape(old)}(?!\w)")

        def swap(label: str) -> str:
            """Change the name within a label, which may have more in it, such as a colour."""
            return name.sub(lambda _: new, label)

        former = tuple(one._replace(name=swap(one.name)) for one in self.seating.former)
        notes = tuple(replace(note, news=note.news.renamed(swap)) for note in self.notes)
        return replace(details, seating=replace(self.seating, former=former), notes=notes)

    def with_name(self, number: int, name: str) -> Self:
        """Give the details with the same player in a seat, under another name."""
        seat = self.seats[number]
        return self.renamed(number, seat.name, name).with_seat(number, replace(seat, name=name))

    def with_entrant_name(self, name: str) -> Self:
        """Rename a challenge's entrant.

        The log is cleared, since it would go on showing the old name.
        """
        seat = self.seats[0]
        details = self.with_round(name=name).with_seat(
            0, seat if seat.open else replace(seat, name=name)
        )
        return replace(details, notes=(), seating=replace(details.seating, former=()))

    def dumps(self) -> str:
        return msgspec.json.encode(self).decode()

    @classmethod
    def loads(cls, text: str) -> Self:
        return msgspec.json.decode(text, type=cls)

    def checked(self) -> Self:
        """Give these details, or raise `BadSetup` if they are damaged."""
        catalogue.find(self.game).setup(self.seating.players, self.rules, self.cubes)
        return self


def origin_of(table_id: str, details: TableDetails) -> str:
    """Give what a game is known by on every device. It is a hash, since an id lets anyone watch."""
    return details.travel.origin or short_hash(table_id)


class StoredTable(NamedTuple):
    id: str
    revision: int
    details: TableDetails
    game: Game | None
    """There is no game until every seat has been filled."""
    updated: float
    """This is when the game was last played. Once it is over, this is when it ended."""

    @property
    def ending(self) -> str | None:
        """Give the id of a finished game's results.

        A game that ends again after an Undo has another.
        """
        if not self.game or not self.game.over:
            return None
        journal = self.details.travel.journal(self.game.entries)
        return short_hash(origin_of(self.id, self.details), *journal)
