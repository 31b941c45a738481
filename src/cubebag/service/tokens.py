"""A token proves a device. The store keeps only its hash, which is how it knows that device."""

import hashlib
import re
from base64 import urlsafe_b64encode
from random import Random, SystemRandom

KEY_PREFIX = "key."
ID_LENGTH = 16
TOKEN_LENGTH = 32


def random_name(rng: Random, size: int) -> str:
    """Give a random name for a link. It never ends in - or _, which messaging apps cut off."""
    while not (name := urlsafe_b64encode(rng.randbytes(size)).decode())[-1].isalnum():
        pass
    return name


def whole(name: str, length: int) -> str:
    """Put back the - that an older id or code may have lost from its end."""
    return name.ljust(length, "-") if len(name) >= length - 2 else name


def new_token() -> str:
    return random_name(SystemRandom(), 24)


def new_key() -> str:
    return KEY_PREFIX + new_token()


def new_deal_key(rng: Random) -> str:
    """Give the secret from which a game alone is dealt."""
    return rng.randbytes(16).hex()


def is_key(token: str) -> bool:
    """A browser's key is one token that serves at all its tables."""
    return re.fullmatch(re.escape(KEY_PREFIX) + r"[\w-]{32}", token, re.ASCII) is not None


def hash_of(text: str) -> str:
    # A token is too random to guess, so a fast unsalted hash is enough.
    return hashlib.sha256(text.encode("utf-8", "replace")).hexdigest()


def short_hash(*parts: str) -> str:
    """Give a name for something that is the same on every device, and gives nothing away."""
    return hash_of("\n".join(parts))[:32]
