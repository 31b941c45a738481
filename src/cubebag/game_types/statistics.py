"""Statistics are what the lab counts in a game, beyond its scores and winners."""

from collections.abc import Mapping
from typing import Any, Protocol


class Statistics(Protocol):
    SECONDS_A_MOVE: int
    """This is a guess at how long a person takes, for saying how long a game will be."""

    EVENTS: Mapping[str, str]
    """These are things that happen in some games and not in others: a key for each, and its label.
    """

    def events(self, last: Any) -> tuple[str, ...]:
        """Give the keys of those that happened, from a game's last view."""

    def score_unit(self, rules: Any) -> str:
        """Say what a score counts, such as "shots"."""
