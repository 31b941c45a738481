"""Declare Golf's house rules."""

from dataclasses import dataclass

from cubebag.core.errors import BadSetup
from cubebag.core.house_rules.rules import Preset, Rules, house_rule
from cubebag.core.house_rules.shapes import Inventions, Number, NumberList, PerSeat, Switch
from cubebag.golf.rules.invented_words import WORDS

# Invented rules could make a hole, or a tie, go on for ever.
INVENTED_PICK_UP = 20
INVENTED_PLAY_OFF = 18


@dataclass(frozen=True)
class GolfRules(Rules):
    holes: int = house_rule(
        9,
        Number(
            title="Holes",
            help="How many holes make the round.",
            low=1,
            high=72,
            quicker=lambda holes: holes - 1,
        ),
    )
    long_holes: tuple[int, ...] = house_rule(
        (),
        NumberList(
            title="Long holes",
            help="These holes are 20 plus the roll, which makes them par 4 or par 5.",
            low=1,
            high="holes",
            quicker=lambda holes: holes[:-1],
        ),
    )
    hand: int = house_rule(
        10, Number(title="Cubes in a hand", help="How many cubes each deal gives.", low=3, high=12)
    )
    pick_up: int = house_rule(
        0,
        Number(
            title="Pick up after",
            help="After this many shots without holing out, stop and score one more.",
            low=4,
            high=20,
            zero_is_off=True,
            quicker=lambda shots: max(4, shots - 1) if shots else 6,
        ),
    )
    handicaps: tuple[int, ...] = house_rule(
        (),
        PerSeat(
            title="Handicaps",
            help="Shots taken off each total. Not with match play.",
            low=0,
            high=72,
        ),
    )
    match: bool = house_rule(
        False,
        Switch(
            title="Match play",
            help="Each hole goes to its one best score, or to nobody on a tie. Most holes wins.",
            needs_rivals=True,
        ),
    )
    playoff: bool = house_rule(
        False,
        Switch(
            title="Play-off",
            help="Tied winners play extra short holes until one is left.",
            needs_rivals=True,
            quicker=lambda _: False,
        ),
    )
    invented: tuple[str, ...] = house_rule((), Inventions(words=WORDS))

    def __post_init__(self) -> None:
        if self.handicaps and self.match:
            raise BadSetup("The rules handicaps and match cannot be used together.")

    @property
    def most_shots(self) -> int:
        """Give the pick-up in force, or 0 if there is none."""
        return self.pick_up or (INVENTED_PICK_UP if self.invented else 0)

    def totals_count(self, hole: int) -> bool:
        return not self.match and hole <= self.holes

    def may_play_off(self, holes_played: int) -> bool:
        return self.playoff and not (
            self.invented and holes_played >= self.holes + INVENTED_PLAY_OFF
        )

    def length(self, hole: int, roll: int) -> int:
        """Give the length of a hole, numbered from 1."""
        return roll + (20 if hole in self.long_holes else 10)


PRESETS = (
    Preset("Nine holes", {}),
    Preset("Three holes", {"holes": 3}),
    Preset("Full 18", {"holes": 18, "long_holes": [2, 4, 6, 9, 11, 13, 16, 18]}),
)
