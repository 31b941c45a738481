"""Reading a table, playing at it, and the host's controls."""

from contextlib import suppress
from dataclasses import replace

from cubebag.core.game import Record
from cubebag.service.opening import Pace
from cubebag.service.service import Caller
from cubebag.tables.messages import Snapshot, You
from cubebag.tables.refusals import Missing, NotNow
from cubebag.tables.snapshot import snapshot, you
from cubebag.tables.table import Table


def read_table(caller: Caller, table: Table, at: int | None = None) -> Snapshot:
    """With `at`, the view is the one after that many players' moves."""
    return snapshot(table, None if at is None else table.started().at(at))


def who_am_i(caller: Caller, table: Table) -> You:
    """The seats that this token plays, and whether it is the host's."""
    return you(table.state, caller.holder)


def read_record(caller: Caller, table: Table) -> Record:
    game, secret, earlier = table.started(), table.game_type.secret, table.state.earlier_winners
    if secret and not game.over and not table.state.policy.open_record:
        raise NotNow("secret_record", f"The file would show the {secret}, so it waits for the end.")
    return game.record() | ({"earlier_winners": list(earlier)} if earlier else {})


def make_move(caller: Caller, table: Table, move: str, revision: int) -> None:
    holder = table.known(caller.holder)
    table.at_revision(revision)
    table.seat_to_move(holder)
    table.play(move)


def play_out(caller: Caller, table: Table, revision: int) -> None:
    """Finish a game whose view is `settled`."""
    table.seated(caller.holder)
    game = table.at_revision(revision).at(table.started().ply)
    game.play_out()
    table.save_revision(table.with_note("Nobody could advance, so the rest was played out."), game)


def set_options(
    caller: Caller, table: Table, pace: Pace | None = None, hints: bool | None = None
) -> None:
    table.check_host(caller.holder)
    state, policy = table.state, table.state.policy
    if hints is not None and hints != policy.hints:
        state = table.with_note(f"The host switched hints {'on' if hints else 'off'}.")
    table.save_state(replace(state, policy=policy.changed(pace=pace, hints=hints)))


def delete_table(caller: Caller, id: str) -> None:
    table = caller.service.find(id)
    table.check_host(caller.holder)
    if table.state.previous:
        with suppress(Missing):  # so that its players can start another rematch
            previous = caller.service.find(table.state.previous)
            previous.save_state(replace(previous.state, next=None))
    caller.service.delete(table)
