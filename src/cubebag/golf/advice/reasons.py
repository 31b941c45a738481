"""What a player can see for and against a shot, in words. All of it is counted from the cubes."""

from functools import cached_property, lru_cache

from cubebag.core.words import listed
from cubebag.golf.placing import colour_of, placed_values, shortest_route
from cubebag.golf.shot import hit, landings
from cubebag.golf.view import GolfView

FACES = 6

_route = lru_cache(maxsize=1024)(shortest_route)


class Choice:
    """One legal move, and the hand that it leaves."""

    def __init__(self, view: GolfView, move: str) -> None:
        assert view.turn is not None and view.distance is not None
        self.move = move
        verb, self.cube = move.split()
        self.rolled = verb == "roll"
        self.value = int(self.cube[colour_of(view, view.turn)])
        faces = _faces(self.cube) if self.rolled else [self.value] * FACES
        self._stops = [landings(view.rules)[view.distance][face] for face in faces]
        self._view = view
        self._distance = view.distance
        self._kept_cubes = list(view.hands[view.turn])
        self._kept = placed_values(view, view.turn)
        place = self._kept_cubes.index(self.cube)
        del self._kept_cubes[place], self._kept[place]

    def outcome(self) -> str:
        """A short clause on what the shot does."""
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
        if not self.value:
            return "it goes nowhere"
        return f"it goes {stop} past" if self.value > self._distance else f"it leaves {stop}"

    def reason(self) -> str:
        """The outcome, with what can follow it."""
        return self._for_rolling() if self.rolled else self._for_placing()

    def sure_within(self, shots: int) -> int:
        """On how many faces the hole is then sure to be done in so many shots, with this one.

        A placed cube counts the same on all six.
        """
        return sum(more is not None and more < shots for more in self._finishes)

    @property
    def verb(self) -> str:
        return "rolling" if self.rolled else "placing"

    def named_beside(self, other: "Choice") -> str:
        """Such as "placing the 7", to someone who is reading about `other`."""
        if self.cube == other.cube:
            return f"{self.verb} it"
        return f"{self.verb} {'another' if self.value == other.value else 'the'} {self.value}"

    def same_shot(self, other: "Choice") -> bool:
        """Whether both place the same value, and so differ only in the cube left for rolling."""
        return not self.rolled and not other.rolled and self.value == other.value

    @cached_property
    def _finishes(self) -> list[int | None]:
        """By face, how few placed cubes can then hole out."""
        fewest = [self._fewest(stop) for stop in self._stops]
        return [more if more is not None and self._may_play(more) else None for more in fewest]

    def _for_placing(self) -> str:
        stop = self._stops[0]
        if not stop or not self._may_play(1):
            return self.outcome()
        return f"{self.outcome()}, {self._way_on(stop)}"

    def _way_on(self, stop: int) -> str:
        if not self._kept:
            return "and you draw a new hand"
        if stop in self._kept:
            return f"and your {stop} holes out next"
        ways = []
        if holing := max(_faces(cube).count(stop) for cube in self._kept_cubes):
            ways.append(f"a roll is {holing} in 6 to hole out")
        route = self._route(stop)
        if route and self._may_play(len(route)) and (len(route) <= 3 or not ways):
            ways.append(f"your {listed(route)} finish for sure")
        return f"and then {', or '.join(ways)}" if ways else "with no sure way to finish"

    def _for_rolling(self) -> str:
        holing, outcome = self._stops.count(0), self.outcome()
        if holing == FACES:
            return outcome
        if not self._may_play(1):
            return f"{outcome}, {'or' if holing else 'so'} you pick up"
        set_up = self._set_up([stop for stop in self._stops if stop], more=bool(holing))
        if holing:
            return f"{outcome}, and {set_up}" if set_up else outcome
        placed = landings(self._view.rules)[self._distance][self.value]
        return set_up or f"{outcome}; placing it leaves {placed}"

    def _set_up(self, misses: list[int], more: bool) -> str:
        """The odds of the quickest sure finish that a roll which misses can leave."""
        finishes = [self._fewest(stop) for stop in misses]
        shots = min(filter(None, finishes), default=0)
        if not shots or not self._may_play(shots):
            return ""
        faces = finishes.count(shots)
        if faces == len(misses):
            which = "any other face leaves" if more else "every face leaves"
        else:
            which = f"{faces} {'more' if more else 'in 6'} leave{'s' * (faces == 1)}"
        return f"{which} a sure finish " + ("next shot" if shots == 1 else f"in {shots} shots")

    def _route(self, stop: int) -> tuple[int, ...]:
        return _route(self._view.rules, tuple(self._kept), stop)

    def _fewest(self, stop: int) -> int | None:
        """How few placed cubes can hole out from there, if any can."""
        return len(self._route(stop)) or None if stop else 0

    def _may_play(self, more: int) -> bool:
        """Whether a pick-up allows so many more shots after this one."""
        numbers = range(self._view.shots + 1, self._view.shots + 1 + more)
        return all(hit(self._view.rules, 1, 0, number)[1] is None for number in numbers)


def _faces(cube: str) -> list[int]:
    return [int(digit) for digit in cube]
