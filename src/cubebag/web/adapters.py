"""List this computer's addresses, in order of how likely a phone on the Wi-Fi is to reach them."""

import re
from ipaddress import IPv4Address

import ifaddr

# Linux and macOS name an adapter by its kind, and Windows describes it in words.
REAL = re.compile(r"^(en[\ddopsx]|eth\d|wl|br\d|bond\d|vmbr\d)|wi-?fi|wireless|ethernet|gbe")
VIRTUAL = re.compile(
    r"^(br-|bridge\d{3}|cni|docker|[fv]eth|ham\d|incus|lx[cd]|podman|u?tun|tap|virbr|vnic|wg|zt)"
    r"|bluetooth|hamachi|loopback|tail|tunnel|vbox|virtual|vmnet|vpn|wintun|wireguard|zerotier"
)


def network_ips() -> list[str]:
    found = []
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        for entry in adapter.ips:
            if not entry.is_IPv4 or (ip := IPv4Address(entry.ip)).is_loopback or ip.is_link_local:
                continue
            # A tunnel can have any name, but often has a network with no room for a phone.
            virtual = bool(VIRTUAL.search(name)) or entry.network_prefix > 30
            homely = str(ip).startswith("192.168.")
            found.append((virtual, not REAL.search(name), not homely, not ip.is_private, ip))
    return [str(ip) for *_, ip in sorted(found)]
