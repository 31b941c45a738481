"""Work out how a move can turn out, and what invented rules add to its worth."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cubebag.box.bots.sight import Sight
from cubebag.box.rules.invented_words import Taking
from cubebag.box.rules.scoreboard import Scoreboard
from cubebag.box.rules.take import end_go

# These worths are measured in numbers, so gaining a number is worth 1.
A_GO = 0.3
FINISHING = 3

Digits = Mapping[int, float]


class Outcome(NamedTuple):
    odds: float
    scoreboard: Scoreboard


Way = tuple[bool, tuple[int, ...]]
"""A way for a take to go says whether the cube is kept, and which invented rules apply."""


def outcomes(sight: Sight, move: str) -> list[Outcome]:
    view, found = sight.view, []
    for (kept, applying), odds in _ways(sight, move, None).items():
        end_go(now := view.scoreboard(), view.rules, kept, applying)
        found.append(Outcome(odds, now))
    return found


def rule_gain(
    sight: Sight, move: str, digits: Digits | None = None, only: int | None = None
) -> float:
    """Give the numbers that invented rules add to a move, on average.

    `digits` is for a bot that knows better odds than `Sight.digits`. `only` picks one rule.
    """
    rules = sight.view.rules
    if not rules.invented or not rules.inventions.may_apply(sight.view.sized_up(move)):
        return 0.0
    return sum(
        odds * (_worth(sight, kept, counted) - _worth(sight, kept, ()))
        for (kept, applying), odds in _ways(sight, move, digits).items()
        if (counted := [index for index in applying if only in (None, index)])
    )


def lead(now: Scoreboard, seat: int, goes: Sequence[int]) -> float:
    """Give a seat's lead over the average rival, in numbers. `goes` are those gained or lost."""
    worths = [score + A_GO * go for score, go in zip(now.scores, goes, strict=True)]
    mine = worths.pop(seat)
    ending = now.finished * (1 if now.scores[seat] == now.goal else -1)
    return mine - sum(worths) / max(1, len(worths)) + FINISHING * ending


def _ways(sight: Sight, move: str, digits: Digits | None) -> dict[Way, float]:
    """Give the odds of each way that the rules can treat the cube."""
    seen, rules, ways = sight.view.sized_up(move), sight.view.rules, dict[Way, float]()
    inventions = rules.inventions
    for digit, odds in (digits or sight.digits(sight.takeable[move])).items():
        if odds:
            kept = rules.wilds if seen.wild else digit == int(seen.need[1])
            way = kept, inventions.applying(Taking(*seen[:-2], digit, kept))
            ways[way] = odds + ways.get(way, 0)
    return ways


def _worth(sight: Sight, kept: bool, applying: Sequence[int]) -> float:
    """Give the mover's lead after the go."""
    now, seat = sight.view.scoreboard(), sight.mover
    followed = end_go(now, sight.view.rules, kept, applying)
    missed = [other for other, what, *_ in followed if what == "missed"]
    goes = [-owed - missed.count(other) for other, owed in enumerate(now.owed)]
    goes[seat] += now.mover == seat and not missed and not now.finished
    return lead(now, seat, goes)
