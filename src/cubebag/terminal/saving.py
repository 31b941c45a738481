"""Saved games. A save is all or nothing, and replaces only what we were told we could."""

import os
import shutil
import uuid
from itertools import count
from pathlib import Path

from cubebag.core import record
from cubebag.core.errors import BadInput, quoted
from cubebag.core.game import Record
from cubebag.service.refusals import Refusal
from cubebag.service.tables.playing import read_record
from cubebag.terminal.client import Client
from cubebag.terminal.screen import Screen

_KEPT = "Your game is kept, and the same command takes you back to it."
_NOT_SAVED = "The game was not saved. With --save FILE, every move is."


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

    def write(self, game: Record) -> None:
        data = record.dump(game).encode()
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


class Saver:
    """Keeps a client's game in a file, once there is one. Each game of a series has its own."""

    def __init__(self, screen: Screen, client: Client, file: SaveFile | None) -> None:
        """`file` already holds the game."""
        self._screen, self._client, self.file = screen, client, file
        self._saved = self._version if file else None
        self._first: Path | None = None

    @property
    def behind(self) -> bool:
        needs_a_file = self.file or not self._client.keeps_games
        return bool(needs_a_file) and self._saved != self._version

    @property
    def _version(self) -> tuple[str, int]:
        now = self._client.now
        return now["id"], now["revision"]

    def write(self, file: SaveFile) -> SaveFile:
        file.write(self._client.call(read_record))
        self.file, self._saved = file, self._version
        return file

    def keep_up(self) -> None:
        try:
            if self.file:
                self.write(self.file)
        except (BadInput, Refusal) as error:
            self._screen.say(f"{error} Type 'save FILE' to save somewhere else.")

    def save_as(self, name: str) -> None:
        path = Path(os.path.expanduser(name.strip("'\"")))  # noqa: PTH111 (Path's can raise)
        if "\0" in name:
            raise BadInput(f"{quoted(name)} cannot be a file's name.")
        if self.file and (not name or (path == self.file.path and not self.behind)):
            file = self.file
        else:
            file = new_save_file(path, self._screen) if name else self._spare()
        self._screen.say(f"Saved in {self.write(file).name}, as every move will be from now on.")

    def next_file(self) -> None:
        if self.file:
            self._first = self._first or self.file.path
            file = self.write(SaveFile(unused(self._first, self._client.now["round"])))
            self._screen.say(f"This game will be saved in {file.name}.")

    def say_where(self) -> None:
        if self.file is None:
            return self._screen.say(_KEPT if self._client.keeps_games else _NOT_SAVED)
        if self.behind:  # a save failed, or Ctrl-C came in the middle of one
            self.write(self.file)
        over = self._client.view().over
        then = "'cubebag review' can judge" if over else "'cubebag play' can go on with"
        return self._screen.say(f"Saved in {self.file.name}, which {then}.")

    def rescue(self) -> str:
        """Save a game that cannot go on, and give a sentence on where."""
        if self._client.keeps_games:
            return _KEPT
        try:
            file = self.file if self.file and not self.behind else self.write(self._spare())
        except BadInput as failure:
            return str(failure)
        return f"The game is saved in {file.name}."

    def _spare(self) -> SaveFile:
        return SaveFile(unused(Path(f"{self._client.now['game']}.json")))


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
