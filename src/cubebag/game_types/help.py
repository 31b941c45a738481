"""A player may have help, which evens out a game by a house rule with a number for each seat."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, Protocol, get_args

from cubebag.core.house_rules.rules import Rules

Help = Literal["none", "little", "lot"]
HELPS: tuple[Help, ...] = get_args(Help)


class Helping(Protocol):
    RULE: str
    """This is the name of the house rule that carries the help."""

    def amounts(self, rules: Any) -> Mapping[Help, int]:
        """Give `RULE`'s number for each amount of help, under these rules."""

    def far_behind(self, last: Any) -> list[int]:
        """Give the seats that were never in a finished game."""


def rules_with_help(helping: Helping, rules: Rules, helps: Sequence[Help]) -> dict[str, Any]:
    """Give the changed rules, with each seat's help in them.

    Help that everyone has counts for nothing, and a number that the players chose is never lowered.
    """
    amounts = [helping.amounts(rules)[help] for help in helps]
    leads = [amount - min(amounts) for amount in amounts]
    if not any(leads):
        return rules.changed()
    chosen = getattr(rules, helping.RULE) or [0] * len(helps)
    return rules.changed() | {helping.RULE: list(map(max, chosen, leads))}
