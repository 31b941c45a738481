"""Read from the log how a lone rival plays."""

from cubebag.box.rules.grid import grid
from cubebag.box.rules.stack import can_take
from cubebag.box.rules.take import is_kept
from cubebag.box.view import BoxView

DOUBT = 0.5
"""This is the weight of the first guess, which is evens, where a seen choice weighs 1."""


def blocks_first(view: BoxView, rival: int) -> float:
    """Give the chance that a rival who could either keep a cube or block the mover will block."""
    blocked = _past_choices(view, rival)
    return (sum(blocked) + DOUBT / 2) / (len(blocked) + DOUBT)


def _past_choices(view: BoxView, rival: int) -> list[bool]:
    """For each time that a rival could have kept a cube or blocked, say whether they blocked."""
    rules, plan, need = view.rules, grid(view.rules.size), view.needs[view.turn or 0] or ""
    heights, choices = [*view.heights, 0], []
    tops: dict[int, str] = {}
    for take in reversed(view.log):  # This puts the cubes back, latest first.
        column = plan.numbers[take.column]
        heights[column], tops[column] = take.level, take.cube
        if take.seat != rival:
            need = take.need
        elif take.kept != is_kept(take.cube, need, rules):
            forgone = need if take.kept else take.need
            if any(
                is_kept(cube, forgone, rules) and can_take(plan, heights, other, rules.faces)
                for other, cube in tops.items()
            ):
                choices.append(not take.kept)
    return choices
