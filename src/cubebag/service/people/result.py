"""A result is one person's finished game. It is a fact, so it outlives its table."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, Self

from cubebag import catalogue
from cubebag.service.tables.details import StoredTable
from cubebag.service.tables.ladder_games import climb
from cubebag.service.tables.purpose import Day, Round

Outcome = Literal["won", "tied", "lost", "alone"]
START = "start"
"""A result with this purpose is no game. It sets the `rung` reached before results were kept.

Its `score` is the rung that the person's earlier results gave.
"""
MOMENT = 0.001
"""One result is put this many seconds after another."""


class Rival(NamedTuple):
    seat: int
    name: str
    """The name is empty once they have been erased, or if several players shared the seat."""
    bot: str | None
    score: int
    won: bool
    person: str | None


class Study(NamedTuple):
    """A study is what the coach made of the person's moves."""

    errors: float
    """Errors are counted in the measure that the game's coach names."""
    puzzles: tuple[int, ...]
    """These are the plies of the worst moves, where another move was clearly better."""


@dataclass(frozen=True, slots=True)
class Result:
    id: str
    """The id is the same on every device, and for everyone who played that game."""
    game: str
    ended: float
    purpose: str
    outcome: Outcome = "alone"
    seat: int = 0
    score: int = 0
    moves: int = 0
    """This counts the person's own moves."""
    usual: bool = False
    """A score can be compared with others only if the game had the usual rules and cubes."""
    rung: int | None = None
    """This is the rung that was played, if it was a game of the ladder."""
    day: str | None = None
    on_time: bool = False
    withdrawn: bool = False
    """A result whose last move was taken back is withdrawn.

    It is kept so that other devices learn that.
    """
    study: Study | None = None
    rivals: tuple[Rival, ...] = ()

    @property
    def shown_study(self) -> Study | None:
        """Give the study, unless its errors are for a challenge's organiser alone."""
        is_hidden = self.purpose == Round.tag() and catalogue.find(self.game).can.ask_sums
        return None if is_hidden else self.study

    def merged_with(self, copy: Self) -> Self:
        """Make one result from two devices' copies of it, whichever of them came first."""
        first = min(self, copy, key=lambda one: (one.ended, one.seat, one.purpose))
        known = {one.seat: one for one in (*copy.rivals, *self.rivals) if one.person}
        studies = [one.study for one in (self, copy) if one.study and one.seat == first.seat]
        return replace(
            first,
            withdrawn=self.withdrawn or copy.withdrawn,
            study=min(studies, default=None),
            rivals=tuple(known.get(one.seat, one) for one in first.rivals),
        )


def results_of(table: StoredTable) -> list[tuple[str, Result]]:
    """Give each person's result at a finished table. A seat that changed hands has none."""
    details, game, ending = table.details, table.game, table.ending
    if not game or not ending or not details.purpose.leaves_results:
        return []
    step = climb(details, game)
    day = details.purpose if isinstance(details.purpose, Day) else None
    usual = not details.cubes and details.rules in ({}, catalogue.find(details.game).shared_rules)
    players = [
        Rival(n, seat.name, seat.bot, game.scores[n], n in game.winners, seat.person)
        if details.seating.credits[n] == details.labels[n]
        else Rival(n, "", None, game.scores[n], n in game.winners, None)
        for n, seat in enumerate(details.seats)
    ]

    def result_at(seat: int) -> Result:
        return Result(
            ending,
            details.game,
            table.updated,
            details.purpose.tag(),
            _outcome(seat, game.winners, len(players)),
            seat,
            score=game.scores[seat],
            moves=game.movers.count(seat),
            usual=usual,
            rung=step.rung if step else None,
            day=day.date if day else None,
            on_time=bool(day and day.on_time),
            rivals=tuple(one for one in players if one.seat != seat),
        )

    return [
        (one.person, result_at(one.seat))
        for one in players
        if one.person and not details.seating.changed_hands(one.seat)
    ]


def _outcome(seat: int, winners: list[int], seats: int) -> Outcome:
    if seats == 1:
        return "alone"
    if seat not in winners:
        return "lost"
    return "won" if len(winners) == 1 else "tied"
