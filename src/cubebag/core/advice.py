"""The shapes of hints and reviews. A coach works from views, so it can reveal nothing hidden."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol, cast

from typing_extensions import TypedDict


class AdviceJson(TypedDict):
    move: str
    value: float
    why: str


class Hint(TypedDict):
    moves: list[AdviceJson]


class VerdictJson(TypedDict):
    ply: int
    seat: int
    move: str
    best: str
    loss: float
    luck: float
    tag: str | None
    text: str
    standing: list[float]


class ReviewJson(TypedDict):
    measure: str
    higher_is_better: bool
    course: list[list[float]]
    moves: list[VerdictJson]
    turning_points: list[int]
    columns: dict[str, str]
    players: list[dict[str, float]]
    note: str


class Advice(NamedTuple):
    move: str
    value: float
    why: str


@dataclass(frozen=True)
class Verdict:
    """One move, judged by what could be seen when it was made."""

    ply: int
    """How many moves came before it."""
    seat: int
    move: str
    best: str
    """The move the coach would have made; `move` itself if that was as good."""
    loss: float
    """What choosing `move` over `best` cost, in the review's measure. Never negative."""
    luck: float
    """How far chance then moved the measure for this seat."""
    tag: str | None
    """A word or two for a notable move, such as "mistake" or "good block"."""
    text: str
    """What happened and what was better, in a player's words."""
    standing: tuple[float, ...]
    """The measure for each seat after the move."""


@dataclass(frozen=True)
class Review:
    measure: str
    """What `course` plots, as an axis label."""
    higher_is_better: bool
    course: list[tuple[float, ...]]
    """The measure for each seat, at the start and after each move."""
    moves: list[Verdict]
    turning_points: list[int]
    """Places in `moves` of the few that mattered most, in playing order."""
    columns: dict[str, str]
    """A heading for each key of `players`, in the order to show them."""
    players: list[dict[str, float]]
    note: str
    """How to read the figures, and how exact they are."""

    def to_json(self) -> ReviewJson:
        moves = [vars(verdict) | {"standing": list(verdict.standing)} for verdict in self.moves]
        return cast(ReviewJson, vars(self) | {"course": [*map(list, self.course)], "moves": moves})


class Coach(Protocol):
    def hint(self, view: Any) -> list[Advice]:
        """Every legal move, best first."""

    def judge(self, before: Any, move: str, after: Any) -> Verdict:
        """Judge one move. Calls are independent, so other processes can share them out."""

    def review(self, first: Any, last: Any, verdicts: Sequence[Verdict]) -> Review:
        """Sum up a game, finished or not, from its first and last views and every verdict."""
