"""A token proves a device. The store keeps only its hash, which is how it knows that device."""

import hashlib
import re
import secrets

KEY_PREFIX = "key."


def new_token() -> str:
    return secrets.token_urlsafe(24)


def new_key() -> str:
    return KEY_PREFIX + new_token()


def is_key(token: str) -> bool:
    """A browser's key is one token that serves at all its tables."""
    return re.fullmatch(re.escape(KEY_PREFIX) + r"[\w-]{32}", token, re.ASCII) is not None


def hash_of(text: str) -> str:
    # A token is too random to guess, so a fast unsalted hash is enough.
    return hashlib.sha256(text.encode("utf-8", "replace")).hexdigest()


def short_hash(*parts: str) -> str:
    """A name for something that is the same on every device, and gives nothing away."""
    return hash_of("\n".join(parts))[:32]
