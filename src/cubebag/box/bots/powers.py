"""Weigh each power against keeping it for a better moment. Worths are measured in numbers."""

from typing import NamedTuple

from cubebag.box.bots.foresight import A_GO, lead, rule_gain
from cubebag.box.bots.sight import Sight
from cubebag.box.rules.invented_words import PASS
from cubebag.box.rules.scoreboard import Scoreboard
from cubebag.box.rules.take import use_power
from cubebag.core.house_rules.powers import parse_use

PATIENCE = {"swap": 20, "steal": 2, "gain": 1, "lose": 1, "again": 0.8}
"""At the start of a game, a power's last use must gain this much to be worth spending."""
OTHERS = 0.5
LEAST = 0.02
"""A power that gains less than this is never worth the bother."""
A_RIVALS_CUBE = 0.3
"""This is what it costs to let the next player at a sure cube, which might yet be blocked."""


class Weighed(NamedTuple):
    move: str
    then: Scoreboard
    gain: float
    margin: float
    """This is the gain, less what the use may be worth later. The power pays if it is above 0."""


def power_that_pays(sight: Sight) -> str | None:
    best = max(weigh(sight), key=lambda power: power.margin, default=None)
    return best.move if best and best.margin > 0 else None


def weigh(sight: Sight) -> list[Weighed]:
    view, seat, weighed = sight.view, sight.mover, list[Weighed]()
    if not view.powers:
        return weighed
    before, patient = _standing(sight, view.scoreboard()), 1 - _lateness(sight)
    can_win = any(sight.wins(move) for move in view.plays)
    for move in view.powers:
        use, then = parse_use(move, view.players), view.scoreboard()
        effect = view.rules.inventions[use.rule].effect
        use_power(then, view.rules, use)
        if effect is PASS:
            gain = -max(sight.keep(sight.takeable[m]) + rule_gain(sight, m) for m in view.plays)
        elif effect.waits:
            gain = A_GO + _best_odds(sight, seat, 0) * _best_odds(sight, seat, 1)
        else:
            gain = _standing(sight, then) - before
        later = patient * PATIENCE.get(effect.name, OTHERS) / (view.uses_left(seat)[use.rule] or 1)
        if then.scores[seat] == then.goal:
            later = 0
        elif can_win:
            gain = min(gain, 0)
        weighed.append(Weighed(move, then, gain, gain - later - LEAST))
    return weighed


def _standing(sight: Sight, now: Scoreboard) -> float:
    """Give the mover's lead, with what this go and the next player's are likely to bring."""
    seat, scores = sight.mover, sight.view.scores
    (following := now.copy()).pass_on()
    rival = following.mover
    mine = _best_odds(sight, seat, now.scores[seat] - scores[seat])
    theirs = _best_odds(sight, rival, now.scores[rival] - scores[rival]) if rival != seat else 0
    return lead(now, seat, [-owed for owed in now.owed]) + mine - A_RIVALS_CUBE * theirs


def _best_odds(sight: Sight, seat: int, ahead: int) -> float:
    need = sight.need(seat, ahead)
    return max(sight.odds(sight.takeable[move], need) for move in sight.view.plays)


def _lateness(sight: Sight) -> float:
    """Say from 0 to 1 how near the end is. It is 1 when this may be the mover's last go."""
    view = sight.view
    by_cubes = 1 - (sum(view.heights) - 2 * len(view.players)) / view.rules.size**3
    by_scores = (max(view.scores) + 1) / view.rules.goal if view.rules.goal else 0
    return min(1, max(by_cubes, by_scores))
