"""A live table. Every change is saved first, and only then shown.

Nothing here awaits, so on one event loop each change is atomic without a lock.
"""

import time
from collections.abc import Callable, Mapping
from functools import cached_property
from random import Random
from typing import Any, Literal

from cubebag import catalogue
from cubebag.core.chance import Scripted
from cubebag.core.errors import IllegalMove
from cubebag.core.game import Game
from cubebag.core.rules import Rules
from cubebag.core.setup import Setup
from cubebag.core.winners_rule import bots_rule
from cubebag.tables.messages import Snapshot
from cubebag.tables.refusals import NotAllowed, NotNow, Stranger, not_started
from cubebag.tables.state import TableState, TakeBack
from cubebag.tables.store import Store, StoredTable

Change = Literal["move", "revision", "state"]
Watcher = Callable[[Mapping[str, object] | None], None]
"""Takes each message without waiting, and None once the table is gone."""


class Table:
    def __init__(self, stored: StoredTable, store: Store, show: Callable[["Table", Change], None]):
        """`show` is called after every change, and told what kind it was."""
        self.id, self.revision, self.state, self.game = stored
        self.game_type = catalogue.find(self.state.game)
        self.watchers: dict[Watcher, str | None] = {}
        """Each with its holder, once it has shown a token."""
        self.shown: Snapshot | None = None
        """What the watchers were last told."""
        self.last_used = time.monotonic()
        self._store, self._show = store, show
        if self.state.deal and self.game:
            self.game.chance = self.game_type.dealer(self.state.deal)
        if self.state.policy.lesson and self.game:
            self.game.chance = Scripted(self._script, self.game.chance)

    @property
    def setup(self) -> Setup[Rules]:
        if self.game:
            return self.game.setup
        return self.game_type.setup(self.state.players, self.state.rules, self.state.cubes)

    @property
    def present(self) -> list[int]:
        """The seats whose holders are connected."""
        here = {*self.watchers.values()} - {None}
        return [n for n, seat in enumerate(self.state.seats) if seat.holder in here]

    @property
    def take_back(self) -> TakeBack | None:
        request = self.state.take_back
        return request if request and request.revision == self.revision else None

    @property
    def bot_due(self) -> str | None:
        """The level of the bot that should move now. Bots wait while a take-back is discussed."""
        return None if self.take_back else self.state.bot_to_move(self.game)

    @property
    def proposal(self) -> tuple[str, Any] | None:
        """The rule of the winning bot, if only bots have won."""
        game = self.game
        if not game or not game.over or any(not self.state.seats[s].bot for s in game.winners):
            return None
        # Seeded by the table, so that the bot says the same after a restart.
        return bots_rule(self.game_type, game.setup, Random(self.id))

    def wanted(self, game: Game) -> list[str]:
        """The moves that a lesson allows next; none once play is free."""
        if len(game.steps) >= len(self._script):
            return []
        move = self._script[len(game.steps)]
        alike = (
            other for moves in self.game_type.lesson().alike if move in moves for other in moves
        )
        return [one for one in dict.fromkeys([move, *alike]) if one in game.legal_moves()]

    @cached_property
    def _script(self) -> list[str]:
        lesson = self.state.policy.lesson and self.game_type.lesson()
        return catalogue.load(lesson.record, Random()).steps if lesson else []

    # What a request needs to be true.

    def started(self) -> Game:
        if self.game is None:
            raise not_started()
        return self.game

    def finished(self) -> Game:
        if not self.started().over:
            raise NotNow("not_finished", "That must wait until the game is over.")
        return self.started()

    def no_sum_owed(self) -> None:
        if self.state.owes_a_sum(self.started().ply):
            raise NotNow("sum_first", "First do the sum for your last shot.")

    def known(self, holder: str | None) -> str:
        if holder is None or holder not in self.state.holders:
            raise Stranger("unknown_token", "That needs the token of someone at this table.")
        return holder

    def check_host(self, holder: str | None) -> None:
        if self.known(holder) not in self.state.hosts:
            raise NotAllowed("not_host", "Only the table's host can do that.")

    def seated(self, holder: str | None) -> list[int]:
        if seats := self.state.seats_of(self.known(holder)):
            return seats
        raise NotAllowed("not_seated", "Only a player at this table can do that.")

    def at_revision(self, revision: int) -> Game:
        game = self.started()
        if revision != self.revision:
            raise NotNow("stale_revision", "The table has changed since you last saw it.")
        return game

    def seat_to_move(self, holder: str | None) -> int:
        turn = self.started().turn
        if turn is None:
            raise IllegalMove("The game is over.")
        if self.state.seats[turn].holder != self.known(holder):
            raise NotAllowed("not_your_turn", f"It is {self.state.labels[turn]}'s go.")
        return turn

    # Changes.

    def play(self, move: str) -> None:
        """Make the move of whoever's go it is."""
        game = self.started()
        if (wanted := self.wanted(game)) and move not in wanted:
            raise IllegalMove("For this lesson, play the move that the guide asks for.")
        if self.take_back:  # the move ends the request, and that is news to be saved with it
            game = game.with_players(game.setup.players)
            game.play(move)
            return self.save_revision(self.state, game)
        start = len(game.entries)
        game.play(move)
        try:
            self._store.save_move(StoredTable(self.id, self.revision + 1, self.state, game), start)
        except Exception:
            self.game = game.at(game.ply - 1)
            raise
        self.revision += 1
        return self._show(self, "move")

    def with_note(self, text: str, seat: int | None = None, **changes: Any) -> TableState:
        """The state with a line added to the log, and any other changes."""
        return self.state.with_note(self.game.ply if self.game else 0, text, seat, **changes)

    def save_revision(self, state: TableState, game: Game | None, *others: StoredTable) -> None:
        """Change the seats or the game, together with any other tables."""
        if (request := self.take_back) and state.take_back:
            news = f"The game moved on, so {self.state.labels[request.seat]}'s take-back is off."
            state = state.with_note(game.ply if game else 0, news, take_back=None)
        self._store.save(StoredTable(self.id, self.revision + 1, state, game), *others)
        self.state, self.game = state, game
        self.revision += 1
        self._show(self, "revision")

    def save_state(self, state: TableState) -> None:
        """A change that no move depends on, so the revision stays."""
        self._store.save(states={self.id: state})
        self.take_up(state)

    def take_up(self, state: TableState) -> None:
        """As `save_state`, for a state that has been saved already."""
        self.state = state
        self._show(self, "state")
