"""Judging one shot: what the choice cost, and what chance then did."""

from cubebag.core.advice import Verdict
from cubebag.golf.solver.outlook import DECIMALS, last_hole, move_values, still_to_play
from cubebag.golf.view import GolfView


def shots_so_far(view: GolfView, seat: int) -> int:
    """In the round proper: pick-up penalties count, but handicaps and play-off holes do not."""
    holes = view.rules.holes
    under_way = view.shots if seat == view.turn and len(view.lengths) <= holes else 0
    return sum(view.card[seat][:holes]) + under_way


def projected(view: GolfView) -> tuple[float, ...]:
    """Each seat's total for the round, if they play the rest of it perfectly."""
    return tuple(
        shots_so_far(view, seat) + still_to_play(view, seat, view.rules.holes)
        for seat in range(len(view.players))
    )


def judge(before: GolfView, move: str, after: GolfView) -> Verdict:
    seat = before.turn
    assert seat is not None
    values = move_values(before, last_hole(before))
    best = next(iter(values))
    loss = max(0.0, round(values[move] - values[best], DECIMALS))
    standing = projected(after)
    luck = round(standing[seat] - projected(before)[seat] - loss, 6)
    text = f"{before.players[seat].name} played {move}."
    tag = "mistake" if loss > 0.3 else None
    return Verdict(before.ply, seat, move, best if loss else move, loss, luck, tag, text, standing)
