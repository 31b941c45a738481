"""`cubebag recover` opens the data folder itself, so that no route can do what it does."""

import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from cubebag import catalogue
from cubebag.core.errors import BadInput
from cubebag.core.words import count, listed
from cubebag.service.people.handovers import Device, list_devices, offer_device
from cubebag.service.refusals import Failed
from cubebag.service.store.store import Store
from cubebag.web.addresses import Addresses, claim_path
from cubebag.web.data_folder import DataFolder
from cubebag.web.ports import DEFAULT_PORT


def print_devices(data: Path | None) -> None:
    with _opened(folder := DataFolder(data)) as store:
        devices = list_devices(store)
    if not devices:
        print(f"No device has anything in {folder.path}.")
        return
    for device in devices:
        print(f"{device.number:>4}  {_described(device)}")
    print("\nTo get a device's things back, run this again with its number.")


def print_link(data: Path | None, number: int) -> None:
    with _opened(folder := DataFolder(data)) as store:
        device = next((one for one in list_devices(store) if one.number == number), None)
        if device is None:
            raise BadInput(f"There is no device {number}. Leave the number out to list them.")
        code = offer_device(store, number, time.time())
    print(f"{_described(device)}\n")
    print("With cubebag running, open this link in the browser that should have all that:\n")
    print(f"{folder.address or Addresses(DEFAULT_PORT).local}{claim_path(code)}\n")
    print("It works once, within ten minutes, and the old device then has nothing.")
    print("If that browser reaches cubebag at another address, use that before the #.")


@contextmanager
def _opened(folder: DataFolder) -> Iterator[Store]:
    folder.check_has_games()
    with ExitStack() as stack:
        try:
            stack.enter_context(folder.claimed())
            upgrade = True
        except BadInput:
            upgrade = False  # A server is running, and its database must keep its shape.
        try:
            yield stack.enter_context(closing(Store(folder.database, upgrade)))
        except Failed as error:
            raise BadInput(str(error)) from None


def _described(device: Device) -> str:
    parts = [listed(one.name or "someone with no name" for one in device.people) or "Nobody"]
    if game := device.last_game:
        when = time.strftime("%Y-%m-%d %H:%M", time.localtime(game.updated))
        title = catalogue.find(game.details.game).title
        parts.append(f"last game {when}, {title} with {listed(game.details.labels)}")
    if device.challenges:
        parts.append(count(device.challenges, "challenge"))
    return "; ".join(parts)
