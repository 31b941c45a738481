"""Count what the lab wants to know of a game of Box."""

from collections.abc import Mapping

from cubebag.box.rules.house_rules import BoxRules
from cubebag.box.view import BoxView

SECONDS_A_MOVE = 13
ERRORS = "Sure cubes missed, in a game"
EVENTS: Mapping[str, str] = {"stack_ran_out": "The stack runs out"}


def events(last: BoxView) -> tuple[str, ...]:
    someone_finished = None in last.needs
    return () if someone_finished else ("stack_ran_out",)


def score_unit(rules: BoxRules) -> str:
    return "cubes kept"
