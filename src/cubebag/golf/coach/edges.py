"""Say why one shot beats another: a quicker finish to this hole, or better cubes for later ones."""

from dataclasses import replace
from functools import cached_property
from math import inf

from cubebag.core.words import listed
from cubebag.golf.coach.reasons import FACES, Choice
from cubebag.golf.solver.goal import Goal
from cubebag.golf.solver.outlook import DECIMALS, fewest_shots, move_values
from cubebag.golf.solver.shots import plain_shots
from cubebag.golf.view import GolfView

SHADE = 0.05
"""A smaller margin would print as no shots at all."""
MOST_COUNTED = 4
"""Nobody works out a sure finish that takes more shots than this."""


class Edges:
    """It compares the moves of one position."""

    def __init__(self, view: GolfView) -> None:
        self._view = view

    def between(self, better: Choice, worse: Choice) -> str:
        """Give a clause on why `better` is better. Its figures are followed by those of `worse`."""
        if better.same_shot(worse):
            return "it keeps the cube that rolls better"
        if ruled := self._by_a_rule(better, worse):
            return ruled
        ours, theirs = (self._this_hole[choice.move] for choice in (better, worse))
        if round(theirs - ours, DECIMALS) <= 0:
            if better.value == worse.value:
                return "it leaves better cubes for later holes"
            return (
                f"spending the {better.value}, not the {worse.value}, leaves better cubes for later"
            )
        if surer := _surer(better, worse):
            return surer
        if f"{ours:.1f}" == f"{theirs:.1f}":
            return "it ends this hole a shade sooner on average"
        return f"it ends this hole in {ours:.1f} shots on average, not {theirs:.1f}"

    def _by_a_rule(self, better: Choice, worse: Choice) -> str | None:
        """Name an invented rule that helps `better`, or harms `worse`, on more of its faces."""
        for rule in self._view.rules.inventions:
            ours, theirs = better.meets(rule), worse.meets(rule)
            if ours != theirs and (ours > theirs) == rule.effect.reward:
                if ours > theirs:
                    return f"it uses {rule.named}" + (f" on {ours} of 6 faces" * (ours < FACES))
                return f"it {'is less likely to meet' if ours else 'avoids'} {rule.named}"
        return None

    def deciding(self, best: Choice) -> str:
        """Give a sentence on a rule that spoils a move which would be the best on this hole."""
        view, inventions, ruled = self._view, self._view.rules.inventions, self._this_hole
        plain = replace(self._this_hole_alone, shots_on=plain_shots, searches=False)
        values = move_values(replace(view, legal=(*view.legal, *dict(view.bans))), plain)
        tempting = [move for move in values if values[move] - min(values.values()) < SHADE]
        spoilt = [move for move in tempting if ruled.get(move, inf) - ruled[best.move] >= SHADE]
        if not spoilt:
            return ""
        usual = Choice(view, spoilt[0])
        instead = usual.named_beside(best)
        if why := self._by_a_rule(best, usual):
            return f"It beats {instead}: {why}."
        if (ban := dict(view.bans).get(usual.move)) is not None:
            return f"It is the best allowed: {inventions[ban].named} bans {instead}."
        ahead = [inventions[place] for place in {*best.rules_ahead(), *usual.rules_ahead()}]
        suspects = ahead or inventions
        named = (
            listed(rule.named for rule in suspects) if len(suspects) < 3 else "the invented rules"
        )
        return f"It beats {instead}, because of what {named} may do to later shots."

    @cached_property
    def _this_hole(self) -> dict[str, float]:
        """Give the shots that each move needs for this hole, if nothing is saved for the next."""
        return move_values(self._view, self._this_hole_alone)

    @property
    def _this_hole_alone(self) -> Goal:
        return fewest_shots(self._view, self._view.turn or 0, len(self._view.lengths))


def _surer(better: Choice, worse: Choice) -> str | None:
    """Name the quickest finish that `better` makes sure of more often."""
    counted = range(1, MOST_COUNTED + 1)
    for shots in counted:
        ours, theirs = better.sure_within(shots), worse.sure_within(shots)
        if ours < theirs:
            return None
        if ours == theirs:
            continue
        finish = "holes out" if shots == 1 else f"finishes in {shots} shots"
        if ours < FACES:
            does = finish if shots == 1 else f"sets up a {shots}-shot finish"
            return f"it {does} on {ours} of 6 faces" + (f", not {theirs}" if theirs else "")
        if theirs:
            return f"it {finish} for sure, not just on {theirs} of 6 faces"
        slower = next((n for n in counted if worse.sure_within(n) == FACES), None)
        return f"it {finish} for sure" + (
            f", not in {slower}{' shots' * (shots == 1)}" if slower else ""
        )
    return None
