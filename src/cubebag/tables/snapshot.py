"""What a table tells its clients. No token, hash or hidden cube goes into any of it."""

from cubebag.core.game import Game
from cubebag.core.view import RECENT
from cubebag.core.winners_rule import describe_change
from cubebag.tables.messages import Guide, Presence, SeatJson, Snapshot, You
from cubebag.tables.state import TableState
from cubebag.tables.table import Table


def snapshot(table: Table, earlier: Game | None = None) -> Snapshot:
    """With `earlier`, the view is that of the table's game at an earlier move."""
    state, setup, game = table.state, table.setup, earlier or table.game
    view, proposal = game.view() if game else None, table.proposal
    winners = [*state.earlier_winners, table.game.winners if table.game else []]
    return {
        "id": table.id,
        "game": state.game,
        "revision": table.revision,
        "view": view.to_json() if view else None,
        "log": table.game_type.story().told(view, view.ply - RECENT + 1) if view else [],
        "seats": seats(state),
        **presence(table),
        "in_force": setup.rules.in_force(setup.names),
        "pace": state.policy.pace,
        "hints": state.policy.hints,
        "stack_known": state.stack_known,
        "notes": list(state.notes),
        "take_back": table.take_back,
        "lesson": _guide(table, game) if state.policy.lesson and game else None,
        "round": len(winners),
        "tally": [sum(seat in won for won in winners) for seat in range(len(state.seats))],
        "proposal": describe_change(table.game_type, setup, *proposal) if proposal else None,
        "new_rule": state.new_rule,
        "next": state.next,
    }


def presence(table: Table) -> Presence:
    onlookers = {*table.watchers.values()} - {None, *(seat.holder for seat in table.state.seats)}
    return {"present": table.present, "watching": len(onlookers)}


def you(state: TableState, holder: str | None) -> You:
    return {"you": {"seats": state.seats_of(holder), "host": holder == state.host}}


def seats(state: TableState) -> list[SeatJson]:
    return [
        {"name": seat.name, "colour": seat.colour, "bot": seat.bot, "open": seat.open}
        for seat in state.seats
    ]


def _guide(table: Table, game: Game) -> Guide:
    says = table.game_type.lesson().says
    return {"says": says[max(ply for ply in says if ply <= game.ply)], "move": table.wanted(game)}
