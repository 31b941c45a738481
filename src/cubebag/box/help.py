"""In Box, help is a head start. `benchmarks/help.py` shows what the amounts do."""

from collections.abc import Mapping

from cubebag.box.rules.house_rules import BoxRules
from cubebag.box.view import BoxView
from cubebag.game_types.help import Help

RULE = "head_start"


def amounts(rules: BoxRules) -> Mapping[Help, int]:
    return {"none": 0, "little": int(0.6 * rules.run), "lot": round(0.72 * rules.run)}


def far_behind(last: BoxView) -> list[int]:
    """Give the seats that lost by two or more, and got no further than half way to the winner."""
    starts, top = last.rules.head_start or [0] * len(last.scores), max(last.scores)
    return [
        seat
        for seat, score in enumerate(last.scores)
        if top - score >= max(2, (top - starts[seat]) / 2)
    ]
