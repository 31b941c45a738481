"""Sums that the table asks and checks. A wrong answer costs nothing."""

from typing_extensions import TypedDict

from cubebag.service.caller import Caller
from cubebag.service.refusals import NotNow
from cubebag.service.tables.purpose import Marks
from cubebag.service.tables.table import Table


class Marked(TypedDict):
    right: bool
    working: str | None
    """Such as "13 − 7 = 6"; None while there is a second try to come."""
    past: bool
    """Whether the working is of a shot that went past the flag."""


def answer_sum(caller: Caller, table: Table, answer: int, ply: int | None = None) -> Marked:
    """With `ply`, only if that is still the open sum's."""
    table.seated(caller.holders)
    game = table.started()
    if not table.state.owes_a_sum(game.ply) or ply not in (None, game.ply):
        raise NotNow("no_sum", "No sum is waiting for an answer.")
    marks = table.state.round.marks
    asked = table.game_type.teaching().last_sum(game.view())
    right = answer == asked.answer
    missed = marks.missed if right or marks.tried else (*marks.missed, asked.terms)
    again = not right and not marks.tried
    marks = Marks(marks.done if again else game.ply, again, missed)
    table.save_state(table.state.with_round(marks=marks))
    working = None if again else f"{asked.terms} = {asked.answer}"
    return {"right": right, "working": working, "past": asked.past and not again}
