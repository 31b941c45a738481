"""What a table is played for. What it allows, and whether it leaves results, follow from that."""

from dataclasses import dataclass
from typing import ClassVar, get_args

from msgspec import Struct
from typing_extensions import TypedDict


class _Purpose(Struct, tag_field="tag", frozen=True):
    leaves_results: ClassVar[bool] = True
    counts: ClassVar[bool] = False
    """Whether the result is compared with others', so that no take-back or bot may help."""

    @property
    def occasion(self) -> str | None:
        """What it shares with other tables of its kind: a date, or a challenge's id."""
        return None

    @property
    def sealed(self) -> bool:
        """Whether others are still to play the deal, so that it may not be had or played again."""
        return False

    @property
    def asks_sums(self) -> bool:
        """Whether each shot's sum must be done before the next."""
        return False

    @property
    def from_file(self) -> bool:
        """If so, whoever holds the seats may not be who played in them."""
        return False

    @classmethod
    def tag(cls) -> str:
        """Its name in the database and in exports."""
        return str(cls.__struct_config__.tag)


class Friendly(_Purpose, tag="friendly", frozen=True):
    """An ordinary game."""


class Rung(_Purpose, tag="rung", frozen=True):
    """A game of the ladder, between one person and one rung."""

    seat: int
    """The person's seat."""
    rung: int


class Day(_Purpose, tag="day", frozen=True):
    """Someone's first attempt at a day's deal."""

    counts = True
    date: str
    on_time: bool
    """Whether it was begun on that day by the player's calendar, and so counts for a streak."""

    @property
    def occasion(self) -> str:
        return self.date


@dataclass(frozen=True)
class Marks:
    """How an entrant's sums have gone."""

    done: int = 0
    """The moves whose sums are behind the player."""
    tried: bool = False
    """Whether the open sum has had a wrong answer."""
    missed: tuple[str, ...] = ()
    """The sums that were not right first time, such as "13 − 7"."""
    last_answer: int | None = None
    """It is kept so that an answer which is sent twice is marked once."""


class Progress(TypedDict):
    """How far an entrant has got."""

    finished: bool
    score: int
    moves: int
    hints: int
    taken_back: int


class Round(_Purpose, tag="round", frozen=True):
    """One entrant's game in a round of a challenge."""

    counts = True
    challenge: str
    title: str
    name: str
    """The entrant's name, which stays while their seat is open."""
    sums: bool = False
    marks: Marks = Marks()
    lost: float | None = None
    """The shots lost to mistakes, once they have been counted."""
    frozen: Progress | None = None
    """The entrant's row of the leaderboard when the challenge closed."""
    next: str | None = None
    """The id of the challenge's next round."""

    @property
    def occasion(self) -> str:
        return self.challenge

    @property
    def sealed(self) -> bool:
        return self.frozen is None

    @property
    def asks_sums(self) -> bool:
        return self.sums and self.sealed


class Lesson(_Purpose, tag="lesson", frozen=True):
    """Moves and chance keep to the game's guided script."""

    leaves_results = False


class Retry(_Purpose, tag="retry", frozen=True):
    """Another go at a position or a deal that has been played before."""

    leaves_results = False
    of_another: bool = False
    """Whether the moves so far may have been someone else's."""

    @property
    def from_file(self) -> bool:
        return self.of_another


class SomeonesFile(_Purpose, tag="file", frozen=True):
    """A single saved game that was opened here. Anyone may have played it."""

    leaves_results = False

    @property
    def from_file(self) -> bool:
        return True


Purpose = Friendly | Rung | Day | Round | Lesson | Retry | SomeonesFile
TAGS: tuple[str, ...] = tuple(kind.tag() for kind in get_args(Purpose))
