"""Tokens prove who holds a seat. Tables keep only their hashes, which we call holders."""

import hashlib
import secrets


def new_token() -> str:
    return secrets.token_urlsafe(24)


def holder_of(token: str) -> str:
    # A token is too random to guess, so a fast unsalted hash is enough.
    return hashlib.sha256(token.encode("utf-8", "replace")).hexdigest()
