"""A client is how the terminal reaches a table."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from inspect import iscoroutine
from random import Random
from typing import Any, Protocol, Self

from cubebag.core.game import Game
from cubebag.core.names import look
from cubebag.core.view import View
from cubebag.service.caller import Caller
from cubebag.service.people.days import play_day
from cubebag.service.routes import Operation
from cubebag.service.service import Service
from cubebag.service.store.store import Store
from cubebag.service.tables.messages import Snapshot
from cubebag.service.tables.new_tables import from_game
from cubebag.service.tables.snapshot import snapshot
from cubebag.service.tables.table import Table
from cubebag.service.thinkers import think_here
from cubebag.service.tokens import KEY_PREFIX, hash_of
from cubebag.terminal.files import state_folder

SEAT_BACK = "The host can open it again, and the same command then takes it."


class Client(Protocol):
    keeps_games: bool
    """This says whether a game outlasts this program without being saved to a file."""
    mine: list[int]
    """These are the seats that this terminal moves for."""

    @property
    def now(self) -> Snapshot: ...

    def view(self) -> View: ...

    def call(self, operation: Operation, **arguments: Any) -> Any:
        """Ask for one of the service's operations at this table."""

    def wait(self) -> None:
        """Wait until someone elsewhere may have changed the table."""

    def go_to(self, table_id: str) -> None: ...


class OwnService:
    """This is a service in this process. The keyboard moves for every seat, its bots' included."""

    def __init__(self, caller: Caller, table: Table, keeps_games: bool = False) -> None:
        self._caller = replace(caller, owns_the_store=True)
        self._table, self.keeps_games = table, keeps_games
        self.mine = table.details.seating.held_by(caller.holders)

    @classmethod
    def playing(cls, game: Game, saved: Mapping[str, Any], rng: Random, ids: Random) -> Self:
        caller = Caller(Service(Store(":memory:"), think_here, rng, ids), "keyboard")
        opening = from_game(game, hash_of("keyboard"), saved, own_bots=True)
        return cls(caller, caller.service.open(*opening))

    @classmethod
    def for_the_day(cls, game: str, date: str, name: str) -> Self:
        """Open a day's deal.

        Each name's days are kept on this computer, so the first attempt counts.
        """
        folder = state_folder()
        with suppress(OSError):  # If the folder cannot be made, the store says what is wrong.
            folder.mkdir(0o700, parents=True, exist_ok=True)
        key = KEY_PREFIX + hash_of(look(name))[:32]
        caller = Caller(Service(Store(folder / "days.sqlite3"), think_here), key)
        return cls(caller, caller.service.find(play_day(caller, game, date, name)["id"]), True)

    @property
    def now(self) -> Snapshot:
        return snapshot(self._table)

    def view(self) -> View:
        return self._table.started().view()

    def call(self, operation: Operation, **arguments: Any) -> Any:
        answer = operation(self._caller, self._table, **arguments)
        return asyncio.run(answer) if iscoroutine(answer) else answer

    def wait(self) -> None:
        raise AssertionError("Every seat is at this keyboard, so there is nobody to wait for.")

    def go_to(self, table_id: str) -> None:
        self._table = self._caller.service.find(table_id)
