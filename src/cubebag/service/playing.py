"""Reading a table, playing at it, and the host's controls."""

import asyncio
from dataclasses import replace

from cubebag import catalogue
from cubebag.core.game import MOST_ENTRIES, Record
from cubebag.core.record import history
from cubebag.core.rulings import ByHand
from cubebag.service import watching
from cubebag.service.days import is_on_time
from cubebag.service.opening import Pace
from cubebag.service.service import Caller
from cubebag.tables.messages import Snapshot, WholeView, You
from cubebag.tables.refusals import Failed, NotAllowed, NotNow
from cubebag.tables.snapshot import snapshot, you
from cubebag.tables.state import TableState
from cubebag.tables.table import Table

MOVES_AT_A_TIME = 200
"""A replay lets other tables in after so many, which is about a millisecond's work."""


async def read_table(caller: Caller, table: Table, at: int | None = None) -> Snapshot:
    """With `at`, the view is the one after that many players' moves."""
    earlier = None
    for earlier in () if at is None else table.started().replay(at):
        if earlier.ply % MOVES_AT_A_TIME == MOVES_AT_A_TIME - 1:
            await asyncio.sleep(0)
    return snapshot(table, earlier)


def read_view(caller: Caller, table: Table) -> WholeView:
    """All that a bot is given: the view with every event in `recent`, and the list of cubes."""
    view = table.started().view()
    whole = view.to_send(2 * MOST_ENTRIES)
    return {"revision": table.revision, "view": whole, "cubes": table.state.cubes}


def who_am_i(caller: Caller, table: Table) -> You:
    """The seats that this token plays, and whether it is the host's."""
    return you(table.state, caller.holder)


def check_in(caller: Caller, table: Table) -> You:
    """For a client that can have no socket: it counts as connected for a few seconds."""
    if caller.holder in table.state.holders:
        watching.check_in(table, table.known(caller.holder))
    return you(table.state, caller.holder)


def read_record(caller: Caller, table: Table) -> Record:
    check_record_is_free(caller, table.state, table.started().over)
    return table.started().record() | history(table.state.earlier_wins, table.state.former)


def check_record_is_free(caller: Caller, state: TableState, over: bool) -> None:
    state.check_unsealed()
    secret = catalogue.find(state.game).secret
    if secret and not (over or caller.owns_the_store):
        raise NotNow("secret_record", f"The file would show the {secret}, so it waits for the end.")


def make_move(caller: Caller, table: Table, move: str, revision: int) -> None:
    holder = table.known(caller.holder)
    table.at_revision(revision)
    table.no_sum_owed()
    table.seat_to_move(holder)
    table.play(move)


def play_out(caller: Caller, table: Table, revision: int) -> None:
    """Finish a game whose view is `settled`."""
    table.seated(caller.holder)
    game = table.at_revision(revision).at(table.started().ply)
    game.play_out()
    table.save_revision(table.with_note("Nobody could advance, so the rest was played out."), game)


def change_by_hand(caller: Caller, table: Table, revision: int, change: ByHand, seat: int) -> None:
    """For the host, under a spoken rule: move a score `up` or `down`, or `pass` over the mover."""
    table.check_host(caller.holder)
    table.save_revision(table.state, table.at_revision(revision).changed_by_hand(change, seat))


def set_options(
    caller: Caller, table: Table, pace: Pace | None = None, hints: bool | None = None
) -> None:
    table.check_host(caller.holder)
    state, policy = table.state, table.state.policy
    if hints is not None and hints != policy.hints:
        state = table.with_note(f"The host switched hints {'on' if hints else 'off'}.")
    table.save_state(replace(state, policy=policy.changed(pace=pace, hints=hints)))


def delete_table(caller: Caller, id: str) -> None:
    """For the host. If the table is too damaged to say who that is, for anyone who was at it."""
    service = caller.service
    try:
        (table := service.find(id)).check_host(caller.holder)
        if table.state.day and is_on_time(table.state.day.date):
            raise NotNow(
                "day_not_over",
                "A day’s first attempt counts, so it is kept until that day is over.",
            )
    except Failed:
        row = service.store.listed(id)
        if caller.holder not in (row.state.hosts if row else service.store.holders(id)):
            raise NotAllowed("not_host", "Only the table's host can do that.") from None
    service.delete(id)
