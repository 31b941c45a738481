"""A lesson is a guided game, for learning the rules."""

from typing import NamedTuple

from cubebag.core.game import Record


class Lesson(NamedTuple):
    record: Record
    """The learner has seat 0. Both seats follow these moves, and play freely after the last."""
    says: dict[int, list[str]]
    """These are the guide's pages, by the number of moves made.

    The last stays up until replaced.
    """
    alike: tuple[tuple[str, ...], ...] = ()
    """These are moves that the guide's words fit equally, so that they may be made in any order."""

    def as_good_as(self, move: str) -> list[str]:
        """Give a move of the script, and then any that may stand in for it."""
        others = (other for moves in self.alike if move in moves for other in moves)
        return list(dict.fromkeys([move, *others]))
