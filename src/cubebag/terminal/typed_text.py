"""Read what was typed. A Chinese or Japanese keyboard types digits and letters full-width."""

import re
import unicodedata


def narrowed(typed: str) -> str:
    """Turn full-width characters into ordinary ones.

    >>> narrowed("\\uff41\\u3000\\uff11")
    'a 1'
    """
    return unicodedata.normalize("NFKC", typed)


def as_line(typed: str) -> str:
    """Narrow an invented rule. What is in quotes is the players' own, and is left alone."""
    parts = re.split('["\uff02]', typed)
    return '"'.join(part if number % 2 else narrowed(part) for number, part in enumerate(parts))


def as_keyword(typed: str) -> str:
    """Make text narrow, lower case and singly spaced, which is how commands are compared."""
    return " ".join(narrowed(typed).lower().split())


def first_word(typed: str) -> tuple[str, str]:
    """Give the first word as a keyword, and the rest as it was typed, since it may name a file."""
    word, rest, *_ = *typed.split(maxsplit=1), "", ""
    return as_keyword(word), rest.strip()


def as_rule(typed: str) -> str:
    """Narrow a typed `NAME=VALUE`.

    A spoken rule's words are the players' own, and are left alone.
    """
    name, *value = re.split("[=\uff1d]", typed, maxsplit=1)
    return f"spoken={value[0]}" if value and as_keyword(name) == "spoken" else as_line(typed)
