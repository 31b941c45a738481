"""A view of Golf is what anyone at the table can know."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, NotRequired

from typing_extensions import TypedDict

from cubebag.core.house_rules.rulings import ByHand
from cubebag.core.view import View, ViewJson, json_of
from cubebag.golf.previews import Hazard, Preview, hazards, previews
from cubebag.golf.rules.house_rules import GolfRules
from cubebag.golf.rules.invented_words import Stroke
from cubebag.golf.rules.move import roll
from cubebag.golf.rules.scorecard import par
from cubebag.golf.rules.shot import LANDINGS, Lie, ShotResult, lead_of, results, strike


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
    moved: bool
    cost: int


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
    shots: int
    so_far: int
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
    shots: int
    """These are the cubes played on this hole by the player to move."""
    so_far: int
    """This is their score for the hole: the shots, plus penalties, less free shots."""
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
                if isinstance(event, Shot):
                    shots.append(event)
                    if event.number == 1:
                        break
        return tuple(reversed(shots))

    @property
    def by_hand(self) -> tuple[ByHand, ...]:
        may = self.rules.spoken and not self.over and self.rules.totals_count(len(self.lengths))
        return ("up", "down") if may else ()

    def lie(self, seat: int | None = None) -> Lie:
        """Give the lie of the player to move, or of a seat that is on this hole's tee."""
        seat = self.turn or 0 if seat is None else seat
        length, lead = self.lengths[-1], lead_of(self.rules, self.began, seat)
        shots, start = (self.shots, self.distance or 0) if seat == self.turn else (0, length)
        return Lie(self.players[seat].colour, len(self.lengths), length, lead, shots + 1, start)

    def results(self, move: str) -> list[ShotResult]:
        """Say what a move of the player to move would do: once if placed, and by face if rolled."""
        return results(self.rules.inventions, self.lie(), move)

    def flight(self, shot: Shot) -> Flight:
        stroke = Stroke(
            "", shot.hole, self.lengths[shot.hole - 1], 0, shot.number, shot.before, shot.value
        )
        strike(self.rules.inventions, stroke, self.applied(shot.ply).__contains__)
        rules = (self.rules.inventions[place] for place in self.applied(shot.ply))
        moved = any("ball" in rule.effect.does(stroke) for rule in rules)
        return {
            "travel": stroke.travel,
            "lands": stroke.leaves,
            "moved": moved,
            "cost": stroke.cost,
        }

    def rests(self, shot: Shot, lay: int) -> int:
        """Say where a shot on this hole left the ball. Both places are measured from the tee."""
        flight, length = self.flight(shot), self.lengths[-1]
        if not flight["moved"]:
            return lay + flight["travel"] * (1 if lay < length else -1)
        return lay if shot.after == shot.before else length - shot.after

    def to_send(self, recent: int) -> GolfViewJson:
        hole = next(event for event in reversed(self.log) if isinstance(event, Hole))
        inventions = () if self.over else self.rules.inventions
        return {
            **View.to_send(self, recent),
            "lengths": list(self.lengths),
            "pars": [par(length) for length in self.lengths],
            "card": [list(row) for row in self.card],
            "hands": [list(hand) for hand in self.hands],
            "distance": self.distance,
            "shots": self.shots,
            "so_far": self.so_far,
            "began": list(self.began),
            "to_play": list(self.to_play),
            "marker": self.marker,
            "bag": self.bag,
            "hole": self._to_json(hole),
            "line": [self._to_json(shot) for shot in self.line],
            "leaves": self._leaves(),
            "previews": previews(inventions, self.lie(), self.legal) if inventions else {},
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
