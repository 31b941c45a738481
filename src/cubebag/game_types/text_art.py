"""Each game draws its own pictures in text. The terminal only adds the colour."""

import unicodedata
from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import Literal, NamedTuple

from cubebag.core.cubes import BLANK, COLOURS, INITIALS
from cubebag.core.view import View

WIDTH = 79
"""A line of all 80 columns wraps on some consoles."""


class Span(NamedTuple):
    """A span is some text and its look.

    The text must say everything, for screens with no colour.
    """

    text: str
    tone: Literal["plain", "strong", "faint", "tile"] = "plain"
    colour: str | None = None
    """This is one of the cubes' colours. It is a tile's background, and otherwise the ink."""


Line = Sequence[Span | str]


def name_of(view: View, seat: int, room: int | None = None) -> Span:
    """Draw a player's name in their colour. With `room`, it is cut or padded to that width."""
    name, colour = view.labels[seat], view.players[seat].colour
    return Span(name if room is None else fitted(name, room), "strong", colour)


def face_tile(face: str, form: str = "{}") -> Span:
    if face == BLANK:
        return Span(form.format("--"), "tile")
    return Span(form.format(face), "tile", COLOURS[INITIALS.index(face[0])])


def faces(some: Iterable[str]) -> Line:
    """Draw some faces, each after a space."""
    return [part for face in some for part in (" ", face_tile(face))]


def name_room(view: View, most: int) -> int:
    return min(most, max(width([name]) for name in view.labels))


def plain(line: Line) -> str:
    return "".join(part if isinstance(part, str) else part.text for part in line)


def width(line: Line) -> int:
    """Give the columns that a line takes: two for a wide character, and none for an accent."""
    return sum(
        1 + (unicodedata.east_asian_width(character) in "WF")
        for character in plain(line)
        if unicodedata.category(character) not in ("Mn", "Me", "Cf")
    )


def fitted(text: str, room: int) -> str:
    """
    >>> fitted("Ann", 5), fitted("Annabel", 5)
    ('Ann  ', 'Anna…')
    """
    if width([text]) > room:
        while width([text]) >= room:
            text = text[:-1]
        text += "…"
    return text + " " * (room - width([text]))


def side_by_side(blocks: Sequence[Sequence[Line]], gap: int) -> list[Line]:
    widths = [max(map(width, block)) for block in blocks]
    rows: Iterable[Sequence[Line]] = zip_longest(*blocks, fillvalue=())
    lines: list[Line] = []
    for row in rows:
        line: list[Span | str] = []
        for piece, room in zip(row, widths, strict=True):
            line += [*piece, " " * (room - width(piece) + gap)]
        lines.append(line[:-1])
    return lines


def in_columns(items: Sequence[Line], gap: int = 3) -> list[Line]:
    """Lay items out in as few lines as fit, reading downwards."""
    for height in range(1, len(items)):
        columns = [items[start : start + height] for start in range(0, len(items), height)]
        if sum(max(map(width, column)) + gap for column in columns) - gap <= WIDTH:
            return side_by_side(columns, gap)
    return list(items)
