"""Estimate each seat's chance of winning, now and after any move, from what a person can see."""

from collections.abc import Iterator
from functools import cache, cached_property
from math import inf
from operator import mul
from typing import NamedTuple

from cubebag.box.coach import race
from cubebag.box.coach.reach import Reach
from cubebag.box.coach.styles import ALONE, BLOCKING, HUNTING, Offer, Style, hunting_share
from cubebag.box.coach.tally import Tally
from cubebag.box.rules.scoreboard import Scoreboard
from cubebag.box.rules.take import end_go

SPOTS = 0.95
"""This is the chance that the next player takes a sure cube. People overlook things."""
GAMBLES = 0.5
"""This is the chance that a player with no sure cube tries their best gamble."""
SOFTER = 0.55
"""Where nobody blocks, more cubes are kept, so each counts this much less in the log odds."""


class Runner(NamedTuple):
    """A runner is a seat that can still win.

    Its strength is linear in a style's weights, so they can be fitted.
    """

    lead: float
    """This is the score to expect, in units of the scores' spread."""
    cube: float
    """This is what one more cube would add to the lead."""
    role: str
    """This is the field of a style that says what the offer is worth."""
    offer: Offer


class Branch(NamedTuple):
    """A branch is one way that the next go can turn out."""

    odds: float
    runners: list[Runner | None]
    settled: list[float] | None = None
    """This is the result, if it is known without running the race."""


class Outlook:
    """It looks one go ahead, and treats the rest of the game as a race."""

    def __init__(self, tally: Tally) -> None:
        self._tally, self._view = tally, tally.view
        self._alone = len(tally.view.players) == 1
        self._after = cache(self._value_after)
        self._hunting = 0 if self._alone else hunting_share(tally.view)

    def now(self) -> list[float]:
        """Give each seat's chance of winning, if the players go on as they have been playing."""
        if self._view.turn is None:
            return race.final_shares(self._view.rules, self._view.scores)
        return self._as_played

    def after(self, move: str) -> float:
        """Give the mover's chance of winning if they make this move.

        Moves are compared as if everybody will block, since that is the better way to play. The
        values are then moved, in the same order, to lie round what `now` gives.
        """
        value, seat = self._after(move, BLOCKING), self._tally.mover
        chances = value, self._at_best[seat], self._as_played[seat]
        if not self._hunting or not all(0 < chance < 1 for chance in chances):
            return value
        after, before, here = (chance / (1 - chance) for chance in chances)
        odds: float = here * (after / before) ** (1 - SOFTER * self._hunting)
        return odds / (1 + odds)

    def expected(self, move: str) -> float:
        """Give what `now` should give the mover, on average, once they have made this move."""
        at_best = self._after(move, BLOCKING)
        return (
            _mixed(self._hunting, self._after(move, HUNTING), at_best) if self._hunting else at_best
        )

    def branches(self, now: Scoreboard, reach: Reach) -> Iterator[Branch]:
        """Give the two ways that a go can end: the mover keeps a cube, or does not."""
        rules, seat, left = self._view.rules, now.mover, reach.left
        if not left or now.finished:
            yield Branch(1, [], race.final_shares(rules, now.scores))
            return
        finds = reach.finds(seat, self._tally.hunts[seat](now.scores[seat]))
        sure = min(1, finds.showing)
        keep = SPOTS * sure + GAMBLES * (1 - sure) * max(finds.gambles, default=0)
        for kept, odds in (False, 1 - keep), (True, keep):
            if not odds:
                continue
            end_go(then := now.copy(), rules, kept)
            if left == 1 or then.finished:
                yield Branch(odds, [], race.final_shares(rules, then.scores))
            elif self._alone:
                yield Branch(odds, [], [self._headway(then.scores[0], reach)])
            else:
                then.owed = now.owed  # A go that was missed just now has still been lost.
                yield Branch(odds, self._runners(then, reach, None if kept else seat))

    @cached_property
    def _at_best(self) -> list[float]:
        return self._chances(self._view.scoreboard(), Reach(self._tally, BLOCKING))

    @cached_property
    def _as_played(self) -> list[float]:
        if not self._hunting:
            return self._at_best
        hunting = self._chances(self._view.scoreboard(), Reach(self._tally, HUNTING))
        return [_mixed(self._hunting, *pair) for pair in zip(hunting, self._at_best, strict=True)]

    def _value_after(self, move: str, style: Style) -> float:
        if not self._tally.can_win(self._tally.mover):
            return 0.0
        seat, reach = self._tally.mover, Reach(self._tally, style, move)
        ways = [(odds, self._chances(now, reach)[seat]) for odds, now in self._tally.outcomes(move)]
        return ways[0][1] + sum(odds * (chance - ways[0][1]) for odds, chance in ways)

    def _chances(self, now: Scoreboard, reach: Reach) -> list[float]:
        first, *other = self.branches(now, reach)
        chances = _result(reach.style, first)
        for branch in other:
            pairs = zip(_result(reach.style, branch), chances, strict=True)
            chances = [_mixed(branch.odds, *pair) for pair in pairs]
        return chances

    def _runners(self, now: Scoreboard, reach: Reach, missed: int | None) -> list[Runner | None]:
        """Give the seats that can still win.

        `missed` has just kept nothing, so saw no sure cube.
        """
        rules, scores, left = self._view.rules, now.scores, reach.left - 1
        turns = race.turns_left(rules, len(scores), now.mover, left)
        goes, tops = left / len(scores), []
        for seat, score in enumerate(scores):
            ceiling = self._tally.ceiling(seat, score, reach.taken)
            tops.append(min(ceiling, score + turns[seat]))
            if rules.goal and ceiling == inf:  # The race ends when the first seat should finish.
                goes = min(goes, sum(reach.waits(seat, score, rules.goal)))
        forecasts = [reach.forecast(n, score, tops[n], goes) for n, score in enumerate(scores)]
        gone = 1 - reach.left / rules.size**3
        spread = race.spread(forecasts) / (1 + reach.style.late * gone**2)
        # Only a lone rival can be relied on to have spent their go on a block.
        next_role = "after_a_miss" if missed is not None and len(scores) == 2 else "after_a_keep"

        def runner(seat: int) -> Runner:
            score, top, to_come = scores[seat], tops[seat], forecasts[seat].mean
            cube = (
                1 + reach.forecast(seat, score + 1, top, goes).mean - to_come if top > score else 0
            )
            lead = score + to_come - cube * reach.style.pace * now.owed[seat]
            offer = reach.offer(seat, score, top - score)
            return Runner(
                lead / spread,
                cube / spread,
                next_role if seat == now.mover else "waiting",
                offer._replace(first=0, second=0, both=0) if seat == missed else offer,
            )

        return [runner(seat) if top >= max(scores) else None for seat, top in enumerate(tops)]

    def _headway(self, score: int, reach: Reach) -> float:
        ceiling = self._tally.ceiling(0, score, reach.taken)
        hope = sum(map(mul, ALONE, reach.offer(0, score, ceiling - score)))
        return race.headway(self._view.rules, score + hope, ceiling)


def _result(style: Style, branch: Branch) -> list[float]:
    def strength(runner: Runner) -> float:
        hope: float = sum(map(mul, getattr(style, runner.role), runner.offer))
        return style.steepness * (runner.lead + runner.cube * hope)

    return branch.settled or race.winning_chances(
        [strength(runner) if runner else -inf for runner in branch.runners]
    )


def _mixed(odds: float, yes: float, no: float) -> float:
    """Mix two results by the odds. It is exact when both are alike, so certainty is kept."""
    return yes if odds == 1 else no + odds * (yes - no)
