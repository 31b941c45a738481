"""How the terminal reaches a table."""

import asyncio
from dataclasses import replace
from inspect import iscoroutine
from random import Random
from typing import Any, Protocol

from cubebag.core.view import View
from cubebag.service.opening import Opening
from cubebag.service.routes import Operation
from cubebag.service.service import Caller, Service
from cubebag.service.thinking import think_here
from cubebag.tables.messages import Snapshot
from cubebag.tables.snapshot import snapshot
from cubebag.tables.store import Store
from cubebag.tables.tokens import holder_of

_TOKEN = "keyboard"
KEYBOARD = holder_of(_TOKEN)


class Client(Protocol):
    keeps_games: bool
    """Whether a game outlasts this program without being saved to a file."""
    mine: list[int]
    """The seats that this terminal moves for."""

    @property
    def now(self) -> Snapshot: ...

    def view(self) -> View: ...

    def call(self, operation: Operation, **arguments: Any) -> Any:
        """Ask for one of the service's operations at this table."""

    def wait(self) -> None:
        """Until someone elsewhere may have changed the table."""

    def go_to(self, table_id: str) -> None: ...


class OwnService:
    """A service in this process, where the keyboard moves for every seat, its bots' included."""

    keeps_games = False

    def __init__(self, opening: Opening, rng: Random, ids: Random) -> None:
        """Its table's host must be `KEYBOARD`."""
        self._caller = Caller(Service(Store(":memory:"), think_here, rng, ids), _TOKEN)
        state, game = opening
        policy = replace(state.policy, open_record=True)
        self._table = self._caller.service.open(replace(state, policy=policy), game)
        self.mine = state.seats_of(KEYBOARD)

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
