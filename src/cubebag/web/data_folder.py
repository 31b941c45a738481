"""The data folder holds a server's games. Only one server may use it at a time."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_data_path

from cubebag.core.errors import BadInput


class DataFolder:
    def __init__(self, path: Path | None) -> None:
        self.path = path or user_data_path("cubebag", appauthor=False)
        self.database = self.path / "tables.sqlite3"
        self._address = self.path / "address.txt"

    @contextmanager
    def claimed(self) -> Iterator[None]:
        # The system drops the lock when its process dies, so a killed server leaves none.
        lock = FileLock(self.path / "server.lock")
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            lock.acquire(timeout=0.2)
        except Timeout:
            where = f" at {self.address}" if self.address else ""
            raise BadInput(
                f"cubebag is already running{where} with the games in {self.path}. "
                "Use that one, or give this one another folder with --data."
            ) from None
        except OSError as error:
            raise BadInput(f"Cannot keep games in {self.path}: {error.strerror}.") from None
        try:
            yield
        finally:
            lock.release()

    def check_has_games(self) -> None:
        if not self.database.is_file():
            raise BadInput(f"There are no games in {self.path}. Name the folder with --data.")

    def leave_address(self, url: str) -> None:
        # Saving the address only improves a message, and the disk may be full.
        with suppress(OSError):
            self._address.write_text(url, "utf-8")

    @property
    def address(self) -> str | None:
        """Say where a server with this folder is, or last was."""
        try:
            return self._address.read_text("utf-8")
        except OSError:
            return None
