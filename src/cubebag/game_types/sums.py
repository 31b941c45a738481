"""A game may set sums, for children and their teachers."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from cubebag.core.state import State


class Sum(NamedTuple):
    question: str
    terms: str
    """This is the sum as it is written, such as "13 − 7"."""
    answer: int
    past: bool
    """This says whether the shot went past the flag."""

    @property
    def working(self) -> str:
        return f"{self.terms} = {self.answer}"


class Sums(Protocol):
    def last_sum(self, view: Any) -> Sum:
        """Give the sum that the latest move sets."""

    def lost_to_mistakes(self, start: State, steps: Sequence[str]) -> float:
        """Count what a player alone lost by their choices, which luck does not touch."""
