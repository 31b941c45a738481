"""What a player can see for and against a shot, in words. All of it is counted from the cubes."""

from cubebag.core.words import listed
from cubebag.golf.placing import colour_of, fewest_to_place, placed_values, shortest_route
from cubebag.golf.view import GolfView, after_shot


class Choice:
    """One legal move, and the hand that it leaves."""

    def __init__(self, view: GolfView, move: str) -> None:
        assert view.turn is not None and view.distance is not None
        verb, self.cube = move.split()
        self.rolled = verb == "roll"
        self.value = int(self.cube[colour_of(view, view.turn)])
        self._holes_to_come = len(view.lengths) < view.rules.holes
        self._view = view
        self._distance = view.distance
        self._hand = placed_values(view, view.turn)
        self._kept_cubes = list(view.hands[view.turn])
        self._kept = self._hand.copy()
        place = self._kept_cubes.index(self.cube)
        del self._kept_cubes[place], self._kept[place]

    def reason(self) -> str:
        """A clause on what the shot does, with the odds."""
        return self._for_rolling() if self.rolled else self._for_placing()

    def spares(self) -> int | None:
        """For a roll, the larger value that the safe way would spend and later holes can use."""
        safe = list(shortest_route(self._hand, self._distance))
        if not self.rolled or not self._holes_to_come or len(safe) > 2:
            return None
        return max((value for value in safe if value > self.value), default=None)

    def same_shot(self, other: "Choice") -> bool:
        """Whether both place the same value, and so differ only in the cube left for rolling."""
        return not self.rolled and not other.rolled and self.value == other.value

    def wasteful_beside(self, other: "Choice") -> bool:
        """Whether this rolls away a larger value than `other` spends, with holes to come."""
        return self.rolled and self._holes_to_come and self.value > other.value

    def _for_placing(self) -> str:
        stop = after_shot(self._distance, self.value)
        if not stop:
            return "it holes out"
        if not self._may_play(1):
            return "it misses, so you pick up"
        lie = f"it goes {stop} past" if self.value > self._distance else f"it leaves {stop}"
        if not self.value:
            lie = "it goes nowhere"
        return f"{lie}, {self._way_on(stop)}"

    def _way_on(self, stop: int) -> str:
        if not self._kept:
            return "and you draw a new hand"
        if stop in self._kept:
            return f"and your {stop} holes out next"
        ways = []
        if holing := max(_faces(cube).count(stop) for cube in self._kept_cubes):
            ways.append(f"a roll is {holing} in 6 to hole out")
        route = list(shortest_route(self._kept, stop))
        if route and self._may_play(len(route)) and (len(route) <= 3 or not ways):
            ways.append(f"your {listed(route)} finish for sure")
        return f"and then {', or '.join(ways)}" if ways else "with no sure way to finish"

    def _for_rolling(self) -> str:
        stops = [after_shot(self._distance, face) for face in _faces(self.cube)]
        holing = stops.count(0)
        holes_out = f"{holing} in 6 hole{'s' * (holing == 1)} out"
        if holing == len(stops):
            return "every face holes out"
        if not self._may_play(1):
            return f"{holes_out}, or you pick up" if holing else "no face holes out, so you pick up"
        set_up = self._set_up([stop for stop in stops if stop], more=bool(holing))
        if holing:
            return f"{holes_out}, and {set_up}" if set_up else holes_out
        placed = after_shot(self._distance, self.value)
        return set_up or f"it leaves {sum(stops) / 6:.1f} on average; placing it leaves {placed}"

    def _set_up(self, misses: list[int], more: bool) -> str:
        """The odds of the quickest sure finish that a roll which misses can leave."""
        finishes = [fewest_to_place(self._kept, stop) for stop in misses]
        shots = min(filter(None, finishes), default=0)
        if not shots or not self._may_play(shots):
            return ""
        faces = finishes.count(shots)
        if faces == len(misses):
            which = "any other face leaves" if more else "every face leaves"
        else:
            which = f"{faces} {'more' if more else 'in 6'} leave{'s' * (faces == 1)}"
        return f"{which} a sure finish " + ("next shot" if shots == 1 else f"in {shots} shots")

    def _may_play(self, more: int) -> bool:
        """Whether a pick-up allows so many more shots after this one."""
        pick_up = self._view.rules.pick_up
        return not pick_up or self._view.shots + 1 + more <= pick_up


def _faces(cube: str) -> list[int]:
    return [int(digit) for digit in cube]
