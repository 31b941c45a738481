"""uvicorn's protocols, with what they lack: bounds on a request's head, and cheap messages."""

import asyncio
from collections.abc import Callable

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets import http11
from websockets.protocol import OPEN

HEAD_BYTES = 64 * 1024
HEAD_SECONDS = 30
STALLED_SECONDS = 20

# A WebSocket's head is parsed again, by default with 8 kB a line. Cookies ignore ports, so other
# programs on the same computer can fill that.
http11.MAX_LINE_LENGTH = HEAD_BYTES


class BoundedHeads(HttpToolsProtocol):
    _deadline: asyncio.TimerHandle | None = None
    _head_bytes = 0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._await_head()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_waiting()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        if self._deadline:
            self._head_bytes += len(data)
            if self._head_bytes > HEAD_BYTES:
                self.send_400_response("The request's headers are too big.")

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._await_head()

    def on_headers_complete(self) -> None:
        self._stop_waiting()
        super().on_headers_complete()

    def _await_head(self) -> None:
        self._deadline = self._deadline or self.loop.call_later(HEAD_SECONDS, self.transport.close)

    def _stop_waiting(self) -> None:
        if self._deadline:
            self._deadline.cancel()
        self._deadline, self._head_bytes = None, 0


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
