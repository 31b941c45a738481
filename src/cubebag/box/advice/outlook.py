"""Each seat's chance of winning, now and after any move, from what a person can see."""

from collections.abc import Sequence
from functools import cache

from cubebag.box.advice.race import winning_chances
from cubebag.box.sight import Sight

SPOTS = 0.85
"""The chance that the next player goes for their best cube. People overlook things."""

# What the likeliest takeable cubes are worth to a player who must wait, as parts of a cube.
# A rival who has just kept nothing has probably spent the turn blocking the first of them.
AFTER_A_KEEP = (0.8, 0.3)
AFTER_A_MISS = (0.15, 0.3, 0.2)
NEEDED_NEXT = (0.1, 0.05)


class Outlook:
    """Looks one turn ahead, and leaves the rest to `winning_chances`."""

    def __init__(self, sight: Sight) -> None:
        self._sight = sight
        self._view = sight.view
        self._left = sum(sight.view.heights)
        self._chance = cache(sight.odds)
        self._need = cache(sight.need)

    def now(self) -> list[float]:
        view = self._view
        if view.turn is None:
            return self._final(view.scores)
        return self._chances(view.turn, None, list(self._sight.takeable.values()), self._left)

    def after(self, move: str) -> float:
        """The mover's chance of winning if they make this move."""
        sight, seat = self._sight, self._sight.mover
        places, following = sight.takeable_after(move), sight.rivals(seat)[0]
        keep = self._chance(sight.takeable[move], self._need(seat, 0))
        after_keep = seat if self._view.rules.streak else following
        kept = self._chances(after_keep, seat, places, self._left - 1)[seat] if keep else 0
        missed = self._chances(following, None, places, self._left - 1)[seat]
        return _mixed(keep, kept, missed)

    def _chances(self, turn: int, keeper: int | None, places: list[str], left: int) -> list[float]:
        """With `turn` to choose among `places`, once `keeper` (if anyone) has kept a cube."""
        rules = self._view.rules
        scores = [score + (seat == keeper) for seat, score in enumerate(self._view.scores)]
        if not left or rules.goal in scores:
            return self._final(scores)
        keep = SPOTS * self._odds(turn, scores[turn], places)[0]
        missed = winning_chances(
            rules, scores, self._prospects(scores, places, AFTER_A_MISS), left - 1
        )
        scores[turn] += 1
        kept = winning_chances(
            rules, scores, self._prospects(scores, places, AFTER_A_KEEP), left - 1
        )
        return [_mixed(keep, yes, no) for yes, no in zip(kept, missed, strict=True)]

    def _final(self, scores: Sequence[int]) -> list[float]:
        return winning_chances(self._view.rules, scores, [0] * len(scores), left=0)

    def _prospects(self, scores: list[int], places: list[str], now: Sequence[float]) -> list[float]:
        return [
            _weighed(now, self._odds(seat, score, places))
            + _weighed(NEEDED_NEXT, self._odds(seat, score + 1, places))
            for seat, score in enumerate(scores)
        ]

    def _odds(self, seat: int, score: int, places: list[str]) -> list[float]:
        """Each cube's chance of being kept by a seat with this score, likeliest first."""
        need = self._need(seat, score - self._view.scores[seat])
        return sorted([self._chance(place, need) for place in places], reverse=True)


def _mixed(chance: float, yes: float, no: float) -> float:
    return chance * yes + (1 - chance) * no


def _weighed(weights: Sequence[float], odds: Sequence[float]) -> float:
    return sum(weight * chance for weight, chance in zip(weights, odds, strict=False))
