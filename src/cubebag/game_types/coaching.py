"""These are the shapes of hints and reviews. A coach works from views, so it reveals no secret."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, NotRequired, Protocol

from typing_extensions import TypedDict

from cubebag.core.phrases import Phrase, PhraseJson, as_json, as_text

MOST_CHOICES = 3


class AdviceJson(TypedDict):
    move: str
    value: float
    why: str


class Hint(TypedDict):
    moves: list[AdviceJson]
    note: NotRequired[str]
    """This says so if the values are rougher estimates than usual."""


class VerdictJson(TypedDict):
    ply: int
    seat: int
    move: str
    best: str
    loss: float
    luck: float
    tag: str | None
    text: str
    parts: PhraseJson
    standing: list[float]


class ReviewJson(TypedDict):
    measure: str
    higher_is_better: bool
    course: list[list[float]]
    moves: list[VerdictJson]
    turning_points: list[int]
    choices: list[list[int]]
    luck: list[str]
    columns: dict[str, str]
    players: list[dict[str, float]]
    note: str


class Advice(NamedTuple):
    move: str
    value: float
    why: str

    def to_json(self) -> AdviceJson:
        return {"move": self.move, "value": self.value, "why": self.why}


def hint_json(ranked: Sequence[Advice], note: str) -> Hint:
    moves = [advice.to_json() for advice in ranked]
    return {"moves": moves, "note": note} if note else {"moves": moves}


@dataclass(frozen=True)
class Verdict:
    """A verdict judges one move by what could be seen when it was made."""

    ply: int
    """This is how many moves came before it."""
    seat: int
    move: str
    best: str
    """This is the move that the coach would have made, or `move` itself if that was as good."""
    loss: float
    """This is what choosing `move` over `best` cost, in the review's measure. Never negative."""
    luck: float
    """This is how far chance then moved the measure for this seat."""
    tag: str | None
    """This is a word or two for a notable move, such as "mistake" or "good block"."""
    says: Phrase
    """This is what happened and what was better, in a player's words."""
    standing: tuple[float, ...]
    """This is the measure for each seat after the move."""

    @property
    def text(self) -> str:
        return as_text(self.says)

    def to_json(self) -> VerdictJson:
        return {
            "ply": self.ply,
            "seat": self.seat,
            "move": self.move,
            "best": self.best,
            "loss": self.loss,
            "luck": self.luck,
            "tag": self.tag,
            "text": self.text,
            "parts": as_json(self.says),
            "standing": list(self.standing),
        }


@dataclass(frozen=True)
class Review:
    measure: str
    """This is what `course` plots, as an axis label."""
    higher_is_better: bool
    course: list[tuple[float, ...]]
    """This is the measure for each seat, at the start and after each move."""
    moves: list[Verdict]
    turning_points: list[int]
    """These are places in `moves` of the few that mattered most, in playing order."""
    luck: list[str]
    """For each seat, this is one sentence on what chance did to them."""
    columns: dict[str, str]
    """Each key of `players` has its heading here, in the order to show them."""
    players: list[dict[str, float]]
    note: str
    """This is how to read the figures, and how exact they are."""

    def choices(self, seat: int) -> list[int]:
        """Give the places in `moves` of the seat's few costliest choices, the worst first."""
        own = [one for one in self.moves if one.seat == seat and one.best != one.move]
        return [one.ply for one in sorted(own, key=lambda one: -one.loss)[:MOST_CHOICES]]

    def to_json(self) -> ReviewJson:
        return {
            "measure": self.measure,
            "higher_is_better": self.higher_is_better,
            "course": [list(standing) for standing in self.course],
            "moves": [verdict.to_json() for verdict in self.moves],
            "turning_points": self.turning_points,
            "choices": [self.choices(seat) for seat in range(len(self.players))],
            "luck": self.luck,
            "columns": self.columns,
            "players": self.players,
            "note": self.note,
        }


class Coach(Protocol):
    def hint(self, view: Any) -> list[Advice]:
        """Rank every legal move, best first."""

    def caveat(self, view: Any) -> str:
        """Give a sentence if the invented rules make a hint's values rougher than usual."""

    def judge(self, before: Any, move: str, after: Any, you: int | None = None) -> Verdict:
        """Judge one move. The seat `you` is addressed, and the others are named.

        Calls are independent, so several processes can share them out.
        """

    def review(self, first: Any, last: Any, verdicts: Sequence[Verdict]) -> Review:
        """Sum up a game, finished or not, from its first and last views and every verdict."""

    def errors(self, verdicts: Sequence[Verdict], rules: Any) -> float:
        """Measure one player's mistakes in a game, for the plot in their record."""

    def clearly_best(self, view: Any, ranked: Sequence[Advice]) -> list[str]:
        """Give the best move and any just like it, or none unless it beats all others clearly."""
