"""Work out what the stack offers each seat after a move, and how long their numbers will take."""

from collections.abc import Iterator
from functools import cache
from itertools import count
from math import inf
from typing import NamedTuple

from cubebag.box.coach.race import Forecast, forecast
from cubebag.box.coach.styles import Offer, Style
from cubebag.box.coach.tally import Tally
from cubebag.box.rules.grid import SIDES, grid
from cubebag.box.rules.rotations import ROTATIONS
from cubebag.box.rules.stack import can_take
from cubebag.core.cubes import INITIALS

MOST_GAMBLES = 0.8
MOST_LATER = 2
USUAL = 21 / 216
"""This is the share of the standard cubes that bear any one face."""
RAREST = 0.05
"""A face that has gone still has this supply, so that waiting for it takes a finite time."""


class Finds(NamedTuple):
    """This says where one seat could find one face."""

    sure: list[str]
    """These are the places of the cubes that show the face."""
    bared: float
    """This is how many more will show it, on average, once the move has bared some faces."""
    gambles: list[float]

    @property
    def showing(self) -> float:
        return len(self.sure) + self.bared


class Reach:
    """This is the stack after a move, or as it stands if no move is given."""

    def __init__(self, tally: Tally, style: Style, move: str | None = None) -> None:
        self.style = style
        self._tally, self._plan = tally, grid(tally.view.rules.size)
        self.taken = tally.takeable[move] if move else None
        self.left = sum(tally.view.heights) - bool(move)
        self._heights = [*tally.view.heights, 0]
        self._places = tally.takeable_after(move) if move else list(tally.takeable.values())
        self._bared: dict[str, str] = {}
        self._finds: dict[tuple[int, str | None], Finds] = {}
        self._wait = cache(self._mean_wait)
        self._forecasts: dict[tuple[int, int, float, float], Forecast] = {}
        if move:
            column = self._plan.numbers[move]
            level = self._heights[column]
            self._heights[column] -= 1
            self._bared[f"{move}/{level - 1}"] = "top"
            for way, beside in enumerate(self._plan.neighbours[column]):
                if self._heights[beside] == level:
                    self._bared[f"{self._plan.names[beside]}/{level}"] = SIDES[way - 2]

    def finds(self, seat: int, face: str | None) -> Finds:
        if (seat, face) not in self._finds:
            self._finds[seat, face] = self._find(seat, face) if face else Finds([], 0, [])
        return self._finds[seat, face]

    def offer(self, seat: int, score: int, room: float) -> Offer:
        """Say what is on offer to a seat with this score, which can keep `room` more at most."""
        hunt = self._tally.hunts[seat]
        face, next_face = hunt(score), hunt(score + 1) if room > 1 else None
        finds = self.finds(seat, face)
        now, later = finds.showing, self.finds(seat, next_face).showing
        if len(finds.sure) == 1:  # Whoever takes the only sure cube uncovers those behind it.
            for place in self._behind(finds.sure[0]):
                now += self._tally.chance(seat, place, face) == 1
                later += self._tally.chance(seat, place, next_face) == 1
        first, gambles = min(1, now), sum(finds.gambles) - max(finds.gambles, default=0)
        return Offer(
            first,
            second=min(1, now - first),
            gambles=(1 - first) * min(MOST_GAMBLES, gambles),
            later=min(MOST_LATER, max(0, later - 1)),
            both=first * min(1, later),
        )

    def waits(self, seat: int, score: int, until: float) -> Iterator[float]:
        """Give the mean goes that each number will take a seat, from one score until another."""
        scores = count(score) if until == inf else range(score, int(until))
        return map(self._wait, map(self._tally.hunts[seat], scores))

    def forecast(self, seat: int, score: int, until: float, goes: float) -> Forecast:
        if (key := (seat, score, until, goes)) not in self._forecasts:
            self._forecasts[key] = forecast(self.waits(seat, score, until), goes)
        return self._forecasts[key]

    def _mean_wait(self, face: str | None) -> float:
        """Give the mean goes to find a face. Past the last number, the usual pace is assumed."""
        style = self.style
        if face is None or self._tally.moves_scores:
            return 1 / style.pace
        supply = max(RAREST, self._tally.supply(face, style.shown, self.taken))
        return max(1, USUAL * self.left / (style.pace * supply))

    def _find(self, seat: int, face: str) -> Finds:
        sure, bared, gambles = [], 0.0, []
        for place in self._places:
            if (chance := self._tally.chance(seat, place, face)) == 1:
                sure.append(place)
            elif chance:
                shows = chance * self._turns_up(place, face[0]) if place in self._bared else 0
                bared += shows
                gambles.append(chance - shows)
        return Finds(sure, bared, gambles)

    def _turns_up(self, place: str, initial: str) -> float:
        seen = tuple((side, face[0]) for side, face in self._tally.view.showing[place].items())
        return _colours_on(self._bared[place], seen).get(initial, 0)

    def _behind(self, place: str) -> list[str]:
        """Give the cubes that can be taken only when this one has been."""
        plan, heights, view = self._plan, self._heights.copy(), self._tally.view
        heights[column := plan.numbers[place[:2]]] -= 1
        return [
            freed
            for n in (column, *plan.neighbours[column])
            if heights[n] and can_take(plan, heights, n, view.rules.faces)
            if (freed := f"{plan.names[n]}/{heights[n]}") in view.showing
            and freed not in self._places
        ]


@cache
def _colours_on(side: str, seen: tuple[tuple[str, str], ...]) -> dict[str, float]:
    """Give the odds of each colour on a hidden side. Colours lie alike on every cube."""
    fitting = [
        INITIALS[colours[side]]
        for colours in ROTATIONS.values()
        if all(INITIALS[colours[other]] == initial for other, initial in seen)
    ]
    return {initial: fitting.count(initial) / len(fitting) for initial in fitting}
