"""Game after game with the same people: the tally, and the winner's new rule."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from random import Random

from cubebag.core import winners_rule
from cubebag.core.bots import Bot
from cubebag.core.drawing import Span, name_of
from cubebag.core.errors import BadInput
from cubebag.core.game import Game, Setup
from cubebag.core.game_type import GameType
from cubebag.core.rules import Rules
from cubebag.core.words import count, listed
from cubebag.terminal import pages
from cubebag.terminal.saving import SaveFile, Winners, unused
from cubebag.terminal.screen import Screen
from cubebag.terminal.sitting import Quit, Sitting


class Series:
    def __init__(
        self,
        screen: Screen,
        game_type: GameType,
        seat_bots: Callable[[], Mapping[int, Bot]],
        rng: Random,
        earlier: Winners,
    ) -> None:
        """`seat_bots` makes fresh bots for a game, by seat."""
        self._screen = screen
        self._game_type = game_type
        self._seat_bots = seat_bots
        self._rng = rng
        self._winners = list(earlier)
        self._first_path: Path | None = None

    def play(self, game: Game, file: SaveFile | None, again: bool) -> None:
        """Play `game`, which `file` already holds, and with `again` offer more."""
        with suppress(Quit, EOFError):
            while True:
                sitting = Sitting(
                    self._screen,
                    self._game_type,
                    game,
                    self._seat_bots(),
                    self._rng,
                    file,
                    tuple(self._winners),
                )
                self._sit(sitting)
                self._tally(sitting.game)
                if not (again and self._wants_another(sitting)):
                    return
                game = self._game_type.new(self._winners_setup(sitting.game), self._rng)
                file = sitting.file and self._next_file(sitting.file, game)

    def _sit(self, sitting: Sitting) -> None:
        for warning in self._game_type.warnings(sitting.game.setup):
            self._screen.say(warning)
        if not self._winners and not sitting.game.over:
            self._screen.say(Span("Type help to see how to play, or quit to stop.", "faint"))
        try:
            sitting.play()
        except (Quit, EOFError, KeyboardInterrupt) as stop:
            if not isinstance(stop, Quit):
                self._screen.say()  # the cursor is still after the question
            self._say_where_saved(sitting)
            raise
        if sitting.file:
            self._say_where_saved(sitting)

    def _say_where_saved(self, sitting: Sitting) -> None:
        if sitting.file is None:
            self._screen.say("The game was not saved. With --save FILE, every move is.")
            return
        if sitting.unsaved:  # a save failed, or Ctrl-C came in the middle of one
            sitting.file.write(sitting.game, self._winners)
        then = (
            "'cubebag review' can judge" if sitting.game.over else "'cubebag play' can go on with"
        )
        self._screen.say(f"Saved in {sitting.file.name}, which {then}.")

    def _tally(self, game: Game) -> None:
        self._winners.append(game.winners)
        if (games := len(self._winners)) > 1:
            wins = (
                f"{name} {sum(seat in won for won in self._winners)}"
                for seat, name in enumerate(game.setup.names)
            )
            self._screen.say(f"Wins after {count(games, 'game')}: {', '.join(wins)}.")

    def _wants_another(self, sitting: Sitting) -> bool:
        while True:
            typed = self._screen.ask("The winner makes a rule. Play again? [y/N/save]")
            word, _, rest = typed.partition(" ")
            if word.lower() != "save":
                return word.lower() in ("y", "yes")
            try:
                sitting.save_as(rest.strip())
            except BadInput as error:
                self._screen.say(str(error))

    def _next_file(self, last: SaveFile, game: Game) -> SaveFile:
        """Each game has a file of its own, so that a finished one is never overwritten."""
        self._first_path = self._first_path or last.path
        file = SaveFile(unused(self._first_path, len(self._winners) + 1))
        file.write(game, self._winners)
        self._screen.say(f"This game will be saved in {file.name}.")
        return file

    # The winner makes a rule.

    def _winners_setup(self, game: Game) -> Setup[Rules]:
        players = game.setup.players
        if people := [players[seat].name for seat in game.winners if not players[seat].bot]:
            return self._persons_rule(game.setup, listed(people, "or"))
        return self._bots_rule(game)

    def _persons_rule(self, setup: Setup[Rules], who: str) -> Setup[Rules]:
        self._screen.heading("The winner makes a rule")
        pages.rule_choices(self._screen, winners_rule.choices(self._game_type, setup), setup.rules)
        self._screen.say(
            Span("Type NAME=VALUE. Enter keeps the rules, and 'clear' drops them all.", "faint")
        )
        while True:
            typed = self._screen.ask(f"{who}, your rule?")
            try:
                return self._with_typed_rule(setup, typed)
            except BadInput as error:
                self._screen.say(str(error))

    def _with_typed_rule(self, setup: Setup[Rules], typed: str) -> Setup[Rules]:
        match typed.lower():
            case "":
                return setup
            case "clear":
                return winners_rule.cleared(self._game_type, setup)
            case "quit" | "q":
                raise Quit
        rule = re.sub(r"\s*=\s*|\s+", "=", typed, count=1)  # "holes 3" will do for "holes=3"
        [(name, parsed)] = self._game_type.rules.parse([rule]).items()
        return winners_rule.with_rule(self._game_type, setup, name, parsed)

    def _bots_rule(self, game: Game) -> Setup[Rules]:
        setup, winner = game.setup, name_of(game.view(), game.winners[0])
        proposal = winners_rule.bots_rule(self._game_type, setup, self._rng)
        if proposal is None:
            self._screen.say(winner, " has no rule to add.")
            return setup
        changed = winners_rule.with_rule(self._game_type, setup, *proposal)
        rule = self._game_type.rules.declaration(proposal[0])
        words = winners_rule.describe_change(self._game_type, setup, *proposal)
        self._screen.say(winner, " makes a rule. ", Span(f"{words}.", "strong"))
        self._screen.say(Span(rule.help, "faint"))
        while True:
            match self._screen.ask("Enter takes it, or type skip or clear:").lower():
                case "" | "y" | "yes":
                    return changed
                case "skip" | "n" | "no":
                    return setup
                case "clear" | "quit" | "q" as typed:
                    try:
                        return self._with_typed_rule(setup, typed)
                    except BadInput as error:
                        self._screen.say(str(error))
