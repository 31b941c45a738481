"""Run the server until Ctrl-C."""

import asyncio
import gc
import logging
import os
import signal
import socket
import threading
import time
import webbrowser
from contextlib import closing, suppress
from pathlib import Path

import uvicorn

from cubebag.core.errors import BadInput
from cubebag.service.service import Service
from cubebag.service.store.store import Store
from cubebag.service.tables.lobby import awaiting_guests
from cubebag.web import banner, ports
from cubebag.web.addresses import Addresses, check_public_url
from cubebag.web.app import create_app
from cubebag.web.connections import HEAD_BYTES, HttpWithDeadlines
from cubebag.web.context import ServerParts
from cubebag.web.data_folder import DataFolder
from cubebag.web.limits import Limits, Meters
from cubebag.web.shutdown import Stoppable
from cubebag.workers.pool import Pool

LATELY = 14 * 24 * 3600
WORKERS = min(os.cpu_count() or 1, 4)


def run(
    port: int | None,
    data: Path | None,
    *,
    share: bool,
    public_url: str | None,
    limits: Limits,
    browser: bool,
) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    # SIGTERM stops the server as tidily as Ctrl-C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # By default a WebSocket's head may have only 8 kB a line. Cookies ignore ports, so other
    # programs on this computer can fill that. The library reads this when it is first imported.
    os.environ.setdefault("WEBSOCKETS_MAX_LINE_LENGTH", str(HEAD_BYTES))
    public_url = public_url and check_public_url(public_url)
    folder = DataFolder(data)
    with (
        folder.claimed(),
        closing(Store(folder.database)) as store,
        # People's moves get the processor first, then bots and hints, and then the rest.
        closing(Pool(WORKERS, nice=5)) as urgent,
        closing(Pool(WORKERS, nice=10)) as background,
        suppress(KeyboardInterrupt),
    ):
        listener = ports.listen(port, share)
        ports.allow_open_files(min(3 * limits.connections, 65536))
        addresses = Addresses(listener.getsockname()[1], share, public_url)
        service = Service(store, urgent.run, think_in_background=background.run)
        server = Server(ServerParts(service, addresses, Meters(limits)))
        folder.leave_address(public_url or addresses.local)
        banner.announce(addresses, folder.path, awaiting_guests(store, time.time() - LATELY))
        if browser:  # The browser opens in a thread, since a text-mode browser does not return.
            threading.Thread(target=webbrowser.open, args=[addresses.local], daemon=True).start()
        calm_the_collector()
        server.run([listener])


def calm_the_collector() -> None:
    gc.freeze()  # Freezing keeps the collector from pausing to walk everything that was imported.
    # Snapshots hold no cycles, so frequent collections would find nothing.
    gc.set_threshold(20_000)


class Server(uvicorn.Server):
    def __init__(self, parts: ServerParts) -> None:
        self._parts = parts
        self._listener: socket.socket | None = None
        self._app = Stoppable(create_app(parts))
        parts.addresses.start_sharing = self._start_sharing
        super().__init__(
            uvicorn.Config(
                self._app,
                http=HttpWithDeadlines,
                h11_max_incomplete_event_size=HEAD_BYTES,
                lifespan="off",
                log_config=None,
                log_level="error",
                access_log=False,
                server_header=False,
                proxy_headers=parts.addresses.public_url is not None,
                timeout_keep_alive=30,
                timeout_graceful_shutdown=3,  # A request has been stopped well before this.
                ws="websockets-sansio",
                ws_per_message_deflate=False,  # Compression would cost a third of the throughput.
                ws_max_size=4096,
                ws_ping_interval=10,
                ws_ping_timeout=10,
            )
        )

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        [self._listener] = sockets or []
        await super().startup(sockets)

    async def on_tick(self, counter: int) -> bool:
        # On Windows, asyncio closes the listener when one accept fails (CPython issue 93821).
        if self._listener and self._listener.fileno() == -1:
            with suppress(BadInput):  # If this fails, the next tick tries again.
                await self._listen()
        return await super().on_tick(counter)

    async def main_loop(self) -> None:
        upkeep = asyncio.create_task(self._parts.service.run())
        try:
            await super().main_loop()
        finally:
            upkeep.cancel()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._app.stop()
        # The `sockets` are not passed on, since sharing may have closed them already.
        await super().shutdown()

    async def _start_sharing(self) -> None:
        """Swap the loopback listener for one on every address. Open connections carry on."""
        addresses = self._parts.addresses
        addresses.sharing = True
        for listening in self.servers:
            listening.close()
        try:
            await self._listen()
        except BadInput:
            addresses.sharing = False
            await self._listen()
            raise
        banner.announce_sharing(addresses)

    async def _listen(self) -> None:
        addresses = self._parts.addresses
        await self.startup([ports.listen(addresses.port, addresses.sharing)])
