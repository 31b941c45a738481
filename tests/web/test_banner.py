"""The address and the QR code that the server gives for other devices."""

import io
import sys

import ifaddr
import pytest
import segno
from rich.console import Console
from rich.text import Text

from cubebag.web import banner
from cubebag.web.addresses import Addresses


def adapter(name, ip, prefix=24):
    return ifaddr.Adapter(name, name, [ifaddr.IP(ip, prefix, name)])


def for_guests(monkeypatch, *adapters):
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    return Addresses(8216, sharing=True).for_guests()


REAL = ["en0", "eth0", "wlp3s0", "br0", "Intel(R) Wi-Fi 6 AX201", "Realtek PCIe GbE Controller"]
VIRTUAL = [
    *["bridge100", "lxdbr0", "docker0", "virbr0", "wg0", "utun3", "ztabcdef12", "feth4089"],
    "WireGuard Tunnel",
    "vEthernet (WSL)",
    "Hyper-V Virtual Ethernet Adapter",
    "Microsoft Wi-Fi Direct Virtual Adapter",
    "ZeroTier Virtual Port",
    "TAP-Windows Adapter V9",
]


@pytest.mark.parametrize("real", [*REAL, "Some Unheard-of Card"])
def test_a_real_adapter_comes_before_a_virtual_one(monkeypatch, real):
    for other in [*(adapter(n, "192.168.2.1") for n in VIRTUAL), adapter("x", "192.168.2.1", 32)]:
        urls = for_guests(monkeypatch, other, adapter(real, "10.0.0.5"))
        assert urls == ["http://10.0.0.5:8216", "http://192.168.2.1:8216"], other


@pytest.mark.parametrize("real", REAL)
def test_a_real_adapter_comes_before_a_tunnel_of_any_name(monkeypatch, real):
    urls = for_guests(monkeypatch, adapter("office", "192.168.2.1"), adapter(real, "10.0.0.5"))
    assert urls[0] == "http://10.0.0.5:8216"


def test_addresses_that_no_phone_can_use_are_left_out(monkeypatch):
    useless = ["127.0.0.1", "169.254.3.4", ("fe80::1", 0, 2)]
    assert for_guests(monkeypatch, *(adapter("en0", ip) for ip in useless)) == []


class Terminal(io.TextIOWrapper):
    def isatty(self):
        return True


@pytest.mark.parametrize("term", ["xterm", "xterm-256color"])
def test_the_qr_code_is_dark_on_light_whatever_the_terminals_own_colours(monkeypatch, term):
    terminal = Terminal(io.BytesIO(), "utf-8")
    monkeypatch.setattr(sys, "stdout", terminal)
    monkeypatch.setenv("TERM", term)
    monkeypatch.setenv("NO_COLOR", "1")
    banner.announce_table(Addresses(8216, public_url="https://games.example"), "abc")
    terminal.seek(0)
    console, dark = Console(), []
    for line in Text.from_ansi(terminal.read()).split()[2:]:
        styles = [line.get_style_at_offset(console, at) for at in range(len(line))]
        assert all(style.color and style.bgcolor for style in styles)
        for inked in ("▀█", "▄█"):
            cells = zip(line.plain, styles, strict=True)
            colours = [style.color if cell in inked else style.bgcolor for cell, style in cells]
            dark.append([sum(colour.get_truecolor()) < 384 for colour in colours])
    code = [list(row) for row in segno.make_qr("https://games.example/t/abc").matrix_iter(border=2)]
    assert dark[: len(code)] == code
