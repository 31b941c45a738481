"""Advice at a scorepad, on a hand that the player types in."""

from cubebag.scorepad.caddie import HandHint, advise
from cubebag.scorepad.view import PadView
from cubebag.service.caller import Caller
from cubebag.service.refusals import NotAllowed, NotNow
from cubebag.service.tables.table import Table


async def ask_caddie(caller: Caller, table: Table, hand: list[str]) -> HandHint:
    """Every move of a real hand, best first. A cube is six digits, or the one that faces up."""
    caller.count_advice()
    table.known(caller.holders)
    if not isinstance(view := table.started().view(), PadView):
        raise NotNow("not_a_scorepad", "This table knows your cubes, so ask it for a hint.")
    if not table.state.options.hints:
        raise NotAllowed("hints_off", "The caddie is switched off at this table.")
    return await caller.service.think(advise, view, hand)
