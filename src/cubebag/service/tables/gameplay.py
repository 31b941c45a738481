"""These operations read a table, play at it, and give the host their controls."""

import asyncio
from dataclasses import replace

from cubebag.core.game import MOST_ENTRIES, Record
from cubebag.core.house_rules.powers import is_use
from cubebag.core.house_rules.rulings import ByHand
from cubebag.service.caller import Caller
from cubebag.service.people.calendar import is_still_somewhere
from cubebag.service.refusals import Failed, NotAllowed, NotNow
from cubebag.service.tables import audience, consent
from cubebag.service.tables.messages import Snapshot, WholeView, You
from cubebag.service.tables.new_tables import Pace
from cubebag.service.tables.notes import News
from cubebag.service.tables.purpose import Day, Round
from cubebag.service.tables.snapshot import snapshot, you
from cubebag.service.tables.table import Table

MOVES_AT_A_TIME = 200
"""A replay lets other tables in after this many moves, which is about a millisecond's work."""


async def read_table(caller: Caller, table: Table, at: int | None = None) -> Snapshot:
    """Give a table's snapshot. With `at`, its view is the one after that many players' moves."""
    earlier = None
    for earlier in () if at is None else table.started().replay(at):
        if earlier.ply % MOVES_AT_A_TIME == MOVES_AT_A_TIME - 1:
            await asyncio.sleep(0)
    return snapshot(table, earlier)


def read_view(caller: Caller, table: Table) -> WholeView:
    """Give all that a bot gets: the view with every event in `recent`, and the list of cubes."""
    view = table.started().view()
    whole = view.to_send(2 * MOST_ENTRIES)
    return {"revision": table.revision, "view": whole, "cubes": table.details.cubes}


def who_am_i(caller: Caller, table: Table) -> You:
    """Tell which seats this token plays, and whether it is the host's."""
    return you(table.details, caller.holders)


def check_in(caller: Caller, table: Table) -> You:
    """Count a client that can have no socket as connected for a few seconds."""
    if not caller.holders.isdisjoint(table.details.seating.holders):
        audience.check_in(table, caller.device)
    return you(table.details, caller.holders)


def read_record(caller: Caller, table: Table) -> Record:
    over, secret = table.started().over, table.game_type.secret
    table.details.check_unsealed()
    if secret and not (over or caller.owns_the_store):
        raise NotNow("secret_record", f"The file would show the {secret}, so it waits for the end.")
    return table.started().record() | table.details.record_keys


def make_move(caller: Caller, table: Table, move: str, revision: int) -> None:
    holders = table.known(caller.holders)
    table.at_revision(revision)
    table.no_sum_owed()
    table.seat_to_move(holders)
    consent.before_a_move(table, holders)
    if is_use(move) and table.details.purpose.asks_sums:
        return _use_power_with_no_sum(table, move)
    return table.play(move)


def _use_power_with_no_sum(table: Table, move: str) -> None:
    """A power sets no sum, so it is saved as a move whose sum has been done."""
    game = table.started().with_players(table.setup.players)
    game.play(move)
    marks = replace(table.details.round.marks, done=game.ply, last_answer=None)
    table.save_revision(table.details.with_round(marks=marks), game)


def play_out(caller: Caller, table: Table, revision: int) -> None:
    """Finish a game whose view is `settled`."""
    table.seated(caller.holders)
    game = table.at_revision(revision).at(table.started().ply)
    game.play_out()
    table.save_revision(table.with_news(News("played_out")), game)


def change_by_hand(caller: Caller, table: Table, revision: int, change: ByHand, seat: int) -> None:
    """Under a spoken rule or a `say`, let the host apply an effect to a seat, or `end` the game."""
    table.check_host(caller.holders)
    table.save_revision(table.details, table.at_revision(revision).changed_by_hand(change, seat))


def set_options(
    caller: Caller, table: Table, pace: Pace | None = None, hints: bool | None = None
) -> None:
    table.check_host(caller.holders)
    details, options = table.details, table.details.options
    if hints is not None and hints != options.hints:
        details = table.with_news(News("hints_on" if hints else "hints_off"))
    table.save_details(replace(details, options=options.changed(pace=pace, hints=hints)))


def delete_table(caller: Caller, id: str) -> None:
    """Delete a table, as its host. Anyone who was at a table that is too damaged to read may too.

    Its results stay, unless it is an entrant's: deleting that erases them from the challenge.
    """
    service, store = caller.service, caller.service.store
    row = store.tables.listed(id)
    purpose = row and row.details.purpose
    try:
        service.find(id).check_host(caller.holders)
        if isinstance(purpose, Day) and is_still_somewhere(purpose.date, service.clock()):
            raise NotNow(
                "day_not_over",
                "A day’s first attempt counts, so it is kept until that day is over.",
            )
    except Failed:
        if caller.holders.isdisjoint(
            row.details.seating.hosts if row else store.tables.holders(id)
        ):
            raise NotAllowed("not_host", "Only the table's host can do that.") from None
    with store.transaction():
        entrant = isinstance(purpose, Round)
        changed = store.erase_entrants([id]) if entrant else store.tables.delete(id)
    service.reread(changed)
    if entrant:
        store.empty_log()
