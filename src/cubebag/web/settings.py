"""Settings are what a server's owner chooses. They are checked before anything starts."""

from dataclasses import dataclass, field
from ipaddress import ip_address, ip_network
from pathlib import Path

from cubebag.core.errors import BadInput, quoted
from cubebag.web.limits import Limits
from cubebag.web.ports import LOOPBACK

THIS_COMPUTER = (LOOPBACK, "::1")


@dataclass(frozen=True)
class Settings:
    port: int | None
    data: Path | None
    host: str | None
    share: bool
    public_url: str | None
    trusted_proxies: list[str]
    push_hosts: list[str]
    expire_after: float | None
    limits: Limits
    browser: bool
    passphrase: str = field(repr=False)


def check_host(host: str) -> str:
    try:
        return LOOPBACK if host.lower() == "localhost" else str(ip_address(host.strip("[]")))
    except ValueError:
        raise BadInput(
            "The host must be an IP address, such as 127.0.0.1, or 0.0.0.0 for all of this "
            f"computer's, not {quoted(host)}. A name that people type goes in --public-url."
        ) from None


def trusted_networks(named: list[str], public_url: str | None) -> list[str]:
    """List the networks whose forwarded addresses are believed.

    A listener on IPv6 sees an IPv4 address in a longer form, so that form is listed too.

    >>> trusted_networks(["10.1.2.3/8"], None)
    ['10.0.0.0/8', '::ffff:10.0.0.0/104']
    """
    found = []
    for text in named or (THIS_COMPUTER if public_url else ()):
        try:
            network = ip_network(text, strict=False)
        except ValueError:
            raise BadInput(
                "A trusted proxy must be an IP address or a network, such as 10.0.0.5 or "
                f"10.0.0.0/8, not {quoted(text)}."
            ) from None
        found.append(str(network))
        if network.version == 4:
            found.append(f"::ffff:{network.network_address}/{96 + network.prefixlen}")
    return found
