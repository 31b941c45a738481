"""At a live table, every change is saved first, and only then shown.

Nothing here awaits, so on one event loop each change is atomic without a lock.
"""

import time
from collections.abc import Callable, Mapping, Set
from dataclasses import replace
from functools import cached_property
from random import Random
from typing import Literal

from cubebag import catalogue
from cubebag.core.chance import Scripted
from cubebag.core.errors import IllegalMove
from cubebag.core.game import Game
from cubebag.core.house_rules.rules import Rules
from cubebag.core.house_rules.winners_rule import bots_rule
from cubebag.core.setup import Setup
from cubebag.game_types.game_type import DealtGame
from cubebag.game_types.sums import Sum
from cubebag.service.people.person import ERASED
from cubebag.service.people.result import MOMENT, results_of
from cubebag.service.refusals import NotAllowed, NotNow, Stranger, not_started
from cubebag.service.store.store import Store
from cubebag.service.tables.details import StoredTable, TableDetails, TakeBack
from cubebag.service.tables.notes import News, RuleChange
from cubebag.service.tables.purpose import Lesson

Change = Literal["move", "revision", "details"]
Watcher = Callable[[Mapping[str, object] | None], None]
"""A watcher takes each message without waiting. It is given None once the table is gone."""


class Table:
    def __init__(
        self,
        stored: StoredTable,
        store: Store,
        clock: Callable[[], float],
        show: Callable[["Table", Change], None],
    ) -> None:
        """`show` is called after every change, and told what kind it was."""
        self.game_type = catalogue.find(stored.details.game)
        self.watchers: dict[Watcher, str | None] = {}
        """Each watcher has its device here, once it has shown a token."""
        self.looking_away: set[Watcher] = set()
        """These watchers have said that their page is hidden."""
        self.awaited: frozenset[str] = frozenset()
        """These are the holders whom the table waited for last. A bot's go leaves them alone."""
        self.last_used = time.monotonic()
        self._store, self._clock, self._show = store, clock, show
        self._load(stored)

    def _load(self, stored: StoredTable) -> None:
        self.id, self.revision, self.details, self.game, self.updated = stored
        if self.details.deal and self.game:
            self.game.chance = self.dealt_game.dealer(self.details.deal)
        if self._script and self.game:
            self.game.chance = Scripted(self._script, self.game.chance)

    @property
    def dealt_game(self) -> DealtGame:
        """Give the game's type, for whatever needs the cubes. A scorepad's table refuses."""
        return catalogue.dealt(self.details.game)

    @property
    def stored(self) -> StoredTable:
        return StoredTable(self.id, self.revision, self.details, self.game, self.updated)

    @property
    def setup(self) -> Setup[Rules]:
        return self.game.setup if self.game else self.details.chosen_setup

    def holders_of(self, device: str | None) -> Set[str]:
        """Give what a watcher's device may act as now.

        People come and go, so this is never kept.
        """
        return self._store.people.holders_of(device)

    @property
    def connected(self) -> list[list[int]]:
        """For each device that is connected, give the seats that it holds."""
        devices = {*self.watchers.values()} - {None}
        return [self.details.seating.held_by(self.holders_of(device)) for device in devices]

    @property
    def waits_for(self) -> frozenset[str]:
        """Give the holders of the people who must act before the game can go on.

        An erased person's seat passes to their device, but nobody there is waited for.
        """
        if not self.game or self.game.turn is None:
            return frozenset()
        seats = (self.details.seats[n] for n in self.details.to_be_asked or [self.game.turn])
        people = (one for one in seats if one.human and (one.person or one.name != ERASED))
        return frozenset(one.holder for one in people if one.holder)

    def is_seen_by(self, holder: str) -> bool:
        """Say whether a holder is looking at the table, on any of their devices."""
        return any(
            holder in self.holders_of(device)
            for watcher, device in self.watchers.items()
            if watcher not in self.looking_away
        )

    @property
    def take_back(self) -> TakeBack | None:
        request = self.details.take_back
        return request if request and request.revision == self.revision else None

    @property
    def bot_due(self) -> str | None:
        """Give the level of the bot that should move now. Bots wait while people are asked."""
        asking = self.take_back or self.details.to_be_asked
        return None if asking else self.details.bot_to_move(self.game)

    @property
    def proposal(self) -> RuleChange | None:
        """Give the rule of the winning bot, if only bots have won."""
        game = self.game
        if not game or not game.over or any(not self.details.seats[s].bot for s in game.winners):
            return None
        # The table's id is the seed, so that the bot says the same after a restart.
        rule = bots_rule(self.game_type, self.details.chosen_setup, Random(self.id))
        return RuleChange(*rule) if rule else None

    def sum_after(self, game: Game) -> Sum:
        """Give the sum that the last move of its game sets, or of that game at an earlier point."""
        if not (sums := self.dealt_game.sums) or not game.ply:
            raise NotNow("no_sum", "No sum is waiting for an answer.")
        return sums.last_sum(game.view())

    def wanted(self, game: Game) -> list[str]:
        """Give the moves that a lesson allows next. There are none once play is free."""
        if len(game.steps) >= len(self._script):
            return []
        allowed = self.dealt_game.lesson.as_good_as(self._script[len(game.steps)])
        return [move for move in allowed if move in game.legal_moves()]

    @cached_property
    def _script(self) -> list[str]:
        if not isinstance(self.details.purpose, Lesson):
            return []
        return catalogue.load(self.dealt_game.lesson.record, Random()).steps

    # The next methods each check something that a request needs, and refuse if it is not so.

    def started(self) -> Game:
        if self.game is None:
            raise not_started()
        return self.game

    def finished(self) -> Game:
        if not self.started().over:
            raise NotNow("not_finished", "That must wait until the game is over.")
        return self.started()

    def no_sum_owed(self) -> None:
        if self.details.owes_a_sum(self.started().ply):
            raise NotNow("sum_first", "First do the sum for your last shot.")

    def known(self, holders: Set[str]) -> Set[str]:
        if holders.isdisjoint(self.details.seating.holders):
            raise Stranger("unknown_token", "That needs the token of someone at this table.")
        return holders

    def check_host(self, holders: Set[str]) -> None:
        if not self.details.seating.hosted_by(self.known(holders)):
            raise NotAllowed("not_host", "Only the table's host can do that.")

    def seated(self, holders: Set[str]) -> list[int]:
        if seats := self.details.seating.held_by(self.known(holders)):
            return seats
        raise NotAllowed("not_seated", "Only a player at this table can do that.")

    def at_revision(self, revision: int) -> Game:
        game = self.started()
        if revision != self.revision:
            raise NotNow("stale_revision", "The table has changed since you last saw it.")
        return game

    def seat_to_move(self, holders: Set[str]) -> int:
        turn = self.started().turn
        if turn is None:
            raise IllegalMove("The game is over.")
        if self.details.seats[turn].holder not in self.known(holders):
            raise NotAllowed("not_your_turn", f"It is {self.details.labels[turn]}'s go.")
        return turn

    def play(self, move: str) -> None:
        """Make the move of whoever's go it is."""
        game = self.started()
        if (wanted := self.wanted(game)) and move not in wanted:
            raise IllegalMove("For this lesson, play the move that the guide asks for.")
        # The move ends the request for a take-back, and that news is saved with it.
        if self.take_back:
            game = game.with_players(game.setup.players)
            game.play(move)
            return self.save_revision(self.details, game)
        start = len(game.entries)
        game.play(move)
        stored = StoredTable(self.id, self.revision + 1, self.details, game, self._clock())
        try:
            with self._store.transaction():
                if game.over:
                    self._save_with_results(stored)
                else:
                    self._store.tables.save_move(stored, start)
        except Exception:
            self.game = game.at(game.ply - 1)
            raise
        self.revision, self.updated = stored.revision, stored.updated
        return self._show(self, "move")

    def with_news(self, news: News) -> TableDetails:
        return self.details.with_news(self.game, news)

    def save_revision(self, details: TableDetails, game: Game | None) -> None:
        """Change the seats or the game."""
        self.show_revision(self.write_revision(details, game))

    def write_revision(self, details: TableDetails, game: Game | None) -> StoredTable:
        """Write a revision without showing it, for a transaction that changes other things too."""
        if (request := self.take_back) and details.take_back:
            news = News("take_back_off", (self.details.labels[request.seat],))
            details = replace(details.with_news(game, news), take_back=None)
        if self.game and game:
            details = replace(details, travel=details.travel.after(self.game.entries, game.entries))
        stays_over = bool(self.game and self.game.over and game and game.over)
        when = self.updated if stays_over else self._clock()
        stored = StoredTable(self.id, self.revision + 1, details, game, when)
        with self._store.transaction():
            if stays_over:
                self._store.save_table(stored)
            else:
                self._save_with_results(stored)
        return stored

    def show_revision(self, stored: StoredTable) -> None:
        """Show a revision from `write_revision`, once its transaction has been committed."""
        _, self.revision, self.details, self.game, self.updated = stored
        self._show(self, "revision")

    def save_details(self, details: TableDetails) -> None:
        """Save a change that no move depends on, so the revision stays."""
        with self._store.transaction():
            self._store.tables.save_details(self.id, details)
        self.take_up(details)

    def take_up(self, details: TableDetails) -> None:
        """Show details that have been saved already."""
        self.details = details
        self._show(self, "details")

    def become(self, stored: StoredTable) -> None:
        """Show a table that has been saved already, whatever has changed in it."""
        self._load(stored)
        self.show_revision(stored)

    def _save_with_results(self, stored: StoredTable) -> None:
        self._store.save_table(stored)
        for person, result in results_of(stored):
            # This result must come last on the ladder, even if a clock was once wrong.
            if result.rung:
                after_the_rest = self._store.results.last_climb(person) + MOMENT
                result = replace(result, ended=max(result.ended, after_the_rest))
            self._store.results.add(person, result)
