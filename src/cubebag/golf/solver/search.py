"""Search one hole, under rules that have memory, limits or powers, or that read the total.

It lists the lies that each shot can lead to, until the hole is done or its budget is spent, and
then works back from the last of them. Beyond them, it trusts the values that `kept` estimates.

A spot is a lie where a power may be chosen, and a stance is the lie that the shot is then played
from. Lies that differ only in their gap and previous digit are of one kind, and are handled
together as arrays.
"""

from collections.abc import Iterator
from functools import lru_cache
from math import comb
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cubebag.core.cubes import COLOURS
from cubebag.core.house_rules.inventions import SAY
from cubebag.core.house_rules.rulebook import Ledger
from cubebag.golf.prices import price
from cubebag.golf.rules.shot import LONGEST_HOLE, LastShot, Lie, hole_score, strike, with_power
from cubebag.golf.solver.goal import Floats, Goal, Stage
from cubebag.golf.solver.hand import BANNED, Losses, Played, holdings, shoot, unbanned, ways_of
from cubebag.golf.solver.kept import kept_hand
from cubebag.golf.solver.shots import Places, every_way

DEEPEST = 4
"""Before the last hole every value is an estimate, so looking further than this adds nothing."""

# Work is counted in units of about a microsecond, so that a position always gets the same answer.
WORK, WORK_AT_THE_LAST = 40_000, 250_000
A_CHOICE, A_KIND, A_CLAUSE, A_NUMBER = 60, 400, 50, 0.004

# A lie's code holds its kind, its gap, and the digit, gap and cost of the shot that led to it.
# It needs 64 bits, which NumPy's own index functions lack in a browser.
SIZES = (2 * LONGEST_HOLE + 1, 11, 2 * LONGEST_HOLE + 1, 2**16)
DONE = -1
"""This is the code of a finished hole. It has the first row in every array of values."""
NO_SHOT = LastShot(0, 0)

Codes = NDArray[np.int64]


class Found(NamedTuple):
    """These are the shots still to play after each move. Shots go by cube, and powers by index."""

    place: Floats
    roll: Floats
    powers: dict[int, float]
    least: float


class Layer(NamedTuple):
    """A layer is all the ways to play one more shot."""

    stances: Places
    """For no power and then for each, and for each spot, this is the row of the stance."""
    costs: Floats
    """This is what each of those choices costs. It is infinite where one is not offered."""
    played: Played


@lru_cache(maxsize=64)
def search(hand: tuple[str, ...], lie: Lie, last: LastShot, goal: Goal) -> Found:
    return _Search(hand, lie, goal).solve(last)


class _Search:
    def __init__(self, hand: tuple[str, ...], lie: Lie, goal: Goal) -> None:
        colour, rules = COLOURS.index(lie.player), goal.rules.inventions
        self._lie, self._goal, self._rules, self._size = lie, goal, rules, len(hand)
        self._estimates = kept_hand(hand, colour, goal)
        self._ways, self._digits = ways_of((hand,), colour)[:, :, 0]
        self._at_the_last = lie.hole >= goal.rules.holes
        self._depth = len(hand) if self._at_the_last else min(len(hand), DEEPEST)
        self._prices = {n: price(rules, n, lie.ledger, goal.last - lie.hole) for n in rules.powers}
        # Counting the uses of a rule that cannot run out on this hole would only multiply lies.
        self._scarce = [
            index
            for index in rules.limited
            if (rules.left(index, lie.ledger) or 0) < self._depth and rules[index].effect is not SAY
        ]
        self._kinds: list[Lie] = []
        self._numbers: dict[Lie, int] = {}

    def solve(self, last: LastShot) -> Found:
        layers, spots = self._look_ahead(last)
        values = self._estimated(spots, len(layers))
        for shots, layer in reversed(list(enumerate(layers))):
            left, choices = holdings(self._size, held := self._size - shots)
            losses: Losses = shoot(values[None].take(left, axis=2), layer.played)
            done = self._after_the_hole(held)
            by_choice = np.vstack([done, losses.best(choices)[0]])[layer.stances]
            by_choice += layer.costs[..., None]
            values = np.vstack([done, by_choice.min(axis=0)])
        kept, own = (
            worth_of_powers(self._goal, self._lie.ledger, self._lie.hole),
            layers[0].stances[0, 0] - 1,
        )
        place, roll = (unbanned(by_cube[0, own, :, 0]) - kept for by_cube in losses)
        powers = zip(self._rules.powers, by_choice[1:, 0, 0] - kept, strict=True)
        return Found(place, roll, {n: float(v) for n, v in powers}, float(values[1, 0] - kept))

    def _look_ahead(self, last: LastShot) -> tuple[list[Layer], Codes]:
        """Give a layer for each shot that the budget allows, and the spots after the last one."""
        spots = np.atleast_1d(
            _codes(self._number(self._lie), self._lie.gap, self._lie.previous, last)
        )
        layers: list[Layer] = []
        work: float = WORK_AT_THE_LAST if self._at_the_last else WORK
        a_kind = A_KIND + A_CLAUSE * sum(len(rule.clauses) + 1 for rule in self._rules)
        while len(spots) and len(layers) < self._depth:
            work -= _kinds_in(spots) * A_CHOICE * (1 + len(self._rules.powers))
            if layers and work < 0:
                break
            chosen, costs = self._choices(spots)
            stances, rows = _in_rows(chosen)
            numbers = self._size * comb(self._size - 1, len(layers))
            work -= _kinds_in(stances) * a_kind
            work -= A_NUMBER * numbers * (len(stances) * len(self._ways) + chosen.size)
            if layers and work < 0:
                break
            spots, played = self._shots(stances)
            layers.append(Layer(rows, costs, played))
        return layers, spots

    def _choices(self, spots: Codes) -> tuple[Codes, Floats]:
        """Give the stance that each choice of a power leads to from each spot, and its cost."""
        stances, costs = [], []
        for lie, last in self._by_kind(spots):
            codes = np.tile(self._stance(lie), (1 + len(self._prices), 1))
            extra = np.zeros(codes.shape)
            extra[1:] = np.inf
            for row, (index, its_price) in enumerate(self._prices.items(), 1):
                if np.any(offered := self._rules.offers(index, lie)):
                    then, cost = with_power(self._rules, index, lie, last)
                    codes[row] = np.where(offered, self._stance(then), codes[0])
                    extra[row] = np.where(offered, cost + its_price, np.inf)
            stances.append(codes)
            costs.append(extra)
        return np.hstack(stances), np.hstack(costs)

    def _stance(self, lie: Lie) -> Codes:
        power = lie.ledger.power
        if power is not None and not self._rules[power].effect.waits:
            lie = lie._replace(ledger=lie.ledger._replace(power=None))  # It has had its effect.
        return _codes(self._number(lie), lie.gap, lie.previous, NO_SHOT)

    def _shots(self, stances: Codes) -> tuple[Codes, Played]:
        """Play every cube in every way from each stance, and give the spots that follow."""
        by_kind = [self._shots_from(lie) for lie, _ in self._by_kind(stances)]
        # Each of these goes by way, hand, stance and cube, as `shoot` wants.
        codes, costs, banned = np.concatenate(by_kind, axis=2)[:, :, None]
        spots, rows = _in_rows(codes)
        place = costs[-1] + BANNED * banned[-1]
        roll = costs[:-1].mean(axis=0) + BANNED * banned[:-1].all(axis=0)
        return spots, Played(rows * self._size + np.arange(self._size), (place, roll))

    def _shots_from(self, lie: Lie) -> Codes:
        """Give each shot's code, cost and ban, by way, gap and cube."""
        rules, stroke = self._rules, every_way(lie)
        held = strike(rules, stroke)
        spending = [index for index in self._scarce if not rules[index].may]
        flags = [
            *(held[n] for n in spending),
            *(c.matches(stroke) for c in rules.remembered.values()),
        ]
        pattern = sum(flag * np.array([2**bit], np.int64) for bit, flag in enumerate(flags))
        *parts, _ = np.broadcast_arrays(
            pattern, stroke.ball, stroke.cost, stroke.banned, stroke.face
        )
        pattern, ball, cost, banned = np.stack(parts)[:, self._ways, self._digits].swapaxes(2, 3)
        picking_up = hole_score(self._goal.rules, lie.number, 0, holed=False)
        if picking_up is not None:
            cost = cost + picking_up * (ball != 0)
            return np.stack([np.full_like(ball, DONE, np.int64), cost, banned])

        def kind_after(flagged: int) -> int:
            applied = [n for bit, n in enumerate(spending) if flagged >> bit & 1]
            notes = [
                b for bit, b in enumerate(rules.remembered, len(spending)) if flagged >> bit & 1
            ]
            ledger = rules.after(lie.ledger, applied, tuple(notes))
            return self._number(lie.after(rules, 0, 0, ledger))

        patterns, which = np.unique(pattern, return_inverse=True)
        kinds = np.array([kind_after(one) for one in patterns.tolist()])
        last = LastShot(lie.gap[:, None], cost) if self._may_go_back(lie.ledger) else NO_SHOT
        then = lie.after(rules, ball, self._digits[:, None], lie.ledger)
        codes = _codes(kinds[which].reshape(ball.shape), ball, then.previous, last)
        return np.stack([codes, cost, banned])

    def _may_go_back(self, ledger: Ledger) -> bool:
        rules = self._rules
        return any(
            rules[n].effect.name == "mulligan" and rules.left(n, ledger) for n in rules.powers
        )

    def _number(self, lie: Lie) -> int:
        """Give the number of a lie's kind."""
        spent = tuple([index for index in lie.ledger.spent if index in self._scarce])
        kind = Lie(*lie[:5], 0, -1, Ledger(spent, *lie.ledger[1:]))
        if kind not in self._numbers:
            self._numbers[kind] = len(self._kinds)
            self._kinds.append(kind)
        return self._numbers[kind]

    def _by_kind(self, codes: Codes) -> Iterator[tuple[Lie, LastShot]]:
        """Turn sorted codes back into lies, with arrays for what differs within a kind."""
        kinds, gaps, digits, came_from, costs = _decoded(codes)
        numbers, starts = np.unique(kinds, return_index=True)
        for number, start, end in zip(numbers, starts, [*starts[1:], None], strict=True):
            lie = self._kinds[number]._replace(
                gap=gaps[start:end] - LONGEST_HOLE, previous=digits[start:end] - 1
            )
            yield lie, LastShot(came_from[start:end] - LONGEST_HOLE, costs[start:end])

    def _estimated(self, spots: Codes, shots: int) -> Floats:
        """Give the values, by row and holding, of spots that the search goes no further from."""
        done = self._after_the_hole(held := self._size - shots)
        if not len(spots):
            return done[None]
        stage = self._goal.stage(self._lie.hole, self._lie.number - 1 + shots)
        distances = abs(_decoded(spots)[1] - LONGEST_HOLE)
        return np.vstack([done, self._estimates.values(stage, held)[0, distances]])

    def _after_the_hole(self, held: int) -> Floats:
        """Give the shots that the later holes will take, by holding."""
        if self._lie.hole == self._goal.last:
            return np.zeros(comb(self._size, held))
        goal, hole = self._goal, self._lie.hole + 1
        by_length = self._estimates.values(Stage(hole), held)[0, goal.lengths(hole)]
        on_tee: Floats = (by_length * goal.odds[:, None]).sum(axis=0)
        return on_tee


def worth_of_powers(goal: Goal, ledger: Ledger, hole: int) -> float:
    """Guess the shots that a player's powers will save after a hole. It is at most half of them."""
    rules = goal.rules.inventions
    worths = (
        price(rules, n, ledger, goal.last - hole) * (rules.left(n, ledger) or 0)
        for n in rules.powers
    )
    return min(sum(worths), goal.fresh_from_tee(hole + 1) / 2)


def _codes(kinds: Any, gaps: Any, previous: Any, last: LastShot) -> Codes:
    codes = np.asarray(kinds, np.int64)
    parts = gaps + LONGEST_HOLE, previous + 1, last.gap + LONGEST_HOLE, last.cost
    for size, part in zip(SIZES, parts, strict=True):
        codes = codes * size + np.asarray(part, np.int64)
    return np.where(gaps == 0, DONE, codes)


def _decoded(codes: Codes) -> list[Codes]:
    """Give the kinds, and then the other parts as `_codes` stores them."""
    parts: list[Codes] = []
    for size in reversed(SIZES):
        codes, part = np.divmod(codes, size)
        parts.insert(0, part)
    return [codes, *parts]


def _in_rows(codes: Codes) -> tuple[Codes, Places]:
    """Give the different codes of unfinished holes, and each code's row in an array of values."""
    different = np.unique(codes[codes != DONE])
    return different, np.where(codes == DONE, 0, 1 + different.searchsorted(codes))


def _kinds_in(codes: Codes) -> int:
    return len(np.unique(_decoded(codes)[0]))
