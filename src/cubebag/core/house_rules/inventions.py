"""Read, judge and word invented rules. A game's own words are in its `invented_words.py`.

A rule is data: `if CONDITION and CONDITION then EFFECT`.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from typing import Any, NamedTuple

from cubebag.core.cubes import COLOURS
from cubebag.core.errors import BadSetup, quoted, unknown

MOST_CONDITIONS = 3
LONGEST_LINE = 200


class Known(IntEnum):
    """This says when a condition can be judged."""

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
    """This is what its chip shows, such as "face" or "spot"."""


@dataclass(frozen=True, eq=False)
class Effect:
    name: str
    says: str
    """This wording goes after "then"."""
    did: str
    """This wording goes after a player's name, in the log."""
    sign: str
    """This is a character or two, for its card."""
    does: Callable[[Any], Any]
    early: bool = False
    """An early effect applies before the move's outcome, so it cannot depend on that."""
    reward: bool = False
    note: str = ""
    """This is anything that would surprise whoever chooses it."""
    brief: str = ""
    """This is the effect in two or three words, for a preview."""
    picture: str = ""


class Clause(NamedTuple):
    word: Condition
    negated: bool
    low: int
    high: int
    """The clause holds from `low` to `high`. True is 1, and a colour is its place in the wheel."""

    def holds(self, facts: object) -> Any:
        """Say whether the clause is true of a move.

        The facts may be arrays, of many moves at once.
        """
        fact = self.word.reads(facts)
        return ((fact >= self.low) & (fact <= self.high)) != self.negated

    def value(self, between: str) -> str:
        if not isinstance(self.word.takes, range):
            return self.word.takes[self.low] if self.word.takes else ""
        return f"{self.low}" if self.low == self.high else f"{self.low}{between}{self.high}"

    @property
    def typed(self) -> str:
        return f"{'not ' * self.negated}{self.word.name} {self.value('-')}".strip()

    @property
    def says(self) -> str:
        return (self.word.says_not if self.negated else self.word.says).format(self.value(" to "))


@dataclass(frozen=True, eq=False)
class Invention:
    clauses: tuple[Clause, ...]
    effect: Effect
    title: str = ""
    """This is its name, if it is on the shelf."""

    def holds(self, facts: object) -> Any:
        holds = True
        for clause in self.clauses:
            holds = holds & clause.holds(facts)
        return holds

    def may_hold(self, facts: object) -> bool:
        """Say whether the rule could apply, going by what is known when the move is chosen."""
        return all(c.holds(facts) for c in self.clauses if c.word.known < Known.AFTERWARDS)

    @property
    def bans(self) -> bool:
        return self.effect.name == "banned"

    @property
    def line(self) -> str:
        """Write the rule as a record holds it."""
        return f"if {' and '.join(c.typed for c in self.clauses)} then {self.effect.name}"

    @property
    def when(self) -> str:
        return " and ".join(clause.says for clause in self.clauses)

    @property
    def sentence(self) -> str:
        return f"If {self.when}, {self.effect.says}"

    @property
    def says(self) -> str:
        return f"{self.title}: {self.sentence}" if self.title else self.sentence

    @property
    def named(self) -> str:
        """Name the rule, for use within a sentence."""
        return f"the {self.title} rule" if self.title else f"the rule “{self.sentence}”"


@dataclass(frozen=True, eq=False)
class Vocabulary:
    conditions: Sequence[Condition]
    effects: Sequence[Effect]
    shelf: Mapping[str, str]
    """These are ready rules, by name."""
    surprises: Mapping[str, bool]
    """These are good rules to deal at random, each with whether it leaves the game no longer."""

    def read(self, line: str) -> Invention:
        """Read a rule's line, or raise `BadSetup` naming the word at fault."""
        try:
            return _read(self, line)
        except BadSetup as error:
            raise BadSetup(f"The invented rule {quoted(line)} is wrong. {error}") from None


def player(facts: Any) -> int:
    return COLOURS.index(facts.player)


PLAYER = Condition(
    "player", "I am {}", "I am not {}", player, Known.AT_THE_GO, COLOURS, picture="face"
)


@lru_cache(maxsize=1024)
def _read(vocabulary: Vocabulary, line: str) -> Invention:
    if len(line) > LONGEST_LINE:
        raise BadSetup(f"It can have at most {LONGEST_LINE} characters.")
    words = re.sub(r"(?<=\d) ?[-–] ?(?=\d)", "-", " ".join(line.lower().split())).split()
    if words[:1] != ["if"]:
        raise BadSetup("It must start with 'if', as in: if CONDITION then EFFECT.")
    rest, clauses, joint = words[1:], [], "and"
    while joint == "and":
        clauses.append(_clause(vocabulary, rest))
        joint = _take(rest, "joining word", ["and", "then"], "'then' and an effect")
    effects = {effect.name: effect for effect in vocabulary.effects}
    effect = effects[_take(rest, "effect", list(effects), "an effect")]
    if rest:
        raise BadSetup(f"A rule has one effect, so {quoted(rest[0])} cannot follow {effect.name}.")
    if len(clauses) > MOST_CONDITIONS:
        raise BadSetup(f"It has {len(clauses)} conditions, and {MOST_CONDITIONS} is the most.")
    for word in (clause.word for clause in clauses if not fits(clause.word, effect)):
        usable = ", ".join(other.name for other in vocabulary.conditions if fits(other, effect))
        raise BadSetup(
            f"The effect {effect.name} cannot use {word.name}, which is only known afterwards. "
            f"Choose from: {usable}."
        )
    typed = Invention(tuple(clauses), effect).line
    titles = (title for title, ready in vocabulary.shelf.items() if ready == typed)
    return Invention(tuple(clauses), effect, next(titles, ""))


def fits(condition: Condition, effect: Effect) -> bool:
    return not effect.early or condition.known < Known.AFTERWARDS


def _clause(vocabulary: Vocabulary, words: list[str]) -> Clause:
    if negated := words[:1] == ["not"]:
        del words[0]
    conditions = {condition.name: condition for condition in vocabulary.conditions}
    word = conditions[_take(words, "condition", list(conditions), "a condition")]
    if not word.takes:
        return Clause(word, negated, 1, 1)
    if not isinstance(word.takes, range):
        place = word.takes.index(_take(words, "colour", word.takes, "a colour"))
        return Clause(word, negated, place, place)
    typed, span = words.pop(0) if words else "", f"from {word.takes[0]} to {word.takes[-1]}"
    if not (found := re.fullmatch(r"([0-9]+)(?:-([0-9]+))?", typed)):
        raise BadSetup(f"After {word.name} comes a number or a range {span}, not {quoted(typed)}.")
    low, high = int(found[1]), int(found[2] or found[1])
    for number in (low, high):
        if number not in word.takes:
            nearest = min(max(number, word.takes[0]), word.takes[-1])
            raise BadSetup(f"{word.name} runs {span}, not {number}. The nearest is {nearest}.")
    if low > high:
        raise BadSetup(f"The range {typed} runs backwards. Did you mean {word.name} {high}-{low}?")
    return Clause(word, negated, low, high)


def _take(words: list[str], what: str, known: Sequence[str], wanted: str) -> str:
    if not words:
        raise BadSetup(f"It stops before {wanted}.")
    if words[0] not in known:
        raise BadSetup(unknown(what, words[0], known))
    return words.pop(0)
