"""Each seat's chance of winning, now and after any move, from what a person can see."""

from collections.abc import Sequence
from functools import cache

from cubebag.box.advice.race import PACE, final_shares, winning_chances
from cubebag.box.advice.tally import Tally
from cubebag.box.foresight import outcomes
from cubebag.box.standings import Standings
from cubebag.box.taking import end_go

SPOTS = 0.85
"""The chance that the next player goes for their best cube. People overlook things."""

# What the likeliest takeable cubes are worth to a player who must wait, as parts of a cube.
# A rival who has just kept nothing has probably spent the turn blocking the first of them.
AFTER_A_KEEP = (0.8, 0.3)
AFTER_A_MISS = (0.15, 0.3, 0.2)
NEEDED_NEXT = (0.1, 0.05)
MOST_IN_PROSPECT = 0.7
"""Cubes in waiting, even with the best gamble on top, must be worth less than one in hand."""


class Outlook:
    """Looks one turn ahead, and leaves the rest to `winning_chances`."""

    def __init__(self, tally: Tally) -> None:
        self._tally = tally
        self._view = tally.view
        self._keeps = cache(tally.odds_for)
        self._need = cache(tally.need)

    def now(self) -> list[float]:
        view = self._view
        if view.turn is None:
            return final_shares(view.rules, view.scores)
        return self._chances(view.standings(), None)

    def after(self, move: str) -> float:
        """The mover's chance of winning if they make this move."""
        seat = self._tally.mover
        ways = [(odds, self._chances(now, move)[seat]) for odds, now in outcomes(self._tally, move)]
        return ways[0][1] + sum(odds * (chance - ways[0][1]) for odds, chance in ways)

    def _chances(self, now: Standings, move: str | None) -> list[float]:
        """Once `move` (if any) has been made, and has left these standings."""
        tally, rules, turn, scores = self._tally, self._view.rules, now.mover, now.scores
        left = sum(self._view.heights) - bool(move)
        if not left or rules.goal in scores:
            return final_shares(rules, scores)
        places = tally.takeable_after(move) if move else list(tally.takeable.values())
        taken = tally.takeable[move] if move else None
        ceilings = [tally.ceiling(seat, score, taken) for seat, score in enumerate(scores)]

        def race(kept: bool) -> list[float]:
            end_go(then := now.copy(), rules, kept, None)
            seen = self._prospects(then.scores, places, AFTER_A_KEEP if kept else AFTER_A_MISS)
            prospects = [hope - PACE * owed for hope, owed in zip(seen, now.owed, strict=True)]
            return winning_chances(rules, then.scores, prospects, ceilings, then.mover, left - 1)

        keep = SPOTS * self._odds(turn, scores[turn], places)[0]
        if not keep:
            return race(False)
        return [_mixed(keep, yes, no) for yes, no in zip(race(True), race(False), strict=True)]

    def _prospects(self, scores: list[int], places: list[str], now: Sequence[float]) -> list[float]:
        return [
            min(
                MOST_IN_PROSPECT,
                _weighed(now, self._odds(seat, score, places))
                + _weighed(NEEDED_NEXT, self._odds(seat, score + 1, places)),
            )
            for seat, score in enumerate(scores)
        ]

    def _odds(self, seat: int, score: int, places: list[str]) -> list[float]:
        """Each cube's chance of being kept by a seat with this score, likeliest first."""
        need = self._need(seat, score - self._view.scores[seat])
        return sorted([self._keeps(seat, place, need) for place in places], reverse=True)


def _mixed(odds: float, yes: float, no: float) -> float:
    """Exact when both are the same, so that a certain result stays certain."""
    return yes if odds == 1 else no + odds * (yes - no)


def _weighed(weights: Sequence[float], odds: Sequence[float]) -> float:
    return sum(weight * each for weight, each in zip(weights, odds, strict=False))
