"""A house rule has a shape, which says how it is checked, typed in, and put into words."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields
from typing import Any, ClassVar

from cubebag.core.errors import BadSetup, quoted
from cubebag.core.house_rules.inventions import SAY, WHEN, Condition, Effect, Known, limit_in_words
from cubebag.core.house_rules.vocabulary import LONGEST_WORDS, MOST_CONDITIONS, Vocabulary
from cubebag.core.names import isolated
from cubebag.core.words import check_text, listed

OFFERED_LIMITS = 5
"""A form offers limits up to this many times. A typed line may have more."""


@dataclass(frozen=True, kw_only=True)
class HouseRule(ABC):
    shape: ClassVar[str]
    title: str
    help: str
    needs_rivals: bool = False
    """A rule that needs rivals is not offered where everyone plays alone."""
    quicker: Callable[[Any], Any] | None = None
    """This turns the value in force into one that a winning bot may propose, as no slower."""

    @abstractmethod
    def check(self, name: str, value: object, seats: int, earlier: dict[str, Any]) -> Any:
        """Give the value as the game keeps it.

        `earlier` holds the rules declared before this one.
        """

    @abstractmethod
    def parse(self, text: str) -> object:
        """Read the value typed after `NAME=`. What is unreadable is left for `check` to explain."""

    @abstractmethod
    def describe(self, value: Any, names: Sequence[str]) -> list[str]:
        """Give short phrases for a table to show while the rule is in force."""

    def proposals(self, value: Any) -> list[Any]:
        """Give the values that a winning bot may propose for this rule."""
        return [self.quicker(value)] if self.quicker else []

    def to_json(self) -> dict[str, Any]:
        declared = {field.name: getattr(self, field.name) for field in fields(self)}
        del declared["quicker"]
        return {"shape": self.shape, **declared}


def _whole_number(text: str) -> int | str:
    try:
        return int(text)
    except ValueError:
        return text


def _between(value: object, low: int, high: int) -> bool:
    return type(value) is int and low <= value <= high


@dataclass(frozen=True, kw_only=True)
class Switch(HouseRule):
    shape = "switch"

    def check(self, name: str, value: object, seats: int, earlier: dict[str, Any]) -> bool:
        if not isinstance(value, bool):
            raise BadSetup(f"The rule {name} must be true or false, not {quoted(value)}.")
        return value

    def parse(self, text: str) -> object:
        word = text.strip().lower()
        if word in ("true", "yes", "on", "1"):
            return True
        return False if word in ("false", "no", "off", "0") else text

    def describe(self, value: bool, names: Sequence[str]) -> list[str]:
        return [self.title if value else f"{self.title}: off"]


@dataclass(frozen=True, kw_only=True)
class Number(HouseRule):
    shape = "number"
    low: int
    high: int
    zero_is_off: bool = False

    @property
    def values(self) -> list[int]:
        return [0] * self.zero_is_off + list(range(self.low, self.high + 1))

    def check(self, name: str, value: object, seats: int, earlier: dict[str, Any]) -> int:
        if type(value) is not int or value not in self.values:
            off = "0 (off) or " if self.zero_is_off else ""
            raise BadSetup(
                f"The rule {name} must be {off}a whole number from {self.low} to {self.high}, "
                f"not {quoted(value)}."
            )
        return value

    def parse(self, text: str) -> object:
        return 0 if self.zero_is_off and text.strip().lower() == "off" else _whole_number(text)

    def describe(self, value: int, names: Sequence[str]) -> list[str]:
        return [f"{self.title}: {value or 'off'}"]

    def to_json(self) -> dict[str, Any]:
        return {**super().to_json(), "values": self.values}


@dataclass(frozen=True, kw_only=True)
class NumberList(HouseRule):
    """This is some different numbers, none above a fixed `high` or one that another rule sets."""

    shape = "numbers"
    low: int
    high: int | str
    """This is a number, or the name of an earlier rule."""
    short_by: int = 0
    """This is how far below `high` the numbers must stay."""

    def ceiling(self, rules: dict[str, Any]) -> int:
        high: int = rules[self.high] if isinstance(self.high, str) else self.high
        return high - self.short_by

    def check(self, name: str, value: object, seats: int, earlier: dict[str, Any]) -> Any:
        return tuple(sorted(set(self._numbers(name, value, earlier))))

    def _numbers(self, name: str, value: object, earlier: dict[str, Any]) -> tuple[int, ...]:
        high = self.ceiling(earlier)
        if isinstance(value, list | tuple) and all(_between(n, self.low, high) for n in value):
            return tuple(value)
        why = f" (as {self.high} is {earlier[self.high]})" if isinstance(self.high, str) else ""
        raise BadSetup(
            f"The rule {name} must be a list of whole numbers from {self.low} to {high}{why}, "
            f"not {quoted(value)}."
        )

    def parse(self, text: str) -> object:
        if text.strip().lower() in ("", "none"):
            return []
        return [_whole_number(part) for part in text.split(",")]

    def describe(self, value: tuple[int, ...], names: Sequence[str]) -> list[str]:
        return [f"{self.title}: {listed(value) or 'none'}"]


@dataclass(frozen=True, kw_only=True)
class PerSeat(NumberList):
    """This is a list that is empty, or has a number for each seat."""

    shape = "per_seat"
    needs_rivals: bool = True

    def check(self, name: str, value: object, seats: int, earlier: dict[str, Any]) -> Any:
        numbers = self._numbers(name, value, earlier)
        if len(numbers) not in (0, seats):
            raise BadSetup(
                f"The rule {name} needs one number for each of the {seats} seats, "
                f"not {len(numbers)}."
            )
        return numbers

    def describe(self, value: tuple[int, ...], names: Sequence[str]) -> list[str]:
        given = [f"{isolated(name)} {n}" for name, n in zip(names, value, strict=False) if n]
        return [f"{self.title}: {', '.join(given) or 'none'}"]


@dataclass(frozen=True, kw_only=True)
class Lines(HouseRule):
    """These rules pile up: each one that is typed, or that a winner makes, is added to the rest."""

    most: int

    def check(self, name: str, value: object, seats: int, earlier: dict[str, Any]) -> Any:
        if not isinstance(value, list | tuple):
            raise BadSetup(f"The rule {name} must be a list of {self.shape}, not {quoted(value)}.")
        if len(value) > self.most:
            raise BadSetup(f"There can be at most {self.most} {name} rules, not {len(value)}.")
        return tuple(self.check_line(line) for line in value)

    @abstractmethod
    def check_line(self, line: object) -> str: ...

    def parse(self, text: str) -> object:
        return [text]


@dataclass(frozen=True, kw_only=True)
class Sentences(Lines):
    shape = "sentences"
    longest: int

    def check_line(self, line: object) -> str:
        return check_text("A spoken rule", line, self.longest)

    def describe(self, value: tuple[str, ...], names: Sequence[str]) -> list[str]:
        return [f"“{text}”" for text in value]


@dataclass(frozen=True, kw_only=True)
class Inventions(Lines):
    shape = "lines"
    words: Vocabulary
    title: str = "Invented rules"
    help: str = "Rules that you put together, and the game enforces."
    most: int = 12

    def check_line(self, line: object) -> str:
        if not isinstance(line, str):
            raise BadSetup(f"An invented rule must be text, not {quoted(line)}.")
        return self.words.read(line).line

    def describe(self, value: tuple[str, ...], names: Sequence[str]) -> list[str]:
        return [self.words.read(line).says for line in value]

    def proposals(self, value: tuple[str, ...]) -> list[str]:
        return [line for line, quick in self.words.surprises.items() if quick and line not in value]

    def to_json(self) -> dict[str, Any]:
        limits = range(1, OFFERED_LIMITS + 1)
        words = {
            "conditions": [_condition_json(word) for word in self.words.conditions],
            "effects": [_effect_json(effect) for effect in self.words.effects],
            "targets": [
                {key: getattr(target, key) for key in ("name", "says", "sign", "several")}
                | {"chosen": not target.finds}
                for target in self.words.targets
            ],
            "most_conditions": MOST_CONDITIONS,
            "limits": [[limit_in_words(n, may) for n in limits] for may in (False, True)],
            "longest_words": LONGEST_WORDS,
            "shelf": dict(self.words.shelf),
            "surprises": list(self.words.surprises),
        }
        return {**super().to_json(), "words": words}


def _condition_json(word: Condition) -> dict[str, Any]:
    return {key: getattr(word, key) for key in ("name", "says", "says_not", "picture")} | {
        "takes": [*map(str, word.takes)],
        "late": word.known is Known.AFTERWARDS,
        "at_the_go": word.known is Known.AT_THE_GO,
        "remembered": [
            [word.wording(negated, ago) for negated in (False, True)] for ago in range(1, len(WHEN))
        ],
    }


def _effect_json(effect: Effect) -> dict[str, Any]:
    keys = ("name", "sign", "early", "note", "power_note", "on", "on_one")
    return {key: getattr(effect, key) for key in keys} | {
        "says": effect.wording.says,
        "may": effect.wording.may,
        "aimed": effect.aimed and {"says": effect.aimed.says, "may": effect.aimed.may},
        "takes_words": effect is SAY,
        "takes_limit": effect.name != "banned",
    }
