"""What has happened, in words: once, for the page, the terminal and the screen reader."""

from typing import Any, Protocol

from typing_extensions import TypedDict


class Told(TypedDict):
    """A line of the log: the name of `seat`, if any, then `says`, then `result`."""

    ply: int
    seat: int | None
    says: str
    """Never a user's text. Faces stand in brackets, as in "kept a1 [b3]"."""
    result: str
    ends: bool
    """Whether the line ends something. If not, its `result` is the answer to a sum."""


class Story(Protocol):
    def told(self, view: Any, start: int) -> list[Told]:
        """From move `start` on, where the first is 1, and 0 is what came before it."""

    def seen_since(self, view: Any, ply: int) -> str:
        """A sentence on what taking back to `ply` moves cannot undo."""
