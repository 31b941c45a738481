"""Judge and word one invented rule. A game's own words are in its `invented_words.py`.

A rule is data: `[if CONDITION and CONDITION then] [may] EFFECT [on WHO] [LIMIT]`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, NamedTuple

from cubebag.core.cubes import COLOURS
from cubebag.core.names import isolated

WHEN = ("{}", "{} last time", "{} the time before last")
"""These word a condition that is judged on this move, the last, or the one before."""
IN_WORDS = {1: "once", 2: "twice"}


class Known(IntEnum):
    """A condition can first be judged at the start of a go, on choosing a move, or after it."""

    AT_THE_GO = 0
    ON_CHOOSING = 1
    AFTERWARDS = 2


@dataclass(frozen=True, eq=False)
class Condition:
    name: str
    says: str
    says_not: str
    """Both wordings go after "If". In each, {} stands for the number, range or colour."""
    reads: Callable[[Any], Any]
    """This reads a move's facts, and gives true or false, or else a value to match with `takes`."""
    known: Known
    takes: range | tuple[str, ...] = ()
    picture: str = ""
    """The rule maker draws this picture for the condition, such as "face" or "spot"."""
    past: tuple[str, str] | None = None
    """These are the two wordings in the past tense, for `last`."""

    def wording(self, negated: bool, ago: int) -> str:
        present = self.says, self.says_not
        return WHEN[ago].format((self.past if ago and self.past else present)[negated])


class Wording(NamedTuple):
    """These are the ways to say an effect. In each, {} stands for a rival or for the words."""

    says: str
    """This goes after "then". It is empty for an effect that can only be a power."""
    may: str
    """This goes after "I may". It is empty for an effect that cannot be a power."""
    did: str
    """This goes after a player's name, in the log."""


@dataclass(frozen=True, eq=False)
class Effect:
    name: str
    wording: Wording
    sign: str
    """A rule's card shows the effect as this character or two."""
    does: Callable[..., Any]
    early: bool = False
    """An early effect applies before the move's outcome, so it cannot depend on that."""
    reward: bool = False
    note: str = ""
    """The note warns of anything surprising about the effect."""
    power_note: str = ""
    """This note warns of anything more that is surprising when the effect is a power."""
    brief: str = ""
    """This is the effect in two or three words, for a preview."""
    picture: str = ""
    waits: bool = False
    """If this is true, the power waits for the next take or shot. Other powers act at once."""
    offered: Callable[[Any], Any] = lambda facts: True
    """The effect is offered as a power only when this holds."""
    aimed: Wording | None = None
    """This wording is used with `on`. An effect that has none cannot be aimed at a rival."""
    on: str = ""
    """This is the target when a rule names none. Empty means the player who moves."""
    on_one: bool = False
    """If this is true, the effect cannot happen to several rivals at once."""


@dataclass(frozen=True, eq=False)
class Target:
    name: str
    says: str
    sign: str
    finds: Callable[[Any], list[int]] | None
    """This gives the seats, from the table as it stands. With None, the player chooses."""
    several: bool = False


class Clause(NamedTuple):
    word: Condition
    negated: bool
    low: int
    high: int
    """The clause holds from `low` to `high`. True is 1, and a colour is its index in the wheel."""
    ago: int = 0
    """This is 1 for `last`, and 2 for `last last`."""

    def holds(self, facts: Any) -> Any:
        """Say whether the clause is true of a move.

        The facts may be arrays, of many moves at once.
        """
        if self.ago:
            return (self.bare in facts.ledger.memory[self.ago - 1]) != self.negated
        return self.matches(facts) != self.negated

    def matches(self, facts: object) -> Any:
        """Judge the bare condition, which has no `not` or `last`."""
        fact = self.word.reads(facts)
        return (fact >= self.low) & (fact <= self.high)

    @property
    def known(self) -> Known:
        return Known.AT_THE_GO if self.ago else self.word.known

    def value(self, between: str) -> str:
        if not isinstance(self.word.takes, range):
            return self.word.takes[self.low] if self.word.takes else ""
        return f"{self.low}" if self.low == self.high else f"{self.low}{between}{self.high}"

    @property
    def bare(self) -> str:
        return f"{self.word.name} {self.value('-')}" if self.word.takes else self.word.name

    @property
    def typed(self) -> str:
        return f"{'not ' * self.negated}{'last ' * self.ago}{self.bare}"

    @property
    def says(self) -> str:
        return self.word.wording(self.negated, self.ago).format(self.value(" to "))


@dataclass(frozen=True, eq=False)
class Invention:
    clauses: tuple[Clause, ...]
    effect: Effect
    may: bool = False
    """A rule with `may` is a power, which its player chooses when to use."""
    on: Target | None = None
    limit: int | None = None
    words: str = ""
    """These are the players' own words, for `say`."""
    title: str = ""
    """A ready-made rule from the shelf has this name."""

    def holds(self, facts: object) -> Any:
        holds = True
        for clause in self.clauses:
            if (holds := holds & clause.holds(facts)) is False:
                break
        return holds

    def may_hold(self, facts: object) -> bool:
        """Say whether the rule could apply, going by what is known when the move is chosen."""
        return all(c.holds(facts) for c in self.clauses if c.known < Known.AFTERWARDS)

    @property
    def bans(self) -> bool:
        return self.effect.name == "banned"

    @property
    def uses(self) -> int | None:
        """Say how often it can apply to each player in a game, or give None if there is no end."""
        return self.limit or (1 if self.may else None)

    @property
    def chooses_rival(self) -> bool:
        return bool(self.on and not self.on.finds)

    @property
    def line(self) -> str:
        """Write the rule as a record holds it."""
        parts = [
            self.clauses and f"if {' and '.join(c.typed for c in self.clauses)} then",
            self.may and "may",
            self.effect.name,
            self.words and f'"{self.words}"',
            self.on and f"on {self.on.name}",
            self.limit and ("once" if self.limit == 1 else f"{self.limit} times"),
        ]
        return " ".join(str(part) for part in parts if part)

    @property
    def when(self) -> str:
        return " and ".join(clause.says for clause in self.clauses)

    @property
    def then(self) -> str:
        """Word all that follows the conditions."""
        says = f"I may {self._wording.may}" if self.may else self._wording.says
        limit = limit_in_words(self.uses, self.may) if self.uses else ""
        return ", ".join(filter(None, [says.format(self._whom_or_what), limit]))

    @property
    def sentence(self) -> str:
        return f"If {self.when}, {self.then}" if self.clauses else self.then

    @property
    def says(self) -> str:
        return f"{self.title}: {self.sentence}" if self.title else self.sentence

    @property
    def named(self) -> str:
        """Name the rule, for use within a sentence."""
        kind = "power" if self.may else "rule"
        return f"the {self.title} {kind}" if self.title else f"the {kind} “{self.sentence}”"

    def did(self, rival: str | None) -> str:
        """Say what it did, in words that follow a player's name."""
        return self._wording.did.format(rival or self._whom_or_what)

    @property
    def _wording(self) -> Wording:
        return (self.on and self.effect.aimed) or self.effect.wording

    @property
    def _whom_or_what(self) -> str:
        return self.on.says if self.on else isolated(self.words)


def limit_in_words(uses: int, may: bool) -> str:
    """
    >>> limit_in_words(2, may=True), limit_in_words(3, may=False)
    ('twice a game', 'but only 3 times a game')
    """
    return f"{'' if may else 'but only '}{IN_WORDS.get(uses, f'{uses} times')} a game"


def player(facts: Any) -> int:
    return COLOURS.index(facts.player)


# Both games have these words.

PLAYER = Condition(
    "player",
    "I am {}",
    "I am not {}",
    player,
    Known.AT_THE_GO,
    COLOURS,
    "face",
    past=("I played as {}", "I didn’t play as {}"),
)
LEADING = Condition(
    "leading",
    "I am leading",
    "I am not leading",
    lambda facts: facts.lead > 0,
    Known.AT_THE_GO,
    past=("I was leading", "I was not leading"),
)
BEHIND = Condition(
    "behind",
    "I am behind",
    "I am not behind",
    lambda facts: facts.lead < 0,
    Known.AT_THE_GO,
    past=("I was behind", "I was not behind"),
)
SAY = Effect(
    "say",
    Wording("the game says “{}”", "", "heard “{}”"),
    "“”",
    lambda *_: {},
    picture="gold",
    note="The game only says it. The host can make the rest happen.",
)
