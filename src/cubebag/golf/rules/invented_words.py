"""These are the words of Golf's invented rules. A new condition or effect is one entry here.

The solver asks about every shot at once, with arrays for facts, so use `&` and `|` on them.
"""

from dataclasses import dataclass
from typing import Any

from cubebag.core.cubes import COLOURS
from cubebag.core.house_rules.inventions import (
    BEHIND,
    LEADING,
    PLAYER,
    SAY,
    Condition,
    Effect,
    Known,
    Wording,
)
from cubebag.core.house_rules.rulebook import BLANK_LEDGER, Ledger
from cubebag.core.house_rules.rulings import DID
from cubebag.core.house_rules.vocabulary import Vocabulary
from cubebag.golf.shelf import SHELF, SURPRISES

LONGEST_HOLE = 29
"""No ball ever lies further than this from the flag, on either side."""


@dataclass(slots=True)
class Stroke:
    """A stroke is one shot. It has its facts first, and then what effects can change.

    A gap is the way from a ball to the flag. It is below zero if the ball is beyond the flag.
    """

    player: str
    hole: int
    length: Any
    lead: int
    """This is the player's lead over the best rival when the hole began."""
    number: Any
    gap: Any
    """This is the gap before the shot."""
    previous: Any = -1
    """This is the digit of the player's previous shot on this hole, if a rule asks for it."""
    ledger: Ledger = BLANK_LEDGER
    digit: Any = 0
    face: Any = 0
    """This is the face's colour, as an index in the wheel."""
    rolled: Any = False

    times: Any = 1
    away: Any = 0
    multiplies: Any = 0
    lands: Any = 0
    """This is the gap where the ball lands, before any rule moves it."""
    ball: Any = 0
    """This is the gap where the ball ends up."""
    counted: Any = 1
    penalties: Any = 0
    banned: Any = 0

    @property
    def travel(self) -> Any:
        return self.digit * self.times

    def fly(self) -> None:
        """Work out where it lands. A shot goes towards the flag, and past it if it is too long."""
        gap = self.gap - self.travel * (1 - 2 * (self.gap < 0)) * (1 - 2 * self.away)
        multiplied = self.length - (self.length - self.gap) * self.travel
        gap = gap + self.multiplies * (multiplied - gap)
        # This keeps the gap within the longest hole, and unlike `min` it works on arrays.
        self.lands = self.ball = (abs(gap + LONGEST_HOLE) - abs(gap - LONGEST_HOLE)) // 2

    @property
    def overshoots(self) -> Any:
        return self.gap * self.lands < 0

    @property
    def cost(self) -> Any:
        return self.counted + self.penalties


AT_THE_GO, ON_CHOOSING, AFTERWARDS = Known

# The rule maker offers the first of these at once, and the rest under More.
CONDITIONS = (
    Condition(
        "leaves",
        "I land {} from the flag",
        "I don’t land {} from the flag",
        lambda s: abs(s.lands),
        AFTERWARDS,
        range(30),
        "spot",
        past=("I landed {} from the flag", "I didn’t land {} from the flag"),
    ),
    Condition(
        "overshoots",
        "I go past the flag",
        "I don’t go past the flag",
        lambda s: s.overshoots,
        AFTERWARDS,
        picture="spot",
        past=("I went past the flag", "I didn’t go past the flag"),
    ),
    Condition(
        "rolled",
        "I roll",
        "I don’t roll",
        lambda s: s.rolled,
        ON_CHOOSING,
        past=("I rolled", "I didn’t roll"),
    ),
    Condition(
        "placed",
        "I place",
        "I don’t place",
        lambda s: s.rolled == 0,
        ON_CHOOSING,
        past=("I placed", "I didn’t place"),
    ),
    Condition(
        "number",
        "I play {}",
        "I don’t play {}",
        lambda s: s.digit,
        ON_CHOOSING,
        range(10),
        "digit",
        past=("I played {}", "I didn’t play {}"),
    ),
    Condition(
        "odd",
        "my digit is odd",
        "my digit is not odd",
        lambda s: s.digit % 2,
        ON_CHOOSING,
        past=("my digit was odd", "my digit was not odd"),
    ),
    Condition(
        "even",
        "my digit is even",
        "my digit is not even",
        lambda s: 1 - s.digit % 2,
        ON_CHOOSING,
        past=("my digit was even", "my digit was not even"),
    ),
    Condition(
        "shot",
        "it is shot {}",
        "it is not shot {}",
        lambda s: s.number,
        AT_THE_GO,
        range(1, 21),
        past=("it was shot {}", "it was not shot {}"),
    ),
    PLAYER,
    BEHIND,
    LEADING,
    Condition(
        "same",
        "I repeat my last digit",
        "I don’t repeat my last digit",
        lambda s: s.digit == s.previous,
        ON_CHOOSING,
        past=("I repeated a digit", "I didn’t repeat a digit"),
    ),
    Condition(
        "face",
        "the face is {}",
        "the face is not {}",
        lambda s: s.face,
        ON_CHOOSING,
        COLOURS,
        "face",
        past=("the face was {}", "the face was not {}"),
    ),
    Condition(
        "from",
        "I start {} from the flag",
        "I don’t start {} from the flag",
        lambda s: abs(s.gap),
        AT_THE_GO,
        range(1, 30),
        "spot",
        past=("I started {} from the flag", "I didn’t start {} from the flag"),
    ),
    Condition(
        "total",
        "my total comes to {}",
        "my total doesn’t come to {}",
        lambda s: s.length - s.lands,
        AFTERWARDS,
        range(59),
        "spot",
        past=("my total came to {}", "my total didn’t come to {}"),
    ),
    Condition(
        "hole",
        "it is hole {}",
        "it is not hole {}",
        lambda s: s.hole,
        AT_THE_GO,
        range(1, 73),
        past=("it was hole {}", "it was not hole {}"),
    ),
)

# Each effect gives the new values of what it changes. Its picture is drawn on the fairway.
# A power that acts at once changes the player's previous shot.
EFFECTS = (
    Effect(
        "penalty",
        Wording("I take a penalty shot", "", DID["penalty"]),
        "+1",
        lambda s: {"penalties": s.penalties + 1},
        brief="one more",
        picture="sand",
    ),
    Effect(
        "free",
        Wording("the shot is free", "take a free shot", "had a free shot"),
        "−1",
        lambda s: {"counted": 0},
        reward=True,
        brief="free",
        picture="gold",
        waits=True,
    ),
    Effect(
        "double",
        Wording("it goes twice as far", "hit a shot twice as far", "hit it twice as far"),
        "×2",
        lambda s: {"times": 2},
        early=True,
        reward=True,
        brief="twice as far",
        picture="gold",
        waits=True,
    ),
    Effect(
        "multiply",
        Wording(
            "the digit multiplies my total",
            "multiply my total by my next digit",
            "multiplied the total",
        ),
        "×",
        lambda s: {"multiplies": 1},
        early=True,
        reward=True,
        note="The total is 0 on the tee, so multiplying from there goes nowhere.",
        brief="multiplied",
        picture="gold",
        waits=True,
    ),
    Effect(
        "subtract",
        Wording(
            "it goes away from the flag",
            "hit a shot away from the flag",
            "hit it away from the flag",
        ),
        "−",
        lambda s: {"away": 1},
        early=True,
        brief="backwards",
        picture="sand",
        waits=True,
    ),
    Effect(
        "gimme",
        Wording("it counts as holed", "count the ball as holed", DID["gimme"]),
        "✓",
        lambda s: {"ball": 0},
        reward=True,
        brief="counts as in",
        picture="apron",
        power_note="Used on the tee, it scores 0 for the hole.",
    ),
    Effect(
        "tee",
        Wording("I go back to the tee", "go back to the tee", DID["tee"]),
        "⇤",
        lambda s: {"ball": s.length},
        brief="back to the tee",
        picture="water",
    ),
    Effect(
        "back",
        Wording("the ball comes back", "", "had the ball come back"),
        "↩",
        lambda s: {"ball": s.gap},
        brief="comes back",
        picture="water",
    ),
    Effect(
        "mulligan",
        Wording("", "take my last shot back", DID["mulligan"]),
        "↺",
        lambda s: {"ball": s.gap, "counted": 0, "penalties": 0},
        reward=True,
        note="The shot no longer counts, but its cube stays used.",
        brief="taken back",
        offered=lambda s: s.number > 1,
    ),
    Effect(
        "banned",
        Wording("I may not play it", "", ""),
        "⊘",
        lambda s: {"banned": 1},
        note="A roll is banned only if all six faces would be. An allowed roll stands, whatever "
        "comes up.",
        picture="fence",
    ),
    SAY,
)

WORDS = Vocabulary(CONDITIONS, EFFECTS, SHELF, SURPRISES)
