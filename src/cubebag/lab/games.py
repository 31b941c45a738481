"""Play a batch of games. A game depends only on the seed and its number, never on where it runs."""

import random
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, redirect_stdout
from typing import NamedTuple

from cubebag import catalogue
from cubebag.core.chance import stream
from cubebag.core.errors import BadInput, BadSetup, GameTooLong, IllegalMove, quoted
from cubebag.core.game import Game, Record
from cubebag.core.house_rules.rules import Rules
from cubebag.core.records import dump
from cubebag.core.setup import Setup
from cubebag.game_types.bots import Bot
from cubebag.lab.experiment import Experiment, Lineup, seated
from cubebag.lab.own_bots import OwnBot, cause

# Runs in different threads would otherwise share the global generators.
_GLOBALS = threading.RLock()


class BotFailed(BadInput):
    """A bot raised an exception or played an illegal move. `record` ends at its turn."""

    def __init__(self, message: str, record: Record) -> None:
        super().__init__(message)
        self.record = record

    def __reduce__(self) -> tuple[type["BotFailed"], tuple[str, Record]]:
        return BotFailed, (str(self), self.record)


class Outcome(NamedTuple):
    """An outcome is one finished game. Its scores and winners go by seat."""

    lineup: Lineup
    scores: list[int]
    winners: list[int]
    moves: int
    events: tuple[str, ...]
    applied: tuple[int, ...]
    """This counts the times that each invented rule applied."""
    record: str | None

    def share(self, seat: int) -> float:
        """A win shared by k counts 1/k."""
        return 1 / len(self.winners) if seat in self.winners else 0.0


class Batch(NamedTuple):
    games: list[tuple[Outcome, ...]]
    """For each game in order, this has an outcome under each set of rules."""
    seconds: float
    failure: BotFailed | None
    """This is what cut the batch short, if anything did."""


def play_batch(experiment: Experiment, indices: range, keep_records: bool) -> Batch:
    games = []
    failure = None
    with _own_bots_contained(experiment) if experiment.has_own_bots else nullcontext():
        start = time.perf_counter()
        try:
            for index in indices:
                games.append(
                    tuple(_play(experiment, s, index, keep_records) for s in experiment.setups)
                )
        except BotFailed as error:
            failure = error
        return Batch(games, time.perf_counter() - start, failure)


def _play(experiment: Experiment, setup: Setup[Rules], index: int, keep_record: bool) -> Outcome:
    game_type, lineup = experiment.game_type, experiment.lineup(index)
    rng = stream(f"lab game {index}", experiment.seed)
    game = game_type.new(seated(setup, lineup), rng, first=0)
    if experiment.has_own_bots:
        _seed_globals(stream(f"lab globals {index}", experiment.seed).getrandbits(32))
    bots: list[Bot] = []
    for seat, contender in enumerate(lineup.contenders):
        own_rng = stream(f"lab bot {index} {seat}", experiment.seed)
        try:
            bots.append(experiment.contenders[contender].make(own_rng))
        except (Exception, SystemExit) as error:
            raise _failure(game, seat, index, f"it could not start. {cause(error)}") from error
    _play_out(game, bots, index)
    last = game.view()
    events, applied = game_type.statistics.events(last), tuple(last.times_applied())
    record = dump(game.record()) if keep_record else None
    return Outcome(lineup, game.scores, game.winners, game.ply, events, applied, record)


def _play_out(game: Game, bots: list[Bot], index: int) -> None:
    while (seat := game.turn) is not None:
        view = game.view()
        try:
            move = bots[seat].choose(view)
        except (Exception, SystemExit) as error:
            raise _failure(game, seat, index, f"it raised {cause(error)}.") from error
        try:
            if not isinstance(move, str):
                raise IllegalMove("A bot must return one of the strings in view.legal.")
            game.play(move)
        except GameTooLong as error:
            why = catalogue.find(game.name).warnings(game.setup)
            raise BadSetup(" ".join([f"Game {index + 1:,} never ended. {error}", *why])) from None
        except IllegalMove as error:
            raise _failure(game, seat, index, f"{quoted(move)} is illegal. {error}") from None


def _failure(game: Game, seat: int, index: int, why: str) -> BotFailed:
    player = game.setup.players[seat]
    who = player.bot if player.bot == player.name else f"{player.name} ({player.bot})"
    message = f"The bot {who} failed at move {len(game.movers) + 1} of game {index + 1:,}: {why}"
    return BotFailed(message, {**game.record(), "failure": message})


@contextmanager
def _own_bots_contained(experiment: Experiment) -> Iterator[None]:
    """Keep what users' bots print out of the results, and put the global generators back."""
    import numpy.random

    with _GLOBALS, redirect_stdout(sys.stderr):
        states = random.getstate(), numpy.random.get_state()
        try:
            for contender in experiment.contenders:
                if isinstance(contender.make, OwnBot):
                    # The bot is loaded now, since a module may draw or seed while it loads.
                    contender.make.load()
            yield
        finally:
            random.setstate(states[0])
            numpy.random.set_state(states[1])


def _seed_globals(seed: int) -> None:
    """Seed the global generators, so that a seed also repeats a bot that calls `random.choice`."""
    import numpy.random

    random.seed(seed)
    numpy.random.seed([seed])
