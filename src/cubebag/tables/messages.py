"""What a table tells its clients. No token, hash or hidden cube goes into any of it."""

from __future__ import annotations

from dataclasses import asdict
from random import Random
from typing import TYPE_CHECKING, Any

from pydantic_core import to_json

from cubebag.core.game import Game
from cubebag.core.winners_rule import bots_rule, describe_change
from cubebag.tables import lessons
from cubebag.tables.state import State
from cubebag.tables.store import Listed

if TYPE_CHECKING:
    from cubebag.tables.table import Table


def snapshot(table: Table, game: Game | None) -> str:
    """The table, with a view of `game`: its own, or its own at an earlier move."""
    state, setup, own = table.state, table.setup, table.game
    winners = [*state.earlier_winners, own.winners if own else []]
    proposal = proposed_rule(table)
    return _dumps(
        {
            "id": table.id,
            "game": state.game,
            "revision": table.revision,
            "view": game and game.view().to_json(),
            "seats": _seats(state),
            **_presence(table),
            "in_force": setup.rules.in_force(setup.names),
            "pace": state.pace,
            "hints": state.hints,
            "stack_known": state.stack_known,
            "notes": state.notes,
            "take_back": table.take_back and asdict(table.take_back),
            "lesson": lessons.step(table.game_type, game) if state.lesson and game else None,
            "round": len(winners),
            "tally": [sum(seat in won for won in winners) for seat in range(len(state.seats))],
            "proposal": proposal and describe_change(table.game_type, setup, *proposal),
            "new_rule": state.new_rule,
            "next": state.next,
        }
    )


def presence(table: Table) -> str:
    return _dumps(_presence(table))


def you(state: State, holder: str | None) -> str:
    return _dumps({"you": {"seats": state.seats_of(holder), "host": holder == state.host}})


def summary(row: Listed, holder: str) -> dict[str, Any]:
    """A line of someone's own list of games."""
    return {
        "id": row.id,
        "game": row.state.game,
        "seats": _seats(row.state),
        "yours": row.state.seats_of(holder),
        "host": holder == row.state.host,
        "updated": row.updated,
        **row.standing,
    }


def proposed_rule(table: Table) -> tuple[str, Any] | None:
    """The rule of the winning bot, if only bots have won."""
    game = table.game
    if not game or not game.over or any(table.state.seats[s].bot is None for s in game.winners):
        return None
    # Seeded by the table, so that the bot says the same after a restart.
    return bots_rule(table.game_type, game.setup, Random(table.id))


def _seats(state: State) -> list[dict[str, Any]]:
    return [
        {"name": seat.name, "colour": seat.colour, "bot": seat.bot, "open": seat.open}
        for seat in state.seats
    ]


def _presence(table: Table) -> dict[str, Any]:
    return {"present": table.audience.present, "watching": table.audience.onlookers}


def _dumps(message: dict[str, Any]) -> str:
    return to_json(message).decode()  # three times as fast as the json module
