"""Each game has its own things to say when it ends."""

from typing import Any, Protocol


class Endings(Protocol):
    def kind_word(self, last: Any, seat: int) -> str:
        """Say the best thing that is true of this seat's game, in a sentence with no name in it."""

    def grid(self, last: Any) -> list[list[str]]:
        """Draw how a game alone went, in rows of emoji that give nothing of its deal away."""
