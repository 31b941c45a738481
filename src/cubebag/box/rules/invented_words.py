"""These are the words of Box's invented rules. A new condition or effect is one entry here."""

from collections.abc import Sequence
from typing import NamedTuple

from cubebag.box.rules.scoreboard import Scoreboard
from cubebag.box.shelf import SHELF, SURPRISES
from cubebag.core.cubes import BLANK, COLOURS, INITIALS
from cubebag.core.house_rules.inventions import PLAYER, Condition, Effect, Known, Vocabulary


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

CONDITIONS = (
    Condition("kept", "I keep the cube", "I don’t keep the cube", lambda t: t.kept, AFTERWARDS),
    Condition(
        "discarded", "I discard the cube", "I don’t discard it", lambda t: not t.kept, AFTERWARDS
    ),
    Condition(
        "wild",
        "I take a wildcube",
        "it is no wildcube",
        lambda t: t.wild,
        ON_CHOOSING,
        picture="blank",
    ),
    Condition(
        "top", "its top is {}", "its top is not {}", lambda t: t.top, ON_CHOOSING, COLOURS, "face"
    ),
    Condition(
        "sure",
        "it shows my number",
        "it doesn’t show my number",
        lambda t: t.need in t.faces,
        ON_CHOOSING,
    ),
    Condition(
        "gamble", "it hides my colour", "it doesn’t hide my colour", lambda t: t.gamble, ON_CHOOSING
    ),
    Condition(
        "block",
        "it shows a rival’s number",
        "it shows no rival’s number",
        lambda t: any(face in t.rivals_need for face in t.faces),
        ON_CHOOSING,
    ),
    Condition(
        "number",
        "my colour’s digit is {}",
        "my colour’s digit is not {}",
        lambda t: t.digit,
        AFTERWARDS,
        range(10),
        "digit",
    ),
    Condition(
        "odd",
        "my colour’s digit is odd",
        "my colour’s digit is not odd",
        lambda t: t.digit in (1, 3, 5, 7, 9),
        AFTERWARDS,
    ),
    Condition(
        "even",
        "my colour’s digit is even",
        "my colour’s digit is not even",
        lambda t: t.digit in (0, 2, 4, 6, 8),
        AFTERWARDS,
    ),
    Condition(
        "level",
        "it lies on level {}",
        "it doesn’t lie on level {}",
        lambda t: t.level,
        ON_CHOOSING,
        range(1, 7),
    ),
    Condition("leading", "I am leading", "I am not leading", lambda t: t.lead > 0, AT_THE_GO),
    Condition("behind", "I am behind", "I am not behind", lambda t: t.lead < 0, AT_THE_GO),
    PLAYER,
)


def again(now: Scoreboard) -> None:
    now.again = True


def miss(now: Scoreboard) -> None:
    now.owed[now.mover] += 1


def skip(now: Scoreboard) -> None:
    now.owed[(now.mover + now.direction) % len(now.owed)] += 1


def reverse(now: Scoreboard) -> None:
    now.direction *= -1


def gain(now: Scoreboard) -> None:
    now.move_on(now.mover)


def lose(now: Scoreboard) -> None:
    now.move_on(now.mover, -1)


def steal(now: Scoreboard) -> None:
    if rivals := [rival for rival in now.rivals() if now.scores[rival]]:
        now.move_on(max(rivals, key=now.scores.__getitem__), -1)
        gain(now)


EFFECTS = (
    Effect("again", "I go again", "earned another go", "↻", again, reward=True),
    Effect("miss", "I miss a go", "must miss a go", "Zz", miss),
    Effect(
        "skip",
        "the next player misses a go",
        "made the next player miss a go",
        "»",
        skip,
        reward=True,
    ),
    Effect(
        "reverse",
        "play turns round",
        "turned play round",
        "⇄",
        reverse,
        note="With two players, the order stays the same.",
    ),
    Effect("gain", "I move on a number", "moved on a number", "+1", gain, reward=True),
    Effect("lose", "I go back a number", "went back a number", "−1", lose),
    Effect(
        "steal",
        "I steal a number",
        "stole a number",
        "±1",
        steal,
        reward=True,
        note="It comes from the rival who has the most.",
    ),
    Effect(
        "banned",
        "I may not take it",
        "",
        "⊘",
        lambda now: None,
        early=True,
        note="If every cube would be banned, none is.",
    ),
)

MOVE_SCORES = (gain, lose, steal)
"""Under these effects a number can be had without its cube, so nobody is ever stuck."""

WORDS = Vocabulary(CONDITIONS, EFFECTS, SHELF, SURPRISES)
