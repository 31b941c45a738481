"""Playing at the keyboard: whose turn it is, what they typed, and what happens next."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from difflib import get_close_matches

from cubebag import catalogue
from cubebag.core.bots import Bot
from cubebag.core.drawing import WIDTH, Span, status
from cubebag.core.errors import BadInput, quoted
from cubebag.core.words import count
from cubebag.service import playing
from cubebag.service.coaching import take_hint
from cubebag.service.routes import Operation
from cubebag.service.take_backs import ask_take_back
from cubebag.tables.refusals import Refusal
from cubebag.terminal import pages
from cubebag.terminal.client import Client
from cubebag.terminal.next_game import Quit, start_next
from cubebag.terminal.saving import Saver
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


class Keyboard:
    def __init__(self, screen: Screen, client: Client, saver: Saver) -> None:
        self._screen, self._client, self._saver = screen, client, saver
        self._game_type = catalogue.find(client.now["game"])
        self._drawing = self._game_type.drawing()
        self._angle = self._lines_told = 0
        self._drawn = False
        self._commands: dict[str, Callable[[str], None]] = {
            "help": self._help,
            "hint": self._hint,
            "undo": self._undo,
            "log": self._log,
            "rules": lambda _: pages.rules_in_force(screen, client.view()),
            "save": saver.save_as,
            "finish": lambda _: self._change(playing.play_out),
            "quit": self._quit,
        }

    def play(self, seat_bots: Callable[[], Mapping[int, Bot]], again: bool) -> None:
        """Play a game, and with `again` offer more. `seat_bots` makes fresh bots for each."""
        if not self._client.view().over:
            self._screen.say(Span("Type help to see how to play, or quit to stop.", "faint"))
        with suppress(Quit, EOFError):
            self._play_one(seat_bots())
            while again and self._wants_another():
                start_next(self._screen, self._client)
                self._saver.next_file()
                self._play_one(seat_bots())

    def _play_one(self, bots: Mapping[int, Bot]) -> None:
        view, self._drawn = self._client.view(), False
        self._screen.show([warning] for warning in self._game_type.warnings(view.setup))
        try:
            while (seat := (view := self._client.view()).turn) is not None:
                if seat in bots:
                    move = bots[seat].choose(view)
                    self._screen.pause()
                    self._move(move)
                else:
                    self._persons_turn(seat)
        except BotFailed as error:
            raise BotFailed(f"{error} {self._saver.rescue()}") from None
        except (Quit, EOFError, KeyboardInterrupt) as stop:
            if not isinstance(stop, Quit):
                self._screen.say()  # the cursor is still after the question
            self._saver.say_where()
            raise
        self._draw()
        self._screen.say(Span(status(view), "strong"))
        if self._saver.file:
            self._saver.say_where()
        if (now := self._client.now)["round"] > 1:
            wins = (f"{name} {won}" for name, won in zip(now["labels"], now["tally"], strict=True))
            self._screen.say(f"Wins after {count(now['round'], 'game')}: {', '.join(wins)}.")

    def _wants_another(self) -> bool:
        while True:
            typed = self._screen.ask("The winner makes a rule. Play again? [y/N/save]")
            word, _, rest = typed.partition(" ")
            if word.lower() != "save":
                return word.lower() in ("y", "yes")
            try:
                self._saver.save_as(rest.strip())
            except BadInput as error:
                self._screen.say(str(error))

    def _persons_turn(self, seat: int) -> None:
        if not self._drawn:
            self._draw()
        view = self._client.view()
        typed = self._screen.ask(f"{view.labels[seat]}, {self._drawing.question(view)}")
        try:
            self._obey(typed)
        except (BadInput, Refusal) as error:
            self._screen.say(str(error))

    def _obey(self, typed: str) -> None:
        word, _, rest = " ".join(typed.lower().split()).partition(" ")
        words, view = f"{word} {rest}".strip(), self._client.view()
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
        self._change(playing.make_move, move=move)
        self._lines_told += self._tell(1)

    def _change(self, operation: Operation, **arguments: str) -> None:
        self._client.call(operation, revision=self._client.now["revision"], **arguments)
        self._drawn = False
        self._saver.keep_up()

    def _tell(self, moves: int) -> int:
        """Tell of so many of the latest moves. Gives the number of lines."""
        view = self._client.view()
        lines = [line for line in self._client.now["log"] if line["ply"] > max(0, view.ply - moves)]
        pages.log(self._screen, view, lines)
        return len(lines)

    def _draw(self) -> None:
        view, game_type = self._client.view(), self._game_type
        self._screen.position_to_play(game_type, view, self._angle, self._lines_told + view.settled)
        if view.settled:
            self._screen.say("No move can change the result now. Type finish to play it out.")
        self._drawn, self._lines_told = True, 0

    # Commands. Each takes whatever was typed after its name.

    def _help(self, _: str) -> None:
        self._screen.show([[self._drawing.AIM], []])
        self._screen.glossary(self._drawing.COMMANDS | COMMANDS)

    def _hint(self, which: str) -> None:
        view = self._client.view()
        advice = [
            hint | {"move": self._drawing.short_move(view, hint["move"])}
            for hint in self._client.call(take_hint)["moves"]
        ]
        shown = advice if which.lower() == "all" else advice[:_FEW_HINTS]
        pages.hints(self._screen, self._game_type, shown)

    def _undo(self, _: str) -> None:
        self._change(ask_take_back)
        self._screen.say(told := self._client.now["notes"][-1].text)
        self._lines_told = len(told) // WIDTH + 1

    def _log(self, _: str) -> None:
        if not self._tell(_LOG_MOVES):
            self._screen.say("Nobody has moved yet.")

    def _quit(self, _: str) -> None:
        worth_saving = self._saver.behind and self._client.view().ply
        if worth_saving and self._screen.live and self._screen.agrees("Save the game first?"):
            self._saver.save_as("")
        raise Quit
