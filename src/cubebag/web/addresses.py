"""Know which addresses this server answers to, and which to give to other devices."""

import re
import socket
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from ipaddress import ip_address
from urllib.parse import urlsplit

from cubebag.core.errors import BadInput, quoted
from cubebag.web.adapters import network_ips

PAGES = ("new", "t", "record", "practice", "challenge", "c", "desk", "round", "term")
"""Each page's path, apart from Home's, begins with one of these."""
OWN_PATHS = {"api", "healthz", "help", "static", *PAGES}


@dataclass
class Addresses:
    port: int
    sharing: bool = False
    public_url: str | None = None
    host: str | None = None
    """This is the address to listen at, if the owner chose one."""
    start_sharing: Callable[[], Awaitable[None]] | None = None

    @property
    def _only_at(self) -> str | None:
        """Give the one address that the owner chose, as a URL would have it."""
        if not self.host or ip_address(self.host).is_unspecified:
            return None
        return f"[{self.host}]" if ":" in self.host else self.host

    @property
    def local(self) -> str:
        return f"http://{self._only_at or '127.0.0.1'}:{self.port}"

    def for_guests(self) -> list[str]:
        """List where another device can find this server, likeliest first.

        The list may be empty.
        """
        if self.public_url:
            return [self.public_url]
        if not self.sharing:
            return []
        ips = [self._only_at] if self._only_at else network_ips()
        return [f"http://{ip}:{self.port}" for ip in ips]

    def answers_to(self, host: str) -> bool:
        """Say whether a Host header names this server. A stranger's name pointed at it does not.

        That check is what stops DNS rebinding.
        """
        if is_loopback(host):
            return True
        name = _name_in(host)
        if self.public_url and name == urlsplit(self.public_url).hostname:
            return True
        return self.sharing and (_is_ip(name) or name.removesuffix(".") in _machine_names())

    def is_own_origin(self, origin: str, host: str) -> bool:
        public = self.public_url and self.public_url.removesuffix(self.prefix)
        return origin.lower() in (f"http://{host}".lower(), public)

    @cached_property
    def prefix(self) -> str:
        """Give the public URL's path, such as "/games", if it has one."""
        return urlsplit(self.public_url or "").path

    def prefix_for(self, headers: Mapping[str, str]) -> str:
        """Give the public URL's path, but only for a request that came by that URL."""
        public = self.public_url or ""
        by_name = headers.get("host", "").lower() == urlsplit(public).netloc
        return self.prefix if by_name or headers.get("referer", "").startswith(public) else ""


def claim_path(code: str) -> str:
    """Give the path at which the page takes a person's code.

    Nothing after the # reaches a server.
    """
    return f"/#claim={code}"


def check_public_url(url: str) -> str:
    """Give the URL as a browser's Origin would have it, and then any path."""
    if own := re.match(rf"\w+://[^/]*(/({'|'.join(OWN_PATHS)}))(/|$)", url):
        raise BadInput(f"cubebag uses the path {own[1]} itself. Give the public URL another.")
    with suppress(ValueError):
        parts, path = urlsplit(url.lower()), urlsplit(url).path.rstrip("/")
        usual_port = {"http": 80, "https": 443}.get(parts.scheme)
        plain = re.fullmatch(r"(/[\w~-][\w.~-]*)*", path, re.ASCII)
        extras = parts.query or parts.fragment or parts.username
        if usual_port and parts.hostname and parts.port != 0 and plain and not extras:
            return f"{parts.scheme}://{parts.netloc.removesuffix(f':{usual_port}')}{path}"
    raise BadInput(
        "The public URL must look like https://games.example.org or https://example.org/games, "
        f"not {quoted(url)}."
    )


def _machine_names() -> set[str]:
    """Give this computer's name, and the forms of it that only the local network can give out."""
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
