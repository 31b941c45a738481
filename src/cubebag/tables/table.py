"""A live table. Every change is saved first, and only then shown.

Nothing here awaits, so on one event loop each change is atomic without a lock.
"""

import time
from collections.abc import Callable
from dataclasses import replace
from random import SystemRandom

from cubebag import catalogue
from cubebag.core.errors import IllegalMove
from cubebag.core.game import Game, Record, Setup
from cubebag.core.rules import Rules
from cubebag.tables import lessons
from cubebag.tables.audience import Audience
from cubebag.tables.refusals import NotAllowed, NotNow, Stranger
from cubebag.tables.state import State, TakeBack
from cubebag.tables.store import Draft, Store

CHANCE = SystemRandom()


class Table:
    def __init__(self, draft: Draft, store: Store, on_change: Callable[["Table"], None]) -> None:
        self.id, self.revision, self.state, self.game = draft
        self.game_type = catalogue.find(self.state.game)
        self.audience = Audience(self)
        self.last_used = time.monotonic()
        self._store = store
        self._on_change = on_change

    @property
    def setup(self) -> Setup[Rules]:
        if self.game:
            return self.game.setup
        return self.game_type.setup(self.state.players, self.state.rules, self.state.cubes)

    @property
    def take_back(self) -> TakeBack | None:
        request = self.state.take_back
        return request if request and request.revision == self.revision else None

    @property
    def bot_due(self) -> str | None:
        """The level of the bot that should move now. Bots wait while a take-back is discussed."""
        return None if self.take_back else self.state.bot_to_move(self.game)

    def snapshot(self) -> str:
        return self.audience.snapshot()

    # What a request needs to be true.

    def started(self) -> Game:
        if self.game is None:
            raise NotNow("not_started", "The game starts when every seat is filled.")
        return self.game

    def finished(self) -> Game:
        if not self.started().over:
            raise NotNow("not_finished", "That must wait until the game is over.")
        return self.started()

    def known(self, holder: str | None) -> str:
        if holder is None or holder not in self.state.holders:
            raise Stranger("unknown_token", "That needs the token of someone at this table.")
        return holder

    def check_host(self, holder: str | None) -> None:
        if self.known(holder) != self.state.host:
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
            raise NotAllowed("not_your_turn", f"It is {self.state.seats[turn].name}'s go.")
        return turn

    # The game.

    def game_at(self, ply: int) -> Game:
        """A copy of the game after so many moves, with fresh chance to come."""
        return catalogue.load(self.started().record(), CHANCE, ply)

    def record(self) -> Record:
        game = self.started()
        if (secret := self.game_type.secret) and not game.over:
            raise NotNow(
                "secret_record", f"The record shows the {secret}, so it waits for the end."
            )
        return game.record()

    def move(self, holder: str | None, move: str, revision: int) -> None:
        self.known(holder)
        self.at_revision(revision)
        self.seat_to_move(holder)
        self.play(move)

    def play(self, move: str) -> None:
        """Make the move of whoever's go it is."""
        game = self.started()
        if self.state.lesson and (scripted := lessons.follow(self.game_type, game, move, CHANCE)):
            self.change(self.state, scripted)
            return
        ply, start = len(game.movers), len(game.entries)
        game.play(move)
        try:
            self._store.save_move(Draft(self.id, self.revision + 1, self.state, game), start)
        except Exception:
            self.game = self.game_at(ply)
            raise
        self.revision += 1
        self._show()

    def play_out(self, holder: str | None, revision: int) -> None:
        self.seated(holder)
        game = self.game_at(len(self.at_revision(revision).movers))
        game.play_out()
        self.change(self.noted("Nobody could advance, so the rest was played out."), game)

    # Everything else.

    def noted(self, text: str, state: State | None = None, seat: int | None = None) -> State:
        """The state with a line added to the log."""
        return (state or self.state).with_note(
            len(self.game.movers) if self.game else 0, text, seat
        )

    def change(self, state: State, game: Game | None, *others: Draft) -> None:
        """Change the seats or the game, together with any other tables."""
        self._store.save(Draft(self.id, self.revision + 1, state, game), *others)
        self.state, self.game = state, game
        self.revision += 1
        self._show()
        self.audience.tell_seats()

    def amend(self, state: State) -> None:
        """A change that no move depends on, so the revision stays."""
        self._store.save_state(self.id, state)
        self.state = state
        self._show()

    def set_options(self, holder: str | None, pace: float | None, hints: bool | None) -> None:
        self.check_host(holder)
        state = self.state if pace is None else replace(self.state, pace=pace)
        if hints is not None and hints != state.hints:
            news = f"The host switched hints {'on' if hints else 'off'}."
            state = self.noted(news, replace(state, hints=hints))
        self.amend(state)

    def _show(self) -> None:
        self.audience.tell_snapshot()
        self._on_change(self)
