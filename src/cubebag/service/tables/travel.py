"""A game's travel notes let two devices' copies of it be compared."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

UNDOS_KEPT = 200


class Undo(NamedTuple):
    """The game went back to its first `kept` entries."""

    kept: int
    removed: tuple[str, ...]


@dataclass(frozen=True)
class Travel:
    origin: str | None = None
    """An imported game is known by this origin on every device."""
    undos: tuple[Undo, ...] = ()
    in_a_file: bool = False
    """This is true if the game came from a file, or if its secret has gone into one."""

    def after(self, before: Sequence[str], now: Sequence[str]) -> Self:
        """Note any entries that a change took back."""
        pairs = enumerate(zip(before, now, strict=False))
        kept = next((place for place, (old, new) in pairs if old != new), len(now))
        if kept >= len(before):
            return self
        undos = (*self.undos, Undo(kept, tuple(before[kept:])))
        return replace(self, undos=undos[-UNDOS_KEPT:])

    def journal(self, entries: Sequence[str]) -> list[str]:
        """List all that has happened to a game that has these entries now, take-backs included.

        A journal only grows. So if one copy's journal begins with another's, it is the later one.

        >>> Travel(undos=(Undo(1, ("b1",)),)).journal(["a1", "c1"])
        ['a1', 'b1', 'back to 1', 'c1']
        """
        line, since = list(entries), list[str]()
        for kept, removed in reversed(self.undos):
            since = [f"back to {kept}", *line[kept:], *since]
            line = [*line[:kept], *removed]
        return [*line, *since]


def begins(journal: Sequence[str], start: Sequence[str]) -> bool:
    return journal[: len(start)] == start
