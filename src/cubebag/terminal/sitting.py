"""One game at the keyboard: whose turn it is, what they typed, and what happens next."""

import os
from collections.abc import Callable, Mapping
from difflib import get_close_matches
from pathlib import Path
from random import Random
from typing import NoReturn

from cubebag.core import record
from cubebag.core.bots import Bot
from cubebag.core.drawing import WIDTH, Span, status
from cubebag.core.errors import BadInput, quoted
from cubebag.core.game import Game
from cubebag.core.game_type import GameType
from cubebag.core.words import count
from cubebag.terminal import pages
from cubebag.terminal.saving import SaveFile, Winners, new_save_file, unused
from cubebag.terminal.screen import Screen

COMMANDS = {
    "hint, hint all": "The best few moves, or every one, and why",
    "undo": "Take back the last move that a person made",
    "log": "Tell the latest moves again",
    "rules": "List the house rules in force",
    "save, save FILE": "Save now, and after every move from now on",
    "quit": "Stop playing",
    "Enter": "Draw the game again",
}
_SHORT = {"?": "help", "u": "undo", "q": "quit", "exit": "quit"}
_FEW_HINTS = 3
_LOG_MOVES = 18


class BotFailed(BadInput):
    """A bot raised an error, or chose a move that is not legal."""


class Quit(Exception):
    """The players have asked to stop."""


class Sitting:
    def __init__(
        self,
        screen: Screen,
        game_type: GameType,
        game: Game,
        bots: Mapping[int, Bot],
        rng: Random,
        file: SaveFile | None,
        earlier: Winners,
    ) -> None:
        """`file` already holds `game`, and `chance` is the stream that the game draws on."""
        self.game = game
        self.file = file
        self.unsaved = file is None
        self._screen = screen
        self._game_type = game_type
        self._drawing = game_type.drawing()
        self._bots = bots
        self._rng = rng
        self._earlier = earlier
        self._angle = 0
        self._drawn = False
        self._lines_told = 0
        self._commands: dict[str, Callable[[str], None]] = {
            "help": self._help,
            "hint": self._hint,
            "undo": self._undo,
            "log": self._log,
            "rules": self._rules,
            "save": self.save_as,
            "finish": self._finish,
            "quit": self._quit,
        }

    def play(self) -> None:
        """Play to the end, unless `Quit`, `EOFError` or `BotFailed` stops it."""
        while (seat := self.game.turn) is not None:
            if seat in self._bots:
                self._bots_turn(self._bots[seat])
            else:
                self._persons_turn(seat)
        self._draw()
        self._screen.say(Span(status(self.game.view()), "strong"))

    def _bots_turn(self, bot: Bot) -> None:
        try:
            move = bot.choose(self.game.view())
        except BotFailed as error:
            self._stop_for(error)
        self._screen.pause()
        self._move(move)

    def _persons_turn(self, seat: int) -> None:
        if not self._drawn:
            self._draw()
        view = self.game.view()
        typed = self._screen.ask(f"{view.players[seat].name}, {self._drawing.question(view)}")
        try:
            self._obey(typed)
        except BadInput as error:
            self._screen.say(str(error))

    def _obey(self, typed: str) -> None:
        word, _, rest = " ".join(typed.lower().split()).partition(" ")
        words, view = f"{word} {rest}".strip(), self.game.view()
        if not word:
            self._drawn = False
        elif command := self._commands.get(_SHORT.get(word, word)):
            command(typed[len(word) :].strip())  # a file's name keeps its case
        elif look := self._drawing.look(view, words, self._angle):
            self._angle, self._drawn = look.angle, bool(look.page)
            self._screen.show(look.page)
        elif move := self._drawing.read_move(view, words):
            self._move(move)
        else:
            own = (term.replace(",", "").split()[0] for term in self._drawing.COMMANDS)
            near = get_close_matches(word[:20], [*self._commands, *filter(str.isalpha, own)], n=1)
            advice = f"Did you mean {near[0]}?" if near else "Type help to see them."
            raise BadInput(f"{quoted(typed)} is not a move or a command. {advice}")

    def _move(self, move: str) -> None:
        self.game.play(move)
        self._changed()
        view = self.game.view()
        told = self._drawing.account(view, view.ply - 1)
        self._screen.show(told)
        self._lines_told += len(told)

    def _changed(self) -> None:
        self._drawn, self.unsaved = False, True
        if self.file:
            try:
                self._save(self.file)
            except BadInput as error:
                self._screen.say(f"{error} Type 'save FILE' to save somewhere else.")

    def _save(self, file: SaveFile) -> None:
        file.write(self.game, self._earlier)
        self.file, self.unsaved = file, False

    def _draw(self) -> None:
        view = self.game.view()
        self._screen.position_to_play(
            self._game_type, view, self._angle, self._lines_told + view.settled
        )
        if view.settled:
            self._screen.say("No move can change the result now. Type finish to play it out.")
        self._drawn, self._lines_told = True, 0

    def _stop_for(self, error: BotFailed) -> NoReturn:
        file = self.file
        try:
            if file is None or self.unsaved:
                self._save(file := SaveFile(unused(Path(f"{self._game_type.name}.json"))))
        except BadInput as failure:
            raise BotFailed(f"{error} {failure}") from None
        raise BotFailed(f"{error} The game is saved in {file.name}.") from None

    # Commands. Each takes whatever was typed after its name.

    def _help(self, _: str) -> None:
        self._screen.say(self._drawing.AIM)
        self._screen.say()
        self._screen.glossary(self._drawing.COMMANDS | COMMANDS)

    def _hint(self, which: str) -> None:
        view = self.game.view()
        advice = [
            hint._replace(move=self._drawing.short_move(view, hint.move))
            for hint in self._game_type.coach().hint(view)
        ]
        shown = advice if which.lower() == "all" else advice[:_FEW_HINTS]
        pages.hints(self._screen, self._game_type, shown)

    def _undo(self, _: str) -> None:
        game = self.game
        theirs = [ply for ply, seat in enumerate(game.movers) if seat not in self._bots]
        if not theirs:
            raise BadInput("There is no move of yours to take back.")
        ply = theirs[-1]
        # The stream goes on from where it is, so that even a seeded roll cannot be previewed.
        self.game = record.load(self._game_type, game.record(), self._rng, ply)
        self._changed()
        told = f"Took back {count(len(game.movers) - ply, 'move')}. {game.seen_since(ply)}"
        self._screen.say(told)
        self._lines_told = len(told) // WIDTH + 1

    def _log(self, _: str) -> None:
        view = self.game.view()
        told = self._drawing.account(view, max(0, view.ply - _LOG_MOVES))
        self._screen.show(told or [["Nobody has moved yet."]])

    def _rules(self, _: str) -> None:
        pages.rules_in_force(self._screen, self.game.setup)

    def save_as(self, name: str) -> None:
        path = Path(os.path.expanduser(name.strip("'\"")))  # noqa: PTH111 (Path's can raise)
        if "\0" in name:
            raise BadInput(f"{quoted(name)} cannot be a file's name.")
        if self.file and (not name or (path == self.file.path and not self.unsaved)):
            file = self.file
        elif name:
            file = new_save_file(path, self._screen)
        else:
            file = SaveFile(unused(Path(f"{self._game_type.name}.json")))
        self._save(file)
        self._screen.say(f"Saved in {file.name}, as every move will be from now on.")

    def _finish(self, _: str) -> None:
        self.game.play_out()
        self._changed()

    def _quit(self, _: str) -> None:
        worth_saving = self.unsaved and self.game.movers
        if worth_saving and self._screen.live and self._screen.agrees("Save the game first?"):
            self.save_as("")
        raise Quit
