"""A vocabulary is the words of one game's invented rules. It reads a line, or refuses it."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from cubebag.core.errors import BadSetup, quoted, unknown
from cubebag.core.house_rules.inventions import (
    SAY,
    WHEN,
    Clause,
    Condition,
    Effect,
    Invention,
    Known,
    Target,
)
from cubebag.core.words import check_text, listed

MOST_CONDITIONS = 3
MOST_USES = 99
LONGEST_LINE = 200
LONGEST_WORDS = 60
FORM = "[if CONDITION [and CONDITION [and CONDITION]] then] [may] EFFECT [on WHO] [LIMIT]"


@dataclass(frozen=True, eq=False)
class Vocabulary:
    conditions: Sequence[Condition]
    effects: Sequence[Effect]
    shelf: Mapping[str, str]
    """These are ready rules, by name."""
    surprises: Mapping[str, bool]
    """These are good rules to deal at random, each with whether it leaves the game no longer."""
    targets: Sequence[Target] = ()

    def read(self, line: str) -> Invention:
        """Read a rule's line, or raise `BadSetup` naming the word at fault."""
        try:
            return _read(self, line)
        except BadSetup as error:
            raise BadSetup(f"The invented rule {quoted(line)} is wrong. {error}") from None

    def effect(self, name: str) -> Effect:
        return next(effect for effect in self.effects if effect.name == name)


def fits(condition: Condition, effect: Effect, may: bool = False) -> bool:
    """Say whether an effect can use a condition. With `last`, it can use any."""
    if may:
        return condition.known is Known.AT_THE_GO
    return not effect.early or condition.known < Known.AFTERWARDS


@lru_cache(maxsize=1024)
def _read(vocabulary: Vocabulary, line: str) -> Invention:
    if len(line) > LONGEST_LINE:
        raise BadSetup(f"It can have at most {LONGEST_LINE} characters.")
    words = _words(line)
    if words[:1] not in (["if"], ["may"]):
        opening = unknown("first word", words[0], ["if", "may"]) if words else ""
        raise BadSetup(
            f"It must start with 'if' or 'may', as in: if CONDITION then EFFECT. {opening}".strip()
        )
    clauses, joint = [], "and" if _skip(words, "if") else "then"
    while joint == "and":
        clauses.append(_clause(vocabulary, words))
        joint = _take(words, "joining word", ["and", "then"], "'then' and an effect")
    may = _skip(words, "may")
    names = [effect.name for effect in vocabulary.effects]
    effect = vocabulary.effect(_take(words, "effect", names, "an effect", ["may"] * (not may)))
    said = _said(words) if effect is SAY else ""
    on = _target(vocabulary, effect, words) if _skip(words, "on") else None
    rule = Invention(tuple(clauses), effect, may, on, _limit(effect, words), said)
    _check_conditions(vocabulary, rule)
    _check_effect(vocabulary, rule)
    titles = (title for title, ready in vocabulary.shelf.items() if ready == rule.line)
    return replace(rule, title=next(titles, ""))


def _words(line: str) -> list[str]:
    """Split a line into words in lower case. What is in quotes is one word, and is kept exactly."""
    words: list[str] = []
    for said, rest in re.findall(r'("[^"]*"?)|([^"]+)', line):
        tidy = re.sub(r"(?<=\d) ?[-–] ?(?=\d)", "-", " ".join(rest.lower().split()))
        words += [said] if said else tidy.split()
    return words


def _clause(vocabulary: Vocabulary, words: list[str]) -> Clause:
    negated, ago = _skip(words, "not"), 0
    while _skip(words, "last"):
        ago += 1
    if ago >= len(WHEN):
        raise BadSetup("Memory goes back only two moves. Did you mean last last?")
    if ago and words[:1] == ["not"]:
        raise BadSetup("In a condition, 'not' comes first. Did you mean not last?")
    conditions = {condition.name: condition for condition in vocabulary.conditions}
    word = conditions[_take(words, "condition", list(conditions), "a condition", ["last"])]
    if not word.takes:
        return Clause(word, negated, 1, 1, ago)
    if not isinstance(word.takes, range):
        index = word.takes.index(_take(words, "colour", word.takes, "a colour"))
        return Clause(word, negated, index, index, ago)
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
    return Clause(word, negated, low, high, ago)


def _said(words: list[str]) -> str:
    if not words or not (found := re.fullmatch(r'"([^"]*)"', words.pop(0))):
        raise BadSetup('After say come your words between straight quotes, as in: say "Moo".')
    if any('"' in word for word in words):
        raise BadSetup("The words after say cannot hold a \". Did you mean '?")
    return check_text("What follows say", found[1], LONGEST_WORDS)


def _target(vocabulary: Vocabulary, effect: Effect, words: list[str]) -> Target:
    if not effect.aimed:
        aimed = listed(other.name for other in vocabulary.effects if other.aimed)
        only = f" Only {aimed} do." if aimed else " No effect of this game does."
        raise BadSetup(f"The effect {effect.name} takes no 'on'.{only}")
    targets = {target.name: target for target in vocabulary.targets}
    return targets[_take(words, "target", list(targets), "whom it is on")]


def _limit(effect: Effect, words: list[str]) -> int | None:
    """Read the limit, if there is one. Nothing may follow it."""
    if not words:
        return None
    if _skip(words, "once"):
        limit = 1
    elif re.fullmatch("-?[0-9]+", words[0]):
        limit = int(words.pop(0))
        if not 2 <= limit <= MOST_USES:
            nearest = "once" if limit < 2 else f"{MOST_USES} times"
            raise BadSetup(
                f"A limit is once, or 2 to {MOST_USES} times, not {limit}. "
                f"The nearest is {nearest}."
            )
        _take(words, "word", ["times"], "'times'")
    elif words[0] == "twice":
        raise BadSetup("Unknown limit 'twice'. Did you mean 2 times?")
    else:
        endings = [*["on"] * bool(effect.aimed), "once", "N times"]
        raise BadSetup(
            f"A rule has one effect, so {quoted(words[0])} cannot follow {effect.name}. "
            + unknown("word", words[0], endings)
        )
    if words:
        raise BadSetup(f"A limit ends a rule, so {quoted(words[0])} cannot follow it.")
    return limit


def _check_conditions(vocabulary: Vocabulary, rule: Invention) -> None:
    if len(rule.clauses) > MOST_CONDITIONS:
        raise BadSetup(f"It has {len(rule.clauses)} conditions, and {MOST_CONDITIONS} is the most.")
    usable = [word for word in vocabulary.conditions if fits(word, rule.effect, rule.may)]
    for clause in rule.clauses:
        if not clause.ago and clause.word not in usable:
            what = "A power, with may," if rule.may else f"The effect {rule.effect.name}"
            why = "not known at the start of a go" if rule.may else "only known afterwards"
            raise BadSetup(
                f"{what} cannot use {clause.word.name}, which is {why}. "
                f"Did you mean last {clause.bare}? "
                f"Choose from: {', '.join(word.name for word in usable)}."
            )


def _check_effect(vocabulary: Vocabulary, rule: Invention) -> None:
    effect, name = rule.effect, rule.effect.name
    wording = (rule.on and effect.aimed) or effect.wording
    if rule.may and not wording.may:
        if effect.aimed:
            raise BadSetup(f"may {name} needs a rival. Did you mean may {name} on next?")
        powers = ", ".join(other.name for other in vocabulary.effects if other.wording.may)
        raise BadSetup(f"The effect {name} cannot follow may. Choose from: {powers}.")
    if not rule.may and not wording.says:
        raise BadSetup(f"The effect {name} can only be a power. Did you mean may {name}?")
    if rule.chooses_rival and not rule.may:
        raise BadSetup(f"Only a power can be on anyone. Did you mean may {name} on anyone?")
    if rule.on and rule.on.several and effect.on_one:
        raise BadSetup(
            f"The effect {name} cannot be on {rule.on.name}. Did you mean {name} on {effect.on}?"
        )
    if rule.bans and rule.limit:
        raise BadSetup("The effect banned takes no limit, such as once or 2 times.")


def _skip(words: list[str], word: str) -> bool:
    """Take a word off the front if it is there, and say whether it was."""
    if found := words[:1] == [word]:
        del words[0]
    return found


def _take(
    words: list[str], what: str, known: Sequence[str], wanted: str, also: Sequence[str] = ()
) -> str:
    """Take one of the known words. `also` has others that a misspelt word could have meant."""
    if not words:
        raise BadSetup(f"It stops before {wanted}.")
    if words[0] not in known:
        raise BadSetup(unknown(what, words[0], [*known, *also]))
    return words.pop(0)
