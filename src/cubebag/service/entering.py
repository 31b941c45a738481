"""A challenge as anyone sees it: finding it, entering it, and its leaderboard."""

import asyncio
import logging
from dataclasses import replace

from typing_extensions import TypedDict

from cubebag import catalogue
from cubebag.core.errors import BadSetup
from cubebag.core.names import look
from cubebag.core.players import check_name
from cubebag.core.words import check_text
from cubebag.service import seating
from cubebag.service.alone import lost_to_mistakes
from cubebag.service.leaderboard import Leaderboard, Row
from cubebag.service.opening import Created, Opening, open_table
from cubebag.service.service import Caller, Service
from cubebag.tables.challenge import MOST_ENTRANTS, Challenge
from cubebag.tables.refusals import Missing, NotNow
from cubebag.tables.state import Entry, Policy, Seat, TableState

log = logging.getLogger(__name__)


class Yours(TypedDict):
    name: str
    table: str


class Standings(TypedDict):
    id: str
    code: str | None
    title: str
    game: str
    in_force: list[str]
    sums: bool
    hints: bool
    locked: bool
    closed: bool
    next: str | None
    organiser: bool
    yours: list[Yours]
    entries: list[Row]


class Found(TypedDict):
    id: str


def find_code(caller: Caller, code: str) -> Found:
    """The challenge with this code, in any case and with any spaces."""
    found = caller.service.store.challenge_with(
        "".join(look(code).upper().split()).replace("-", "")
    )
    caller.count_guess(wrong=found is None)
    if found is None:
        raise Missing("no_such_code", "No challenge has that code. Check each letter.")
    return {"id": found}


def read_challenge(caller: Caller, id: str) -> Standings:
    """Until it is closed, only the organiser is told other entrants' tables."""
    board, holder = caller.service.leaderboard(id), caller.holder
    challenge, rows = board.challenge, board.rows
    count_mistakes(caller.service, board)
    organiser = holder in challenge.organisers
    if organiser or challenge.closed:
        entries: list[Row] = [{**rows[table], "table": table} for table in board.order()]
    else:
        entries = [rows[table] for table in board.order()]
    return {
        "id": id,
        "code": challenge.code,
        "title": challenge.title,
        "game": challenge.game,
        "in_force": board.in_force,
        "sums": challenge.sums,
        "hints": challenge.hints,
        "locked": challenge.locked,
        "closed": challenge.closed,
        "next": challenge.next,
        "organiser": organiser,
        "yours": [
            {"name": rows[table]["name"], "table": table}
            for table, held_by in board.holders.items()
            if held_by == holder and holder
        ],
        "entries": entries,
    }


def enter(caller: Caller, id: str, name: str, bot: str | None = None) -> Created:
    """The entrant's own table. A name whose seat the organiser has opened takes that place back."""
    board, name = caller.service.leaderboard(id), check_entrant(name)
    if bot is not None:
        check_text("A bot's label", bot, 200)
    if board.challenge.closed:
        raise NotNow("closed", "This challenge is closed, so it takes no more entries.")
    if table := named(board, name):
        seat = board.states[table].seats[0]
        if seat.holder and seat.holder == caller.holder:
            return {"id": table, "token": caller.token or ""}
        if seat.open:
            token = seating.join(caller, caller.service.find(table), name, bot=bot)["token"]
            return {"id": table, "token": token}
        raise NotNow(
            "name_taken",
            f"Someone has entered as {name}. Add a letter to your name, "
            "or if that was you, ask the organiser for your place back.",
        )
    if board.challenge.locked:
        raise NotNow("locked", "The organiser has stopped new entries.")
    if len(board.rows) >= MOST_ENTRANTS:
        raise NotNow(
            "challenge_full", f"This challenge is full: it takes {MOST_ENTRANTS} entrants."
        )
    token, holder = caller.new_seat()
    return open_table(caller, token, table_for(board.challenge, Seat(name, None, bot, holder)))


def check_entrant(name: str) -> str:
    if not look(check_name(name)):
        raise BadSetup("A name needs a letter that can be seen.")
    return name.strip()


def named(board: Leaderboard, name: str) -> str | None:
    wanted = look(name)
    return next((table for table, row in board.rows.items() if look(row["name"]) == wanted), None)


def table_for(challenge: Challenge, seat: Seat) -> Opening:
    host, *others = challenge.organisers
    state = TableState(
        challenge.game,
        (replace(seat, colour=challenge.colour, handover=None),),
        host,
        challenge.rules,
        challenge.cubes,
        Policy(hints=challenge.hints, counts=True, sealed=True, sums=challenge.sums),
        other_hosts=tuple(others),
        deal=challenge.deal,
        entry=Entry(challenge.id, challenge.title, seat.name),
    )
    game_type = catalogue.find(challenge.game)
    setup = game_type.setup(state.players, state.rules, state.cubes)
    return state, game_type.dealt(setup, challenge.deal)


def count_mistakes(service: Service, board: Leaderboard) -> None:
    """Start on those who have finished, one at a time, so that hints and bots get their turn."""
    if board.uncounted and (board.counting is None or board.counting.done()):
        board.counting = asyncio.create_task(_count(service, list(board.uncounted)))


async def _count(service: Service, tables: list[str]) -> None:
    for table_id in tables:
        try:
            lost = await lost_to_mistakes(service, service.find(table_id).started())
            table = service.find(table_id)
            assert table.state.entry
            table.save_state(replace(table.state, entry=replace(table.state.entry, lost=lost)))
        except Missing:
            pass  # the entrant was removed meanwhile
        except Exception as error:
            log.error("An entrant's mistakes could not be counted: %r", error)
