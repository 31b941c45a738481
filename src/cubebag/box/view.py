"""What anyone at a game of Box can know."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, cast

from typing_extensions import TypedDict

from cubebag.box.rules import BoxRules
from cubebag.box.stack import Showing, Tops
from cubebag.core.cubes import INITIALS, WILD, WILDCUBES, CubeSet
from cubebag.core.view import RECENT, View, ViewJson


class Take(NamedTuple):
    seat: int
    column: str
    level: int
    cube: str
    need: str
    """The face that the player was hunting."""
    kept: bool


class TakeJson(TypedDict):
    ply: int
    seat: int
    column: str
    level: int
    cube: str
    need: str
    kept: bool


class Hunt(TypedDict):
    faces: list[str]
    kept: int


class BoxViewJson(ViewJson):
    showing: dict[str, dict[str, str]]
    heights: list[int]
    needs: list[str | None]
    hunts: list[Hunt]
    stuck: list[bool]
    taken: list[str]
    discards: list[str]
    recent: list[TakeJson]


@dataclass(frozen=True, slots=True)
class BoxView(View):
    game = "box"
    rules: BoxRules
    showing: Showing
    """Every showing face: `{"a1/6": {"top": "r0", "south": "o1", "west": "p7"}}`."""
    heights: tuple[int, ...]
    """By column: a1, b1, …, then a2, b2, …"""
    needs: tuple[str | None, ...]
    log: tuple[Take, ...]
    _tops: Tops

    @property
    def taken(self) -> tuple[str, ...]:
        return tuple(take.cube for take in self.log)

    def top_faces(self, column: str) -> tuple[str, ...]:
        """The showing faces of a column's top cube, such as `("r0", "o1", "p7")`."""
        return self._tops[column]

    @property
    def stuck(self) -> tuple[bool, ...]:
        """By seat, whether every cube in the set that they could keep has been seen to go."""
        taken = self.taken
        if self.rules.wilds and taken.count(WILD) < WILDCUBES:
            return (False,) * len(self.needs)
        return tuple(need is not None and self._all_taken(need, taken) for need in self.needs)

    @property
    def settled(self) -> bool:
        return not self.over and all(self.stuck)

    def _all_taken(self, face: str, taken: tuple[str, ...]) -> bool:
        colour, digit = INITIALS.index(face[0]), face[1]
        gone = sum(cube != WILD and cube[colour] == digit for cube in taken)
        return gone == _faces_in(self.cubes)[face]

    def to_json(self, recent: int = RECENT) -> BoxViewJson:
        start = max(0, len(self.log) - recent)
        return {
            **View.to_json(self),
            "showing": {place: faces.copy() for place, faces in self.showing.items()},
            "heights": list(self.heights),
            "needs": list(self.needs),
            "hunts": [self._hunt(seat) for seat in range(len(self.players))],
            "stuck": list(self.stuck),
            "taken": list(self.taken),
            "discards": [take.cube for take in self.log if not take.kept],
            "recent": [
                cast(TakeJson, {"ply": ply, **take._asdict()})
                for ply, take in enumerate(self.log[start:], start + 1)
            ],
        }

    def _hunt(self, seat: int) -> Hunt:
        """The run a seat is working on (once finished, their last), and how much they have."""
        rules, score = self.rules, self.scores[seat]
        before = (score - (self.needs[seat] is None)) // rules.run * rules.run
        colour = self.players[seat].colour
        faces = [rules.need(colour, before + place) or "" for place in range(rules.run)]
        return {"faces": faces, "kept": score - before}


@lru_cache(maxsize=16)
def _faces_in(cubes: CubeSet) -> Counter[str]:
    return Counter(
        initial + digit for cube in cubes for initial, digit in zip(INITIALS, cube, strict=True)
    )
