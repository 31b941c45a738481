"""Word what a player can see for and against a shot. All of it is counted from the cubes."""

from functools import cached_property, lru_cache

from cubebag.core.house_rules.inventions import Invention
from cubebag.core.words import listed
from cubebag.golf.previews import felt, in_brief
from cubebag.golf.rules.move import parse_move, place, roll
from cubebag.golf.rules.shot import Lie, hole_score, result, results
from cubebag.golf.solver.shots import need_a_search
from cubebag.golf.view import GolfView
from cubebag.golf.ways_in import MOST_PLANNED, clean_route, colour_of, placed_values, shortest_route

FACES = 6

_route = lru_cache(maxsize=1024)(shortest_route)
_clean_route = lru_cache(maxsize=1024)(clean_route)


class Choice:
    """A choice is one legal move, and the hand that it leaves."""

    def __init__(self, view: GolfView, move: str) -> None:
        assert view.turn is not None and view.distance is not None
        self.move = move
        self.cube, self.rolled = parse_move(move)
        self.value = int(self.cube[colour_of(view, view.turn)])
        self.faces = view.results(move) * (1 if self.rolled else FACES)
        self._stops = [face.ball for face in self.faces]
        self._lies = [face.then for face in self.faces]
        self._view = view
        self._distance = view.distance
        self._kept_cubes = list(view.hands[view.turn])
        self._kept = placed_values(view, view.turn)
        index = self._kept_cubes.index(self.cube)
        del self._kept_cubes[index], self._kept[index]

    def outcome(self) -> str:
        """Say a short clause on what the shot does."""
        ruled = "" if self.rolled else in_brief(self._view.rules.inventions, self.faces[0])
        return f"{self._stop()} ({ruled})" if ruled else self._stop()

    def _stop(self) -> str:
        if self.rolled:
            holing = self.sure_within(1)
            if holing == FACES:
                return "every face holes out"
            if holing:
                return f"{holing} in 6 hole{'s' * (holing == 1)} out"
            if not self._may_play(1):
                return "no face holes out"
            return f"it leaves {sum(self._stops) / FACES:.1f} on average"
        stop = self._stops[0]
        if not stop:
            return "it holes out"
        if not self._may_play(1):
            return "it misses, so you pick up"
        if not self.value and stop == self._distance:
            return "it goes nowhere"
        past = self.faces[0].past and abs(self.faces[0].lands) == stop
        return f"it goes {stop} past" if past else f"it leaves {stop}"

    def reason(self) -> str:
        """Give the outcome, with what can follow it."""
        return self._for_rolling() if self.rolled else self._for_placing()

    def sure_within(self, shots: int) -> int:
        """Say on how many faces the hole is then sure to be done in so many shots, with this one.

        A placed cube counts the same on all six.
        """
        return sum(more is not None and more < shots for more in self._finishes)

    def meets(self, rule: Invention) -> int:
        """Say on how many faces an invented rule takes effect."""
        return sum(rule in felt(self._view.rules.inventions, face) for face in self.faces)

    def rules_ahead(self) -> set[int]:
        """Give the invented rules that bear on a next shot which could end the hole."""
        inventions = self._view.rules.inventions
        return {
            rule
            for lie in self._lies
            if lie.gap
            for value in self._kept
            for shot in [result(inventions, lie, value, None)]
            if value == lie.start or not shot.ball
            for rule in (*shot.applied, shot.banned_by)
            if rule is not None
        }

    @property
    def verb(self) -> str:
        return "rolling" if self.rolled else "placing"

    def named_beside(self, other: "Choice") -> str:
        """Name this move, as in "placing the 7", for someone who is reading about `other`."""
        if self.cube == other.cube:
            return f"{self.verb} it"
        return f"{self.verb} {'another' if self.value == other.value else 'the'} {self.value}"

    def same_shot(self, other: "Choice") -> bool:
        """Say whether both place the same value, and differ only in the cube left to roll."""
        return not self.rolled and not other.rolled and self.value == other.value

    @cached_property
    def _finishes(self) -> list[int | None]:
        """For each face, give how few placed cubes can then hole out."""
        fewest = [self._fewest(lie) for lie in self._lies]
        return [more if more is not None and self._may_play(more) else None for more in fewest]

    def _for_placing(self) -> str:
        stop = self._stops[0]
        if not stop or not self._may_play(1):
            return self.outcome()
        return f"{self.outcome()}, {self._way_on(self._lies[0])}"

    def _way_on(self, lie: Lie) -> str:
        if not self._kept:
            return "and you draw a new hand"
        route, ways = self._route(lie), []
        if len(route) == 1:
            return f"and your {route[0]} holes out next"
        if holing := max(self._holing(cube, lie) for cube in self._kept_cubes):
            ways.append(f"a roll is {holing} in 6 to hole out")
        if route and self._may_play(len(route)) and (len(route) <= 3 or not ways):
            ways.append(f"your {listed(route)} finish for sure")
        if ways:
            return f"and then {', or '.join(ways)}"
        return f"with no {'quick, clean' if self._view.rules.invented else 'sure'} way to finish"

    def _holing(self, cube: str, lie: Lie) -> int:
        """Say on how many faces rolling another cube would then hole out."""
        faces = results(self._view.rules.inventions, lie, roll(cube))
        allowed = any(face.banned_by is None for face in faces)
        return allowed * [face.ball for face in faces].count(0)

    def _for_rolling(self) -> str:
        holing, outcome = self._stops.count(0), self.outcome()
        if holing == FACES:
            return outcome
        if not self._may_play(1):
            return f"{outcome}, {'or' if holing else 'so'} you pick up"
        set_up = self._set_up([lie for lie in self._lies if lie.gap], more=bool(holing))
        if holing:
            return f"{outcome}, and {set_up}" if set_up else outcome
        placed = self._view.results(place(self.cube))[0].ball
        allowed = place(self.cube) in self._view.legal
        instead = f"leaves {placed}" if placed else "holes out"
        return set_up or outcome + f"; placing it {instead}" * allowed

    def _set_up(self, misses: list[Lie], more: bool) -> str:
        """Word the odds of the quickest sure finish that a roll which misses can leave."""
        finishes = [self._fewest(lie) for lie in misses]
        shots = min(filter(None, finishes), default=0)
        if not shots or not self._may_play(shots):
            return ""
        faces = finishes.count(shots)
        if faces == len(misses):
            which = "any other face leaves" if more else "every face leaves"
        else:
            which = f"{faces} {'more' if more else 'in 6'} leave{'s' * (faces == 1)}"
        return f"{which} a sure finish " + ("next shot" if shots == 1 else f"in {shots} more shots")

    def _route(self, lie: Lie) -> tuple[int, ...]:
        if inventions := self._view.rules.inventions:
            # Memory and limits make far more lies, so there it looks for shorter routes only.
            most = 2 if need_a_search(inventions) else MOST_PLANNED
            return _clean_route(inventions, lie, tuple(self._kept), most)
        return _route(tuple(self._kept), lie.start)

    def _fewest(self, lie: Lie) -> int | None:
        """Say how few placed cubes can hole out from there, if any can."""
        return len(self._route(lie)) or None if lie.gap else 0

    def _may_play(self, more: int) -> bool:
        """Say whether a pick-up allows so many more shots after this one."""
        numbers = range(self._view.shots + 1, self._view.shots + 1 + more)
        rules = self._view.rules
        return all(hole_score(rules, number, 0, holed=False) is None for number in numbers)
