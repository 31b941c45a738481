"""How long a game will be, from a simulation small enough to run while someone fills in a form."""

from random import Random
from statistics import fmean
from typing import NamedTuple

from cubebag.core.bots import STAND_IN
from cubebag.core.game_type import GameType
from cubebag.core.rules import Rules
from cubebag.core.setup import Setup
from cubebag.core.words import count

# The budget is work, not time, so that the same rules always get the same answer.
MOST_GAMES = 40
MOST_MOVES = 2000

BOT_SECONDS_A_MOVE = 2


class Estimate(NamedTuple):
    moves: int
    minutes: int
    sentence: str


def estimate(game_type: GameType, setup: Setup[Rules]) -> Estimate:
    """The mean length between casual players, with the time that people would take over it."""
    lengths = _lengths(game_type, setup)
    mean = fmean(lengths or [MOST_MOVES])
    person = game_type.statistics().SECONDS_A_MOVE
    seconds = fmean(BOT_SECONDS_A_MOVE if player.bot else person for player in setup.players)
    moves, minutes = _roughly(mean), _roughly(mean * seconds / 60)
    about = "About" if lengths else "More than"
    return Estimate(moves, minutes, f"{about} {count(moves, 'move')}, or {_in_words(minutes)}.")


def _lengths(game_type: GameType, setup: Setup[Rules]) -> list[int]:
    """The lengths of the games that end within the budget."""
    rng = Random(0)
    bot = game_type.level(STAND_IN).make(rng)
    lengths: list[int] = []
    game = game_type.new(setup, rng)
    for _ in range(MOST_MOVES):
        game.play(bot.choose(game.view()))
        if game.over:
            lengths.append(len(game.movers))
            if len(lengths) == MOST_GAMES:
                break
            game = game_type.new(setup, rng)
    return lengths


def _roughly(number: float) -> int:
    """
    >>> _roughly(0.2), _roughly(7.4), _roughly(43), _roughly(216)
    (1, 7, 45, 220)
    """
    step = 1 if number < 15 else 5 if number < 100 else 10
    return max(1, round(number / step) * step)


def _in_words(minutes: int) -> str:
    """
    >>> _in_words(45), _in_words(160)
    ('45 minutes', '2½ hours')
    """
    if minutes < 120:
        return count(minutes, "minute")
    hours, half = divmod(round(minutes / 30), 2)
    return f"{hours}{'½' * half} hours"
