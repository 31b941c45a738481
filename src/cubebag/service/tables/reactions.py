"""Players can send each other a few fixed reactions, which stay in the log for whoever is away."""

from dataclasses import replace

from cubebag.core.errors import BadInput, unknown
from cubebag.service.caller import Caller
from cubebag.service.refusals import NotAllowed
from cubebag.service.tables.notes import REACTIONS
from cubebag.service.tables.table import Table


def react(caller: Caller, table: Table, reaction: str, seat: int | None = None) -> None:
    """Send a reaction from one of the token's seats.

    It replaces any that the seat has sent since the last move, so nobody can flood the log.
    """
    mine, details = table.seated(caller.holders), table.details
    if reaction not in REACTIONS:
        raise BadInput(unknown("reaction", reaction, REACTIONS))
    seat = mine[0] if seat is None else seat
    if seat not in mine:
        raise NotAllowed("not_your_seat", "You can send a reaction only from your own seat.")
    earlier = ("reacted", seat, table.game.ply if table.game else 0)
    notes = (one for one in details.notes if (one.news.kind, one.news.seat, one.ply) != earlier)
    news = replace(details.done_by(seat, "reacted"), texts=(reaction,))
    table.save_details(replace(details, notes=tuple(notes)).with_news(table.game, news))
