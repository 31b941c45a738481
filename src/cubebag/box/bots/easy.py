"""A young player."""

from dataclasses import replace
from random import Random

from cubebag.box.bots.casual import Casual
from cubebag.box.view import BoxView

NOTICED = 0.35
"""The share of the takeable cubes that it looks at."""


class Easy:
    """Chooses as `Casual` does, but among only the cubes that catch its eye, if any do."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def choose(self, view: BoxView) -> str:
        noticed = tuple(move for move in view.legal if self._rng.random() < NOTICED)
        return Casual(self._rng).choose(replace(view, legal=noticed or view.legal))
