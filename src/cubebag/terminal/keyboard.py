"""Play at the keyboard: find whose go it is, read what they type, and act on it."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from difflib import get_close_matches
from functools import partial
from typing import get_args

from cubebag import catalogue
from cubebag.coach.estimates import estimate
from cubebag.core.errors import BadInput, quoted, unknown
from cubebag.core.house_rules.rulings import TO_DO, ByHand
from cubebag.core.view import View
from cubebag.core.words import count, listed
from cubebag.game_types.drawing import Drawing, status
from cubebag.game_types.game_type import DealtGame
from cubebag.game_types.text_art import Span
from cubebag.service.challenges.sums import answer_sum
from cubebag.service.refusals import Refusal
from cubebag.service.routes import Operation
from cubebag.service.tables import gameplay
from cubebag.service.tables.consent import answer_rule
from cubebag.service.tables.hints_and_reviews import take_hint
from cubebag.service.tables.messages import AskingJson, TakeBackJson
from cubebag.service.tables.solo_results import read_result
from cubebag.service.tables.take_backs import answer_take_back, ask_take_back
from cubebag.terminal import pages
from cubebag.terminal.board import Board
from cubebag.terminal.client import SEAT_BACK, Client
from cubebag.terminal.next_game import Quit, start_next
from cubebag.terminal.save_file import Saver
from cubebag.terminal.screen import Screen
from cubebag.terminal.typed_text import as_keyword, first_word

COMMANDS = {
    "hint, hint all": "The best few moves, or every one, and why",
    "undo": "Take back the last move that a person made",
    "log": "Tell the latest moves again",
    "rules": "List the house rules in force",
    "save, save FILE": "Save now, and after every move from now on",
    "quit": "Stop playing",
    "Enter": "Draw the game again",
}
POWERS = {"use 1, use 1 blue": "Use the power with that number; on that rival, if you may choose"}
_SHORT = {"?": "help", "u": "undo", "q": "quit", "exit": "quit"}
_FEW_HINTS = 3
_LOG_MOVES = 18

Chooser = Callable[[View], str]


class BotFailed(BadInput):
    """A bot raised an error, or chose a move that is not legal."""


class Keyboard:
    _board: Board

    def __init__(self, screen: Screen, client: Client, saver: Saver, tip: str = "") -> None:
        """`tip` is a line to show above the first drawing."""
        self._tip = tip
        self._screen, self._client, self._saver = screen, client, saver
        self._awaited = ""
        self._seat = next(iter(client.mine), None)
        self._commands: dict[str, Callable[[str], None]] = {
            "help": self._help,
            "hint": self._hint,
            "undo": lambda _: self._change(ask_take_back),
            "log": self._log,
            "rules": lambda _: pages.rules_in_force(screen, client.view()),
            "save": saver.save_as,
            "finish": lambda _: self._change(gameplay.play_out),
            "quit": self._quit,
            "use": self._use,
            **{change: partial(self._by_hand, change) for change in get_args(ByHand)},
        }

    @property
    def _game_type(self) -> DealtGame:
        """A table on a server may go on from one game to the other."""
        return catalogue.dealt(self._client.now["game"])

    @property
    def _drawing(self) -> Drawing:
        return self._game_type.drawing

    def play(self, seat_bots: Callable[[], Mapping[int, Chooser]], again: bool) -> None:
        """Play a game, and with `again` offer more. `seat_bots` makes fresh bots for each."""
        with suppress(Quit, EOFError):
            self._play_one(bots := seat_bots())
            unattended = self._client.keeps_games and bool(bots)
            while (
                again
                and not self._client.now["challenge"]
                and (unattended or self._wants_another())
            ):
                start_next(self._screen, self._client, may_choose=not unattended)
                self._saver.next_game()
                self._play_one(seat_bots())

    def _play_one(self, bots: Mapping[int, Chooser]) -> None:
        client = self._client
        try:
            view = self._begin(bots)
            self._saver.keep_up()
            self._do_any_sum(bool(bots))
            while (seat := view.turn) is not None:
                request, asking = client.now["take_back"], client.now["asking"]
                if asking and set(asking["waiting"]) & set(client.mine):
                    self._answer_rule(asking)
                elif asking:
                    self._wait_for("the others to agree to the new rule")
                elif request and set(request["waiting"]) & set(client.mine):
                    self._answer(request)
                elif seat not in client.mine or (
                    request and (bots or request["seat"] in client.mine)
                ):
                    self._wait_for("an answer" if request else view.labels[seat])
                elif seat in bots:
                    self._bots_turn(bots[seat], view)
                else:
                    self._persons_turn(seat)
                self._do_any_sum(bool(bots))
                self._saver.keep_up()
                self._board.catch_up()
                self._check_seat()
                view = client.view()
        except BotFailed as error:
            raise BotFailed(f"{error} {self._saver.rescue()}") from None
        except (Quit, EOFError, KeyboardInterrupt) as stop:
            if not isinstance(stop, Quit):
                self._screen.say()  # The cursor is still after the question, so start a new line.
            self._saver.say_where()
            raise
        self._board.draw()
        self._screen.say(Span(status(self._board.view), "strong"))
        if len(view.players) == 1:
            alone = client.call(read_result)
            self._screen.show([line] for line in alone["share"].splitlines())
            if alone["sharp"]:
                self._screen.say(f"The sharp bot: {alone['sharp']}")
        self._saver.say_where()
        if (now := self._client.now)["round"] > 1 and len(view.players) > 1:
            wins = (f"{name} {won}" for name, won in zip(now["labels"], now["tally"], strict=True))
            self._screen.say(f"Wins after {count(now['round'], 'game')}: {', '.join(wins)}.")

    def _begin(self, bots: Mapping[int, Chooser]) -> View:
        while self._client.now["view"] is None:
            self._wait_for("the other players")
        self._board = Board(self._screen, self._client)
        view, now = self._client.view(), self._client.now
        warnings = self._game_type.warnings(view.setup)
        if view.rules.invented:
            found = estimate(self._game_type, view.setup)
            warnings += [*found.warnings, "" if now["asking"] else found.unfair]
        for warning in filter(None, warnings):
            self._screen.say(warning)
        if now["round"] == 1 and not view.over and set(self._client.mine) - set(bots):
            for tip in filter(None, ("Type help to see how to play, or quit to stop.", self._tip)):
                self._board.say(Span(tip, "faint"))
        return view

    def _wait_for(self, whom: str) -> None:
        self._check_seat()
        if whom != self._awaited:
            self._screen.say(Span(f"Waiting for {whom}…", "faint"))
        self._awaited = whom
        self._client.wait()

    def _check_seat(self) -> None:
        client = self._client
        if client.mine:
            self._seat = client.mine[0]
        elif self._seat is not None and client.now["seats"][self._seat]["bot"]:
            raise BadInput(f"Your seat has gone to a bot. {SEAT_BACK}")
        else:
            raise BadInput(f"Your seat has gone to someone else, or another device. {SEAT_BACK}")

    def _do_any_sum(self, by_bot: bool) -> None:
        """Ask any sum that is owed.

        This comes before the shot is told, since that gives the answer.
        """
        client = self._client
        while client.mine and (asked := client.now["sum"]):
            if by_bot and (sums := self._game_type.sums):
                typed = str(sums.last_sum(client.view()).answer)
            elif (typed := as_keyword(self._screen.ask(asked["question"]))) in ("quit", "q"):
                raise Quit
            if not typed.isdecimal() or len(typed) > 4:
                self._screen.say("Give a number.")
                continue
            try:
                marked = client.call(
                    answer_sum, answer=int(typed), ply=asked["ply"], tried=asked["tried"]
                )
            except Refusal as refusal:
                if refusal.code != "no_sum" and client.mine:
                    raise
            else:
                wrong = f"Not {typed}. {marked['working'] or 'Try once more'}."
                self._screen.say("Right." if marked["right"] else wrong)

    def _answer(self, request: TakeBackJson) -> None:
        self._screen.say(f"{self._client.now['labels'][request['seat']]} asks to take a move back.")
        agree = self._screen.agrees(f"{request['seen']} Allow it?")
        self._unless_overtaken(answer_take_back, agree=agree)

    def _answer_rule(self, asking: AskingJson) -> None:
        """A script expects no question, so it is told, and agrees."""
        self._screen.say(asking["says"])
        names = listed(self._client.now["labels"][seat] for seat in asking["waiting"])
        agree = not self._screen.live or self._screen.agrees(f"{names}, will you play by them?")
        with suppress(Refusal):  # Someone else may have answered first.
            self._client.call(answer_rule, agree=agree)

    def _bots_turn(self, choose: Chooser, view: View) -> None:
        move = choose(view)
        self._screen.pause()
        self._unless_overtaken(gameplay.make_move, move=move)

    def _unless_overtaken(self, operation: Operation, **arguments: object) -> None:
        try:
            self._change(operation, **arguments)
        except Refusal as refusal:
            if refusal.code not in ("stale_revision", "not_asked", "unknown_token"):
                raise

    def _wants_another(self) -> bool:
        while True:
            typed = self._screen.ask("The winner makes a rule. Play again? [y/N/save]")
            word, rest = first_word(typed)
            if word != "save":
                return word in ("y", "yes")
            try:
                self._saver.save_as(rest)
            except BadInput as error:
                self._screen.say(str(error))

    def _persons_turn(self, seat: int) -> None:
        if not self._board.drawn:
            self._board.draw()
        view = self._client.view()
        typed = self._screen.ask(f"{view.labels[seat]}, {self._drawing.question(view)}")
        try:
            self._obey(typed)
        except (BadInput, Refusal) as error:
            self._screen.say(str(error))

    def _obey(self, typed: str) -> None:
        word, rest = first_word(typed)
        words, view = as_keyword(typed), self._client.view()
        if not word:
            self._board.drawn = False
        elif command := self._commands.get(_SHORT.get(word, word)):
            command(rest)
        elif look := self._drawing.look(view, words, self._board.angle):
            self._board.angle, self._board.drawn = look.angle, bool(look.page)
            self._screen.show(look.page)
        elif move := self._drawing.read_move(view, words):
            self._change(gameplay.make_move, move=move)
        else:
            own = (term.replace(",", "").split()[0] for term in self._drawing.COMMANDS)
            near = get_close_matches(word[:20], [*self._commands, *filter(str.isalpha, own)], n=1)
            advice = f"Did you mean {near[0]}?" if near else "Type help to see them."
            raise BadInput(f"{quoted(typed)} is not a move or a command. {advice}")

    def _change(self, operation: Operation, **arguments: object) -> None:
        self._awaited = ""
        self._client.call(operation, revision=self._client.now["revision"], **arguments)

    # The methods from here on are commands. Each takes whatever was typed after its name.

    def _help(self, _: str) -> None:
        self._screen.show([[self._drawing.AIM], []])
        powers = POWERS if self._client.view().rules.inventions.powers else {}
        by_hand = {
            change
            if change in ("pass", "end")
            else f"{change} NAME": f"By the host: {TO_DO[change].lower()}"
            for change in self._client.now["by_hand"]
        }
        self._screen.glossary(self._drawing.COMMANDS | powers | by_hand | COMMANDS)

    def _use(self, which: str) -> None:
        """Use a power. With no number, it is the only one that can be used."""
        powers, move = self._client.view().powers, f"use {as_keyword(which)}".strip()
        self._change(gameplay.make_move, move=powers[0] if not which and len(powers) == 1 else move)

    def _by_hand(self, change: ByHand, name: str) -> None:
        """Make a change by hand. With no name, it is for the player whose go it is."""
        view = self._client.view()
        labels, wanted = [as_keyword(label) for label in view.labels], as_keyword(name)
        fits = [n for n, label in enumerate(labels) if label.startswith(wanted)]
        fits = [n for n in fits if labels[n] == wanted] or fits
        if name and len(fits) != 1:
            raise BadInput(unknown("player", name, view.labels))
        asks = change == "end" and self._screen.live and change in view.by_hand
        if asks and not self._screen.agrees("End the game, with the scores as they stand?"):
            return
        self._change(gameplay.change_by_hand, change=change, seat=fits[0] if name else view.turn)

    def _hint(self, which: str) -> None:
        view = self._client.view()
        unexplained = {"why": "The sum is yours to do."} if self._client.now["sums"] else {}
        ranked = self._client.call(take_hint)
        advice = [
            hint | {"move": self._drawing.short_move(view, hint["move"])} | unexplained
            for hint in ranked["moves"]
        ]
        shown = advice if as_keyword(which) == "all" else advice[:_FEW_HINTS]
        pages.hints(self._screen, view, shown)
        if note := ranked.get("note"):
            self._screen.say(Span(note, "faint"))

    def _log(self, _: str) -> None:
        if not self._board.tell(_LOG_MOVES):
            self._screen.say("Nobody has moved yet.")

    def _quit(self, _: str) -> None:
        worth_saving = self._saver.behind and self._client.view().ply
        if worth_saving and self._screen.live and self._screen.agrees("Save the game first?"):
            self._saver.save_as("")
        raise Quit
