"""A challenge is one deal, with a table for each entrant. It is replaced whole, never edited."""

from dataclasses import dataclass
from typing import Any, Self

import msgspec

MOST_ENTRANTS = 500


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

    def dumps(self) -> str:
        """Give the stored form. A new field needs a default, so that older rows still load."""
        return msgspec.json.encode(self).decode()

    @classmethod
    def loads(cls, text: str) -> Self:
        return msgspec.json.decode(text, type=cls)
