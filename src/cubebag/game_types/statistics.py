"""Statistics are what the lab and a player's record count, beyond scores and winners."""

from collections.abc import Mapping
from typing import Any, Protocol


class Statistics(Protocol):
    SECONDS_A_MOVE: int
    """This is a guess at how long a person takes, for saying how long a game will be."""

    ERRORS: str
    """This is what the coach's `errors` counts, as a heading in a player's record."""

    EVENTS: Mapping[str, str]
    """These things happen in some games and not in others. Each has a key and a label."""

    def events(self, last: Any) -> tuple[str, ...]:
        """Give the keys of those that happened, from a game's last view."""

    def score_unit(self, rules: Any) -> str:
        """Say what a score counts, such as "shots"."""
