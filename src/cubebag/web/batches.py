"""Moves that arrive together over sockets share one commit, and so one flush of the disk.

The slower the disk, the more moves gather during each flush, so the server still keeps up.
"""

import asyncio
import logging
from collections.abc import Callable
from typing import NamedTuple

from cubebag.service.service import Service

log = logging.getLogger(__name__)


class Waiting(NamedTuple):
    table_id: str
    make: Callable[[], None]


class MoveBatches:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._waiting: list[Waiting] = []
        self._held: list[tuple[Callable[[bytes], None], bytes]] | None = None
        """While a batch is being made: the messages that must wait for its commit."""

    def add(self, table_id: str, make: Callable[[], None]) -> None:
        if not self._waiting:
            asyncio.get_running_loop().call_soon(self._make_all)
        self._waiting.append(Waiting(table_id, make))

    def catch_up(self, table_id: str) -> None:
        """Make any moves that wait at a table, so that its next message does not overtake them."""
        if any(move.table_id == table_id for move in self._waiting):
            self._make_all()

    def send(self, post: Callable[[bytes], None], text: bytes) -> None:
        if self._held is None:
            post(text)
        else:
            self._held.append((post, text))

    def _make_all(self) -> None:
        """This never awaits, so no request can see a move that is not yet on the disk."""
        moves, self._waiting = self._waiting, []
        if len(moves) < 2 or not self._made_together(moves):
            for move in moves:
                try:
                    move.make()
                except Exception:  # A fault at one table must not lose another's move.
                    log.exception("A move failed")

    def _made_together(self, moves: list[Waiting]) -> bool:
        """If anything fails, the tables go back to what is stored, and nobody hears of it."""
        held = self._held = []
        try:
            with self._service.store.transaction():
                for move in moves:
                    move.make()
        except Exception:  # Each move is then made alone, and meets its own error.
            self._service.reread({move.table_id for move in moves})
            return False
        finally:
            self._held = None
        for post, text in held:
            post(text)
        return True
