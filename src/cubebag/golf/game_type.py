"""This is Golf's type, which lists all its parts for the catalogue."""

from collections import Counter
from types import MappingProxyType
from typing import ClassVar

from cubebag.core.errors import BadSetup
from cubebag.core.setup import Setup
from cubebag.core.words import count
from cubebag.game_types.coaching import Coach
from cubebag.game_types.game_type import DealtGame
from cubebag.golf import drawing, encoding, endings, help, sampling, statistics, story, sums
from cubebag.golf.bots import BOTS
from cubebag.golf.dealer import Dealer
from cubebag.golf.lesson import LESSON
from cubebag.golf.notation import GolfNotation
from cubebag.golf.rules.bag import markers_in
from cubebag.golf.rules.house_rules import PRESETS, GolfRules


class Golf(DealtGame):
    name = plays_as = GolfNotation.game
    title = short_title = "Golf"
    blurb = "Place cubes, or roll them and hope, to hit each hole's length exactly."
    seats = range(1, 5)
    notation = GolfNotation()
    rules = GolfRules
    presets = PRESETS
    bots = BOTS
    shared_rules = MappingProxyType({"pick_up": 8})  # Nobody must be stuck while a class waits.
    score_names = MappingProxyType({over: story.score_name(over) for over in range(-5, 7)})
    story: ClassVar = story
    endings: ClassVar = endings
    helping: ClassVar = help
    drawing: ClassVar = drawing
    sampling: ClassVar = sampling
    encoding: ClassVar = encoding
    statistics: ClassVar = statistics
    lesson = LESSON
    sums: ClassVar = sums

    def coach(self) -> Coach:
        from cubebag.golf import coach

        return coach

    def dealer(self, key: str) -> Dealer:
        return Dealer(key)

    def rank_alone(self, score: int, moves: int) -> tuple[int, ...]:
        return (score,)

    def result_alone(self, score: int, moves: int) -> str:
        return count(score, "shot")

    def check_playable(self, setup: Setup[GolfRules]) -> None:
        for name in ("match", "playoff") if len(setup.players) == 1 else ():
            if getattr(setup.rules, name):
                title = GolfRules.declaration(name).title
                raise BadSetup(f"{title} needs a rival, so it cannot be played alone.")
        held = len(setup.players) * setup.rules.hand
        if len(setup.cubes) < held + 2:
            raise BadSetup(
                f"These hands hold {held} cubes, so the set needs {held + 2}, "
                f"and it has only {len(setup.cubes)}."
            )
        if (markers := markers_in(setup.cubes)) <= held:
            raise BadSetup(
                f"These hands hold {held} cubes, so {held + 1} must bear a 1 to leave one for "
                f"the marker, and only {markers} do."
            )

    def warnings(self, setup: Setup[GolfRules]) -> list[str]:
        """Warn if nearly all faces share a factor, since some lengths are then unreachable."""
        faces = Counter("".join(setup.cubes))
        for step in () if setup.rules.most_shots else (10, 2, 3, 5, 7):
            if sum(faces[str(digit)] for digit in range(10) if digit % step) < faces.total() / 10:
                what = "is a 0" if step == 10 else f"is a multiple of {step}"
                return [
                    f"Nearly every face of these cubes {what}, so a hole may never end. "
                    "Check the list, or use the house rule “Pick up after”."
                ]
        return []
