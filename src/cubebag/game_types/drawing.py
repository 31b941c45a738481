"""A terminal needs these parts from a game, in order to draw it and to read its moves."""

from collections.abc import Sequence
from textwrap import wrap
from typing import Any, NamedTuple, Protocol

from cubebag.core.house_rules.powers import Use, parse_use
from cubebag.core.view import View
from cubebag.core.words import listed
from cubebag.game_types.text_art import WIDTH, Line, Span, plain


class Look(NamedTuple):
    """This is what one of a game's own commands does."""

    angle: int
    page: Sequence[Line] = ()
    """This is what to show in place of the picture, this once."""


class Picture(Protocol):
    """A terminal needs this to show a game. `angle` is how the player has turned it, from 0."""

    def heading(self, view: Any) -> str:
        """Say how far the game has got."""

    def picture(
        self, view: Any, angle: int, marked: str | None = None, sums: bool = False
    ) -> list[Line]:
        """Draw the position no wider than `WIDTH`, with a ! at the `marked` move.

        With `sums`, it works out nothing for the player.
        """

    def value(self, view: Any, value: float) -> str:
        """Write a hint's value with its unit."""


class Drawing(Picture, Protocol):
    """A terminal needs this as well, for a game to be played in it."""

    AIM: str
    """This is how to play, in a few sentences."""
    COMMANDS: dict[str, str]
    """These are the forms of a move and the game's own commands, each with what it does."""

    def question(self, view: Any) -> str:
        """Give the question to put to the player to move."""

    def read_move(self, view: Any, typed: str) -> str | None:
        """Give the move meant by some lower-case text, or None if it is nothing like a move.

        Raises `IllegalMove` if it could mean several, or none.
        """

    def short_move(self, view: Any, move: str) -> str:
        """Name a legal move as the picture does, in a form that `read_move` reads."""

    def look(self, view: Any, typed: str, angle: int) -> Look | None:
        """Obey one of the game's own commands; None if this is not one."""


def plain_picture(title: str, drawing: Picture, view: View) -> str:
    """Draw a position as text without colour."""
    lines = [
        f"{title} · {drawing.heading(view)}",
        house_rules(view),
        *map(plain, drawing.picture(view, 0)),
        status(view),
    ]
    return "\n".join(line.rstrip() for line in lines)


def power_cards(view: View, marked: str | None) -> list[Line]:
    """Draw the powers that the player to move still has. A * is on each that can be used now."""
    if view.turn is None:
        return []
    inventions, left, lines = view.rules.inventions, view.uses_left(view.turn), list[Line]()
    for index in inventions.powers:
        rule, move = inventions[index], Use(index).move(view.players)
        ways = [way for way in view.powers if parse_use(way, view.players).rule == index]
        mark = "!" if marked in ways else "*" if ways else " "
        waiting = rule.effect.waits and view.ledgers[view.turn].power == index
        if left[index] or waiting:
            typed = f"{move}{' COLOUR' * rule.chooses_rival}{mark}"
            card = (
                f"{typed} {rule.title or rule.sentence} ({left[index]} left{', in use' * waiting})"
            )
            lines += [[Span(part, "plain" if ways else "faint")] for part in wrap(card, WIDTH)]
    return lines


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
