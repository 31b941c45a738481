"""Each of a game's house rules is one typed field, which carries its own declaration."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import cache, lru_cache
from typing import Any, NamedTuple, Self, TypeVar

from cubebag.core.cubes import COLOURS
from cubebag.core.errors import BadSetup, quoted, unknown
from cubebag.core.house_rules.inventions import PLAYER
from cubebag.core.house_rules.rulebook import NO_RULES, Rulebook
from cubebag.core.house_rules.shapes import HouseRule, Inventions, Lines, PerSeat, Sentences
from cubebag.core.house_rules.vocabulary import Vocabulary
from cubebag.core.numpy_values import plain

T = TypeVar("T")
RulesJson = dict[str, bool | int | list[int] | list[str]]


def house_rule(default: T, declaration: HouseRule) -> T:
    return field(default=default, metadata={"declaration": declaration})


class Preset(NamedTuple):
    title: str
    rules: RulesJson


@dataclass(frozen=True)
class Rules:
    spoken: tuple[str, ...] = house_rule(
        (),
        Sentences(
            title="Spoken rules",
            help="Rules in your own words. Everyone sees them, and you enforce them.",
            most=20,
            longest=200,
        ),
    )
    invented: tuple[str, ...] = ()
    """Each game declares this field again, with its own vocabulary."""

    @classmethod
    @cache
    def declared(cls) -> dict[str, HouseRule]:
        """Give the game's own rules in the order declared, then those that players make up."""
        spoken, invented, *own = fields(cls)
        return {rule.name: rule.metadata["declaration"] for rule in (*own, invented, spoken)}

    @classmethod
    def words(cls) -> Vocabulary:
        rule = cls.declared()["invented"]
        assert isinstance(rule, Inventions)
        return rule.words

    @property
    def inventions(self) -> Rulebook:
        return _inventions(self.words(), self.invented) if self.invented else NO_RULES

    @property
    def need_a_host(self) -> bool:
        """Say whether some rule is one that only people can judge, so that the host may step in."""
        return bool(self.spoken) or self.inventions.speaks

    @classmethod
    def declaration(cls, name: object) -> HouseRule:
        if not isinstance(name, str) or name not in cls.declared():
            raise BadSetup(unknown("rule", name, cls.declared()))
        return cls.declared()[name]

    @classmethod
    def check(cls, given: object, seats: int) -> Self:
        """Check rules that are given as in a record. None means the standard game."""
        if given is None:
            given = {}
        if not isinstance(given, Mapping):
            raise BadSetup(f"The rules must be names with values, not {quoted(given)}.")
        for name in given:
            cls.declaration(name)
        values: dict[str, Any] = {}
        for name, rule in cls.declared().items():
            default = getattr(cls, name)
            values[name] = (
                rule.check(name, plain(given[name]), seats, values) if name in given else default
            )
        return cls(**values)

    @classmethod
    def parse(cls, texts: Sequence[str]) -> dict[str, Any]:
        """Turn typed `NAME=VALUE` pairs into a dict for `check`. A bare NAME means `NAME=true`."""
        for name, (*_, last) in cls.clashes(texts).items():
            logging.getLogger("cubebag").warning(
                "The rule %s is given different values; only the last counts: %s.",
                name,
                quoted(last),
            )
        given: dict[str, Any] = {}
        for name, value in map(cls._pair, texts):
            piles_up = isinstance(cls.declaration(name), Lines)
            given[name] = given.get(name, []) + value if piles_up else value
        return given

    @classmethod
    def clashes(cls, texts: Sequence[str]) -> dict[str, list[str]]:
        """Find each rule that is typed with different values, and give what was typed for it."""
        typed: dict[str, list[str]] = {}
        for text in texts:
            typed.setdefault(cls._pair(text)[0], []).append(text)
        return {
            name: pairs
            for name, pairs in typed.items()
            if not isinstance(cls.declaration(name), Lines)
            and any(cls._pair(pair) != cls._pair(pairs[0]) for pair in pairs)
        }

    @classmethod
    def _pair(cls, text: str) -> tuple[str, Any]:
        name, equals, typed = text.partition("=")
        name = name.strip().lower().replace("-", "_")
        rule = cls.declaration(name)
        return name, rule.parse(typed if equals or isinstance(rule, Lines) else "true")

    @property
    def singles_out(self) -> str | None:
        """Say what treats one player differently from another, or give None if nothing does."""
        for name, rule in self.declared().items():
            if isinstance(rule, PerSeat) and any(getattr(self, name)):
                return f"the house rule “{rule.title}”"
        named = any(clause.word is PLAYER for rule in self.inventions for clause in rule.clauses)
        return "a rule that names a player" if named else None

    @property
    def uneven(self) -> list[object]:
        """List the rules that could suit some seats better, by their numbers or their colours."""
        by_seat = [
            (name, getattr(self, name))
            for name, rule in self.declared().items()
            if isinstance(rule, PerSeat) and len(set(getattr(self, name))) > 1
        ]
        by_colour = [
            rule.line
            for rule in self.inventions
            if any(clause.word.takes == COLOURS for clause in rule.clauses)
        ]
        return [*by_seat, *by_colour]

    def to_json(self) -> dict[str, Any]:
        values = {name: getattr(self, name) for name in self.declared()}
        return {name: list(v) if isinstance(v, tuple) else v for name, v in values.items()}

    def changed(self) -> dict[str, Any]:
        """Do as `to_json` does, but only for the rules that differ from the standard game."""
        return {
            name: value
            for name, value in self.to_json().items()
            if getattr(self, name) != getattr(type(self), name)
        }

    def in_force(self, names: Sequence[str]) -> list[str]:
        """Give the changed rules in words, given the players' names."""
        return [
            phrase
            for name in self.changed()
            for phrase in self.declared()[name].describe(getattr(self, name), names)
        ]


@lru_cache(maxsize=256)
def _inventions(words: Vocabulary, lines: tuple[str, ...]) -> Rulebook:
    return Rulebook(map(words.read, lines))
