"""A `Challenge` is one round: a deal, with a table for each entrant. It is replaced, never edited.

The rounds that follow one another share a *class*, which is known by the first round's id.
"""

from dataclasses import dataclass, replace
from typing import Any, Literal, Self

import msgspec

from cubebag.core.names import look
from cubebag.service.tokens import short_hash

MOST_ENTRANTS = 500

Ranking = Literal["score", "sums"]


@dataclass(frozen=True)
class Pupil:
    """A pupil is a person who belongs to a class."""

    person: str
    name: str
    """The class calls the pupil by this name, which only the organiser can change."""
    is_new: bool = False
    """This says that the pupil typed their own name, and the organiser has yet to keep it."""
    old_names: tuple[str, ...] = ()
    """These are hashes of the pupil's earlier names, from `Challenge.trace_of`."""


@dataclass(frozen=True)
class Request:
    """A device waits for a pupil's seat or, with no pupil, to become one of the class's tablets."""

    number: int
    device: str
    pupil: str | None


@dataclass(frozen=True)
class Door:
    """The door says who may come into the class. Like the code, it passes to the next round."""

    tablets: tuple[str, ...] = ()
    """These devices are shown the class's names."""
    requests: tuple[Request, ...] = ()
    last_number: int = 0
    barred: tuple[str, ...] = ()
    """These are hashes of the names that are kept out, from `Challenge.trace_of`."""
    needs_code: bool = False
    """Once the code has been changed, a round's id is no longer enough to enter with."""


@dataclass(frozen=True)
class Challenge:
    id: str
    code: str | None
    """The code passes to the next round, and this round then has none."""
    title: str
    game: str
    rules: dict[str, Any]
    cubes: list[str] | None
    colour: str
    deal: str
    """This is the key that the cubes are dealt from. No client is ever told it."""
    sums: bool
    hints: bool
    organisers: tuple[str, ...]
    """These are the devices that run the challenge."""
    handover: str | None = None
    locked: bool = False
    """This says whether new entrants are being turned away."""
    closed: bool = False
    previous: str | None = None
    next: str | None = None
    class_id: str = ""
    number: int = 1
    began: float = 0
    hold: bool = False
    """This says whether the round was set to wait for Go."""
    held: bool = False
    """This says whether the round is still waiting for Go."""
    ranked_by: Ranking = "score"
    door: Door = Door()

    @property
    def ranks_sums(self) -> bool:
        return self.sums and self.ranked_by == "sums"

    def with_door(self, **changes: Any) -> Self:
        return replace(self, door=replace(self.door, **changes))

    def trace_of(self, name: str) -> str:
        """Give a hash by which a name is known again, after the name itself has been erased."""
        return short_hash(self.class_id, look(name))

    def dumps(self) -> str:
        """Give the stored form. A new field needs a default, so that older rows still load."""
        return msgspec.json.encode(self).decode()

    @classmethod
    def loads(cls, text: str) -> Self:
        return msgspec.json.decode(text, type=cls)
