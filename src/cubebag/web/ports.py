"""Get a socket to listen on."""

import errno
import socket
import sys
from contextlib import suppress

from cubebag.core.errors import BadInput

DEFAULT_PORT = 8216
NEARBY_PORTS = 20
BACKLOG = 2048
LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"


def listen(port: int | None, share: bool, host: str | None = None) -> socket.socket:
    """Listen on the port asked for. With None, use the default port, or else any that is free.

    Unless a `host` is given, it is on loopback, or while sharing on every address.
    """
    if port is None:
        for nearby in range(DEFAULT_PORT, DEFAULT_PORT + NEARBY_PORTS):
            with suppress(BadInput):
                return listen(nearby, share, host)
        return listen(0, share, host)
    try:
        if host:
            family = socket.AF_INET6 if ":" in host else socket.AF_INET
            both = host == "::" and socket.has_dualstack_ipv6()
            return socket.create_server(
                (host, port), family=family, backlog=BACKLOG, dualstack_ipv6=both
            )
        if port:
            _check_free(LOOPBACK if share else EVERYWHERE, port)
        return socket.create_server((EVERYWHERE if share else LOOPBACK, port), backlog=BACKLOG)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise BadInput(
                f"Port {port} is taken: another program is using it. Choose another with --port."
            ) from None
        if error.errno == errno.EADDRNOTAVAIL:
            raise BadInput(f"Cannot listen at {host}: this computer has no such address.") from None
        raise BadInput(f"Cannot listen on port {port}: {error.strerror}.") from None


def _check_free(host: str, port: int) -> None:
    """macOS and Windows let one program have a port on loopback, and another everywhere."""
    with socket.socket() as probe:
        if sys.platform != "win32":
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        probe.bind((host, port))


def allow_open_files(wanted: int) -> None:
    """Each connection is an open file, and some systems start with room for only 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        if 0 <= soft < most:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))
