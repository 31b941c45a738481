"""This is the scorepad's type, which the catalogue lists."""

from collections.abc import Mapping
from typing import Any, ClassVar

from cubebag.core.cubes import STANDARD
from cubebag.core.errors import BadSetup
from cubebag.core.game import Notation
from cubebag.core.setup import Setup
from cubebag.game_types.game_type import Abilities, GameType
from cubebag.golf.game_type import Golf
from cubebag.golf.rules.house_rules import GolfRules
from cubebag.scorepad import drawing, story
from cubebag.scorepad.house_rules import PadRules
from cubebag.scorepad.state import PadState


class PadNotation(Notation):
    game = "scorepad"

    def start(self, setup: Setup[GolfRules], first: int, record: Mapping[str, Any]) -> PadState:
        return PadState(setup, first)


class Scorepad(GameType):
    name = PadNotation.game
    title = "Golf scorepad"
    short_title = "Scorepad"
    blurb = "Play with the real cubes, and tap each roll and shot here."
    plays_as = Golf.name
    seats = Golf.seats
    notation = PadNotation()
    rules = PadRules
    presets = Golf.presets
    shared_rules = Golf.shared_rules
    score_names = Golf.score_names
    story: ClassVar = story
    endings: ClassVar = Golf.endings
    helping: ClassVar = Golf.helping
    drawing: ClassVar = drawing

    @property
    def can(self) -> Abilities:
        return Abilities(deal=False, coach=False, seat_bots=False, ask_sums=False, undo=True)

    def check_playable(self, setup: Setup[GolfRules]) -> None:
        for player in setup.players:
            if player.bot:
                self.level(player.bot)  # It has no bots, so this refuses.
        if setup.cubes != STANDARD:
            raise BadSetup("A scorepad needs no list of cubes, so give it none.")
        Golf().check_playable(setup)

    def rank_alone(self, score: int, moves: int) -> tuple[int, ...]:
        return Golf().rank_alone(score, moves)

    def result_alone(self, score: int, moves: int) -> str:
        return Golf().result_alone(score, moves)
