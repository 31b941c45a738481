"""The casual bot plays safe."""

from functools import cache
from random import Random
from statistics import fmean

from cubebag.golf.bots.powers import gambles, guess, power_that_pays
from cubebag.golf.rules.move import parse_move, place, roll
from cubebag.golf.rules.shot import Lie, results
from cubebag.golf.view import GolfView
from cubebag.golf.ways_in import clean_route, placed_values, shortest_route


class Casual:
    """It places the fewest cubes that hole out, overshoots included, or else rolls any cube."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def choose(self, view: GolfView) -> str:
        assert view.turn is not None and view.distance is not None
        if view.rules.invented:
            return power_that_pays(view) or self._under_inventions(view, view.turn)
        hand, values = view.hands[view.turn], placed_values(view, view.turn)
        if route := shortest_route(values, view.distance):
            return place(hand[values.index(route[0])])
        return roll(self._rng.choice(hand))

    def _under_inventions(self, view: GolfView, seat: int) -> str:
        """Keep to a route that meets no penalty, unless a reward is worth leaving it for."""
        inventions, lie = view.rules.inventions, view.lie()
        hand, values = view.hands[seat], placed_values(view, seat)
        route = clean_route(inventions, lie, values)
        shots: dict[str, float] = {}
        if route:
            shots[place(hand[values.index(route[0])])] = len(route)
            shots |= {move: n for move, n in gambles(view, route).items() if n < len(route)}

        @cache
        def to_come(then: Lie, spent: int | None) -> float:
            """Guess the shots to come.

            After a roll, it does not stop to think which cube has gone.
            """
            rest = [value for index, value in enumerate(values) if index != spent]
            return guess(inventions, then, rest)

        for move in self._rng.sample(view.plays, len(view.plays)):
            faces = results(inventions, lie, move)
            if not route or any(f.cost < 1 or f.ball < abs(f.lands) for f in faces):
                cube, rolled = parse_move(move)
                spent = None if rolled else hand.index(cube)
                mean = fmean([face.cost + to_come(face.then, spent) for face in faces])
                shots[move] = min(mean, shots.get(move, mean))
        return min(shots, key=shots.__getitem__)
