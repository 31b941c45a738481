"""The scorecard says who plays next, what the scores are, and who has won."""

from cubebag.core.state import Part
from cubebag.golf.rules.house_rules import GolfRules


def par(length: int) -> int:
    """Give a hole's par, which only names scores and decides nothing."""
    return 3 if length < 20 else 4 if length < 25 else 5


class Scorecard(Part):
    def __init__(self, rules: GolfRules, seats: int, first: int) -> None:
        self._rules = rules
        self.lengths: tuple[int, ...] = ()
        self.rows: list[tuple[int, ...]] = [()] * seats
        self.scores = [-shots for shots in rules.handicaps] or [0] * seats
        self.began = tuple(self.scores)
        """This is the scores when this hole began."""
        self.winners: list[int] = []
        self.give_tee_to(first)
        self.to_play: list[int] = []
        """These are the seats yet to finish this hole, in order; empty between holes."""

    def give_tee_to(self, first: int) -> None:
        """Set who tees off first. The first hole then goes round in seat order."""
        self.tee_order = [(first + step) % len(self.rows) for step in range(len(self.rows))]

    def begin_hole(self, roll: int) -> None:
        self.lengths += (self._rules.length(len(self.lengths) + 1, roll),)
        self.to_play, self.began = list(self.tee_order), tuple(self.scores)

    def write(self, score: int) -> None:
        """Write down the score of the player who has just finished the hole."""
        seat = self.to_play.pop(0)
        self.rows[seat] += (score,)
        if self._rules.totals_count(len(self.lengths)):
            self.scores[seat] += score
        if not self.to_play:
            self._end_hole()

    def add_penalty(self, seat: int) -> None:
        """Add one to the score of a player who has finished the hole that is being played."""
        *earlier, score = self.rows[seat]
        self.rows[seat] = (*earlier, score + 1)
        self.scores[seat] += self._rules.totals_count(len(self.lengths))

    def stop(self) -> None:
        """End the round early. The scores as they stand decide it."""
        self.winners, self.to_play = sorted(self._leaders()), []

    def _end_hole(self) -> None:
        rules, hole = self._rules, len(self.lengths)
        # The sort is stable, so tied players keep their order.
        # The best score tees off first on the next hole.
        self.tee_order.sort(key=lambda seat: self.rows[seat][-1])
        best = self.rows[self.tee_order[0]][-1]
        best_on_hole = [seat for seat in self.tee_order if self.rows[seat][-1] == best]
        if rules.match and hole <= rules.holes and len(best_on_hole) == 1:
            self.scores[best_on_hole[0]] += 1
        if hole < rules.holes:
            return
        leaders = self._leaders() if hole == rules.holes else best_on_hole
        if len(leaders) > 1 and rules.may_play_off(hole):
            self.tee_order = leaders
        else:
            self.winners = sorted(leaders)

    def _leaders(self) -> list[int]:
        best = max(self.scores) if self._rules.match else min(self.scores)
        return [seat for seat in self.tee_order if self.scores[seat] == best]
