"""The expert has memorised the cube list."""

from random import Random

from cubebag.box.bots.powers import power_that_pays
from cubebag.box.bots.sight import Sight
from cubebag.box.view import BoxView


class Expert:
    """It guesses the hidden cubes from the list, and tries each move in short playouts."""

    def __init__(self, rng: Random, plans: bool = True, watches: float = 1) -> None:
        """`watches` is the share of the cubes that it checks for its rivals' numbers too."""
        self._rng, self._plans, self._watches = rng, plans, watches

    def choose(self, view: BoxView) -> str:
        from cubebag.box.bots.search import worths  # It loads NumPy.

        if view.powers and (power := power_that_pays(Sight(view))):
            return power
        found = worths(view, self._rng.getrandbits(64), self._plans, self._watches)
        worth = dict(zip(view.plays, found, strict=True))
        best = max(worth.values())
        return self._rng.choice([move for move in view.plays if worth[move] == best])
