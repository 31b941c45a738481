"""A challenge by link is all in its code, so it needs no server. Nothing in a code is trusted.

A code is its version, a dash, compressed JSON in base 64, and a last letter. The compression has a
checksum, which finds damage. The letter is there because messengers cut a final - or _ off a link.
"""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from cubebag.core.errors import BadInput
from cubebag.service.storable import check_storable
from cubebag.service.tables.purpose import Count, Score

VERSION = 1
LAST_LETTER = "z"
MOST_BYTES = 64 * 1024
DAMAGED = "This link is damaged, or was cut short. Ask your friend to send it again."
NEWER = "This link was made by a newer cubebag. Open it on one that is up to date."


class Link(Struct, frozen=True, omit_defaults=True):
    """A link is one player's challenge. It holds nothing that says who they are, but `name`."""

    game: str
    deal: Annotated[str, Meta(pattern=r"\A[!-~]{1,64}\Z")]
    colour: str
    result: Score
    rules: dict[str, Any] = msgspec.field(default_factory=dict)
    cubes: list[str] | None = None
    name: str = ""
    answers: Score | None = None
    """In a reply, this is the result of whoever sent the deal."""
    tally: tuple[Count, Count] = (0, 0)
    """These are the earlier deals that were won by the sender, and by the receiver."""


def write_link(link: Link) -> str:
    packed = urlsafe_b64encode(zlib.compress(msgspec.json.encode(link), 9))
    return f"{VERSION}-{packed.decode().rstrip('=')}{LAST_LETTER}"


def read_link(code: str) -> Link:
    found = re.fullmatch(r"(\d{1,3})-(.*)", code, re.ASCII)
    if found and int(found[1]) > VERSION:
        raise BadInput(NEWER)
    if not found or int(found[1]) != VERSION:
        raise BadInput(DAMAGED)
    try:
        unpacker = zlib.decompressobj()
        packed = urlsafe_b64decode(f"{found[2].removesuffix(LAST_LETTER)}==")
        text = unpacker.decompress(packed, MOST_BYTES)
        link = msgspec.json.decode(text, type=Link)
        check_storable(link.rules)
    except (ValueError, RecursionError, zlib.error, msgspec.DecodeError, BadInput):
        raise BadInput(DAMAGED) from None
    if not unpacker.eof:  # The checksum comes last, and has not been reached.
        raise BadInput(DAMAGED)
    return link
