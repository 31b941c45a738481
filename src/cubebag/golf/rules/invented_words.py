"""These are the words of Golf's invented rules. A new condition or effect is one entry here.

The solver asks about every shot at once, with arrays for facts, so use `&` and `|` on them.
"""

from dataclasses import dataclass
from typing import Any

from cubebag.core.cubes import COLOURS
from cubebag.core.house_rules.inventions import PLAYER, Condition, Effect, Known, Vocabulary
from cubebag.golf.shelf import SHELF, SURPRISES


@dataclass(slots=True)
class Stroke:
    """A stroke is one shot. It has its facts first, and then what effects can change."""

    player: str
    hole: int
    length: Any
    lead: int
    """This is the player's lead over the best rival when the hole began."""
    number: Any
    start: Any
    """This is the distance before the shot."""
    digit: Any = 0
    face: Any = 0
    """This is the face's colour, as a place in the wheel."""
    rolled: Any = False

    times: Any = 1
    ball: Any = 0
    """This is the distance where the ball ends up."""
    counted: Any = 1
    penalties: Any = 0
    banned: Any = 0

    @property
    def travel(self) -> Any:
        return self.digit * self.times

    @property
    def leaves(self) -> Any:
        """Give the distance left. A shot goes towards the flag, and past it if it is too long."""
        return abs(self.start - self.travel)

    @property
    def cost(self) -> Any:
        return self.counted + self.penalties


AT_THE_GO, ON_CHOOSING, AFTERWARDS = Known

CONDITIONS = (
    Condition(
        "leaves",
        "I land {} from the flag",
        "I don’t land {} from the flag",
        lambda s: s.leaves,
        AFTERWARDS,
        range(30),
        "spot",
    ),
    Condition(
        "overshoots",
        "I go past the flag",
        "I don’t go past the flag",
        lambda s: s.travel > s.start,
        AFTERWARDS,
        picture="spot",
    ),
    Condition("rolled", "I roll", "I don’t roll", lambda s: s.rolled, ON_CHOOSING),
    Condition("placed", "I place", "I don’t place", lambda s: s.rolled == 0, ON_CHOOSING),
    Condition(
        "number", "I play {}", "I don’t play {}", lambda s: s.digit, ON_CHOOSING, range(10), "digit"
    ),
    Condition("odd", "my digit is odd", "my digit is not odd", lambda s: s.digit % 2, ON_CHOOSING),
    Condition(
        "even", "my digit is even", "my digit is not even", lambda s: 1 - s.digit % 2, ON_CHOOSING
    ),
    Condition(
        "face",
        "the face is {}",
        "the face is not {}",
        lambda s: s.face,
        ON_CHOOSING,
        COLOURS,
        "face",
    ),
    Condition(
        "from",
        "I start {} from the flag",
        "I don’t start {} from the flag",
        lambda s: s.start,
        ON_CHOOSING,
        range(1, 30),
        "spot",
    ),
    Condition(
        "shot", "it is shot {}", "it is not shot {}", lambda s: s.number, AT_THE_GO, range(1, 21)
    ),
    Condition(
        "hole", "it is hole {}", "it is not hole {}", lambda s: s.hole, AT_THE_GO, range(1, 73)
    ),
    Condition("leading", "I am leading", "I am not leading", lambda s: s.lead > 0, AT_THE_GO),
    Condition("behind", "I am behind", "I am not behind", lambda s: s.lead < 0, AT_THE_GO),
    PLAYER,
)

# Each effect gives the new values of what it changes. Its picture is drawn on the fairway.
EFFECTS = (
    Effect(
        "penalty",
        "I take a penalty shot",
        "took a penalty shot",
        "+1",
        lambda s: {"penalties": s.penalties + 1},
        brief="one more",
        picture="sand",
    ),
    Effect(
        "free",
        "the shot is free",
        "had a free shot",
        "−1",
        lambda s: {"counted": 0},
        reward=True,
        brief="free",
        picture="gold",
    ),
    Effect(
        "double",
        "it goes twice as far",
        "hit it twice as far",
        "×2",
        lambda s: {"times": 2},
        early=True,
        reward=True,
        brief="twice as far",
        picture="gold",
    ),
    Effect(
        "gimme",
        "it counts as holed",
        "got a gimme",
        "✓",
        lambda s: {"ball": 0},
        reward=True,
        brief="counts as in",
        picture="apron",
    ),
    Effect(
        "tee",
        "I go back to the tee",
        "went back to the tee",
        "⇤",
        lambda s: {"ball": s.length},
        brief="back to the tee",
        picture="water",
    ),
    Effect(
        "back",
        "the ball comes back",
        "had the ball come back",
        "↩",
        lambda s: {"ball": s.start},
        brief="comes back",
        picture="water",
    ),
    Effect(
        "banned",
        "I may not play it",
        "",
        "⊘",
        lambda s: {"banned": 1},
        note="A roll is banned only if all six faces would be. An allowed roll stands, whatever "
        "comes up.",
        picture="fence",
    ),
)

WORDS = Vocabulary(CONDITIONS, EFFECTS, SHELF, SURPRISES)
