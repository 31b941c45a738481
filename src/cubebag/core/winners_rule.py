"""The winner makes a rule: one change to the house rules, and the same people play again."""

from collections.abc import Iterator
from random import Random
from typing import Any

from cubebag.core.errors import BadSetup
from cubebag.core.game_type import GameType
from cubebag.core.names import labels
from cubebag.core.rule_types import HouseRule, Number, NumberList, PerSeat, Sentences, Switch
from cubebag.core.rules import Rules
from cubebag.core.setup import Setup


def with_rule(game_type: GameType, setup: Setup[Rules], name: str, value: object) -> Setup[Rules]:
    """The set-up with one house rule changed. Spoken rules pile up, so theirs is one to add."""
    rules = setup.rules.changed()
    if isinstance(game_type.rules.declaration(name), Sentences):
        added = value if isinstance(value, list) and len(value) == 1 else [value]
        value = [*rules.get(name, []), *added]
    players = [player.to_json() for player in setup.players]
    return game_type.setup(players, {**rules, name: value}, setup.cubes)


def choices(game_type: GameType, setup: Setup[Rules]) -> dict[str, dict[str, Any]]:
    """The declarations of the rules a winner can change, narrowed to what makes a valid game."""
    offered = {}
    for name, rule in game_type.rules.declared().items():
        valid = [
            value for value in _trials(name, rule, setup) if _changes(game_type, setup, name, value)
        ]
        if valid:
            offered[name] = rule.to_json()
            if isinstance(rule, Number):
                offered[name]["values"] = sorted([*valid, getattr(setup.rules, name)])
    return offered


def bots_rule(game_type: GameType, setup: Setup[Rules], rng: Random) -> tuple[str, Any] | None:
    """A winning bot's rule, which does not lengthen the game; None if there is no such rule."""
    proposals = [
        (name, rule.quicker(getattr(setup.rules, name)))
        for name, rule in game_type.rules.declared().items()
        if rule.quicker
    ]
    valid = [proposal for proposal in proposals if _changes(game_type, setup, *proposal)]
    return rng.choice(valid) if valid else None


def describe_change(game_type: GameType, setup: Setup[Rules], name: str, value: object) -> str:
    """A winner's rule in words, such as "Holes: 8"."""
    names = labels(tuple(player[:2] for player in setup.players))
    changed = getattr(with_rule(game_type, setup, name, value).rules, name)
    return game_type.rules.declaration(name).describe(changed, names)[-1]


def _trials(name: str, rule: HouseRule, setup: Setup[Rules]) -> Iterator[object]:
    """Enough values to tell whether, and to what, the rule can be changed."""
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


def _changes(game_type: GameType, setup: Setup[Rules], name: str, value: object) -> bool:
    try:
        return with_rule(game_type, setup, name, value).rules != setup.rules
    except BadSetup:
        return False
