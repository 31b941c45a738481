"""The chance of winning from the scores alone, treating the rest of the game as a race."""

from collections.abc import Sequence
from math import exp, inf, sqrt

from cubebag.box.rules import BoxRules

# Fitted to games between casual players and between sharp ones.
PACE = 0.2  # cubes that a player keeps a turn
STEEPNESS = 1.2  # how much a lead of one cube tells when one more is to come


def final_shares(rules: BoxRules, scores: Sequence[int]) -> list[float]:
    if len(scores) == 1:
        return [_headway(rules, scores[0], inf)]
    return _shares([score == max(scores) for score in scores])


def turns_left(rules: BoxRules, seats: int, turn: int, left: int) -> Sequence[float]:
    """By seat, the most numbers that the cubes left could bring them, with `turn` to move."""
    if rules.invented:
        return [inf if rules.moves_scores else left] * seats
    waits = [(seat - turn) % seats for seat in range(seats)]
    return [
        max(0, left - wait) if rules.streak else len(range(wait, left, seats)) for wait in waits
    ]


def winning_chances(
    rules: BoxRules,
    scores: Sequence[int],
    prospects: Sequence[float],
    ceilings: Sequence[float],
    turn: int,
    left: int,
) -> list[float]:
    """By seat. `prospects` are fractions of a cube, for what each seat can see coming.

    `ceilings` are the scores at which each seat's numbers run out.
    """
    most, seats = max(scores), len(scores)
    if most == rules.goal or not left:
        return final_shares(rules, scores)
    if seats == 1:
        return [_headway(rules, min(scores[0] + prospects[0], ceilings[0]), ceilings[0])]
    to_come = PACE * left / seats
    finishers = [score for score, ceiling in zip(scores, ceilings, strict=True) if ceiling == inf]
    if rules.goal is not None and finishers:
        to_come = min(to_come, rules.goal - max(finishers))
    slope = STEEPNESS / sqrt(to_come)
    weights = []
    for seat, turns in enumerate(turns_left(rules, seats, turn, left)):
        room, behind = min(ceilings[seat] - scores[seat], turns), most - scores[seat]
        gain = _limited(max(0, to_come + prospects[seat]), room)
        weights.append(exp(slope * (gain - behind)) if room >= behind else 0)
    return _shares(weights)


def _headway(rules: BoxRules, held: float, ceiling: float) -> float:
    """What stands for a chance of winning, alone: the share of the hunt that is done.

    A run that must stop short is marked down for what it will lack.
    """
    goal = rules.goal or rules.size**3
    return min(1, held / goal) * (1 + min(1, ceiling / goal)) / 2


def _limited(mean: float, most: float) -> float:
    """The mean of a Poisson count, once it is cut off at `most`."""
    if most > 20 + 3 * mean:
        return mean
    exactly, more, total = exp(-mean), 1.0, 0.0
    for count in range(int(most)):
        more -= exactly
        total += more
        exactly *= mean / (count + 1)
    return total


def _shares(weights: Sequence[float]) -> list[float]:
    total = sum(weights)
    return [weight / total for weight in weights]
