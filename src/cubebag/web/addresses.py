"""The addresses this server answers to, and the ones to give to other devices."""

import socket
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from ipaddress import ip_address
from urllib.parse import urlsplit

from cubebag.core.errors import BadInput, quoted
from cubebag.web.adapters import network_ips


@dataclass
class Addresses:
    port: int
    sharing: bool = False
    public_url: str | None = None
    start_sharing: Callable[[], Awaitable[None]] | None = None

    @property
    def local(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    def for_guests(self) -> list[str]:
        """Where another device can find us, likeliest first. Empty if none can."""
        if self.public_url:
            return [self.public_url]
        return [f"http://{ip}:{self.port}" for ip in network_ips()] if self.sharing else []

    def answers_to(self, host: str) -> bool:
        """Whether a Host header names us. A stranger's name pointed at us (DNS rebinding) fails."""
        if is_loopback(host):
            return True
        name = _name_in(host)
        if self.public_url and name == urlsplit(self.public_url).hostname:
            return True
        return self.sharing and (_is_ip(name) or name.removesuffix(".") in _machine_names())

    def is_own_origin(self, origin: str, host: str) -> bool:
        return origin.lower() in (f"http://{host}".lower(), self.public_url)


def check_public_url(url: str) -> str:
    """The URL in the form that a browser gives as its Origin."""
    with suppress(ValueError):
        parts = urlsplit(url.lower())
        usual_port = {"http": 80, "https": 443}.get(parts.scheme)
        extras = parts.path.strip("/") or parts.query or parts.fragment or parts.username
        if usual_port and parts.hostname and parts.port != 0 and not extras:
            return f"{parts.scheme}://{parts.netloc.removesuffix(f':{usual_port}')}"
    raise BadInput(
        f"The public URL must look like https://games.example.org, with no path, not {quoted(url)}."
    )


def _machine_names() -> set[str]:
    """Its own name, and the forms of it that only the local network can give out."""
    full = socket.gethostname().lower()
    short = full.partition(".")[0]
    return {full, f"{full}.local", short, f"{short}.local"}


@lru_cache(maxsize=64)
def is_loopback(host: str) -> bool:
    name = _name_in(host)
    return name == "localhost" or (_is_ip(name) and ip_address(name).is_loopback)


def _name_in(host: str) -> str:
    try:
        return "" if "@" in host else urlsplit(f"//{host}").hostname or ""
    except ValueError:
        return ""


def _is_ip(name: str) -> bool:
    try:
        return bool(ip_address(name))
    except ValueError:
        return False
