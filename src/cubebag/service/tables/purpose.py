"""A purpose is what a table is played for.

It decides what is allowed, and what results are left.
"""

from dataclasses import dataclass
from typing import Annotated, ClassVar, get_args

from msgspec import Meta, Struct
from typing_extensions import TypedDict


class _Purpose(Struct, tag_field="tag", frozen=True):
    leaves_results: ClassVar[bool] = True
    counts: ClassVar[bool] = False
    """If the result is compared with others', no take-back or bot may help."""

    @property
    def occasion(self) -> str | None:
        """Give what the table shares with others of its kind: a date, or a challenge's id."""
        return None

    @property
    def sealed(self) -> bool:
        """Say whether others are still to play the deal, so that it must stay secret."""
        return False

    @property
    def asks_sums(self) -> bool:
        """Say whether each shot's sum must be done before the next."""
        return False

    @property
    def from_file(self) -> bool:
        """Say whether the game came from a file, so its seats' holders may not have played it."""
        return False

    @classmethod
    def tag(cls) -> str:
        """Give the purpose's name in the database and in exports."""
        return str(cls.__struct_config__.tag)


class Friendly(_Purpose, tag="friendly", frozen=True):
    """This is an ordinary game."""


class Rung(_Purpose, tag="rung", frozen=True):
    """This is a game of the ladder, between one person and one rung."""

    seat: int
    """This is the person's seat."""
    rung: int


class Day(_Purpose, tag="day", frozen=True):
    """This is someone's first attempt at a day's deal."""

    counts = True
    date: str
    on_time: bool
    """A game counts for a streak if it was begun on its day, by the player's calendar."""

    @property
    def occasion(self) -> str:
        return self.date


@dataclass(frozen=True)
class Marks:
    """Marks say how an entrant's sums have gone."""

    done: int = 0
    """This counts the moves whose sums the player has done."""
    tried: bool = False
    """This says whether the open sum has had a wrong answer."""
    missed: tuple[str, ...] = ()
    """These are the sums that were not right first time, such as "13 − 7"."""
    last_answer: int | None = None
    """The last answer is kept so that one which is sent twice is marked once."""
    right: tuple[str, ...] = ()
    """These are the sums that earned credit, by being right first time."""


class Progress(TypedDict):
    """This says how far an entrant has got."""

    finished: bool
    score: int
    moves: int
    hints: int
    taken_back: int


class Round(_Purpose, tag="round", frozen=True):
    """This is one entrant's game in a round of a challenge."""

    counts = True
    challenge: str
    title: str
    name: str
    """The entrant's name stays while their seat is open."""
    sums: bool = False
    marks: Marks = Marks()
    lost: float | None = None
    """These are the shots lost to mistakes, once they have been counted."""
    frozen: Progress | None = None
    """This was the entrant's row of the leaderboard when the challenge closed."""
    next: str | None = None
    """This is the id of the challenge's next round."""
    pupil: str | None = None
    """This is the entrant's person, whichever device has the seat, and even while it is open."""
    carried: bool = False
    """This says that the seat came from the round before, and nobody has asked for it since."""

    @property
    def occasion(self) -> str:
        return self.challenge

    @property
    def sealed(self) -> bool:
        return self.frozen is None

    @property
    def asks_sums(self) -> bool:
        return self.sums and self.sealed


Count = Annotated[int, Meta(ge=0, le=10**6)]


class Score(Struct, frozen=True, omit_defaults=True):
    """A score is how someone's game alone went, as a link tells it."""

    score: Annotated[int, Meta(ge=-(10**6), le=10**6)]
    moves: Count
    hints: Count = 0
    taken_back: Count = 0


class Versus(_Purpose, tag="versus", frozen=True):
    """This is one side of a challenge that two friends pass between them in links."""

    counts = True
    name: str = ""
    """This is the friend's name, if they typed one for their link."""
    theirs: Score | None = None
    """The friend has no score yet if the deal began here."""
    tally: tuple[int, int] = (0, 0)
    """These are the earlier deals that were won here, and by the friend."""


class Lesson(_Purpose, tag="lesson", frozen=True):
    """In a lesson, the moves and chance keep to the game's guided script."""

    leaves_results = False


class Retry(_Purpose, tag="retry", frozen=True):
    """This is another go at a position or a deal that has been played before."""

    leaves_results = False
    of_another: bool = False
    """This says whether the moves so far may have been someone else's."""
    hides_mistakes: bool = False
    """This says that it began with an entrant's moves, whose mistakes are for the organiser."""

    @property
    def from_file(self) -> bool:
        return self.of_another


class SomeonesFile(_Purpose, tag="file", frozen=True):
    """This is a single saved game that was opened here. Anyone may have played it."""

    leaves_results = False

    @property
    def from_file(self) -> bool:
        return True


Purpose = Friendly | Rung | Day | Round | Versus | Lesson | Retry | SomeonesFile
TAGS: tuple[str, ...] = tuple(kind.tag() for kind in get_args(Purpose))
