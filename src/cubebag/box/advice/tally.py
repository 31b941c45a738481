"""Sight, with a count of the faces that have gone."""

from collections import Counter
from functools import cached_property, lru_cache
from math import inf

from cubebag.box.advice.race import turns_left
from cubebag.box.foresight import outcomes
from cubebag.box.sight import Sight
from cubebag.box.taking import sizing_up
from cubebag.box.view import BoxView, digits_repeat
from cubebag.core.cubes import BLANK, WILD, WILDCUBES, CubeSet, faces_of


class Tally(Sight):
    """Of the set, it knows only how many cubes bear each face, and whether digits repeat."""

    def __init__(self, view: BoxView) -> None:
        super().__init__(view)
        in_set, self._digits_repeat = _public_facts(view.cubes)
        self._left = in_set.copy()
        self._left.subtract(face for cube in view.taken for face in _counted_faces(cube))
        self._moves_scores = view.rules.moves_scores
        self._banning = [rule for rule in view.rules.inventions if rule.bans]
        self._runs: dict[tuple[int, int], tuple[float, Counter[str]]] = {}
        self._hidden = self._left.copy()
        self._hidden.subtract(face for faces in view.showing.values() for face in faces.values())

    def odds(self, place: str, need: str | None) -> float:
        """A cube cannot hide a face if all that bear it have gone, or show it elsewhere."""
        odds = super().odds(place, need)
        return odds if odds == 1 or (need and not self.all_showing(need)) else 0.0

    def odds_for(self, seat: int, place: str, need: str | None) -> float:
        """As `odds`, but none if an invented rule would ban that seat from the cube."""
        odds, view = self.odds(place, need), self.view
        if not odds or not self._banning or need != view.needs[seat]:
            return odds
        (now := view.standings()).mover = seat
        seen = sizing_up(view.players, now, view.needs, self.faces(place), int(place[-1]))
        if "top" not in view.showing[place]:  # which a rule may ask about, and nobody can tell yet
            return odds * all(not rule.holds(seen) or "top" in rule.line for rule in self._banning)
        return odds * all(not rule.holds(seen) for rule in self._banning)

    def wins(self, move: str) -> bool:
        if self._moves_scores:
            return all(now.finished for _, now in outcomes(self, move))
        return super().wins(move)

    def gone(self, face: str) -> bool:
        return not self._left[face]

    def all_showing(self, face: str) -> bool:
        return not self._hidden[face]

    def hunt(self, seat: int, ahead: int = 0) -> str | None:
        """As `need`, but None if the seat can never keep it."""
        return self.need(seat, ahead) if ahead < self._room[seat] else None

    @cached_property
    def threats(self) -> list[int]:
        """The mover's rivals who could still win, the leader first."""
        scores = self.view.scores
        rivals = sorted(self.rivals(self.mover), key=lambda rival: -scores[rival])
        return [rival for rival in rivals if self.can_win(rival)]

    def can_win(self, seat: int) -> bool:
        """Whether the faces and the turns left let a seat at least share the lead."""
        return self.view.scores[seat] + self._room[seat] >= max(self.view.scores)

    def ceiling(self, seat: int, score: int, without: str | None = None) -> float:
        """The most that the faces left let a seat score, once the cube at `without` has gone too.

        It is infinite if their hunt or the stack would end first, or invented rules give numbers.
        """
        if self._moves_scores:
            return inf
        if (seat, score) not in self._runs:
            self._runs[seat, score] = self._run(seat, score, ())
        ceiling, used = self._runs[seat, score]
        lost = self.faces(without) if without else ()
        if any(used[face] == self._left[face] for face in lost):
            return self._run(seat, score, lost)[0]
        return ceiling

    def _run(self, seat: int, score: int, lost: tuple[str, ...]) -> tuple[float, Counter[str]]:
        """Where a seat would stop if they kept every cube that they need, and the faces used."""
        used = Counter(set(lost))
        for kept in range(score, score + sum(self.view.heights)):
            if not (face := self.need(seat, kept - self.view.scores[seat])):
                break
            if used[face] == self._left[face]:
                if not self.view.rules.wilds or used[BLANK] == self._left[BLANK]:
                    return kept, used
                face = BLANK
            used[face] += 1
        return inf, used

    @cached_property
    def _room(self) -> list[float]:
        """By seat, the most cubes that the faces and the turns left let them keep."""
        view = self.view
        turns = turns_left(view.rules, len(view.players), self.mover, sum(view.heights))
        return [
            min(self.ceiling(seat, score) - score, turns[seat])
            for seat, score in enumerate(view.scores)
        ]


@lru_cache(maxsize=16)
def _public_facts(cubes: CubeSet) -> tuple[Counter[str], bool]:
    faces = Counter(face for cube in (*cubes, *[WILD] * WILDCUBES) for face in _counted_faces(cube))
    return faces, digits_repeat(cubes)


@lru_cache(maxsize=1024)
def _counted_faces(cube: str) -> tuple[str, ...]:
    return (BLANK,) if cube == WILD else tuple(faces_of(cube))
