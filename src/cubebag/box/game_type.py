"""This is Box's type, which lists all its parts for the catalogue."""

from random import Random
from typing import ClassVar

from cubebag.box import drawing, encoding, endings, help, sampling, statistics, story
from cubebag.box.bots import BOTS
from cubebag.box.lesson import LESSON
from cubebag.box.notation import BoxNotation
from cubebag.box.rules.house_rules import PRESETS, BoxRules
from cubebag.box.rules.stack import dealt, jumbled
from cubebag.box.rules.state import BoxState
from cubebag.core.cubes import WILDCUBES
from cubebag.core.errors import BadSetup
from cubebag.core.setup import Setup
from cubebag.core.words import count
from cubebag.game_types.coaching import Coach
from cubebag.game_types.game_type import DealtGame

# With fewer cubes than this for each number hunted, casual players often run the stack out.
CUBES_PER_NUMBER = 8


class Box(DealtGame):
    name = plays_as = BoxNotation.game
    title = short_title = "Box"
    blurb = "Look round the stack, and take cubes to collect 0 to 9 in your colour."
    seats = range(1, 7)
    notation = BoxNotation()
    rules = BoxRules
    presets = PRESETS
    bots = BOTS
    secret = "stack"
    story: ClassVar = story
    endings: ClassVar = endings
    helping: ClassVar = help
    drawing: ClassVar = drawing
    sampling: ClassVar = sampling
    encoding: ClassVar = encoding
    statistics: ClassVar = statistics
    lesson = LESSON

    def coach(self) -> Coach:
        from cubebag.box import coach

        return coach

    def start(self, setup: Setup[BoxRules], first: int, rng: Random) -> BoxState:
        return BoxState(setup, first, jumbled(setup.rules, setup.cubes, rng))

    def start_dealt(self, setup: Setup[BoxRules], key: str) -> BoxState:
        return BoxState(setup, 0, dealt(setup.rules, setup.cubes, key))

    def rank_alone(self, score: int, moves: int) -> tuple[int, ...]:
        return -score, moves

    def result_alone(self, score: int, moves: int) -> str:
        return f"{score} kept in {count(moves, 'take')}"

    def check_playable(self, setup: Setup[BoxRules]) -> None:
        size = setup.rules.size
        if len(setup.cubes) + WILDCUBES < size**3:
            raise BadSetup(
                f"A stack of size {size} needs {size**3} cubes, and this set has only "
                f"{len(setup.cubes)} and {WILDCUBES} wildcubes. Choose a smaller size."
            )

    def warnings(self, setup: Setup[BoxRules]) -> list[str]:
        rules = setup.rules
        if rules.goal is None or rules.moves_scores:
            return []
        numbers = rules.goal - max(rules.head_start, default=0)
        if rules.size**3 >= CUBES_PER_NUMBER * numbers:
            return []
        return [
            f"A stack of {rules.size**3} cubes is small for finding {numbers} numbers in order. "
            "It may well run out first, and then the most cubes kept wins."
        ]
