"""uvicorn's protocols, with what they lack: a deadline for a request's head, and cheap messages."""

import asyncio
from collections.abc import Callable

import h11
from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets import http11
from websockets.protocol import OPEN

HEAD_BYTES = 64 * 1024
HEAD_SECONDS = 30
STALLED_SECONDS = 20

# A WebSocket's head is parsed again, by default with 8 kB a line. Cookies ignore ports, so other
# programs on the same computer can fill that.
http11.MAX_LINE_LENGTH = HEAD_BYTES


class TimedHeads(H11Protocol):
    """HTTP, with a deadline for each request's head.

    It is h11's, because httptools drops the body of a request that offers an upgrade, as Java's
    client and `curl --http2` do.
    """

    _head_due: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._hang_up = transport.close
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


class Wire(WebSocketsSansIOProtocol):
    """A WebSocket that is read and written by plain calls: ASGI's tasks cost a sixth of a move.

    The application finds it in its scope's state.
    """

    stalled: asyncio.TimerHandle | None = None
    """While the reader is behind: when it will be dropped."""
    caught_up: Callable[[], None] | None = None
    hear: Callable[[bytes], None] | None = None

    async def run_asgi(self) -> None:
        self.scope["state"]["wire"] = self
        await super().run_asgi()

    def send_receive_event_to_app(self) -> None:
        message, self.frames = b"".join(self.frames), []
        if self.hear:
            self.hear(message)

    def post(self, text: bytes) -> None:
        if self.conn.state is OPEN and not self.transport.is_closing():
            self.conn.send_text(text)
            self.transport.write(b"".join(self.conn.data_to_send()))

    def pause_writing(self) -> None:
        super().pause_writing()
        self.stalled = self.loop.call_later(STALLED_SECONDS, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self.stalled:
            self.stalled.cancel()
        self.stalled = None
        self.loop.call_soon(lambda: self.caught_up and self.caught_up())
