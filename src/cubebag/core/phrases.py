"""A phrase is a sentence with cubes in it, kept apart so that a screen can draw the cubes."""

from collections.abc import Iterable
from typing import NamedTuple


class Faces(NamedTuple):
    """These are some faces within a sentence."""

    faces: tuple[str, ...]
    text: str
    """This is how they are written where they cannot be drawn."""


Phrase = tuple[str | Faces, ...]
PhraseJson = list[str | list[str]]
"""In JSON, each part is a text or a list of faces."""


def in_brackets(faces: Iterable[str]) -> Faces:
    shown = tuple(faces)
    return Faces(shown, f"[{' '.join(shown)}]")


def as_text(phrase: Phrase) -> str:
    """
    >>> as_text(("kept a1 ", in_brackets(["b3"])))
    'kept a1 [b3]'
    """
    return "".join(part if isinstance(part, str) else part.text for part in phrase)


def as_json(phrase: Phrase) -> PhraseJson:
    return [part if isinstance(part, str) else list(part.faces) for part in phrase]


def sentences(*phrases: Phrase | str) -> Phrase:
    """Join sentences with spaces, leaving out any that is empty."""
    parts: list[str | Faces] = []
    for phrase in filter(None, phrases):
        parts += [" "] if parts else []
        parts += [phrase] if isinstance(phrase, str) else phrase
    return tuple(parts)
