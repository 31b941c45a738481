"""A game is a position, the steps that led to it, and a source of chance."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar

from cubebag.core.chance import Chance
from cubebag.core.cubes import STANDARD
from cubebag.core.errors import BadInput, GameTooLong, IllegalMove, quoted
from cubebag.core.house_rules.rules import Rules
from cubebag.core.house_rules.rulings import HOST, ByHand
from cubebag.core.players import Player
from cubebag.core.setup import Setup
from cubebag.core.state import CHANCE, State
from cubebag.core.view import View
from cubebag.core.words import count

Record = dict[str, Any]
RECORD_VERSION = 2
MOST_ENTRIES = 20_000
TOO_LONG = f"The game is too long to go on: {MOST_ENTRIES:,} entries is the limit."


Step = tuple[str | None, str]
"""A step is kept with what was due then, as `State.due` names it."""


class Notation:
    """A notation says how a record writes one game.

    Unless it says otherwise, an entry is one step.
    """

    game: ClassVar[str]

    def start(self, setup: Setup[Any], first: int, record: Mapping[str, Any]) -> State:
        """Give the position before the first entry."""
        raise NotImplementedError

    def layout(self, start: Any) -> dict[str, Any]:
        """Give the record's keys for what chance laid out before the first entry."""
        return {}

    def steps(self, entry: str, state: Any) -> Sequence[str]:
        return [entry]

    def entries(self, steps: Sequence[Step], rules: Any) -> list[str]:
        return [step for _, step in steps]


class Game:
    """This is a game in progress.

    Programs may rely on the first section; the second is internal.
    """

    def __init__(self, notation: Notation, start: State, chance: Chance) -> None:
        self.name = notation.game
        self.chance = chance
        self._notation = notation
        self._start = start
        self._begin()

    def _begin(self) -> None:
        """Go to the position before the first step."""
        self._state = self._start.copy()
        self.steps: list[str] = []
        self._dues: list[str | None] = []
        """This is what was due at each of the steps."""
        self.movers: list[int] = []
        """This is the seat that made each of the players' moves."""
        self.last_move: str | None = None
        self._entries: list[str] = []
        self._steps_written = 0

    @property
    def over(self) -> bool:
        return self._state.turn is None

    @property
    def turn(self) -> int | None:
        """Give the seat to move, from 0, or None when the game is over."""
        return self._state.turn

    @property
    def scores(self) -> list[int]:
        return self._state.scores

    @property
    def winners(self) -> list[int]:
        """Give the winning seats, or none until the game is over."""
        return self._state.winners

    def legal_moves(self) -> list[str]:
        """Give the moves of the seat to move, each once."""
        return self._state.legal_moves()

    def play(self, move: str) -> None:
        """Make a move and the chance after it, or raise `IllegalMove` and change nothing."""
        seat, due = self._state.turn, self._state.due
        self._state.apply(move)
        self._note(due, move, seat)
        self.play_chance()
        # An entry has one step or more, and steps are much quicker to count.
        if len(self.steps) > MOST_ENTRIES and len(self.entries) > MOST_ENTRIES:
            steps_before = self.at(self.ply - 1).steps
            self._begin()
            self.follow(steps_before)
            raise GameTooLong(TOO_LONG)

    def view(self) -> View:
        """Give what anyone at the table can know now."""
        return self._state.view()

    def state(self) -> State:
        """Give a copy of the true position, hidden cubes included."""
        return self._state.copy()

    def record(self) -> Record:
        """Give the whole game, hidden cubes included, ready for `json.dump` or `cubebag.load`."""
        setup = self.setup
        return {
            "cubebag": RECORD_VERSION,
            "game": self.name,
            "first": self._start.first,
            "rules": setup.rules.changed(),
            "players": [player.to_json() for player in setup.players],
            **({} if setup.cubes == STANDARD else {"cubes": list(setup.cubes)}),
            **self._notation.layout(self._start),
            "moves": list(self.entries),
        }

    # The rest is for the code that starts, replays and takes back games.

    @property
    def setup(self) -> Setup[Rules]:
        return self._state.setup

    @property
    def ply(self) -> int:
        return len(self.movers)

    @property
    def plays(self) -> int:
        """Count the moves that played a cube, which are all but the uses of powers."""
        powers, ledgers = self.setup.rules.inventions.powers, self._state.ledgers
        return self.ply - sum(ledger.spent.count(index) for index in powers for ledger in ledgers)

    @property
    def entries(self) -> list[str]:
        """Give the record's `moves`, written only when asked for."""
        start = self._steps_written
        unwritten = list(zip(self._dues[start:], self.steps[start:], strict=True))
        self._entries += self._notation.entries(unwritten, self.setup.rules)
        self._steps_written = len(self.steps)
        return self._entries

    @property
    def changes_by_hand(self) -> int:
        return sum(step.startswith(HOST) for step in self.steps)

    def from_the_first_move(self) -> tuple[State, list[str]]:
        """Give the position before the first move, and every step since."""
        opening = self.at(0)
        return opening.state(), self.steps[len(opening.steps) :]

    def play_chance(self) -> None:
        state = self._state
        while state.turn == CHANCE:
            due, step = state.due, self.chance.step(state, len(self.steps))
            state.apply(step)
            self._note(due, step, CHANCE)

    def _note(self, due: str | None, step: str, seat: int | None) -> None:
        """Remember a step that has been taken. `seat` is None for the host's."""
        self.steps.append(step)
        self._dues.append(due)
        if seat is not None and seat != CHANCE:
            self.movers.append(seat)
            self.last_move = step

    def play_out(self) -> None:
        """Finish at once a game whose result no move can change."""
        if not self.view().settled:
            raise IllegalMove("The result is still open, so the game must be played.")
        while not self.over:
            self.play(self.legal_moves()[0])

    def follow(self, steps: Sequence[str]) -> None:
        """Take steps that were decided elsewhere, chance's included."""
        for step in steps:
            seat, due = self._state.turn, self._state.due
            self._state.follow(step)
            self._note(due, step, None if step.startswith(HOST) else seat)

    def follow_entry(self, entry: str) -> None:
        self.follow(self._notation.steps(entry, self._state))

    def changed_by_hand(self, change: ByHand, seat: int) -> "Game":
        """Give a copy in which the host has stepped in. That is no move, so `ply` stays."""
        if len(self.entries) >= MOST_ENTRIES:
            raise GameTooLong(TOO_LONG)
        game = self.with_players(self.setup.players)
        game.follow([f"{HOST}{change} {seat}"])
        game.play_chance()
        return game

    def without_last_ruling(self) -> "Game":
        """Give a copy without the host's latest change by hand.

        The moves made since then stay if they come out the same. Otherwise they go too.
        """
        index = max(index for index, step in enumerate(self.steps) if step.startswith(HOST))
        before = Game(self._notation, self._start, self.chance)
        before.follow(self.steps[:index])
        kept = before.with_players(self.setup.players)
        try:
            kept.follow(self.steps[index + 1 :])
        except IllegalMove:
            return before
        return kept if kept._story_after(before.ply) == self._story_after(before.ply) else before

    def _story_after(self, ply: int) -> object:
        """Give what the moves did, what the rules made of those after `ply`, and whose go it is."""
        state = self._state
        return state.log, [ruling for ruling in state.rulings if ruling.ply > ply], state.turn

    def replay(self, to: int) -> Iterator["Game"]:
        """Give the game before each move, until `to` have been made. It is one copy, moved on."""
        if not 0 <= to <= self.ply:
            raise BadInput(
                f"There is no position after {quoted(to)} moves: "
                f"the game has {count(self.ply, 'move')}."
            )
        game = Game(self._notation, self._start, self.chance)
        for step in self.steps:
            if game.turn != CHANCE and not step.startswith(HOST):
                if game.ply == to:
                    break
                yield game
            game.follow([step])
        yield game

    def at(self, ply: int) -> "Game":
        """Give a copy as it stood after so many moves, with fresh chance to come."""
        *_, game = self.replay(ply)
        return game

    def with_players(self, players: Sequence[Player]) -> "Game":
        """Give a copy with other names and bots in the same colours."""
        game = Game(self._notation, self._start.copy(), self.chance)
        game.steps, game.movers, game._state = self.steps[:], self.movers[:], self.state()
        game._dues, game.last_move = self._dues[:], self.last_move
        game._start.setup = game._state.setup = replace(self.setup, players=tuple(players))
        return game
