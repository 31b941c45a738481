"""Put the use of a power into words, for hints and reviews."""

from cubebag.core.house_rules.inventions import Invention
from cubebag.core.house_rules.powers import parse_use
from cubebag.core.words import listed
from cubebag.golf.solver.shots import need_a_search
from cubebag.golf.view import GolfView
from cubebag.golf.ways_in import clean_route, placed_values

ESTIMATES = "Under these invented rules, values are estimates: they follow only the next shots."


def caveat(view: GolfView) -> str:
    return ESTIMATES if need_a_search(view.rules.inventions) else ""


def power_of(view: GolfView, move: str) -> Invention:
    return view.rules.inventions[parse_use(move, view.players).rule]


def in_short(view: GolfView, move: str) -> str:
    """Name a power briefly, since a reason has no room for its whole sentence."""
    rule = power_of(view, move)
    return rule.named if rule.title else f"your {rule.effect.name} power"


def what_it_does(view: GolfView, move: str) -> str:
    """Say what a power does, and any sure finish that it allows."""
    effect, (lie, cost) = power_of(view, move).effect, view.with_power(move)
    if not lie.gap:
        return f"Use {in_short(view, move)}: you finish the hole in {view.so_far}"
    does = f"your next shot is {effect.brief}" if effect.waits else f"you need {lie.start}"
    does += f", with {-cost} less on the card" * (cost < 0)
    route = clean_route(view.rules.inventions, lie, placed_values(view, view.turn or 0), 3)
    in_time = route and lie.number + len(route) - 1 <= view.rules.most_shots
    then = f", and your {listed(route)} {'finish' if route[1:] else 'holes out'}" if in_time else ""
    return f"Use {in_short(view, move)}: {does}{then}"
