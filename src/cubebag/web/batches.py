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
from cubebag.service.tables.table import Table

COMMIT_EVERY_SECONDS = 0.04
"""A move waits at most this long for others to join it, which is too short for people to notice."""
FULL_BATCH = 8
"""More moves than this would save little more, so the batch waits no longer."""
QUICK_REPLY_SECONDS = 0.25
"""A move that comes this soon after its table's last is a program's, and is not kept waiting."""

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
        self._latest_commit = 0.0
        self._timer: asyncio.TimerHandle | None = None
        self._held: list[Action] | None = None
        """While a batch is being made, these actions wait for its commit."""

    async def make(self, table: Table, make: Action) -> None:
        """Make a move along with any others that have arrived, and raise whatever refuses it."""
        self._waiting.append(move := WaitingMove(table.id, make))
        loop = asyncio.get_running_loop()
        quick_reply = self._service.clock() - table.updated < QUICK_REPLY_SECONDS
        if quick_reply or len(self._waiting) == FULL_BATCH:
            loop.call_soon(self._make_all)
        elif self._timer is None:
            wait = self._latest_commit + COMMIT_EVERY_SECONDS - time.monotonic()
            self._timer = loop.call_later(max(0, wait), self._make_all)
        await move.done.wait()
        if move.error:
            raise move.error

    def once_stored(self, action: Action) -> None:
        """Do something now or, during a batch, once the batch is on the disk."""
        if self._held is None:
            action()
        else:
            self._held.append(action)

    def _make_all(self) -> None:
        """Nothing here awaits, so no request can see a move that is not yet on the disk."""
        moves, self._waiting = self._waiting, []
        if self._timer:
            self._timer.cancel()
        self._timer, self._latest_commit = None, time.monotonic()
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
