"""Use the screen and the keyboard. Users' text is only ever printed as text, never as markup."""

import os
import sys
import time
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress

from rich.console import Console
from rich.text import Text

from cubebag import catalogue
from cubebag.core.view import View
from cubebag.core.words import printable
from cubebag.game_types.drawing import house_rules
from cubebag.game_types.text_art import WIDTH, Line, Span, fitted, plain, side_by_side, width
from cubebag.terminal.direction import isolate_runs, without_isolates
from cubebag.terminal.typed_text import as_keyword

# These are numbers in the 256-colour palette, which themes leave alone.
_TILES = {
    "red": "color(231) on color(160)",
    "orange": "color(16) on color(208)",
    "yellow": "color(16) on color(227)",
    "green": "color(231) on color(28)",
    "blue": "color(231) on color(26)",
    "purple": "color(231) on color(91)",
    None: "color(16) on color(252)",
}
# These are middle tones, which are legible on both dark and light backgrounds.
_INKS = {"red": 196, "orange": 208, "yellow": 178, "green": 34, "blue": 33, "purple": 135}
_TONES = {"plain": "", "strong": "bold", "faint": "dim"}

_LONGEST_ANSWER = 4096
_PAUSE = 0.4


class Screen:
    def __init__(self) -> None:
        self.live = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
        """This says whether a person is here to answer a question that a script would not expect.
        """
        # Left to itself, Rich would still send codes for bold.
        no_colour = os.environ.get("NO_COLOR")
        self._console = Console(
            color_system=None if no_colour else "auto", markup=False, highlight=False, emoji=False
        )
        self._fit()
        if self.live:
            with suppress(ImportError):  # Windows has no readline, and edits lines without it.
                import readline  # noqa: F401

    def say(self, *line: Span | str) -> None:
        self.show([line])

    def say_unbroken(self, line: str) -> None:
        """Print a path on one line, since it could not be copied if it were broken."""
        self._console.print(_text([Span(line, "faint")]), soft_wrap=True)

    def show(self, lines: Iterable[Line]) -> None:
        for line in lines:
            for piece in self._wrapped(line, self._console.width):
                self._console.print(piece, soft_wrap=True)

    def heading(self, title: str) -> None:
        self.say(
            Span("── ", "faint"),
            Span(f"{title} ", "strong"),
            Span("─" * (self._console.width - 4 - width([title])), "faint"),
        )

    def table(self, rows: Iterable[Sequence[Line]]) -> None:
        """Print rows whose last cell wraps beside the others."""
        cells = list(rows)
        starts = side_by_side(list(zip(*(row[:-1] for row in cells), strict=True)), gap=2)
        indent = max(map(width, starts)) + 2
        for start, row in zip(starts, cells, strict=True):
            lead = _text([*start, " " * (indent - width(start))])
            for piece in self._wrapped(row[-1], max(20, self._console.width - indent)):
                self._console.print(lead + piece, soft_wrap=True)
                lead = Text(" " * indent)

    def glossary(self, terms: Mapping[str, str]) -> None:
        self.table([[Span(f"  {term}", "strong")], [meaning]] for term, meaning in terms.items())

    def position(self, view: View, marked: str | None = None) -> None:
        self._frame(view, _rules(view), catalogue.find(view.game).drawing.picture(view, 0, marked))

    def position_to_play(self, view: View, angle: int, keep: int, sums: bool = False) -> None:
        """Draw a position, closed up if `keep` earlier lines would otherwise scroll away."""
        drawing = catalogue.find(view.game).drawing
        rules, picture = _rules(view), drawing.picture(view, angle, sums=sums)
        rules = [[piece.plain] for line in rules for piece in self._wrapped(line, WIDTH)]
        if len(rules) > 2:
            more = " ('rules' lists all)"
            rules[1:] = [[fitted(f"{plain(rules[1])} {plain(rules[2])}", WIDTH - len(more)) + more]]
        if self.live and keep + len(rules) + len(picture) + 2 > self._console.height:
            picture = [line for line in picture if line]
        self._frame(view, rules, picture)

    def ask(self, question: str) -> str:
        """Give one typed line, trimmed. Raise `EOFError` when there are no more."""
        question = _safe(question)
        if self.live:
            return input(f"{question} ").strip()
        print(question, flush=True)
        line = sys.stdin.readline(_LONGEST_ANSWER) if sys.stdin else ""
        if not line:
            raise EOFError
        rest = line
        while len(rest) == _LONGEST_ANSWER and not rest.endswith("\n"):
            rest = sys.stdin.readline(_LONGEST_ANSWER)
        return line.removeprefix("\ufeff").strip()

    def agrees(self, question: str) -> bool:
        return as_keyword(self.ask(f"{question} [y/N]")) in ("y", "yes")

    def pause(self) -> None:
        """Give a person time to read a bot's move."""
        if self.live:
            time.sleep(_PAUSE)

    def _fit(self) -> None:
        """The window may have been resized since the last drawing."""
        self._console.width = min(WIDTH, Console().width) if self.live else WIDTH

    def _frame(self, view: View, rules: list[Line], picture: list[Line]) -> None:
        game_type = catalogue.find(view.game)
        self._fit()
        if self._console.width < WIDTH:
            self.say(
                f"This window is too narrow to draw the game. Widen it to {WIDTH + 1} columns."
            )
        self.heading(f"{game_type.title} · {game_type.drawing.heading(view)}")
        self.show([*rules, *picture])

    def _wrapped(self, line: Line, room: int) -> list[Text]:
        pieces = list(_text(line).wrap(self._console, room))
        ends_in_tile = line and isinstance(line[-1], Span) and line[-1].tone == "tile"
        # A tile's padding is coloured, so it is not trimmed.
        if not (ends_in_tile and self._console.color_system):
            for piece in pieces:
                piece.rstrip()
        return pieces


def _rules(view: View) -> list[Line]:
    return [[house_rules(view)]] if view.rules.changed() else []


def _safe(text: str) -> str:
    lines = without_isolates(text).split("\n")
    return "\n".join(isolate_runs(printable(line)) for line in lines)


def _text(line: Line) -> Text:
    return Text.assemble(
        *(
            _safe(part) if isinstance(part, str) else (_safe(part.text), _style(part))
            for part in line
        )
    )


def _style(span: Span) -> str:
    if span.tone == "tile":
        return f"bold {_TILES[span.colour]}"
    ink = f"color({_INKS[span.colour]})" if span.colour else ""
    return f"{_TONES[span.tone]} {ink}".strip()
