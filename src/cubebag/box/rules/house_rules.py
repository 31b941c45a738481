"""Declare Box's house rules."""

from dataclasses import dataclass

from cubebag.box.rules.invented_words import MOVE_SCORES, WORDS
from cubebag.core.cubes import COLOURS, INITIALS
from cubebag.core.house_rules.rules import Preset, Rules, house_rule
from cubebag.core.house_rules.shapes import Inventions, Number, PerSeat, Switch


@dataclass(frozen=True)
class BoxRules(Rules):
    size: int = house_rule(
        6,
        Number(
            title="Stack size",
            help="Cubes along each edge. A smaller stack is drawn at random from the whole set.",
            low=3,
            high=6,
        ),
    )
    run: int = house_rule(
        10,
        Number(
            title="Numbers in a run",
            help="How many numbers to collect: 5 means 0 to 4.",
            low=3,
            high=10,
            quicker=lambda run: run - 1,
        ),
    )
    colours: int = house_rule(
        1,
        Number(
            title="Colours",
            help="Collect a run in your own colour, then in the next ones round the wheel.",
            low=1,
            high=6,
            quicker=lambda colours: colours - 1,
        ),
    )
    endless: bool = house_rule(
        False,
        Switch(
            title="Endless",
            help="Start again after each run until the stack is gone. The most cubes kept wins.",
            quicker=lambda _: False,
        ),
    )
    countdown: bool = house_rule(
        False,
        Switch(
            title="Countdown",
            help="The run goes from its highest number down to 0.",
            quicker=lambda on: not on,
        ),
    )
    wilds: bool = house_rule(
        False,
        Switch(
            title="Wildcubes count",
            help="A blank wildcube is kept as the number you need.",
            quicker=lambda _: True,
        ),
    )
    streak: bool = house_rule(
        False, Switch(title="Streaks", help="Keeping a cube earns another go.")
    )
    head_start: tuple[int, ...] = house_rule(
        (),
        PerSeat(
            title="Head start",
            help="Numbers that count as kept from the start, to even out mixed ages.",
            low=0,
            high="run",
            short_by=1,
        ),
    )
    faces: int = house_rule(
        3,
        Number(
            title="Faces needed",
            help="How many faces a cube must show, the top included, to be taken.",
            low=1,
            high=3,
        ),
    )
    invented: tuple[str, ...] = house_rule((), Inventions(words=WORDS))

    @property
    def moves_scores(self) -> bool:
        """Say whether a score can change other than by keeping a cube."""
        return self.inventions.has(*MOVE_SCORES)

    @property
    def goal(self) -> int | None:
        """Say how many cubes kept end the game; None if only the stack's end does."""
        return None if self.endless else self.run * self.colours

    def need(self, colour: str, kept: int) -> str | None:
        """Give the face a player of this colour hunts after keeping so many; None once finished."""
        if self.goal is not None and kept >= self.goal:
            return None
        runs, place = divmod(kept, self.run)
        initial = INITIALS[(COLOURS.index(colour) + runs % self.colours) % len(COLOURS)]
        return f"{initial}{self.run - 1 - place if self.countdown else place}"


PRESETS = (
    Preset("Standard", {}),
    Preset("Quick", {"size": 4, "run": 5}),
    Preset("Two colours", {"colours": 2}),
    Preset("Endless", {"endless": True}),
)
