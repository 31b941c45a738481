"""The scorepad's entry in the catalogue."""

from collections.abc import Mapping
from types import MappingProxyType, ModuleType
from typing import Any

from cubebag.core.bots import Level
from cubebag.core.cubes import STANDARD
from cubebag.core.errors import BadInput, BadSetup
from cubebag.core.game import Notation
from cubebag.core.setup import Setup
from cubebag.golf.game_type import Golf
from cubebag.golf.rules import GolfRules
from cubebag.scorepad.rules import PadRules
from cubebag.scorepad.state import PadState

NO_BOTS = "A scorepad is for people with real cubes, so no bot can play on it."


class PadNotation(Notation):
    game = "scorepad"
    version = 2

    def start(self, setup: Setup[GolfRules], first: int, record: Mapping[str, Any]) -> PadState:
        return PadState(setup, first)


class Scorepad(Golf):
    name = PadNotation.game
    title = "Golf scorepad"
    blurb = "Play with the real cubes, and tap each roll and shot here."
    scorepad_for = Golf.name
    notation = PadNotation()
    rules = PadRules
    levels = ladder = MappingProxyType[str, Level]({})
    teaches = False

    def level(self, name: object) -> Level:
        raise BadSetup(NO_BOTS)

    def check_playable(self, setup: Setup[GolfRules]) -> None:
        if any(player.bot for player in setup.players):
            raise BadSetup(NO_BOTS)
        if setup.cubes != STANDARD:
            raise BadSetup("A scorepad needs no list of cubes, so give it none.")
        super().check_playable(setup)

    def _module(self, name: str) -> ModuleType:
        if name not in ("story", "drawing"):
            raise BadInput("A scorepad does not know which cubes were held, so it cannot do that.")
        return super()._module(name)
