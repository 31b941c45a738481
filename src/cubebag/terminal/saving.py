"""Saved games. A save is all or nothing, and replaces only what we were told we could."""

import os
import shutil
import uuid
from collections.abc import Mapping, Sequence
from itertools import count
from pathlib import Path

from cubebag.core import record
from cubebag.core.errors import BadInput, quoted
from cubebag.core.game import Game
from cubebag.terminal.screen import Screen

Winners = Sequence[Sequence[int]]
"""The winning seats of each game in a series."""

EARLIER = "earlier_winners"


def earlier_winners(saved: Mapping[str, object]) -> Winners:
    """What a record says of the games before it. It is only a tally, so nonsense counts as none."""
    games = saved.get(EARLIER)
    return [seats for seats in games if isinstance(seats, list)] if isinstance(games, list) else []


class SaveFile:
    """A file to write, which may replace what is there now but no later change by others."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.name = quoted(str(path))
        self._target = Path(os.path.realpath(path))  # write through a link, not over it
        try:
            self._known = self._contents()
        except OSError as error:
            raise self._refusal(error.strerror) from None

    @property
    def existed(self) -> bool:
        return self._known is not None

    def write(self, game: Game, earlier: Winners = ()) -> None:
        series = {EARLIER: earlier} if earlier else {}
        data = record.dump({**game.record(), **series}).encode()
        try:
            if self._contents() not in (self._known, data, None):
                raise self._refusal("something else has changed the file")
            if self._target.exists() and not os.access(self._target, os.W_OK):
                raise self._refusal("the file is read-only")
            self._replace(data)
        except OSError as error:
            raise self._refusal(error.strerror) from None

    def _replace(self, data: bytes) -> None:
        draft = self._target.with_name(f".cubebag-{uuid.uuid4().hex}.tmp")
        try:
            with draft.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if self._target.exists():
                shutil.copymode(self._target, draft)
            draft.replace(self._target)
            self._known = data
        finally:
            draft.unlink(missing_ok=True)

    def _contents(self) -> bytes | None:
        if not self.path.exists():
            return None
        if not self._target.is_file():
            raise self._refusal("it is a folder or a device, not a file")
        with self._target.open("rb") as file:
            return file.read(record.MOST_BYTES + 1)

    def _refusal(self, cause: str | None) -> BadInput:
        return BadInput(f"Cannot save to {self.name}: {cause}.")


def new_save_file(path: Path, screen: Screen) -> SaveFile:
    """A file for a game that is not in it yet. Only a person can agree to replace another."""
    file = SaveFile(path)
    if file.existed and not (screen.live and screen.agrees(f"{file.name} exists. Replace it?")):
        raise BadInput(f"{file.name} already exists, and was left alone. Choose another name.")
    return file


def unused(path: Path, start: int = 1) -> Path:
    """The first of game.json, game-2.json, game-3.json… that is free, from the `start`th."""
    numbered = (path.with_stem(f"{path.stem}-{n}") if n > 1 else path for n in count(start))
    return next(name for name in numbered if not os.path.lexists(name))
