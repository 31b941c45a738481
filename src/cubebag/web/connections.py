"""Add the deadlines that uvicorn lacks: for a request's head, and for a client that stops reading.

No setting of uvicorn's gives these, so this extends its HTTP protocol class, which is not public.
That is why `pyproject.toml` allows only the releases of uvicorn that have been tested.
"""

import asyncio

import h11
from uvicorn.protocols.http.h11_impl import H11Protocol

HEAD_BYTES = 64 * 1024
HEAD_SECONDS = 30
STALLED_SECONDS = 10
"""A client is dropped once it has read nothing for between one and two times this."""


def _drop_if_stalled(transport: asyncio.Transport, unread_before: int = 0) -> None:
    """Keep checking a connection until it has closed, even after it has become a WebSocket."""
    unread = transport.get_write_buffer_size()
    if 0 < unread_before <= unread:
        transport.abort()
    elif unread or not transport.is_closing():
        asyncio.get_running_loop().call_later(STALLED_SECONDS, _drop_if_stalled, transport, unread)


class HttpWithDeadlines(H11Protocol):
    """This protocol parses with h11, not httptools.

    httptools drops the body of a request that offers an upgrade, as Java's client and `curl
    --http2` do.
    """

    _head_due: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._hang_up = transport.close
        _drop_if_stalled(transport)
        self._await_head()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_waiting()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        if self.conn.their_state is h11.IDLE:
            self._await_head()
        else:
            self._stop_waiting()

    def _await_head(self) -> None:
        if not self._head_due:
            self._head_due = asyncio.get_running_loop().call_later(HEAD_SECONDS, self._hang_up)

    def _stop_waiting(self) -> None:
        if self._head_due:
            self._head_due.cancel()
        self._head_due = None
