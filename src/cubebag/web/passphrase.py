"""A passphrase keeps strangers from filling a public server. Guests never need it."""

import hashlib
import hmac
import unicodedata
from contextlib import suppress
from functools import cached_property
from ipaddress import IPv6Address, ip_network

from cubebag.service.refusals import NotAllowed
from cubebag.service.store.store import Store
from cubebag.service.tokens import hash_of, new_token
from cubebag.web.limits import Meters

ROUNDS = 200_000
"""The stored hash of the passphrase, its stamp, takes this many rounds, so guessing is slow."""


class Passphrase:
    def __init__(self, text: str, store: Store, meters: Meters) -> None:
        self._text, self._store, self._meters = _tidied(text), store, meters

    def check(self, address: str, device: str, header: str | None) -> None:
        """Refuse a request, unless its header has the passphrase or its device has given it."""
        if header is not None:
            with suppress(UnicodeError):  # A header is read as Latin-1, but most are sent as UTF-8.
                header = header.encode("latin-1").decode()
            self._check_guess(address, header)
        elif (stamp := self._store.server.stamp_of(device)) is None or stamp != self._stamp:
            raise NotAllowed(
                "passphrase_needed", "That needs this server’s passphrase. Ask whoever runs it."
            )

    def admit(self, address: str, device: str, guess: str) -> None:
        """Remember that a device has given the passphrase, until the passphrase is changed."""
        self._check_guess(address, guess)
        self._store.server.admit(device, self._stamp)

    def _check_guess(self, address: str, guess: str) -> None:
        """Past the limit on wrong guesses, even a right one is refused."""
        right = hmac.compare_digest(hash_of(_tidied(guess)), hash_of(self._text))
        self._meters.passphrases.spend(_household_of(address), not right)
        if not right:
            raise NotAllowed("wrong_passphrase", "That is not the passphrase. Check each letter.")

    @cached_property
    def _stamp(self) -> str:
        salt = self._store.server.secret("salt", new_token).encode()
        text = self._text.encode(errors="replace")
        return hashlib.pbkdf2_hmac("sha256", text, salt, ROUNDS).hex()


def _tidied(text: str) -> str:
    """Keyboards differ in how they write accents, and a phone's may add a space."""
    return unicodedata.normalize("NFC", text.strip())


def _household_of(address: str) -> str:
    """One home has a whole network of IPv6 addresses, so they share one allowance."""
    with suppress(ValueError):
        if not IPv6Address(address).ipv4_mapped:
            return str(ip_network((address, 64), strict=False))
    return address
