"""What a table is played for. What it allows, and whether it leaves results, follow from that."""

from dataclasses import asdict, dataclass
from typing import Any, ClassVar


@dataclass(frozen=True)
class Purpose:
    tag: ClassVar[str]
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

    def to_json(self) -> dict[str, Any]:
        return {"tag": self.tag, **asdict(self)}


@dataclass(frozen=True)
class Friendly(Purpose):
    tag = "friendly"


@dataclass(frozen=True)
class Rung(Purpose):
    """A game of the ladder, between one person and one rung."""

    tag = "rung"
    seat: int
    """The person's seat."""
    rung: int


@dataclass(frozen=True)
class Day(Purpose):
    """Someone's first attempt at a day's deal."""

    tag = "day"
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


@dataclass(frozen=True)
class Round(Purpose):
    """One entrant's game in a round of a challenge."""

    tag = "round"
    counts = True
    challenge: str
    title: str
    name: str
    """The entrant's name, which stays while their seat is open."""
    sums: bool = False
    marks: Marks = Marks()
    lost: float | None = None
    """The shots lost to mistakes, once they have been counted."""
    frozen: dict[str, Any] | None = None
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


@dataclass(frozen=True)
class Lesson(Purpose):
    """Moves and chance keep to the game's guided script."""

    tag = "lesson"
    leaves_results = False


@dataclass(frozen=True)
class Retry(Purpose):
    """Another go at a position or a deal that has been played before."""

    tag = "retry"
    leaves_results = False
    of_another: bool = False
    """Whether the moves so far may have been someone else's."""

    @property
    def from_file(self) -> bool:
        return self.of_another


@dataclass(frozen=True)
class SomeonesFile(Purpose):
    """A single saved game that was opened here. Anyone may have played it."""

    tag = "file"
    leaves_results = False

    @property
    def from_file(self) -> bool:
        return True


PURPOSES: dict[str, type[Purpose]] = {
    kind.tag: kind for kind in (Friendly, Rung, Day, Round, Lesson, Retry, SomeonesFile)
}


def purpose_from(stored: dict[str, Any]) -> Purpose:
    fields = {name: value for name, value in stored.items() if name != "tag"}
    if marks := fields.get("marks"):
        fields["marks"] = Marks(**marks | {"missed": tuple(marks["missed"])})
    return PURPOSES[stored["tag"]](**fields)
