"""A guided first game: a record to follow, and what the guide says along the way."""

from typing import NamedTuple

from cubebag.core.game import Record


class Lesson(NamedTuple):
    record: Record
    """The learner has seat 0. Both seats follow these moves, and play freely after the last."""
    says: dict[int, list[str]]
    """Short pages, by the number of moves made. The last stays up until there are new ones."""
    alike: tuple[tuple[str, ...], ...] = ()
    """Moves that the guide's words fit equally, so that they may be made in any order."""
