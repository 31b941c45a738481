"""Estimate how a set-up plays, with a simulation small enough to run while a form is filled in."""

from dataclasses import replace
from random import Random
from statistics import fmean
from typing import NamedTuple

from cubebag.coach.favour import favoured
from cubebag.coach.trial_player import TrialPlayer
from cubebag.core.house_rules.rules import Rules
from cubebag.core.setup import Setup
from cubebag.core.words import count
from cubebag.game_types.game_type import DealtGame

# The budget is work, not time, so that the same rules always get the same answer.
MOST_GAMES = 40
MOST_MOVES = 2000
MOST_MOVES_INVENTED = 1000
MOST_RANDOM_MOVES = 4000

BOT_SECONDS_A_MOVE = 2
LENGTHS = {
    0.7: "much shorter",
    0.88: "a little shorter",
    1.12: "about as long",
    1.4: "a little longer",
}


class Estimate(NamedTuple):
    moves: int
    minutes: int
    sentence: str
    trials: list[str]
    """These say how often each invented rule comes up, and what the last does to the game."""
    warnings: list[str]
    unfair: str
    """This says whom the rules favour. It is empty if no seat is far from its share of wins."""


class Trial(NamedTuple):
    moves: float
    ended: bool
    applied: list[float]
    """For each invented rule, this is how many times it applies in a game."""


def estimate(game_type: DealtGame, setup: Setup[Rules]) -> Estimate:
    """Give the mean length between casual players, with the time that people would take over it."""
    found = trial(game_type, setup)
    mean, rules = found.moves, setup.rules
    person = game_type.statistics.SECONDS_A_MOVE
    seconds = fmean(BOT_SECONDS_A_MOVE if player.bot else person for player in setup.players)
    moves, minutes = _roughly(mean), _roughly(mean * seconds / 60)
    about = "About" if found.ended else "More than"
    unmet = {index for index, times in enumerate(found.applied) if not times}
    idle = _never_met(game_type, setup, unmet)
    rare = "Comes up rarely, unless players look for it." if found.ended else "It can come up."
    trials = [_comes_up(times) if times else rare for times in found.applied]
    for index in idle:
        trials[index] = "It never applied in the trial games."
    if trials and found.applied[-1]:
        without = replace(setup, rules=replace(rules, invented=rules.invented[:-1]))
        ratio = mean / trial(game_type, without).moves
        length = next((words for most, words in LENGTHS.items() if ratio < most), "much longer")
        trials[-1] += f" Games are {length}."
    never = [rules.inventions[index] for index in sorted(idle)]
    warnings = [f"“{rule.sentence}” never applied in the trial games." for rule in never]
    favour = favoured(game_type, setup)
    unfair = favour.in_words([player.name for player in setup.players]) if favour else ""
    if trials and len(setup.players) > 1:
        fair = "Nobody wins far more than their share." if rules.uneven else "It favours nobody."
        trials[-1] += f" {unfair or fair}"
    sentence = f"{about} {count(moves, 'move')}, or {_in_words(minutes)}."
    return Estimate(moves, minutes, sentence, trials, warnings, unfair)


def trial(game_type: DealtGame, setup: Setup[Rules], scale: int = 1) -> Trial:
    """Play trial games, and average those that end within the budget.

    If none does, the one that was cut short stands for them.
    """
    rng = Random(0)
    bot = TrialPlayer(game_type, rng)
    game, ended = game_type.new(setup, rng), []
    for _ in range(scale * (MOST_MOVES_INVENTED if setup.rules.invented else MOST_MOVES)):
        game.play(bot.choose(game.view()))
        if game.over:
            ended.append(game.view())
            if len(ended) == scale * MOST_GAMES:
                break
            game = game_type.new(setup, rng)
    views = ended or [game.view()]
    applied = [fmean(times) for times in zip(*(v.times_applied() for v in views), strict=True)]
    return Trial(fmean(view.ply for view in views), bool(ended), applied)


def _never_met(game_type: DealtGame, setup: Setup[Rules], indexes: set[int]) -> set[int]:
    """Find which of these invented rules not even random moves bring on.

    The trial players shun some moves, such as taking a wildcube, that people can still make.
    """
    rng, moves = Random(0), 0
    while indexes and moves < MOST_RANDOM_MOVES:
        game = game_type.new(setup, rng)
        while not game.over and moves < MOST_RANDOM_MOVES:
            game.play(rng.choice(game.legal_moves()))
            moves += 1
        indexes = indexes - {ruling.rule for ruling in game.view().rulings}
    return indexes


def _comes_up(times: float) -> str:
    """
    >>> _comes_up(3.8), _comes_up(0.2)
    ('Comes up about 4 times a game.', 'Comes up in about 1 game in 5.')
    """
    if times < 2 / 3:
        return f"Comes up in about 1 game in {round(1 / times)}."
    often = {1: "once", 2: "twice"}.get(_roughly(times), f"{_roughly(times)} times")
    return f"Comes up about {often} a game."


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
