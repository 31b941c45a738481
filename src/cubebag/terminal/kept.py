"""Every game is kept as it is played, in the user's state folder, for `cubebag play --resume`.

Each is an ordinary record with one more key, "terminal". A lock beside it stops two terminals from
playing one game. The system frees that lock however the program ends.
"""

import time
import uuid
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, Self

from filelock import FileLock, Timeout

from cubebag.core import records
from cubebag.core.errors import BadInput
from cubebag.core.game import Record
from cubebag.core.names import look
from cubebag.service.tokens import short_hash
from cubebag.terminal.files import DRAFT, latest_first, replace_whole, state_folder

MOST_KEPT = 50
"""This many unfinished games are kept, and as many finished ones."""
LITTER_SECONDS = 24 * 3600
"""A draft of this age was left by a program that was killed."""


class KeptWith(NamedTuple):
    """This says how a game was being played, which its record does not."""

    day: str | None = None
    """A day's deal has its date here."""
    file: str | None = None
    """This is the whole path of the file that the game is saved in too."""
    digest: str | None = None
    """This is that file's digest as we last saw it, so that nobody else's change is overwritten."""


class KeptGame:
    def __init__(self, name: str | None = None, day: str | None = None) -> None:
        self.path = _folder() / f"{name or uuid.uuid4().hex[:12]}.json"
        self.day = day
        self._lock = FileLock(self.path.with_suffix(".lock"), timeout=0)

    @classmethod
    def for_the_day(cls, game: str, date: str, name: str) -> Self:
        """Give the place for a day's game.

        Each name has one attempt, so it is always the same place.
        """
        return cls(short_hash(game, date, look(name)), date)

    def claim(self) -> bool:
        """Try to make the game this terminal's until `close`, and say whether it is."""
        try:
            for folder in (state_folder(), _folder()):
                folder.mkdir(0o700, parents=True, exist_ok=True)
            if not self._lock.is_locked:
                self._lock.acquire()
        except Timeout:
            return False
        except OSError:
            pass  # The game can still be played, and `write` will say what is wrong.
        return True

    def close(self) -> None:
        self._lock.release()
        if not self.path.exists():
            with suppress(OSError):
                self.path.with_suffix(".lock").unlink()

    def read(self) -> tuple[Mapping[str, Any], KeptWith]:
        """Read the game, or raise `BadInput` if it is damaged or gone."""
        try:
            with self.path.open("rb") as file:
                saved = records.parse(file.read(records.MOST_BYTES + 1))
            details = KeptWith(**saved["terminal"])
        except (OSError, KeyError, TypeError):
            raise BadInput("It is damaged.") from None
        if not all(isinstance(detail, str | None) for detail in details):
            raise BadInput("It is damaged.")
        return saved, details

    def write(self, game: Record, details: KeptWith) -> None:
        """Keep the game, or raise `OSError` if that cannot be done."""
        is_new = self.claim() and not self.path.exists()
        text = records.dump({**game, "terminal": details._asdict()})
        replace_whole(self.path, text.encode(errors="backslashreplace"))  # A path may not be UTF-8.
        if is_new:
            _tidy()

    def finish(self, game: Record | None) -> Path:
        """Take the game off the unfinished list. If `game` is given, keep that, and say where."""
        finished = _folder() / "finished" / self.path.name
        if game:
            finished.parent.mkdir(0o700, parents=True, exist_ok=True)
            replace_whole(finished, records.dump(game).encode())
            for old in latest_first(finished.parent, "*.json")[MOST_KEPT:]:
                old.unlink(missing_ok=True)
        self.path.unlink(missing_ok=True)
        return finished


def unfinished() -> Iterator[KeptGame]:
    """List the unfinished games, latest first, including any that another terminal is playing."""
    return (KeptGame(file.stem) for file in latest_first(_folder(), "*.json"))


def any_to_resume() -> bool:
    for game in unfinished():
        if game.claim():
            game.close()
            return True
    return False


def saved_in(file: str, digest: str | None) -> KeptGame | None:
    """Claim the kept copy of the game that a file holds, so that it is not kept twice."""
    for game in unfinished():
        with suppress(BadInput):
            if game.read()[1] == KeptWith(None, file, digest) and game.claim():
                return game
    return None


def _folder() -> Path:
    return state_folder() / "games"


def _tidy() -> None:
    with suppress(OSError):  # Another terminal may be tidying too.
        for old in list(unfinished())[MOST_KEPT:]:
            if old.claim():
                old.path.unlink(missing_ok=True)
                old.close()
        for draft in _folder().rglob(DRAFT.format("*")):
            if time.time() - draft.stat().st_mtime > LITTER_SECONDS:
                draft.unlink()
