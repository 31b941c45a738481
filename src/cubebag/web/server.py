"""Run the server until Ctrl-C or SIGTERM."""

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
from ipaddress import ip_address

import uvicorn

from cubebag.core.errors import BadInput
from cubebag.service.expiry import keep_expiring
from cubebag.service.service import Service
from cubebag.service.store.store import Store
from cubebag.service.tables.lobby import awaiting_guests
from cubebag.web import banner, ports
from cubebag.web.addresses import Addresses, check_public_url
from cubebag.web.app import create_app
from cubebag.web.connections import HEAD_BYTES, HttpWithDeadlines
from cubebag.web.context import ServerParts
from cubebag.web.data_folder import DataFolder
from cubebag.web.limits import Meters
from cubebag.web.passphrase import Passphrase
from cubebag.web.push_hosts import PushHosts
from cubebag.web.settings import Settings, check_host, trusted_networks
from cubebag.web.shutdown import Stoppable
from cubebag.workers.pool import Pool

LATELY = 14 * 24 * 3600
WORKERS = min(os.cpu_count() or 1, 4)


def run(settings: Settings) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    # SIGTERM stops the server as tidily as Ctrl-C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # By default a WebSocket's head may have only 8 kB a line. Cookies ignore ports, so other
    # programs on this computer can fill that. The library reads this when it is first imported.
    os.environ.setdefault("WEBSOCKETS_MAX_LINE_LENGTH", str(HEAD_BYTES))
    public_url = settings.public_url and check_public_url(settings.public_url)
    host = settings.host and check_host(settings.host)
    sharing = not ip_address(host).is_loopback if host else settings.share
    proxies = trusted_networks(settings.trusted_proxies, public_url)
    push_hosts, meters = PushHosts(settings.push_hosts), Meters(settings.limits)
    folder = DataFolder(settings.data)
    with (
        suppress(KeyboardInterrupt),
        folder.claimed(),
        closing(Store(folder.database)) as store,
        # People's moves get the processor first, then bots and hints, and then the rest.
        closing(Pool(WORKERS, nice=5)) as urgent,
        closing(Pool(WORKERS, nice=10)) as background,
    ):
        listener = ports.listen(settings.port, sharing, host)
        ports.allow_open_files(min(3 * settings.limits.connections, 65536))
        addresses = Addresses(listener.getsockname()[1], sharing, public_url, host)
        service = Service(store, urgent.run, think_in_background=background.run)
        passphrase = Passphrase(settings.passphrase, store, meters) if settings.passphrase else None
        parts = ServerParts(service, addresses, meters, push_hosts, passphrase)
        server = Server(parts, proxies, settings.expire_after)
        folder.leave_address(public_url or addresses.local)
        locked_out = awaiting_guests(store, time.time() - LATELY)
        banner.announce(addresses, folder.path, locked_out, bool(passphrase))
        if settings.browser:  # It opens in a thread, since a text-mode browser does not return.
            threading.Thread(target=webbrowser.open, args=[addresses.local], daemon=True).start()
        calm_the_collector()
        server.run([listener])


def calm_the_collector() -> None:
    gc.freeze()  # Freezing keeps the collector from pausing to walk everything that was imported.
    # Snapshots hold no cycles, so frequent collections would find nothing.
    gc.set_threshold(20_000)


class Server(uvicorn.Server):
    def __init__(self, parts: ServerParts, proxies: list[str], expire_after: float | None) -> None:
        self._parts, self._expire_after = parts, expire_after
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
                # These are all given, or else uvicorn would read them from the environment.
                workers=1,
                proxy_headers=bool(proxies),
                forwarded_allow_ips=proxies,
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
        service = self._parts.service
        upkeep = [asyncio.create_task(service.run())]
        if self._expire_after:
            upkeep.append(asyncio.create_task(keep_expiring(service, self._expire_after)))
        try:
            await super().main_loop()
        finally:
            for task in upkeep:
                task.cancel()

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
        await self.startup([ports.listen(addresses.port, addresses.sharing, addresses.host)])
