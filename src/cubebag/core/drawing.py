"""Pictures made of text. Each game draws its own; the terminal only adds the colour."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Protocol

from cubebag.core.cubes import BLANK, COLOURS, INITIALS
from cubebag.core.words import listed

if TYPE_CHECKING:
    from cubebag.core.game_type import GameType
    from cubebag.core.view import View

WIDTH = 79
"""A line of all 80 columns wraps on some consoles."""


class Span(NamedTuple):
    """Some text and its look. The text alone must say everything, for screens without colour."""

    text: str
    tone: Literal["plain", "strong", "faint", "tile"] = "plain"
    colour: str | None = None
    """One of the cubes' colours: the background of a tile, or else the ink."""


Line = Sequence[Span | str]


class Look(NamedTuple):
    """What one of a game's own commands does."""

    angle: int
    page: Sequence[Line] = ()
    """What to show in place of the picture, this once."""


class Drawing(Protocol):
    """What a terminal needs from a game. `angle` is how the player has turned it, from 0."""

    AIM: str
    """How to play, in a few sentences."""
    COMMANDS: dict[str, str]
    """The forms of a move and the game's own commands, each with what it does."""

    def heading(self, view: Any) -> str:
        """How far the game has got."""

    def picture(
        self, view: Any, angle: int, marked: str | None = None, sums: bool = False
    ) -> list[Line]:
        """The position, no wider than `WIDTH`, with a ! at the `marked` move.

        With `sums`, it works out nothing for the player.
        """

    def question(self, view: Any) -> str:
        """What to ask the player to move."""

    def read_move(self, view: Any, typed: str) -> str | None:
        """The move meant by some lower-case text; None if it is nothing like a move.

        Raises `IllegalMove` if it could mean several, or none.
        """

    def short_move(self, view: Any, move: str) -> str:
        """A legal move as the picture names it, in a form that `read_move` reads."""

    def look(self, view: Any, typed: str, angle: int) -> Look | None:
        """Obey one of the game's own commands; None if this is not one."""

    def value(self, view: Any, value: float) -> str:
        """A hint's value with its unit."""


def plain_picture(game_type: GameType, view: View) -> str:
    """The position as text without colour."""
    drawing = game_type.drawing()
    lines = [
        f"{game_type.title} · {drawing.heading(view)}",
        house_rules(view),
        *map(plain, drawing.picture(view, 0)),
        status(view),
    ]
    return "\n".join(line.rstrip() for line in lines)


def house_rules(view: View) -> str:
    in_force = view.rules.in_force(view.labels)
    return f"House rules: {' · '.join(in_force)}" if in_force else "Standard rules"


def status(view: View) -> str:
    if view.turn is not None:
        return f"{view.labels[view.turn]} to move."
    if len(view.players) == 1:
        return f"{view.labels[0]} has finished."
    names = listed(view.labels[seat] for seat in view.winners)
    return f"{names} {'wins' if len(view.winners) == 1 else 'share the win'}."


def name_of(view: View, seat: int, room: int | None = None) -> Span:
    """A player's name in their colour; with `room`, cut or padded to that width."""
    name, colour = view.labels[seat], view.players[seat].colour
    return Span(name if room is None else fitted(name, room), "strong", colour)


def face_tile(face: str, form: str = "{}") -> Span:
    if face == BLANK:
        return Span(form.format("--"), "tile")
    return Span(form.format(face), "tile", COLOURS[INITIALS.index(face[0])])


def faces(some: Iterable[str]) -> Line:
    """Each after a space."""
    return [part for face in some for part in (" ", face_tile(face))]


def name_room(view: View, most: int) -> int:
    return min(most, max(width([name]) for name in view.labels))


def plain(line: Line) -> str:
    return "".join(part if isinstance(part, str) else part.text for part in line)


def width(line: Line) -> int:
    """The columns that a line takes: two for a wide character, and none for an accent."""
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
    """Items in as few lines as fit, reading downwards."""
    for height in range(1, len(items)):
        columns = [items[start : start + height] for start in range(0, len(items), height)]
        if sum(max(map(width, column)) + gap for column in columns) - gap <= WIDTH:
            return side_by_side(columns, gap)
    return list(items)
