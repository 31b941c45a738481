"""The addresses this server answers to, and the ones to give to other devices."""

import socket
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from ipaddress import IPv4Address, ip_address
from urllib.parse import urlsplit

import ifaddr

from cubebag.core.errors import BadInput, quoted

# Adapters that usually lead to containers, virtual machines or a VPN, not to the home network.
VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "tap", "wg", "tail")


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
        machine = socket.gethostname().lower()
        return self.sharing and (_is_ip(name) or name in (machine, f"{machine}.local"))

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


def network_ips() -> list[str]:
    found = []
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        for ip in (IPv4Address(entry.ip) for entry in adapter.ips if entry.is_IPv4):
            if not (ip.is_loopback or ip.is_link_local):
                virtual = name.startswith(VIRTUAL) or "virtual" in name
                found.append((virtual, not str(ip).startswith("192.168."), not ip.is_private, ip))
    return [str(ip) for *_, ip in sorted(found)]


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
