"""A tally adds a count of the faces that have gone to what a person can see."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache, cached_property, lru_cache, partial
from math import inf

from cubebag.box.bots.foresight import outcomes
from cubebag.box.bots.sight import Sight
from cubebag.box.coach.race import turns_left
from cubebag.box.rules.grid import grid
from cubebag.box.rules.house_rules import BoxRules
from cubebag.box.rules.take import sizing_up
from cubebag.box.view import BoxView, digits_repeat
from cubebag.core.cubes import BLANK, DIGITS, INITIALS, WILD, WILDCUBES, CubeSet

LIKELIEST = 0.9
"""However the count falls, a gamble is never taken for a sure cube."""


class Tally(Sight):
    """This is what a counting player knows.

    Of the set, that is only how many cubes bear each face, and whether digits repeat.
    """

    def __init__(self, view: BoxView) -> None:
        super().__init__(view)
        in_set, self._digits_repeat = _public_facts(view.cubes)
        self._left = in_set - _count_faces(view.taken)
        self.moves_scores = view.rules.moves_scores
        self._banning = [rule for rule in view.rules.inventions if rule.bans]
        self._runs = cache(self._run)
        self._shown = Counter(face for faces in view.showing.values() for face in faces.values())
        self._hidden = self._left - self._shown
        # This is the share of the hidden faces that are in the stack, and not left in the bag.
        self._stacked = sum(view.heights) / max(1, len(view.cubes) + WILDCUBES - len(view.log))
        self._odds: dict[tuple[str, str | None], float] = {}
        self._uncovered: dict[str, list[str]] = {}
        self.chance = cache(self._chance)
        """This gives odds as `odds_for` does, put right by the count of the faces."""
        self.outcomes = cache(partial(outcomes, self))
        self.hunts = [_hunt(view.rules, player.colour) for player in view.players]
        """For each seat, this gives the face needed at any score."""
        self._plenty = cache(self._count_plenty)

    def odds(self, place: str, need: str | None) -> float:
        """Give the odds of a keep.

        No cube hides a face if all that bear it have gone or show it.
        """
        if (odds := self._odds.get((place, need))) is None:
            odds = super().odds(place, need)
            possible = odds == 1 or (need and not self.all_showing(need))
            odds = self._odds[place, need] = odds if possible else 0.0
        return odds

    def uncovered_by(self, move: str) -> list[str]:
        if move not in self._uncovered:
            self._uncovered[move] = super().uncovered_by(move)
        return self._uncovered[move]

    def odds_for(self, seat: int, place: str, need: str | None, after: str | None = None) -> float:
        """Give the same as `odds`, but none if an invented rule would ban that seat from the cube.

        The ban is judged now, or once the move `after` has been made.
        """
        odds, view = self.odds(place, need), self.view
        if not odds or not self._banning:
            return odds
        (now := view.scoreboard()).mover = seat
        now.scores = self.likely_scores(after) if after else now.scores
        needs = [hunt(score) for hunt, score in zip(self.hunts, now.scores, strict=True)]
        if need != needs[seat]:
            return odds
        last = after or (view.log[-1].column if view.log else None)
        beside = last is not None and grid(view.rules.size).beside(place[:2], last)
        now.extra = view.extra and seat == self.mover and not after
        faces, level = self.faces(place), int(place[-1])
        seen = sizing_up(view.players, now, needs, view.ledgers[seat], faces, level, beside)
        # A rule may ask about its top face, and nobody can see that yet.
        if "top" not in view.showing[place]:
            return odds * all(not rule.holds(seen) or "top" in rule.line for rule in self._banning)
        return odds * all(not rule.holds(seen) for rule in self._banning)

    def keep(self, place: str) -> float:
        """Give the odds of a keep that the coach both quotes and reckons with."""
        need = self.need(self.mover)
        return self._counted(self.odds(place, need), need)

    def _chance(self, seat: int, place: str, need: str | None) -> float:
        return self._counted(self.odds_for(seat, place, need), need)

    def _counted(self, odds: float, need: str | None) -> float:
        """Correct a gamble's odds: it is likelier the more of that face are still hidden."""
        return min(LIKELIEST, odds * self._plenty(need)) if 0 < odds < 1 else odds

    def likely_scores(self, move: str) -> list[int]:
        """Give the scores after a move, if it turns out in its likeliest way."""
        return max(self.outcomes(move), key=lambda outcome: outcome.odds).scoreboard.scores

    def advance(self, move: str) -> int:
        """Give the fewest numbers that a move can bring the mover, by its cube or by a rule."""
        seat = self.mover
        return min(now.scores[seat] for _, now in self.outcomes(move)) - self.view.scores[seat]

    def threats_after(self, move: str) -> list[int]:
        """Give the `threats` who will still hunt the same face after a move. A steal changes it."""
        scores = self.likely_scores(move)
        return [rival for rival in self.threats if scores[rival] == self.view.scores[rival]]

    def _count_plenty(self, face: str) -> float:
        """Compare how many of a face are hidden with the average for its colour."""
        of_colour = sum(self._hidden[face[0] + digit] for digit in DIGITS)
        return self._hidden[face] * len(DIGITS) / of_colour

    def need(self, seat: int, ahead: int = 0) -> str | None:
        return self.hunts[seat](self.view.scores[seat] + ahead)

    def left(self, face: str) -> int:
        """Count the cubes that bear a face and have not been seen to go."""
        return self._left[face]

    def supply(self, face: str, shown: float, without: str | None) -> float:
        """Give the cubes to expect in the stack that count as a face, once `without` has gone.

        One that shows the face counts for `shown`.
        """
        supply = self._stacked * self._hidden[face] + shown * self._shown[face]
        if self.view.rules.wilds:
            supply += shown * self._stacked * self._left[BLANK]
        odds = self.odds(without, face) if without else 0
        if odds == 1:
            return supply - shown
        # A gamble that fails has used up none of the face that it was for.
        if odds and face != self.need(self.mover):
            supply -= min(LIKELIEST, odds * self._plenty(face))
        return supply

    def wins(self, move: str) -> bool:
        if self.moves_scores:
            return all(now.scores[self.mover] == now.goal for _, now in self.outcomes(move))
        return super().wins(move)

    def all_showing(self, face: str) -> bool:
        return not self._hidden[face]

    def hunt(self, seat: int, ahead: int = 0) -> str | None:
        """Give the same as `need`, but None if the seat can never keep that face."""
        return self.need(seat, ahead) if ahead < self._room[seat] else None

    @cached_property
    def threats(self) -> list[int]:
        """Give the mover's rivals who could still win, the leader first."""
        scores = self.view.scores
        rivals = sorted(self.rivals(self.mover), key=lambda rival: -scores[rival])
        return [rival for rival in rivals if self.can_win(rival)]

    def can_win(self, seat: int) -> bool:
        """Say whether the faces and the turns left let a seat at least share the lead."""
        return self.view.scores[seat] + self._room[seat] >= max(self.view.scores)

    def ceiling(self, seat: int, score: int, without: str | None = None) -> float:
        """Give the most that a seat can still score, once the cube at `without` has gone.

        It is infinite if their hunt or the stack would end first, or invented rules give numbers.
        """
        if self.moves_scores:
            return inf
        ceiling, used = self._runs(seat, score, ())
        lost = self.faces(without) if without else ()
        if any(used[face] == self._left[face] for face in lost):
            telling = tuple(face for face in lost if used[face] or face == BLANK)
            return self._runs(seat, score, telling)[0]
        return ceiling

    def _run(self, seat: int, score: int, lost: tuple[str, ...]) -> tuple[float, Counter[str]]:
        """Say where a seat would stop if they kept all that they need, and the faces used."""
        used, left, hunt = Counter(set(lost)), self._left, self.hunts[seat]
        for kept in range(score, score + sum(self.view.heights)):
            if not (face := hunt(kept)):
                break
            if used[face] == left[face]:
                if not self.view.rules.wilds or used[BLANK] == left[BLANK]:
                    return kept, used
                face = BLANK
            used[face] += 1
        return inf, used

    @cached_property
    def _room(self) -> list[float]:
        """For each seat, give the most cubes that the faces and the turns left let them keep."""
        view = self.view
        turns = turns_left(view.rules, len(view.players), self.mover, sum(view.heights))
        return [
            min(self.ceiling(seat, score) - score, turns[seat])
            for seat, score in enumerate(view.scores)
        ]


@lru_cache(maxsize=64)
def _hunt(rules: BoxRules, colour: str) -> Callable[[int], str | None]:
    return cache(partial(rules.need, colour))


@lru_cache(maxsize=16)
def _public_facts(cubes: CubeSet) -> tuple[Counter[str], bool]:
    return _count_faces((*cubes, *[WILD] * WILDCUBES)), digits_repeat(cubes)


def _count_faces(cubes: Sequence[str]) -> Counter[str]:
    digits, faces = "".join(cubes).replace(WILD, ""), Counter({BLANK: cubes.count(WILD)})
    for place, initial in enumerate(INITIALS):
        of_colour = digits[place :: len(INITIALS)]
        for digit in DIGITS:
            faces[initial + digit] = of_colour.count(digit)
    return faces
