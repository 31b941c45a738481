"""Measure Golf for a player's record, and pick its puzzles."""

from collections.abc import Sequence

from cubebag.core.house_rules.powers import is_use
from cubebag.game_types.coaching import Advice, Verdict
from cubebag.golf.rules.house_rules import GolfRules
from cubebag.golf.rules.move import parse_move
from cubebag.golf.view import GolfView
from cubebag.golf.ways_in import colour_of

CLEARLY = 0.25
"""A move is clearly best if it saves this many shots."""


def errors(verdicts: Sequence[Verdict], rules: GolfRules) -> float:
    return sum(verdict.loss for verdict in verdicts) * GolfRules.holes / rules.holes


def clearly_best(view: GolfView, ranked: Sequence[Advice]) -> list[str]:
    """Give the clearly best moves, if any. Placing one 9 is as right as placing another."""

    def shot(move: str) -> str:
        if is_use(move):
            return move
        cube, rolled = parse_move(move)
        return move if rolled else cube[colour_of(view, view.turn or 0)]

    best = [one.move for one in ranked if shot(one.move) == shot(ranked[0].move)]
    others = [one.value for one in ranked if one.move not in best]
    return best if others and others[0] - ranked[0].value >= CLEARLY else []
