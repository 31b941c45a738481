"""Measure Box for a player's record, and pick its puzzles."""

from collections.abc import Sequence

from cubebag.box.coach.verdicts import MISSED_CUBE
from cubebag.box.rules.house_rules import BoxRules
from cubebag.box.view import BoxView
from cubebag.game_types.coaching import Advice, Verdict

CLEARLY = 0.05
"""A move is clearly best if it adds this much to the chance of winning."""


def errors(verdicts: Sequence[Verdict], rules: BoxRules) -> float:
    return sum(verdict.tag == MISSED_CUBE for verdict in verdicts)


def clearly_best(view: BoxView, ranked: Sequence[Advice]) -> list[str]:
    best, *others = ranked
    return [best.move] if others and best.value - others[0].value >= CLEARLY else []
