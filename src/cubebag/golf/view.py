"""A view of Golf is what anyone at the table can know."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, NotRequired, Protocol

from typing_extensions import TypedDict

from cubebag.core.house_rules.powers import parse_use
from cubebag.core.house_rules.rulings import ByHand
from cubebag.core.view import View, ViewJson, json_of
from cubebag.golf.previews import Hazard, Preview, hazards, previews
from cubebag.golf.rules.house_rules import GolfRules
from cubebag.golf.rules.invented_words import Stroke
from cubebag.golf.rules.move import roll
from cubebag.golf.rules.scorecard import par
from cubebag.golf.rules.shot import (
    LANDINGS,
    LastShot,
    Lie,
    ShotResult,
    lead_of,
    results,
    strike,
    with_power,
)


class Shot(NamedTuple):
    ply: int
    """This is how many moves had been made, with this one."""
    seat: int
    hole: int
    number: int
    """This is which of the player's shots on this hole it was, from 1."""
    cube: str
    rolled: bool
    value: int
    before: int
    after: int
    score: int | None
    """This is the score for the hole, if this shot finished it or the player picked up."""
    gap: int
    """This is `before`, but below zero if the ball lay beyond the flag."""
    so_far: int
    """This is the player's score for the hole before the shot."""


class Deal(NamedTuple):
    ply: int
    seat: int


class Hole(NamedTuple):
    ply: int
    hole: int
    cube: str
    roll: int
    length: int


class Refill(NamedTuple):
    """The bag was empty, so the spent cubes went back in."""

    ply: int


Event = Shot | Deal | Hole | Refill


class Flight(TypedDict):
    """A flight says how invented rules changed a shot."""

    travel: int
    lands: int
    """This is the distance before any rule moves the ball."""
    past: bool
    mark: int
    rest: int
    """The ball lands on `mark`, and ends up on `rest`. Both are measured from the tee."""
    moved: bool
    cost: int
    way: Literal["towards", "away", "times"]


class MidHole(Protocol):
    """A state and a view both have these, about the player to move."""

    @property
    def log(self) -> Sequence[Event]: ...
    @property
    def gap(self) -> int: ...
    @property
    def shots(self) -> int: ...
    @property
    def so_far(self) -> int: ...


def _previous(now: MidHole) -> Shot | None:
    """Find the mover's previous shot on this hole."""
    events = reversed(now.log) if now.shots else ()
    return next((event for event in events if isinstance(event, Shot)), None)


def last_digit(now: MidHole) -> int:
    return shot.value if (shot := _previous(now)) else -1


def last_shot(now: MidHole) -> LastShot:
    shot = _previous(now)
    return LastShot(shot.gap, now.so_far - shot.so_far) if shot else LastShot(now.gap, 0)


ShotJson: Any = json_of(Shot, type=Literal["shot"], flight=NotRequired[Flight])
HoleJson: Any = json_of(Hole, type=Literal["hole"])
DealJson: Any = json_of(Deal, type=Literal["deal"])
RefillJson: Any = json_of(Refill, type=Literal["refill"])


class GolfViewJson(ViewJson):
    lengths: list[int]
    pars: list[int]
    card: list[list[int]]
    hands: list[list[str]]
    distance: int | None
    total: int
    shots: int
    so_far: int
    owed: list[int]
    began: list[int]
    to_play: list[int]
    marker: str
    bag: int
    hole: HoleJson
    line: list[ShotJson]
    leaves: dict[str, list[int]]
    previews: dict[str, list[Preview]]
    hazards: list[Hazard]
    recent: list[ShotJson | HoleJson | DealJson | RefillJson]


@dataclass(frozen=True, slots=True)
class GolfView(View):
    game = "golf"
    rules: GolfRules
    lengths: tuple[int, ...]
    card: tuple[tuple[int, ...], ...]
    hands: tuple[tuple[str, ...], ...]
    distance: int | None
    gap: int
    """This is the distance, but below zero if the ball lies beyond the flag."""
    shots: int
    """These are the cubes played on this hole by the player to move."""
    so_far: int
    """This is their score for the hole: the shots, plus penalties, less free shots."""
    owed: tuple[int, ...]
    """This has a seat once for each penalty by hand that its next hole will start with."""
    began: tuple[int, ...]
    """This is the scores when this hole began."""
    to_play: tuple[int, ...]
    """These are the seats yet to finish this hole, in order, starting with `turn`."""
    marker: str
    bag: int
    """This is how many cubes are in the bag."""
    log: tuple[Event, ...]

    @property
    def line(self) -> tuple[Shot, ...]:
        """Give the mover's shots so far on this hole, or at the end the last player's."""
        shots: list[Shot] = []
        if self.shots or self.over:
            for event in reversed(self.log):
                if isinstance(event, Hole):  # The game ended before anyone had played this hole.
                    break
                if isinstance(event, Shot):
                    shots.append(event)
                    if event.number == 1:
                        break
        return tuple(reversed(shots))

    @property
    def total(self) -> int:
        """Give the mover's running sum, which is the ball's mark, counted from the tee."""
        return self.lengths[-1] - self.gap if self.lengths else 0

    def why_not_by_hand(self, change: ByHand, seat: int) -> str | None:
        name, hole = self.players[seat].name, len(self.lengths)
        if change == "pass":
            return "Nobody can be passed over in Golf."
        if change in ("up", "down") and not self.rules.totals_count(hole):
            return "Totals do not count in match play or a play-off, so none can move."
        if change in ("tee", "gimme", "mulligan") and seat not in self.to_play[:1]:
            return f"{name} has no ball in play."
        if change in ("tee", "mulligan") and not self.shots:
            return f"{name} has not yet played a shot on this hole."
        if change == "penalty" and seat not in self.to_play and len(self.card[seat]) < hole:
            return f"{name} is not in the play-off."
        return View.why_not_by_hand(self, change, seat)

    def lie(self, seat: int | None = None) -> Lie:
        """Give the lie of the player to move, or of a seat that is on this hole's tee."""
        seat = self.turn or 0 if seat is None else seat
        length, lead = self.lengths[-1], lead_of(self.rules, self.began, seat)
        tee = Lie(self.players[seat].colour, len(self.lengths), length, lead, 1, length)
        if seat != self.turn:
            return tee._replace(ledger=self.ledgers[seat])
        before = tee._replace(number=self.shots)
        return before.after(self.rules.inventions, self.gap, last_digit(self), self.ledgers[seat])

    def with_power(self, move: str) -> tuple[Lie, int]:
        """Give the mover's lie if they use a power, and what that adds to their score."""
        index = parse_use(move, self.players).rule
        return with_power(self.rules.inventions, index, self.lie(), last_shot(self))

    def results(self, move: str) -> list[ShotResult]:
        """Say what a move of the player to move would do: once if placed, and by face if rolled."""
        return results(self.rules.inventions, self.lie(), move)

    def flight(self, shot: Shot) -> Flight:
        length, applied = self.lengths[shot.hole - 1], self.applied(shot.ply)
        stroke = Stroke("", shot.hole, length, 0, shot.number, shot.gap, digit=shot.value)
        strike(self.rules.inventions, stroke, applied.__contains__)
        rules = (self.rules.inventions[index] for index in applied)
        return {
            "travel": stroke.travel,
            "lands": abs(stroke.lands),
            "past": stroke.overshoots,
            "mark": length - stroke.lands,
            "rest": length - stroke.ball,
            "moved": any("ball" in rule.effect.does(stroke) for rule in rules),
            "cost": stroke.cost,
            "way": "times" if stroke.multiplies else "away" if stroke.away else "towards",
        }

    def to_send(self, recent: int) -> GolfViewJson:
        hole = next(event for event in reversed(self.log) if isinstance(event, Hole))
        inventions = None if self.over else self.rules.inventions
        return {
            **View.to_send(self, recent),
            "lengths": list(self.lengths),
            "pars": [par(length) for length in self.lengths],
            "card": [list(row) for row in self.card],
            "hands": [list(hand) for hand in self.hands],
            "distance": self.distance,
            "total": self.total,
            "shots": self.shots,
            "so_far": self.so_far,
            "owed": list(self.owed),
            "began": list(self.began),
            "to_play": list(self.to_play),
            "marker": self.marker,
            "bag": self.bag,
            "hole": self._to_json(hole),
            "line": [self._to_json(shot) for shot in self.line],
            "leaves": self._leaves(),
            "previews": previews(inventions, self.lie(), self.plays) if inventions else {},
            "hazards": hazards(inventions, self.lie()) if inventions else [],
            "recent": [self._to_json(one) for one in self.log[max(0, len(self.log) - recent) :]],
        }

    def _leaves(self) -> dict[str, list[int]]:
        """For each cube in the mover's hand, give the distance that each face would leave."""
        if self.turn is None or self.distance is None:
            return {}
        hand = self.hands[self.turn]
        if self.rules.invented:
            return {cube: [face.ball for face in self.results(roll(cube))] for cube in hand}
        left = _LEFT[self.distance]
        return {cube: [left[digit] for digit in cube] for cube in hand}

    def _to_json(self, event: Event) -> Any:
        told = {"type": type(event).__name__.lower(), **event._asdict()}
        if self.rulings and isinstance(event, Shot) and self.applied(event.ply):
            told["flight"] = self.flight(event)
        return told


_LEFT = [{str(digit): left for digit, left in enumerate(row)} for row in LANDINGS]
