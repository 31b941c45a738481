"""Save games in files. A save is all or nothing, and replaces only what it was allowed to."""

import os
from hashlib import sha256
from itertools import count
from pathlib import Path

from cubebag.core import records
from cubebag.core.errors import BadInput, quoted
from cubebag.core.game import Record
from cubebag.service.refusals import Refusal
from cubebag.service.tables.gameplay import read_record
from cubebag.service.tables.messages import Snapshot
from cubebag.terminal.client import Client
from cubebag.terminal.files import replace_whole
from cubebag.terminal.kept import KeptGame, KeptWith
from cubebag.terminal.screen import Screen

_KEPT = "Your game is kept, and the same command takes you back to it."
_RESUME = "Your game is kept, and 'cubebag play --resume' goes on with it."


class SaveFile:
    """This file may replace what is there now, but no later change by others."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.name = quoted(str(path))
        # A symbolic link is written through, not replaced.
        self._target = Path(os.path.realpath(path))
        try:
            self._known = self._contents()
        except OSError as error:
            raise self._refusal(error.strerror) from None

    @property
    def existed(self) -> bool:
        return self._known is not None

    @property
    def identity(self) -> tuple[str, str]:
        """Give the file's whole path, and a digest of what we last knew it to hold."""
        return str(self._target), sha256(self._known or b"").hexdigest()

    def write(self, game: Record) -> None:
        data = records.dump(game).encode()
        try:
            if self._contents() not in (self._known, data, None):
                raise self._refusal("something else has changed the file")
            if self._target.exists() and not os.access(self._target, os.W_OK):
                raise self._refusal("the file is read-only")
            replace_whole(self._target, data)
            self._known = data
        except OSError as error:
            raise self._refusal(error.strerror) from None

    def _contents(self) -> bytes | None:
        if not self.path.exists():
            return None
        if not self._target.is_file():
            raise self._refusal("it is a folder or a device, not a file")
        with self._target.open("rb") as file:
            return file.read(records.MOST_BYTES + 1)

    def _refusal(self, cause: str | None) -> BadInput:
        return BadInput(f"Cannot save to {self.name}: {cause}.")


class Saver:
    """A saver keeps a client's game as it is played, and in a file too, once there is one.

    Each game of a series has its own place and its own file.
    """

    def __init__(
        self, screen: Screen, client: Client, file: SaveFile | None, kept: KeptGame | None
    ) -> None:
        """`file` already holds the game. A server's game needs no `kept`."""
        self._screen, self._client, self.file, self._kept = screen, client, file, kept
        self._saved = self._version if file else None
        self._tried: tuple[str, int] | None = None
        """This is the version of the game that `keep_up` last dealt with."""
        self._kept_in: Path | None = None
        self._cannot_keep = False
        self._first: Path | None = None

    def close(self) -> None:
        if self._kept:
            self._kept.close()

    @property
    def behind(self) -> bool:
        """Say whether the game has moves that are not where they should be."""
        needs_a_file = self.file or (self._cannot_keep and not self._client.keeps_games)
        return bool(needs_a_file) and self._saved != self._version

    @property
    def _version(self) -> tuple[str, int]:
        now = self._client.now
        return now["id"], now["revision"]

    def write(self, file: SaveFile) -> SaveFile:
        file.write(self._client.call(read_record))
        self.file, self._saved = file, self._version
        self._keep()
        return file

    def keep_up(self) -> None:
        """Call this before a change is shown, so that nothing that was seen can be lost."""
        if self._tried == self._version:
            return
        if self.file and self.behind:
            try:
                self.write(self.file)
            except (BadInput, Refusal) as error:
                self._keep()
                self._screen.say(f"{error} Type 'save FILE' to save somewhere else.")
        else:
            self._keep()
        self._tried = self._version

    def _keep(self) -> None:
        kept = self._kept
        if not kept:
            return
        view, in_file = self._client.view(), self.file and self._saved == self._version
        if not (kept.path.exists() or _worth_keeping(self._client.now)):
            return
        game = self._client.call(read_record)
        try:
            if view.over:
                self._kept_in = kept.finish(None if in_file else game)
            else:
                kept.write(game, KeptWith(kept.day, *(self.file.identity if self.file else ())))
                self._kept_in = kept.path
            self._cannot_keep = False
        except OSError as error:
            if not (self._cannot_keep or in_file):
                where = quoted(str(kept.path.parent))
                self._screen.say(
                    f"Cannot keep this game in {where}: {error.strerror}. "
                    "Type 'save FILE' to save it somewhere else."
                )
            self._kept_in, self._cannot_keep = None, True

    def save_as(self, name: str) -> None:
        path = Path(os.path.expanduser(name.strip("'\"")))  # noqa: PTH111 (Path's can raise)
        if "\0" in name:
            raise BadInput(f"{quoted(name)} cannot be a file's name.")
        if self.file and (not name or (path == self.file.path and not self.behind)):
            file = self.file
        else:
            file = new_save_file(path, self._screen) if name else self._spare()
        self._screen.say(f"Saved in {self.write(file).name}, as every move will be from now on.")

    def next_game(self) -> None:
        if self._kept:
            self._kept.close()
            self._kept, self._kept_in = KeptGame(), None
        if self.file:
            self._first = self._first or self.file.path
            file = self.write(SaveFile(unused(self._first, self._client.now["round"])))
            self._screen.say(f"This game will be saved in {file.name}.")

    def say_where(self) -> None:
        """Say where the game is kept.

        Ctrl-C may have come in the middle of a save, so that is made again.
        """
        over = self._client.view().over if self._client.now["view"] else False
        if self.file is None:
            self.keep_up()
            return self._say_where_kept(over)
        if self.behind:
            self.write(self.file)
        then = "'cubebag review' can judge" if over else "'cubebag play' can go on with"
        return self._screen.say(f"Saved in {self.file.name}, which {then}.")

    def _say_where_kept(self, over: bool) -> None:
        if over:
            if self._kept_in and self._screen.live and not self._client.keeps_games:
                self._screen.say_unbroken(f"Kept in {self._kept_in}")
        elif self._client.keeps_games:
            self._screen.say(_KEPT)
        elif self._kept_in:
            self._screen.say(_RESUME)
        elif self._cannot_keep:
            self._screen.say("The game was not saved.")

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


def _worth_keeping(now: Snapshot) -> bool:
    """A game that was only looked at must not hide the one before it, even if a bot went first."""
    people = {number for number, seat in enumerate(now["seats"]) if not seat["bot"]}
    moved = any(line["ply"] and line["seat"] in people for line in now["log"])
    return moved or not people or now["round"] > 1


def new_save_file(path: Path, screen: Screen) -> SaveFile:
    """Give a file for a game that is not in it yet. Only a person can agree to replace another."""
    file = SaveFile(path)
    if file.existed and not (screen.live and screen.agrees(f"{file.name} exists. Replace it?")):
        raise BadInput(f"{file.name} already exists, and was left alone. Choose another name.")
    return file


def unused(path: Path, start: int = 1) -> Path:
    """Give the first of game.json, game-2.json, game-3.json… that is free, from number `start`."""
    numbered = (path.with_stem(f"{path.stem}-{n}") if n > 1 else path for n in count(start))
    return next(name for name in numbered if not os.path.lexists(name))
