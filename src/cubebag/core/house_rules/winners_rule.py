"""The winner makes a rule: one change to the house rules, and the same people play again."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from cubebag.core.errors import BadSetup, quoted
from cubebag.core.house_rules.rules import Rules
from cubebag.core.house_rules.shapes import (
    HouseRule,
    Inventions,
    Lines,
    Number,
    NumberList,
    PerSeat,
    Sentences,
    Switch,
)
from cubebag.core.setup import Setup, SetupChecker


def with_rule(
    game_type: SetupChecker, setup: Setup[Rules], name: str, value: object, remove: bool = False
) -> Setup[Rules]:
    """Give the set-up with one house rule changed or removed. Rules that pile up go one by one."""
    rules, rule = setup.rules.changed(), setup.rules.declaration(name)
    if isinstance(rule, Lines):
        line, lines = _one_line(rule, value), rules.get(name, [])
        if not remove:
            lines.append(line)
        elif line in lines:
            lines.remove(line)
        else:
            raise BadSetup(f"{quoted(line)} is not in force, so it cannot be removed.")
        value = lines
    elif remove:
        if name not in rules:
            raise BadSetup(f"The rule {name} is not in force, so it cannot be removed.")
        value = type(setup.rules)().to_json()[name]
    players = [player.to_json() for player in setup.players]
    rules |= _cut_to_fit(setup.rules, name, value)
    return game_type.setup(players, {**rules, name: value}, setup.cubes)


def _cut_to_fit(rules: Rules, name: str, value: object) -> dict[str, list[int]]:
    """Cut down any list that a changed number bounds, such as a round's long holes."""
    return {
        other: [n for n in getattr(rules, other) if n <= rule.ceiling({name: value})]
        for other, rule in rules.declared().items()
        if type(rule) is NumberList and rule.high == name and type(value) is int
    }


def choices(game_type: SetupChecker, setup: Setup[Rules]) -> dict[str, dict[str, Any]]:
    """Declare the rules that a winner can change, narrowed to what makes a valid game."""
    offered = {}
    for name, rule in setup.rules.declared().items():
        valid = [
            value for value in _trials(name, rule, setup) if _changes(game_type, setup, name, value)
        ]
        if valid or isinstance(rule, Inventions):  # If no more can be added, one can be removed.
            offered[name] = rule.to_json()
            if isinstance(rule, Number):
                offered[name]["values"] = sorted([*valid, getattr(setup.rules, name)])
    return offered


def bots_rule(game_type: SetupChecker, setup: Setup[Rules], rng: Random) -> tuple[str, Any] | None:
    """Choose a rule for a winning bot that does not lengthen the game, if there is one."""
    proposals = [
        (name, value)
        for name, rule in setup.rules.declared().items()
        for value in rule.proposals(getattr(setup.rules, name))
    ]
    valid = [proposal for proposal in proposals if _changes(game_type, setup, *proposal)]
    return rng.choice(valid) if valid else None


def describe_change(
    rules: type[Rules], names: Sequence[str], name: str, value: object, removed: bool = False
) -> str:
    """Put a winner's rule into words, such as "Holes: 8". It must have passed `with_rule`."""
    rule = rules.declaration(name)
    if isinstance(rule, Lines):
        [words] = rule.describe([_one_line(rule, value)], names)
    else:
        words = rule.title if removed else rule.describe(value, names)[-1]
    return f"No longer in force: {words}" if removed else words


def _one_line(rule: Lines, value: object) -> str:
    return rule.check_line(value[0] if isinstance(value, list) and len(value) == 1 else value)


def _trials(name: str, rule: HouseRule, setup: Setup[Rules]) -> Iterator[object]:
    """Give enough values to tell whether, and to what, the rule can be changed."""
    match rule:
        case Switch():
            yield not getattr(setup.rules, name)
        case Number():
            yield from rule.values
        case PerSeat():
            yield from ([], [1] * len(setup.players))
        case NumberList():
            yield from ([], [rule.low])
        case Sentences():
            yield "One more"


def _changes(game_type: SetupChecker, setup: Setup[Rules], name: str, value: object) -> bool:
    try:
        return with_rule(game_type, setup, name, value).rules != setup.rules
    except BadSetup:
        return False
