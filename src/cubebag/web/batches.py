"""Moves that arrive together over sockets share one commit, and so one flush of the disk.

The slower the disk, the more moves gather during each flush, so the server still keeps up.
"""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from cubebag.core.errors import BadInput
from cubebag.service.refusals import Refusal
from cubebag.service.service import Service

COMMIT_EVERY_SECONDS = 0.02
"""While several tables are busy, moves gather for this long, which is too short to notice."""

Action = Callable[[], None]


@dataclass
class WaitingMove:
    table_id: str
    make: Action
    error: Exception | None = None
    done: asyncio.Event = field(default_factory=asyncio.Event)


class MoveBatches:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._waiting: list[WaitingMove] = []
        self._latest_tables: set[str] = set()
        self._latest_time = 0.0
        self._held: list[Action] | None = None
        """While a batch is being made, these actions wait for its commit."""

    async def make(self, table_id: str, make: Action) -> None:
        """Make a move along with any others that have arrived, and raise whatever refuses it."""
        self._waiting.append(move := WaitingMove(table_id, make))
        if len(self._waiting) == 1:
            alone = self._latest_tables <= {table_id}
            asyncio.get_running_loop().call_later(0 if alone else self._time_left, self._make_all)
        await move.done.wait()
        if move.error:
            raise move.error

    @property
    def _time_left(self) -> float:
        return max(0, self._latest_time + COMMIT_EVERY_SECONDS - time.monotonic())

    def once_stored(self, action: Action) -> None:
        """Do something now or, during a batch, once the batch is on the disk."""
        if self._held is None:
            action()
        else:
            self._held.append(action)

    def _make_all(self) -> None:
        """Nothing here awaits, so no request can see a move that is not yet on the disk."""
        moves, self._waiting = self._waiting, []
        self._latest_tables, self._latest_time = {move.table_id for move in moves}, time.monotonic()
        together = len(moves) > 1 and self._made_together(moves)
        for move in moves:
            if not together:
                _attempt(move, catching=(Exception,))  # A fault at one table loses no other's move.
            move.done.set()

    def _made_together(self, moves: list[WaitingMove]) -> bool:
        """Try one commit for all. If it fails, the tables go back, and nobody hears of it."""
        held = self._held = []
        try:
            with self._service.store.transaction():
                for move in moves:
                    _attempt(move, catching=(BadInput, Refusal))
        except Exception:  # Each move is then made alone, and meets its own error.
            self._service.reread({move.table_id for move in moves})
            return False
        finally:
            self._held = None
        for action in held:
            action()
        return True


def _attempt(move: WaitingMove, catching: tuple[type[Exception], ...]) -> None:
    move.error = None
    try:
        move.make()
    except catching as error:
        move.error = error
