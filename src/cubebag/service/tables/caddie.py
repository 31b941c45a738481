"""At a scorepad, the caddie keeps the hand that a player types in, and advises on it."""

from dataclasses import replace

from cubebag.game_types.coaching import Hint
from cubebag.scorepad.caddie import advise, check_hand
from cubebag.scorepad.hands import hand_now, with_hand
from cubebag.scorepad.view import PadView
from cubebag.service.caller import Caller
from cubebag.service.refusals import NotAllowed, NotNow
from cubebag.service.tables.table import Table


def set_hand(caller: Caller, table: Table, hand: list[str], revision: int) -> None:
    """Say which cubes the player to move holds. The pad then follows them from shot to shot."""
    view = _pad(caller, table)
    table.at_revision(revision)
    check_hand(view, hand)
    table.save_details(replace(table.details, hands=with_hand(view, table.details.hands, hand)))


async def ask_caddie(caller: Caller, table: Table, hand: list[str] | None = None) -> Hint:
    """Rank every move of a real hand, best first. A cube is six digits, or the one that faces up.

    With no `hand`, the caddie uses what is left of the one that the pad has been told.
    """
    view = _pad(caller, table)
    if hand is None:
        hand, unmatched = hand_now(view, table.details.hands)
        if unmatched:
            raise NotNow("hand_unsure", f"First say which cube gave the {unmatched[0]}.")
    return await caller.think(advise, view, hand)


def _pad(caller: Caller, table: Table) -> PadView:
    table.known(caller.holders)
    if not isinstance(view := table.started().view(), PadView):
        raise NotNow("not_a_scorepad", "This table knows your cubes, so ask it for a hint.")
    if not table.details.options.hints:
        raise NotAllowed("hints_off", "The caddie is switched off at this table.")
    return view
