"""Value each power beside the best take, and say what it does."""

from math import exp
from typing import NamedTuple

from cubebag.box.bots.powers import Weighed, weigh
from cubebag.box.coach.options import DECIMALS, Option
from cubebag.box.coach.tally import Tally
from cubebag.box.rules.invented_words import PASS
from cubebag.box.view import BoxView
from cubebag.core.house_rules.inventions import Invention
from cubebag.core.house_rules.powers import parse_use
from cubebag.core.words import listed

A_NUMBER = 0.5
"""This is about what a lead of one more number adds to the log odds of winning."""
MOST = 1.5
"""A power that is best kept still does no more harm than this, in log odds, if it does good now."""
ESTIMATES = (
    "Under these invented rules, values are rough estimates: "
    "they see what memory, limits and powers do on this go, and guess the rest."
)


class Power(NamedTuple):
    move: str
    value: float
    pays: bool
    name: str
    why: str


def caveat(view: BoxView) -> str:
    return ESTIMATES if view.rules.inventions.keeps_ledgers else ""


def powers(tally: Tally, best: Option) -> list[Power]:
    """Value each legal use of a power, best first. `best` is the best take."""
    weighed = sorted(weigh(tally), key=lambda power: -power.margin)
    return [_power(tally, one, best) for one in weighed]


def _power(tally: Tally, power: Weighed, best: Option) -> Power:
    view, then = tally.view, power.then
    rule = view.rules.inventions[parse_use(power.move, view.players).rule]
    name = rule.named if rule.title else f"the {rule.effect.name} power"
    if then.finished:
        won = then.scores[tally.mover] == then.goal
        value, rank = float(won), "That is your last number." if won else "That loses the game."
    else:
        value = _moved(view, best.value, power)
        rank = "It is unlikely to do more later."
        if power.margin <= 0:
            why = "It should do more later" if power.gain > 0 else "That gains nothing"
            rank = f"{why}, so take {best.move}."
    why = f"Use {name}: {_does(tally, rule, power)}. {rank}"
    return Power(power.move, round(value, DECIMALS), power.margin > 0, name, why)


def _moved(view: BoxView, value: float, power: Weighed) -> float:
    """Move the best take's value by what the power gains over being kept."""
    shift = max(A_NUMBER * power.margin, min(A_NUMBER * power.gain, 0) - MOST)
    if len(view.players) == 1:
        return min(1, max(0, value + shift / A_NUMBER / (view.rules.goal or view.rules.size**3)))
    odds = value * exp(shift)
    return odds / (odds + 1 - value)


def _does(tally: Tally, rule: Invention, power: Weighed) -> str:
    view, then = tally.view, power.then
    if rule.effect is PASS:
        return "your go ends"
    if rule.effect.waits:
        return "you take two cubes in a row"
    changes = ["play turns round"] * (then.direction != view.direction)
    for seat in (tally.mover, *tally.rivals(tally.mover)):
        who, s = ("you", "") if seat == tally.mover else (view.players[seat].name, "es")
        if then.scores[seat] != view.scores[seat]:
            changes.append(f"{who} go{s} from {view.scores[seat]} to {then.scores[seat]}")
        if then.owed[seat] != view.owed[seat]:
            changes.append(f"{who} miss{s} a go")
    return listed(changes) or "nothing changes"
