"""Tell the person who started the server where to find it."""

import io
import sys
from contextlib import suppress
from pathlib import Path

import segno
from rich.console import Console

from cubebag.core.words import count
from cubebag.web.addresses import Addresses


def announce(
    addresses: Addresses, folder: Path, awaiting_guests: int, has_passphrase: bool
) -> None:
    print(f"cubebag is at {addresses.local}")
    print(f"Games are kept in {folder}. Ctrl-C stops the server.")
    if addresses.sharing or addresses.public_url:
        announce_sharing(addresses)
        if addresses.public_url and not has_passphrase:
            print("Anyone who finds it can start games. To stop that, set CUBEBAG_PASSPHRASE.")
    elif addresses.host:
        print("Only this computer can reach it.")
    elif awaiting_guests:
        games = count(awaiting_guests, "unfinished game")
        print(
            f"Sharing is off, so guests are locked out of {games}. "
            "To let them in, press Turn sharing on at the table, or start with --share."
        )
    else:
        print("Only this computer can reach it. For phones, use Invite on the page, or --share.")
    sys.stdout.flush()


def announce_sharing(addresses: Addresses) -> None:
    urls = addresses.for_guests()
    if addresses.sharing and not addresses.public_url:
        print("Sharing is on: anyone on your network can open it.")
    if not urls:
        print("But this computer has no network address. Connect it to Wi-Fi first.", flush=True)
        return
    print(f"On other devices, open {' or '.join(urls)}")
    _print_qr(urls[0])
    print("To join a game, scan the code under Invite at its table.", flush=True)


def announce_table(addresses: Addresses, table_id: str) -> None:
    """Invite guests to a table with open seats, but never in a log: its id lets anyone watch."""
    if sys.stdout.isatty() and (urls := addresses.for_guests()):
        print(f"\nTo join the new table, open {urls[0]}/t/{table_id}")
        _print_qr(f"{urls[0]}/t/{table_id}")


def _print_qr(url: str) -> None:
    with suppress(UnicodeEncodeError):
        # A terminal that cannot draw blocks gets the link without a QR code.
        "▀▄█".encode(sys.stdout.encoding)
        code = io.StringIO()
        segno.make_qr(url).terminal(code, compact=True, border=2)
        # The blocks are the light squares, so a light terminal's own colours would invert it.
        console = Console(no_color=False, highlight=False)
        console.out(code.getvalue(), style="#ffffff on #000000", end="")
