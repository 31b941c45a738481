"""Tokens prove who holds a seat. Tables keep only their hashes, which we call holders."""

import hashlib
import re
import secrets

KEY_PREFIX = "key."


def new_token() -> str:
    return secrets.token_urlsafe(24)


def is_key(token: str) -> bool:
    """A browser's key is one token that serves at all its tables."""
    return re.fullmatch(re.escape(KEY_PREFIX) + r"[\w-]{32}", token, re.ASCII) is not None


def holder_of(token: str) -> str:
    # A token is too random to guess, so a fast unsalted hash is enough.
    return hashlib.sha256(token.encode("utf-8", "replace")).hexdigest()
