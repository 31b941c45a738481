"""Find out whether a game's rules favour one seat, by trial games between equal players."""

from collections.abc import Iterator, Sequence
from math import ceil, comb, floor
from random import Random
from typing import NamedTuple

from cubebag.coach.trial_player import TrialPlayer
from cubebag.core.house_rules.rules import Rules
from cubebag.core.names import isolated
from cubebag.core.setup import Setup
from cubebag.game_types.game_type import DealtGame

FAR = 3
"""A seat is far from its share if its odds of winning are this many times too long or too short."""
BY_CHANCE = 0.001
"""A result that fair rules would give more often than this proves nothing."""
GAMES_AT_A_TIME = 12
MOST_GAMES = 96
MOST_MOVES = 30_000


class Favour(NamedTuple):
    seat: int
    wins: float
    """This is the share of the trial games that the seat won."""

    def in_words(self, names: Sequence[str]) -> str:
        tenths, name = round(10 * self.wins), isolated(names[self.seat])
        games = {0: "hardly a game", 1: "about 1 game in 10", 10: "nearly every game"}
        wins = games.get(tenths, f"about {tenths} games in 10")
        way = "favour" if self.wins > 1 / len(names) else "are hard on"
        return f"These rules {way} {name}, who would win {wins} between equal players."


def favoured(game_type: DealtGame, setup: Setup[Rules]) -> Favour | None:
    """Find a seat that would win far more than its share, or else one that would win far less.

    The trial goes on only while some seat looks far out, so fair rules cost little.
    """
    seats = len(setup.players)
    if seats == 1 or not setup.rules.uneven:
        return None
    wins = [0.0] * seats
    for games, winners in enumerate(_winners(game_type, setup), 1):
        for seat in winners:
            wins[seat] += 1 / len(winners)
        if games < GAMES_AT_A_TIME:
            continue
        most_first = sorted(range(seats), key=lambda seat: -wins[seat])
        far_out = [seat for seat in most_first if _is_far(wins[seat], games, 1 / seats)]
        for seat in far_out:
            if _chance_of(wins[seat], games, 1 / seats) < BY_CHANCE:
                return Favour(seat, wins[seat] / games)
        if not far_out and games % GAMES_AT_A_TIME == 0 and games > GAMES_AT_A_TIME:
            break
    return None


def _winners(game_type: DealtGame, setup: Setup[Rules]) -> Iterator[Sequence[int]]:
    """Play trial games within the budget, with each seat starting in turn."""
    rng, moves = Random(0), 0
    player = TrialPlayer(game_type, rng)
    for number in range(MOST_GAMES):
        game = game_type.new(setup, rng, number % len(setup.players))
        while not game.over:
            if (moves := moves + 1) > MOST_MOVES:
                return
            game.play(player.choose(game.view()))
        yield game.winners


def _is_far(wins: float, games: int, share: float) -> bool:
    for_it, against_it = wins * (1 - share), (games - wins) * share
    return for_it >= FAR * against_it or against_it >= FAR * for_it


def _chance_of(wins: float, games: int, share: float) -> float:
    """Give the chance that a seat with a fair share does at least this well, or this badly."""
    outcomes = range(floor(wins), games + 1) if wins > share * games else range(ceil(wins) + 1)
    return sum(comb(games, won) * share**won * (1 - share) ** (games - won) for won in outcomes)
