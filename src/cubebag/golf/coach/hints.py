"""Give every move with its value, and the reason in a player's words."""

from cubebag.core.house_rules.powers import is_use
from cubebag.game_types.coaching import Advice
from cubebag.golf.coach.edges import SHADE, Edges
from cubebag.golf.coach.powers import in_short, what_it_does
from cubebag.golf.coach.reasons import Choice
from cubebag.golf.solver.outlook import DECIMALS, fewest_shots, move_values
from cubebag.golf.view import GolfView

LONGEST = 130
"""So many characters fit a phone. Past this, a reason leaves out what can follow the shot."""


def hint(view: GolfView) -> list[Advice]:
    """Rank every legal move, best first, valued in shots still to play in the round."""
    if view.turn is None:
        return []
    values = move_values(view, fewest_shots(view, view.turn))
    ranked, edges = [Choice(view, move) for move in values if not is_use(move)], Edges(view)
    best, whys = next(iter(values)), {move: _power(view, move, values) for move in view.powers}
    for choice in ranked:
        # The best shot is set against the next, and every other against the best.
        other = ranked[min(1, len(ranked) - 1)] if choice is ranked[0] else ranked[0]
        if is_use(best) and values[choice.move] - values[best] >= SHADE:
            rank = f"Better is to use {in_short(view, best)} first."
        else:
            rank = edges.deciding(choice) if view.rules.invented and choice is ranked[0] else ""
            rank = rank or _rank(edges, choice, other, values[other.move] - values[choice.move])
        action = "Roll this one" if choice.rolled else f"Place your {choice.value}"
        why = f"{action}: {choice.reason()}. {rank}"
        whys[choice.move] = why if len(why) <= LONGEST else f"{action}: {choice.outcome()}. {rank}"
    return [Advice(move, value, whys[move]) for move, value in values.items()]


def _power(view: GolfView, move: str, values: dict[str, float]) -> str:
    lead = min(value for other, value in values.items() if not is_use(other)) - values[move]
    if abs(lead) < SHADE:
        rank = "It is about as good to play on."
    elif lead > 0:
        rank = f"That is about {lead:.1f} shots better than playing on."
    else:
        rank = f"Keeping it is about {-lead:.1f} shots better."
    return f"{what_it_does(view, move)}. {rank}"


def _rank(edges: Edges, choice: Choice, other: Choice, lead: float) -> str:
    if choice is other:
        return "It is the only shot allowed."
    name = other.named_beside(choice)
    if abs(lead) < SHADE:
        return f"{'About as' if round(lead, DECIMALS) else 'As'} good as {name}."
    if lead > 0:
        return f"It beats {name}: {edges.between(choice, other)}."
    return f"Better is {name}: {edges.between(other, choice)}."
