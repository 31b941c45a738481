"""The casual bot plays greedily."""

from random import Random

from cubebag.box.bots.foresight import rule_gain
from cubebag.box.bots.powers import power_that_pays
from cubebag.box.bots.sight import Sight
from cubebag.box.view import BoxView
from cubebag.core.cubes import BLANK

GAMBLE = 0.12
"""This is what a gamble is worth beside a sure cube, when invented rules must be weighed too."""


class Casual:
    """It takes its needed face if that shows, or else a cube that hides its colour, or else any."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def choose(self, view: BoxView) -> str:
        assert view.turn is not None
        need = view.needs[view.turn]
        assert need is not None
        sure, gambles = [], []
        for column in view.plays:
            faces = view.top_faces(column)
            if faces[0] == BLANK:
                if view.rules.wilds:
                    sure.append(column)
            elif need in faces:
                sure.append(column)
            elif need[0] not in "".join(faces):
                gambles.append(column)
        if not view.rules.invented:
            return self._rng.choice(sure or gambles or view.legal)
        sight, moves = Sight(view), self._rng.sample(view.plays, len(view.plays))
        return power_that_pays(sight) or max(
            moves,
            key=lambda move: (move in sure) + GAMBLE * (move in gambles) + rule_gain(sight, move),
        )
