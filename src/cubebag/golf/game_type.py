"""Golf's entry in the catalogue."""

from __future__ import annotations

from collections import Counter
from random import Random
from typing import TYPE_CHECKING

from cubebag.core.errors import BadSetup
from cubebag.core.game_type import GameType
from cubebag.core.setup import Setup
from cubebag.golf.bag import can_mark
from cubebag.golf.bots import LEVELS
from cubebag.golf.notation import GolfNotation
from cubebag.golf.rules import PRESETS, GolfRules
from cubebag.golf.state import GolfState

if TYPE_CHECKING:
    from cubebag.core.advice import Coach
    from cubebag.core.drawing import Drawing
    from cubebag.core.encoding import Encoding
    from cubebag.core.lesson import Lesson
    from cubebag.core.statistics import Statistics
    from cubebag.core.story import Story


class Golf(GameType):
    name = GolfNotation.game
    title = "Golf"
    blurb = "Place cubes, or roll them and hope, to hit each hole's length exactly."
    seats = range(2, 5)
    notation = GolfNotation()
    rules = GolfRules
    presets = PRESETS
    levels = LEVELS

    def start(self, setup: Setup[GolfRules], first: int, rng: Random) -> GolfState:
        return GolfState(setup, first)

    def check_enough_cubes(self, setup: Setup[GolfRules]) -> None:
        held = len(setup.players) * setup.rules.hand
        if len(setup.cubes) < held + 2:
            raise BadSetup(
                f"These hands hold {held} cubes, so the set needs {held + 2}, "
                f"and it has only {len(setup.cubes)}."
            )
        if (markers := sum(map(can_mark, setup.cubes))) <= held:
            raise BadSetup(
                f"These hands hold {held} cubes, so {held + 1} must bear a 1 to leave one for "
                f"the marker, and only {markers} do."
            )

    def warnings(self, setup: Setup[GolfRules]) -> list[str]:
        """Shots that are all multiples of one number cannot reach a length that is not."""
        faces = Counter("".join(setup.cubes))
        for step in () if setup.rules.pick_up else (10, 2, 3, 5, 7):
            if sum(faces[str(digit)] for digit in range(10) if digit % step) < faces.total() / 10:
                what = "is a 0" if step == 10 else f"is a multiple of {step}"
                return [
                    f"Nearly every face of these cubes {what}, so a hole may never end. "
                    "Check the list, or use the house rule “Pick up after”."
                ]
        return []

    def story(self) -> Story:
        from cubebag.golf import story

        return story

    def coach(self) -> Coach:
        from cubebag.golf import advice

        return advice

    def drawing(self) -> Drawing:
        from cubebag.golf import drawing

        return drawing

    def encoding(self) -> Encoding:
        from cubebag.golf import encoding

        return encoding

    def statistics(self) -> Statistics:
        from cubebag.golf import statistics

        return statistics

    def lesson(self) -> Lesson:
        from cubebag.golf.lesson import LESSON

        return LESSON
