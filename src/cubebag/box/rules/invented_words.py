"""These are the words of Box's invented rules. A new condition or effect is one entry here."""

from collections.abc import Sequence
from typing import NamedTuple

from cubebag.box.rules.scoreboard import Scoreboard
from cubebag.box.shelf import SHELF, SURPRISES
from cubebag.core.cubes import BLANK, COLOURS, INITIALS
from cubebag.core.house_rules.inventions import (
    BEHIND,
    LEADING,
    PLAYER,
    SAY,
    Condition,
    Effect,
    Known,
    Target,
    Wording,
)
from cubebag.core.house_rules.rulebook import Ledger
from cubebag.core.house_rules.rulings import DID
from cubebag.core.house_rules.vocabulary import Vocabulary


class Taking(NamedTuple):
    """These are the facts of one take, on the table as it stood before."""

    faces: Sequence[str]
    """These are the faces that show, the top first."""
    level: int
    need: str
    rivals_need: Sequence[str | None]
    lead: int
    """This is the taker's lead over the best rival."""
    player: str
    score: int
    extra: bool
    ledger: Ledger
    beside: bool
    digit: int = -1
    """This is the digit on the face of the hunted colour, shown or not. A wildcube has none."""
    kept: bool = False

    @property
    def wild(self) -> bool:
        return self.faces[0] == BLANK

    @property
    def gamble(self) -> bool:
        return not self.wild and all(face[0] != self.need[0] for face in self.faces)

    @property
    def top(self) -> int:
        return -1 if self.wild else INITIALS.index(self.faces[0][0])


AT_THE_GO, ON_CHOOSING, AFTERWARDS = Known

# The rule maker offers the first of these at once, and the rest under More.
CONDITIONS = (
    Condition(
        "kept",
        "I keep the cube",
        "I don’t keep the cube",
        lambda t: t.kept,
        AFTERWARDS,
        past=("I kept a cube", "I didn’t keep a cube"),
    ),
    Condition(
        "discarded",
        "I discard the cube",
        "I don’t discard it",
        lambda t: not t.kept,
        AFTERWARDS,
        past=("I discarded a cube", "I didn’t discard a cube"),
    ),
    Condition(
        "wild",
        "I take a wildcube",
        "it is no wildcube",
        lambda t: t.wild,
        ON_CHOOSING,
        picture="blank",
        past=("I took a wildcube", "I took no wildcube"),
    ),
    Condition(
        "top",
        "its top is {}",
        "its top is not {}",
        lambda t: t.top,
        ON_CHOOSING,
        COLOURS,
        "face",
        past=("my cube’s top was {}", "my cube’s top was not {}"),
    ),
    Condition(
        "sure",
        "it shows my number",
        "it doesn’t show my number",
        lambda t: t.need in t.faces,
        ON_CHOOSING,
        past=("my cube showed my number", "my cube didn’t show my number"),
    ),
    Condition(
        "gamble",
        "it hides my colour",
        "it doesn’t hide my colour",
        lambda t: t.gamble,
        ON_CHOOSING,
        past=("my cube hid my colour", "my cube didn’t hide my colour"),
    ),
    Condition(
        "block",
        "it shows a rival’s number",
        "it shows no rival’s number",
        lambda t: any(face in t.rivals_need for face in t.faces),
        ON_CHOOSING,
        past=("my cube showed a rival’s number", "my cube showed no rival’s number"),
    ),
    Condition(
        "number",
        "my colour’s digit is {}",
        "my colour’s digit is not {}",
        lambda t: t.digit,
        AFTERWARDS,
        range(10),
        "digit",
        past=("my colour’s digit was {}", "my colour’s digit was not {}"),
    ),
    PLAYER,
    BEHIND,
    LEADING,
    Condition(
        "odd",
        "my colour’s digit is odd",
        "my colour’s digit is not odd",
        lambda t: t.digit in (1, 3, 5, 7, 9),
        AFTERWARDS,
        past=("my colour’s digit was odd", "my colour’s digit was not odd"),
    ),
    Condition(
        "even",
        "my colour’s digit is even",
        "my colour’s digit is not even",
        lambda t: t.digit in (0, 2, 4, 6, 8),
        AFTERWARDS,
        past=("my colour’s digit was even", "my colour’s digit was not even"),
    ),
    Condition(
        "level",
        "it lies on level {}",
        "it doesn’t lie on level {}",
        lambda t: t.level,
        ON_CHOOSING,
        range(1, 7),
        past=("my cube lay on level {}", "my cube didn’t lie on level {}"),
    ),
    Condition(
        "beside",
        "it is next to the last cube taken",
        "it is not next to the last cube taken",
        lambda t: t.beside,
        ON_CHOOSING,
        past=(
            "my cube was next to the one taken before it",
            "my cube was not next to the one taken before it",
        ),
    ),
    Condition(
        "score",
        "my score is {}",
        "my score is not {}",
        lambda t: t.score,
        AT_THE_GO,
        range(61),
        past=("my score was {}", "my score was not {}"),
    ),
    Condition(
        "extra",
        "it is an extra go",
        "it is not an extra go",
        lambda t: t.extra,
        AT_THE_GO,
        past=("I was on an extra go", "I was not on an extra go"),
    ),
)


def _first_by_score(now: Scoreboard, way: int) -> list[int]:
    """Find the rival who comes first by score. Among equals, it is the first to play."""
    return sorted(now.rivals(), key=lambda rival: way * now.scores[rival])[:1]


TARGETS = (
    Target("next", "the next player", "»", lambda now: now.rivals()[:1]),
    Target("leader", "the rival with the most", "▲", lambda now: _first_by_score(now, -1)),
    Target("trailer", "the rival with the fewest", "▼", lambda now: _first_by_score(now, 1)),
    Target("rivals", "every rival", "*", Scoreboard.rivals, several=True),
    Target("anyone", "a rival of my choice", "?", None),
)

# Each effect is given the seat that it happens to. Unless it has a target, that is the mover's.


def again(now: Scoreboard, seat: int) -> None:
    now.again = True


def miss(now: Scoreboard, seat: int) -> None:
    now.owed[seat] += 1


def skip(now: Scoreboard, seat: int) -> None:
    now.owed[(seat + now.direction) % len(now.owed)] += 1


def reverse(now: Scoreboard, seat: int) -> None:
    now.direction *= -1


def gain(now: Scoreboard, seat: int) -> None:
    now.move_on(seat)


def lose(now: Scoreboard, seat: int) -> None:
    now.move_on(seat, -1)


def steal(now: Scoreboard, seat: int) -> None:
    if now.scores[seat]:
        now.move_on(seat, -1)
        now.move_on(now.mover)


def swap(now: Scoreboard, seat: int) -> None:
    now.scores[seat], now.scores[now.mover] = now.scores[now.mover], now.scores[seat]


def nothing(now: Scoreboard, seat: int) -> None:
    """`take.py` itself bans a cube, and ends a go that is passed."""


PASS = Effect(
    "pass", Wording("", "pass", "passed"), "→", nothing, note="The go ends, with no cube taken."
)

EFFECTS = (
    Effect(
        "again",
        Wording("I go again", "take two cubes in a row", DID["again"]),
        "↻",
        again,
        reward=True,
        waits=True,
    ),
    Effect(
        "miss",
        Wording("I miss a go", "", DID["miss"]),
        "Zz",
        miss,
        aimed=Wording("{} misses a go", "make {} miss a go", "made {} miss a go"),
    ),
    Effect(
        "skip",
        Wording("the next player misses a go", "make the next player miss a go", DID["skip"]),
        "»",
        skip,
        reward=True,
    ),
    Effect(
        "reverse",
        Wording("play turns round", "turn play round", DID["reverse"]),
        "⇄",
        reverse,
        note="With two players, the order stays the same.",
    ),
    Effect(
        "gain",
        Wording("I move on a number", "move on a number", DID["gain"]),
        "+1",
        gain,
        reward=True,
        aimed=Wording("{} moves on a number", "move {} on a number", "moved {} on a number"),
    ),
    Effect(
        "lose",
        Wording("I go back a number", "go back a number", DID["lose"]),
        "−1",
        lose,
        aimed=Wording("{} goes back a number", "send {} back a number", "sent {} back a number"),
    ),
    Effect(
        "steal",
        Wording("I steal a number", "steal a number", DID["steal"]),
        "±1",
        steal,
        reward=True,
        note="It comes from the rival who has the most.",
        aimed=Wording(
            "I steal a number from {}", "steal a number from {}", "stole a number from {}"
        ),
        on="leader",
    ),
    Effect(
        "swap",
        Wording(
            "I swap scores with my top rival",
            "swap scores with my top rival",
            "swapped scores with {}",
        ),
        "⇅",
        swap,
        aimed=Wording("I swap scores with {}", "swap scores with {}", "swapped scores with {}"),
        on="leader",
        on_one=True,
    ),
    Effect(
        "banned",
        Wording("I may not take it", "", ""),
        "⊘",
        nothing,
        early=True,
        note="If every cube would be banned, none is.",
    ),
    PASS,
    SAY,
)

MOVE_SCORES = ("gain", "lose", "steal", "swap")
"""Under these effects a number can be had without its cube, so nobody is ever stuck."""

WORDS = Vocabulary(CONDITIONS, EFFECTS, SHELF, SURPRISES, TARGETS)
