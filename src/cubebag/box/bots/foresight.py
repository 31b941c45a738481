"""Work out how a move can turn out, and what invented rules add to its worth."""

from collections.abc import Mapping
from typing import NamedTuple

from cubebag.box.bots.sight import Sight
from cubebag.box.rules.house_rules import BoxRules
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


def outcomes(sight: Sight, move: str) -> list[Outcome]:
    view, found = sight.view, []
    for take, odds in _takes(sight, move, view.rules, None):
        end_go(now := view.scoreboard(), view.rules, take.kept, take)
        found.append(Outcome(odds, now))
    return found


def rule_gain(
    sight: Sight, move: str, rules: BoxRules | None = None, digits: Digits | None = None
) -> float:
    """Give the numbers that invented rules add to a move, on average.

    `digits` is for a bot that knows better odds than `Sight.digits`.
    """
    rules = rules or sight.view.rules
    if not rules.invented:
        return 0.0
    seen = sight.view.sized_up(move)
    if not any(rule.may_hold(seen) for rule in rules.inventions):
        return 0.0
    return sum(
        odds * (_worth(sight, rules, take.kept, take) - _worth(sight, rules, take.kept, None))
        for take, odds in _takes(sight, move, rules, digits)
        if any(rule.holds(take) for rule in rules.inventions)
    )


def _takes(
    sight: Sight, move: str, rules: BoxRules, digits: Digits | None
) -> list[tuple[Taking, float]]:
    """Give a take for each way that the rules can treat the cube, with its odds."""
    seen, place = sight.view.sized_up(move), sight.takeable[move]
    ways: dict[tuple[bool, ...], tuple[Taking, float]] = {}
    inventions = rules.inventions
    for digit, odds in (digits or sight.digits(place)).items():
        if odds:
            take = Taking(
                *seen[:-2], digit, rules.wilds if seen.wild else digit == int(seen.need[1])
            )
            way = (take.kept, *[rule.holds(take) for rule in inventions])
            ways[way] = take, odds + ways.get(way, (take, 0))[1]
    return list(ways.values())


def _worth(sight: Sight, rules: BoxRules, kept: bool, take: Taking | None) -> float:
    """Give the mover's lead over the average rival, after the go."""
    now, seat = sight.view.scoreboard(), sight.mover
    missed = [other for other, what, _ in end_go(now, rules, kept, take) if what == "missed"]
    goes = [-owed - missed.count(other) for other, owed in enumerate(now.owed)]
    goes[seat] += now.mover == seat and not missed and not now.finished
    worths = [score + A_GO * go for score, go in zip(now.scores, goes, strict=True)]
    mine = worths.pop(seat)
    return mine - sum(worths) / max(1, len(worths)) + FINISHING * now.finished
