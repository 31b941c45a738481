"""The player who has memorised the cube list."""

from random import Random

from cubebag.box.view import BoxView


class Expert:
    """Guesses the hidden cubes from the list, and tries each move in short playouts."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def choose(self, view: BoxView) -> str:
        from cubebag.box.bots.search import worths  # loads NumPy

        worth = dict(zip(view.legal, worths(view, self._rng.getrandbits(64)), strict=True))
        best = max(worth.values())
        return self._rng.choice([move for move in view.legal if worth[move] == best])
