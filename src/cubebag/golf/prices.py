"""Guess what a use of a power is worth if it is kept for a later hole. That is its price now."""

from cubebag.core.house_rules.rulebook import Ledger, Rulebook

WORTH = {"mulligan": 0.6, "double": 0.7, "multiply": 0.7, "free": 0.95, "gimme": 2.2}
"""This is how many shots a power saves, when there are many holes to choose its moment from."""
OTHERS = 0.1
WITH_CONDITIONS = 0.55
"""A power with conditions has fewer moments to choose from, so it is worth this much at most."""


def price(inventions: Rulebook, index: int, ledger: Ledger, holes_to_come: int) -> float:
    """Give the price in shots. It falls to nothing as the holes run out before the uses do."""
    rule, left = inventions[index], inventions.left(index, ledger)
    worth = WORTH.get(rule.effect.name, OTHERS)
    worth = min(worth, WITH_CONDITIONS) if rule.clauses else worth
    return worth * (1 - 0.5 ** (max(0, holes_to_come) / left)) if left else 0.0
