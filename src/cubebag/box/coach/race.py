"""Treat the rest of the game as a race, in which a scarce number takes longer to find."""

from collections.abc import Iterable, Sequence
from math import erfc, exp, inf, sqrt
from typing import NamedTuple

from cubebag.box.rules.house_rules import BoxRules

UNLIKELY = 0.02
LEAST_VARIANCE = 0.1
"""This keeps a lead from counting as certain just because little more is expected."""


class Forecast(NamedTuple):
    """A forecast is the mean and variance of how many more cubes a seat will keep."""

    mean: float
    variance: float


def final_shares(rules: BoxRules, scores: Sequence[int]) -> list[float]:
    if len(scores) == 1:
        return [headway(rules, scores[0], inf)]
    return _shares([score == max(scores) for score in scores])


def turns_left(rules: BoxRules, seats: int, turn: int, left: int) -> Sequence[float]:
    """For each seat, give the most numbers that the cubes left could bring, with `turn` to move."""
    if rules.invented:
        return [inf if rules.moves_scores else left] * seats
    waits = [(seat - turn) % seats for seat in range(seats)]
    return [
        max(0, left - wait) if rules.streak else len(range(wait, left, seats)) for wait in waits
    ]


def forecast(waits: Iterable[float], goes: float) -> Forecast:
    """Forecast how many numbers are found in so many goes. `waits` are each one's mean goes.

    Their sum is taken for a gamma variable, whose cube root is close to normal (Wilson–Hilferty).
    """
    total = squares = mean = mean_square = 0.0
    for before, wait in enumerate(waits):
        total += wait
        squares += wait * wait
        variance = squares / (9 * total * total)
        in_time = erfc((1 - variance - (goes / total) ** (1 / 3)) / sqrt(2 * variance)) / 2
        mean += in_time
        mean_square += (2 * before + 1) * in_time
        if in_time < UNLIKELY:
            break
    return Forecast(mean, mean_square - mean * mean)


def spread(forecasts: Sequence[Forecast]) -> float:
    """Say how far a seat's last score may be from its forecast."""
    return sqrt(LEAST_VARIANCE + sum(each.variance for each in forecasts) / len(forecasts))


def winning_chances(strengths: Sequence[float]) -> list[float]:
    most = max(strengths)
    return _shares([exp(strength - most) for strength in strengths])


def headway(rules: BoxRules, held: float, ceiling: float) -> float:
    """Give the share of the hunt that is done, which alone stands for a chance of winning.

    A run that must stop short is marked down for what it will lack.
    """
    goal = rules.goal or rules.size**3
    return min(1, min(held, ceiling) / goal) * (1 + min(1, ceiling / goal)) / 2


def _shares(weights: Sequence[float]) -> list[float]:
    total = sum(weights)
    return [weight / total for weight in weights]
