"""Play for the win: near the end, a score is worth the chance that it beats the rivals'.

Arrays here go by a number of shots. Rivals are taken to play well, with the odd slip.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import prod

import numpy as np

from cubebag.golf.solver.fresh import often_reached
from cubebag.golf.solver.goal import Floats, Goal, Stage
from cubebag.golf.solver.outlook import fewest_shots, still_to_play
from cubebag.golf.view import GolfView

CLOSING_HOLES = 3

SHOTS = np.arange(100)
HOPELESS = 90
"""More shots than this count as this many, which keeps all odds within `SHOTS`."""
A_HOLE = np.array([0.25, 0.5, 0.25])
"""A hole not yet begun takes a shot less than expected, the same, or one more, with these odds."""
SLIP = 0.1
"""This is the chance that a rival drops a shot on best play before the end."""
HALVED = 0.4
"""This is the chance that a hole of match play goes to nobody."""
A_SHOT = 0.02
A_SHOT_AT_THE_LAST = 0.002
"""This is the chance of winning that a shot is worth for its own sake, which keeps the score tidy.
"""


@dataclass(frozen=True, eq=False, kw_only=True)
class Winning(Goal):
    losses: Floats
    """This is the loss for each number of shots still to be taken."""

    def loss(self, taken: int) -> float:
        return float(self.losses[taken])

    def refill_loss(self, stage: Stage) -> Floats:
        losses = _spread(self.losses, self.last - stage.hole)
        return np.interp(stage.taken + self.fresh_shots(stage), SHOTS, losses)


def goal_to_win(view: GolfView) -> Goal:
    """Choose what the player to move should play for. Until the close, that is a low score.

    Under invented rules it always is: their costs do not fit the stages that winning counts on.
    """
    assert view.turn is not None
    rules, hole = view.rules, len(view.lengths)
    if rules.invented or len(view.players) == 1 or not _closing(view, view.turn):
        return fewest_shots(view, view.turn)
    goal = fewest_shots(view, view.turn, hole if rules.match else None)
    if rules.match and hole <= rules.holes:
        chances = _match_chances(view, view.turn, goal)
    else:
        chances = _stroke_chances(view, view.turn, goal)
    a_shot = A_SHOT if hole < rules.holes else A_SHOT_AT_THE_LAST
    return Winning(**vars(goal), losses=a_shot * SHOTS - chances)


def _closing(view: GolfView, seat: int) -> bool:
    holes_to_come = view.rules.holes - len(view.lengths)
    if view.rules.match and holes_to_come > max(view.scores) - view.scores[seat]:
        # The match survives losing this hole, so saving cubes is worth as much as winning it.
        return False
    return holes_to_come < CLOSING_HOLES


def _stroke_chances(view: GolfView, seat: int, goal: Goal) -> Floats:
    """Give the chance of the lowest total, or in a play-off of the lowest score on this hole."""
    playoff = len(view.lengths) > view.rules.holes
    scores = _scores_on_hole(view) if playoff else dict(enumerate(view.scores))
    mine = scores.pop(seat) + view.shots + SHOTS
    chances = np.ones(len(SHOTS))
    for rival, score in scores.items():
        shares = (np.sign(score + SHOTS - mine[:, None]) + 1) / 2  # A tie counts as half a win.
        chances *= (shares * _rest_odds(view, rival, goal)).sum(axis=1)
    return chances


def _match_chances(view: GolfView, seat: int, goal: Goal) -> Floats:
    """Give the chance of the most holes, by way of who takes this one."""
    scores = _scores_on_hole(view)
    mine = scores.pop(seat) + view.shots + SHOTS
    odds = {
        rival: _rest_odds(view, rival, goal) if rival in view.to_play else _about(score)
        for rival, score in scores.items()
    }
    worse = {rival: 1 - odds[rival].cumsum() for rival in scores}

    takes = {seat: np.interp(mine, SHOTS, np.prod(list(worse.values()), axis=0))}
    for rival in scores:
        beats_the_rest = odds[rival] * prod(worse[other] for other in scores if other != rival)
        takes[rival] = np.interp(mine - 1, SHOTS, beats_the_rest.cumsum(), left=0)

    holes = view.rules.holes - len(view.lengths)
    halved = _match_share(view.scores, seat, holes)
    chances = np.full(len(SHOTS), halved)
    for taker, chance in takes.items():
        chances += chance * (_match_share(_one_up(view.scores, taker), seat, holes) - halved)
    return chances


def _match_share(scores: Sequence[int], seat: int, holes: int) -> float:
    """Give a seat's share of the win, with so many even holes to come."""
    if not holes:
        return 1 / scores.count(scores[seat]) if scores[seat] == max(scores) else 0.0
    taken = [_match_share(_one_up(scores, taker), seat, holes - 1) for taker in range(len(scores))]
    return HALVED * _match_share(scores, seat, holes - 1) + (1 - HALVED) * sum(taken) / len(taken)


def _one_up(scores: Sequence[int], taker: int) -> list[int]:
    return [score + (seat == taker) for seat, score in enumerate(scores)]


def _scores_on_hole(view: GolfView) -> dict[int, int]:
    """For each seat that is in this hole, give its score, or 0 until it has one."""
    hole = len(view.lengths)
    finished = {seat: row[-1] for seat, row in enumerate(view.card) if len(row) == hole}
    return finished | dict.fromkeys(view.to_play, 0)


def _rest_odds(view: GolfView, rival: int, goal: Goal) -> Floats:
    """Give the odds of each number of shots that a rival may still take."""
    rules = goal.rules
    if rules.pick_up and not often_reached(rules.pick_up, rules.hand, long=False):
        # Leaving out the pick-up makes this several times less work.
        goal = replace(goal, rules=replace(rules, pick_up=0))
    expected = still_to_play(view, rival, goal)
    odds = _spread(_about(expected), goal.last - len(view.lengths))
    return (1 - SLIP) * odds + SLIP * np.roll(odds, 1) if expected else odds


def _about(mean: float) -> Floats:
    """Give the narrowest odds with this mean: 2.25 is a 2 three times in four, or else a 3."""
    odds: Floats = np.maximum(0.0, 1 - abs(SHOTS - min(mean, HOPELESS)))
    return odds


def _spread(by_shots: Floats, holes: int) -> Floats:
    """Allow for the luck of holes not yet begun."""
    for _ in range(holes):
        by_shots = np.convolve(np.pad(by_shots, 1, mode="edge"), A_HOLE, mode="valid")
    return by_shots
