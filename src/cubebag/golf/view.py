"""What anyone at a game of Golf can know."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from cubebag.core.cubes import DIGITS
from cubebag.core.view import View, ViewJson, json_of
from cubebag.golf.rules import GolfRules
from cubebag.golf.scorecard import par
from cubebag.golf.shot import landings


class Shot(NamedTuple):
    ply: int
    """How many moves had been made, with this one."""
    seat: int
    hole: int
    number: int
    """Which of the player's shots on this hole it was, from 1."""
    cube: str
    rolled: bool
    value: int
    before: int
    after: int
    score: int | None
    """The score for the hole, if this shot finished it or the player picked up."""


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


ShotJson: Any = json_of(Shot, type=Literal["shot"])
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
    to_play: list[int]
    marker: str
    bag: int
    hole: HoleJson
    line: list[ShotJson]
    leaves: dict[str, list[int]]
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
    to_play: tuple[int, ...]
    """The seats yet to finish this hole, in order, starting with `turn`."""
    marker: str
    bag: int
    """How many cubes are in the bag."""
    log: tuple[Event, ...]

    @property
    def line(self) -> tuple[Shot, ...]:
        """The shots so far on this hole by the player to move; at the end, the last player's."""
        shots: list[Shot] = []
        if self.shots or self.over:
            for event in reversed(self.log):
                if isinstance(event, Shot):
                    shots.append(event)
                    if event.number == 1:
                        break
        return tuple(reversed(shots))

    def to_send(self, recent: int) -> GolfViewJson:
        hole = next(event for event in reversed(self.log) if isinstance(event, Hole))
        return {
            **View.to_send(self, recent),
            "lengths": list(self.lengths),
            "pars": [par(length) for length in self.lengths],
            "card": [list(row) for row in self.card],
            "hands": [list(hand) for hand in self.hands],
            "distance": self.distance,
            "shots": self.shots,
            "to_play": list(self.to_play),
            "marker": self.marker,
            "bag": self.bag,
            "hole": _to_json(hole),
            "line": [_to_json(shot) for shot in self.line],
            "leaves": self._leaves(),
            "recent": [_to_json(event) for event in self.log[max(0, len(self.log) - recent) :]],
        }

    def _leaves(self) -> dict[str, list[int]]:
        """For each cube that can be played, the distance that each of its faces would leave."""
        if self.turn is None or self.distance is None:
            return {}
        left = dict(zip(DIGITS, landings(self.rules)[self.distance], strict=True))
        return {cube: [left[digit] for digit in cube] for cube in self.hands[self.turn]}


def _to_json(event: Event) -> Any:
    return {"type": type(event).__name__.lower(), **event._asdict()}
