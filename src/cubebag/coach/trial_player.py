"""A trial player stands in for a person: it is the casual bot, and sometimes forgets the rules."""

from random import Random

from cubebag.core.view import View
from cubebag.game_types.bots import STAND_IN, Bot
from cubebag.game_types.game_type import DealtGame

FORGETS = 0.25
"""A trial player overlooks the invented rules this often, as people do."""


class TrialPlayer:
    def __init__(self, game_type: DealtGame, rng: Random) -> None:
        self._bot, self._rng = game_type.level(STAND_IN).make(rng), rng

    def choose(self, view: View) -> str:
        if view.rules.invented and self._rng.random() < FORGETS:
            return ignoring_inventions(self._bot, view, self._rng)
        return self._bot.choose(view)


def ignoring_inventions(bot: Bot, view: View, rng: Random) -> str:
    move = bot.choose(view.without_inventions())
    return move if move in view.legal else rng.choice(view.plays)
