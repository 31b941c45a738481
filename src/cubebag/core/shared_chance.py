"""This chance comes from a key alone, so that many people can play one deal.

It rests on SHA-256, never on `random`, whose shuffles may change between Python versions. A
released day's deal must never change, so neither may anything here.
"""

from collections.abc import Sequence
from hashlib import sha256
from typing import TypeVar

T = TypeVar("T")


def pick(key: str, what: str, options: Sequence[T]) -> T:
    return options[int.from_bytes(_hash(key, what)[:8], "big") % len(options)]


def shuffled(key: str, cubes: Sequence[str]) -> list[str]:
    """Shuffle cubes by a key. The order in which they are listed makes no difference."""
    numbered = sorted(enumerate(sorted(cubes)), key=lambda cube: _hash(key, f"cube {cube[0]}"))
    return [cube for _, cube in numbered]


def _hash(key: str, what: str) -> bytes:
    return sha256(f"{key}/{what}".encode()).digest()
