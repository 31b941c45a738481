"""A challenge: one deal, and a table alone for each entrant. It is replaced whole, never edited."""

from dataclasses import dataclass
from typing import Any, Self

import msgspec

MOST_ENTRANTS = 500


@dataclass(frozen=True)
class Challenge:
    id: str
    code: str | None
    """It passes to the next round."""
    title: str
    game: str
    rules: dict[str, Any]
    cubes: list[str] | None
    colour: str
    deal: str
    """The key, which no client is ever told."""
    sums: bool
    hints: bool
    organisers: tuple[str, ...]
    """The devices that run it."""
    handover: str | None = None
    locked: bool = False
    """Whether new entries have been stopped."""
    closed: bool = False
    previous: str | None = None
    next: str | None = None

    def dumps(self) -> str:
        """The stored form. A new field needs a default, so that older rows still load."""
        return msgspec.json.encode(self).decode()

    @classmethod
    def loads(cls, text: str) -> Self:
        return msgspec.json.decode(text, type=cls)
