"""Count what the lab wants to know of a game of Golf."""

from collections.abc import Mapping

from cubebag.golf.rules.house_rules import GolfRules
from cubebag.golf.view import GolfView, Refill

SECONDS_A_MOVE = 12
ERRORS = "Shots lost to mistakes, in nine holes"
EVENTS: Mapping[str, str] = {"bag_ran_out": "The bag runs out"}


def events(last: GolfView) -> tuple[str, ...]:
    return ("bag_ran_out",) if Refill in map(type, last.log) else ()


def score_unit(rules: GolfRules) -> str:
    return "holes won" if rules.match else "shots"
