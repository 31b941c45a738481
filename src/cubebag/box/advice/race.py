"""The chance of winning from the scores alone, treating the rest of the game as a race."""

from collections.abc import Sequence
from math import exp, sqrt

from cubebag.box.rules import BoxRules

# Fitted to games between casual players and between sharp ones.
PACE = 0.2  # cubes that a player keeps a turn
STEEPNESS = 1.2  # how much a lead of one cube tells when one more is to come


def winning_chances(
    rules: BoxRules, scores: Sequence[int], prospects: Sequence[float], left: int
) -> list[float]:
    """By seat. `prospects` are fractions of a cube, for what each seat can see coming."""
    most = max(scores)
    if most == rules.goal or not left:
        return _shares([score == most for score in scores])
    to_come = PACE * left / len(scores)
    if rules.goal is not None:
        to_come = min(to_come, rules.goal - most)
    slope = STEEPNESS / sqrt(to_come)
    return _shares(
        [exp(slope * (score + more - most)) for score, more in zip(scores, prospects, strict=True)]
    )


def _shares(weights: Sequence[float]) -> list[float]:
    total = sum(weights)
    return [weight / total for weight in weights]
