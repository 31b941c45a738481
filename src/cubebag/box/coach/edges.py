"""Say why one move beats another, by the weightiest difference that a player could count."""

from collections.abc import Iterator
from typing import NamedTuple

from cubebag.box.bots.foresight import rule_gain
from cubebag.box.coach.options import AS_GOOD, Option, cuts_more, denied
from cubebag.box.coach.reach import Reach
from cubebag.box.coach.styles import BLOCKING
from cubebag.box.coach.tally import Tally
from cubebag.box.coach.words import cuts_short, odds_in_words, whose
from cubebag.core.cubes import face_in_words

TELLING = 3
"""Once a seat has so many cubes to choose from, more make no difference."""
NO_GAIN = 0.01
WORTH_A_WORD = 0.03
"""A smaller difference in the odds of turning up a face goes unsaid."""
SCARCE = 7
"""A number that so few cubes still bear is worth counting."""


class Edge(NamedTuple):
    """An edge is one difference, told of each move. Both parts follow the word "which"."""

    better: str
    worse: str


def edge(tally: Tally, better: Option, worse: Option, you: int | None = None) -> Edge | None:
    """Find what favours `better`, or give None if nothing that shows does.

    The seat `you` is addressed, not named.
    """
    if (better.value, better.keep) == (worse.value, worse.keep) or tally.wins(worse.move):
        return None
    return next(_Pair(tally, better, worse, you).edges(), None)


def _a_chance(gamble: Option) -> str:
    return f"a {odds_in_words(gamble.keep)} chance"


def _likelier(better: Option, worse: Option) -> bool:
    """Say whether `better` is a gamble with odds that are better by enough to show in words."""
    if not 1 > better.keep > worse.keep:
        return False
    return not worse.keep or _a_chance(better) != _a_chance(worse)


class _Pair:
    def __init__(self, tally: Tally, better: Option, worse: Option, you: int | None) -> None:
        self._tally, self._better, self._worse, self._you = tally, better, worse, you

    def edges(self) -> Iterator[Edge]:
        """Give every difference, the weightiest first."""
        tally, better, worse = self._tally, self._better, self._worse
        mover, kept = tally.mover, max(0, better.advance)
        unmoved = tally.threats_after(worse.move)
        rivals = [rival for rival in tally.threats_after(better.move) if rival in unmoved]
        lesser = f"is only {_a_chance(worse)}" if worse.keep else "cannot be kept"
        if better.sure and not worse.sure and better.advance > worse.advance:
            yield Edge(f"is a sure {face_in_words(tally.need(mover) or '')}", lesser)
        if better.gain > worse.gain + NO_GAIN:
            yield self._rule()
        if (block := denied(tally, better, worse)) and block.seat in rivals:
            yield from self._sure_cubes(block.seat, 0)
        if cut := cuts_more(better, worse):
            run = self._whose(cut.seat, cut.face)
            yield Edge(cuts_short(tally.view, cut, self._you), f"leaves {run} in play")
        if worse.waste and not better.waste:
            run = self._whose(mover, worse.waste.face)
            yield Edge(f"leaves {run} in play", cuts_short(tally.view, worse.waste, self._you))
        needs = [*((rival, 0) for rival in rivals), (mover, kept)]
        for seat, ahead in needs:
            yield from self._sure_cubes(seat, ahead)
        for rival in rivals:
            yield from self._turning_up(rival)
        if _likelier(better, worse):
            yield Edge(f"is {_a_chance(better)}", lesser)
        for seat, ahead in needs:
            yield from self._running_down(seat, ahead)
        for seat, ahead in needs:
            yield from self._sure_cubes(seat, ahead + 1)
        for seat, ahead in needs:
            yield from self._gambles(seat, ahead)
        if (margin := better.value - worse.value) >= AS_GOOD:
            games = f"about {round(100 * margin)} games in 100"
            if len(tally.view.players) == 1:
                yield Edge("gets you further, on average", "gets you less far, on average")
            yield Edge(f"wins {games} more", f"wins {games} fewer")

    def _rule(self) -> Edge:
        """Find the invented rule that does most to set the moves apart."""
        tally, inventions = self._tally, self._tally.view.rules.inventions
        gains = [
            [rule_gain(tally, one.move, only=index) for one in (self._better, self._worse)]
            for index in range(len(inventions))
        ]
        index = max(range(len(gains)), key=lambda index: gains[index][0] - gains[index][1])
        rule, (ours, theirs) = inventions[index], gains[index]
        if ours <= theirs:  # No one rule makes the difference.
            return Edge("does better by the invented rules", "does worse by the invented rules")
        if ours > 0:
            more = "gets more from" if theirs > 0 else "makes use of"
            less = "gets less from" if theirs > 0 else "makes no use of"
        else:
            more, less = ("risks less from", "risks more from") if ours else ("avoids", "risks")
        return Edge(f"{more} {rule.named}", f"{less} {rule.named}")

    def _sure_cubes(self, seat: int, ahead: int) -> Iterator[Edge]:
        tally = self._tally
        if not (face := tally.hunt(seat, ahead)):
            return
        ours, theirs = (odds.count(1) for odds in self._odds_after(seat, face))
        if ours == theirs or (ours > theirs) != (seat == tally.mover):
            return
        wanted = self._whose(seat, face)
        if ours and theirs:
            more, fewer = (f"leaves {n} of {wanted}s in reach" for n in ("more", "fewer"))
            yield Edge(more, fewer) if ours > theirs else Edge(fewer, more)
            return
        if any(tally.odds_for(seat, place, face) == 1 for place in tally.takeable.values()):
            takes = "blocks" if not ahead and seat != tally.mover else "takes away"
            some, none = f"leaves {wanted} in reach", f"{takes} {wanted}"
        else:
            some, none = f"frees {wanted}", f"does not free {wanted}"
        yield Edge(some, none) if ours else Edge(none, some)

    def _turning_up(self, rival: int) -> Iterator[Edge]:
        """Compare the risk from the faces that each move bares, whose colours can be foreseen."""
        if not (face := self._tally.hunt(rival)):
            return
        ours, theirs = (
            Reach(self._tally, BLOCKING, option.move).finds(rival, face)
            for option in (self._better, self._worse)
        )
        if len(ours.sure) == len(theirs.sure) and ours.bared + WORTH_A_WORD < theirs.bared:
            wanted = self._whose(rival, face)
            yield Edge(f"is less likely to turn up {wanted}", f"is likelier to turn up {wanted}")

    def _running_down(self, seat: int, ahead: int) -> Iterator[Edge]:
        """Look for a scarce number in a seat's run that shows on one cube and not on the other."""
        tally, own = self._tally, seat == self._tally.mover
        using, sparing = (self._worse, self._better) if own else (self._better, self._worse)
        coming = [tally.hunt(seat, later) for later in range(ahead, tally.view.rules.run)]
        for face in tally.view.top_faces(using.move):
            odds, left = tally.odds(tally.takeable[sparing.move], face), tally.left(face)
            if face in coming and 1 < left <= SCARCE and odds < 1 and not (own and using.sure):
                wanted = self._whose(seat, face)
                uses = f"runs {wanted}s down to {left - 1}"
                spares = f"{'probably ' if odds else ''}spares {wanted}s"
                yield Edge(spares, uses) if own else Edge(uses, spares)

    def _gambles(self, seat: int, ahead: int) -> Iterator[Edge]:
        """Compare how many of the likeliest sort of gamble each move leaves to a seat."""
        if not (face := self._tally.hunt(seat, ahead)):
            return
        left = self._odds_after(seat, face)
        likeliest = [[*sorted(odds, reverse=True), *[0] * TELLING][:TELLING] for odds in left]
        odds = next((max(pair) for pair in zip(*likeliest, strict=True) if len(set(pair)) > 1), 1)
        ours, theirs = (cubes.count(odds) for cubes in left)
        if odds < 1 and (ours > theirs) == (seat == self._tally.mover):
            wanted = self._whose(seat, face)
            more, fewer = (f"leaves {n} good gambles for {wanted}" for n in ("more", "fewer"))
            yield Edge(more, fewer) if ours > theirs else Edge(fewer, more)

    def _odds_after(self, seat: int, face: str) -> list[list[float]]:
        tally = self._tally
        return [
            [tally.odds_for(seat, place, face, move) for place in tally.takeable_after(move)]
            for move in (self._better.move, self._worse.move)
        ]

    def _whose(self, seat: int, face: str) -> str:
        return whose(self._tally.view, seat, face, self._you)
