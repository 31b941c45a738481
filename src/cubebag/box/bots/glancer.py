"""A glancer does not look all round the stack."""

from dataclasses import replace
from random import Random

from cubebag.box.bots.casual import Casual
from cubebag.box.view import BoxView
from cubebag.game_types.bots import noticed


class Glancer:
    """It chooses as `Casual` does, among a share of the takeable cubes."""

    def __init__(self, rng: Random, notices: float) -> None:
        self._rng, self._notices = rng, notices

    def choose(self, view: BoxView) -> str:
        seen = noticed(view.plays, self._notices, self._rng)
        if view.powers and self._rng.random() < self._notices:
            seen += view.powers
        return Casual(self._rng).choose(replace(view, legal=seen))
