"""A young player."""

from dataclasses import replace
from random import Random

from cubebag.box.bots.casual import Casual
from cubebag.box.view import BoxView

NOTICED = 0.35
"""The share of the takeable cubes that it looks at."""


class Easy:
    """Chooses as `Casual` does, but among only the cubes that catch its eye, if any do."""

    def __init__(self, chance: Random) -> None:
        self._chance = chance

    def choose(self, view: BoxView) -> str:
        noticed = tuple(move for move in view.legal if self._chance.random() < NOTICED)
        return Casual(self._chance).choose(replace(view, legal=noticed or view.legal))
