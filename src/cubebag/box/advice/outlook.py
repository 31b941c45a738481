"""Each seat's chance of winning, now and after any move, from what a person can see."""

from collections.abc import Sequence
from functools import cache

from cubebag.box.advice.race import winning_chances
from cubebag.box.sight import Sight

# A waiting player's prospects, in cubes, for each takeable cube that they need.
NEEDED_NOW = (0.4, 0.3, 0.1)  # the first such cube may be blocked, hardly all three
NEEDED_NEXT = (0.2, 0.1)


class Outlook:
    def __init__(self, sight: Sight) -> None:
        self._sight = sight
        self._view = sight.view
        self._left = sum(sight.view.heights)
        self._chance = cache(sight.chance)
        self._need = cache(sight.need)

    def now(self) -> list[float]:
        view = self._view
        nothing = [0] * len(view.scores)
        if view.turn is None:
            return winning_chances(view.rules, view.scores, nothing, self._left)
        return self._chances(view.turn, nothing, list(self._sight.takeable.values()), self._left)

    def after(self, move: str) -> float:
        """The mover's chance of winning if they make this move."""
        sight, seat = self._sight, self._view.turn
        assert seat is not None
        taken = sight.takeable[move]
        places = [place for place in sight.takeable.values() if place != taken]
        places += sight.uncovered_by(move)
        keep = self._chance(taken, self._need(seat))
        value = 0.0
        for kept, likelihood in ((True, keep), (False, 1 - keep)):
            if likelihood:
                gains = [int(kept and other == seat) for other in range(len(self._view.scores))]
                turn = seat if kept and self._view.rules.streak else sight.rivals(seat)[0]
                value += likelihood * self._chances(turn, gains, places, self._left - 1)[seat]
        return value

    def _chances(self, turn: int, gains: list[int], places: list[str], left: int) -> list[float]:
        """With `turn` about to try the likeliest of `places`, once seats have made `gains`."""
        rules = self._view.rules
        scores = [score + gain for score, gain in zip(self._view.scores, gains, strict=True)]
        if not left or rules.goal in scores:
            return winning_chances(rules, scores, [0] * len(scores), left)
        prospects = [self._prospects(seat, gain, places) for seat, gain in enumerate(gains)]
        keep = self._odds(turn, gains[turn], places)[0]
        missed = winning_chances(rules, scores, prospects, left - 1)
        scores[turn] += 1
        prospects[turn] = self._prospects(turn, gains[turn] + 1, places)
        kept = winning_chances(rules, scores, prospects, left - 1)
        return [keep * yes + (1 - keep) * no for yes, no in zip(kept, missed, strict=True)]

    def _prospects(self, seat: int, ahead: int, places: list[str]) -> float:
        now, later = self._odds(seat, ahead, places), self._odds(seat, ahead + 1, places)
        return _weighed(NEEDED_NOW, now) + _weighed(NEEDED_NEXT, later)

    def _odds(self, seat: int, ahead: int, places: list[str]) -> list[float]:
        need = self._need(seat, ahead)
        return sorted([self._chance(place, need) for place in places], reverse=True)


def _weighed(weights: Sequence[float], odds: Sequence[float]) -> float:
    return sum(weight * chance for weight, chance in zip(weights, odds, strict=False))
