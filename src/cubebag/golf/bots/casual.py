"""The casual bot plays safe."""

from functools import cache
from random import Random
from statistics import fmean

from cubebag.golf.rules.move import parse_move, place, roll
from cubebag.golf.rules.shot import results
from cubebag.golf.view import GolfView
from cubebag.golf.ways_in import clean_route, placed_values, shortest_route

UNSURE = 3
"""A ball by the flag is taken to need so many shots, if no two cubes are seen to hole it."""


class Casual:
    """It places the fewest cubes that hole out, overshoots included, or else rolls any cube."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def choose(self, view: GolfView) -> str:
        assert view.turn is not None and view.distance is not None
        if view.rules.invented:
            return self._under_inventions(view, view.turn)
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

        @cache
        def to_come(ball: int, spent: int | None) -> float:
            """Guess the shots to come.

            After a roll, it does not stop to think which cube has gone.
            """
            rest = [value for index, value in enumerate(values) if index != spent]
            return ball and (
                len(clean_route(inventions, lie.after(ball), rest, 2)) or UNSURE + ball / 9
            )

        for move in self._rng.sample(view.legal, len(view.legal)):
            faces = results(inventions, lie, move)
            if not route or any(f.cost < 1 or f.ball < abs(lie.start - f.travel) for f in faces):
                cube, rolled = parse_move(move)
                spent = None if rolled else hand.index(cube)
                mean = fmean([face.cost + to_come(face.ball, spent) for face in faces])
                shots[move] = min(mean, shots.get(move, mean))
        return min(shots, key=shots.__getitem__)
