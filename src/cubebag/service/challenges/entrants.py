"""Anyone can find a challenge and enter it. Its entrants can read its leaderboard."""

import asyncio
import logging
import unicodedata
from dataclasses import replace
from typing import NotRequired, cast

from typing_extensions import TypedDict

from cubebag import catalogue
from cubebag.core.names import alike, look
from cubebag.service.caller import Caller
from cubebag.service.challenges.challenge import MOST_ENTRANTS, Challenge
from cubebag.service.challenges.leaderboard import Leaderboard, ShownRow
from cubebag.service.people.person import check_own_name
from cubebag.service.refusals import Missing, NotNow
from cubebag.service.service import Service
from cubebag.service.tables import seat_changes
from cubebag.service.tables.details import Options, TableDetails
from cubebag.service.tables.new_tables import Created, Opening, open_table
from cubebag.service.tables.purpose import Round
from cubebag.service.tables.seats import Seat, Seating
from cubebag.service.tables.solo_results import lost_to_mistakes

log = logging.getLogger(__name__)


class Yours(TypedDict):
    name: str
    table: str
    person: str | None


class ChallengeJson(TypedDict):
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
    entries: NotRequired[list[ShownRow]]
    """Only an entrant or an organiser is sent these."""


class Found(TypedDict):
    id: str


def find_code(caller: Caller, code: str) -> Found:
    """Find the challenge with this code, in any case or width, with any spaces or punctuation."""
    letters = filter(str.isalnum, unicodedata.normalize("NFKC", code).upper())
    found = caller.service.store.challenges.with_code("".join(letters))
    caller.count_guess(wrong=found is None)
    if found is None:
        raise Missing("no_such_code", "No challenge has that code. Check each letter.")
    return {"id": found}


def read_challenge(caller: Caller, id: str) -> ChallengeJson:
    """Read a challenge. Only its entrants and organisers get the `entries`.

    Until it is closed, only an organiser is told other entrants' tables.
    """
    board, holders = caller.service.leaderboard(id), caller.holders
    challenge, rows = board.challenge, board.rows
    organiser = caller.device in challenge.organisers
    told: ChallengeJson = {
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
            {
                "name": rows[table]["name"],
                "table": table,
                "person": None if held_by == caller.device else held_by,
            }
            for table, held_by in board.holders.items()
            if held_by in holders
        ],
    }
    if organiser or told["yours"]:
        count_mistakes(caller.service, board)
        with_tables = organiser or challenge.closed
        told["entries"] = [
            ShownRow({**rows[table], "table": table})
            if with_tables
            else cast(ShownRow, rows[table])
            for table in board.order()
        ]
    return told


def enter(
    caller: Caller,
    id: str,
    name: str | None = None,
    bot: str | None = None,
    person: str | None = None,
) -> Created:
    """Give the entrant their own table. A name whose seat is open takes that place back."""
    board = caller.service.leaderboard(id)
    entrant = caller.for_a_new_seat(person is not None)
    seat = seat_changes.newcomer(entrant, name, bot, person)
    name = check_own_name(seat.name)
    if board.challenge.closed:
        raise NotNow("closed", "This challenge is closed, so it takes no more entries.")
    own = _entered_as(board, person)
    if table := own or named(board, name):
        # On a shared device, a name that is only alike may be another child's.
        same = own or look(board.rows[table]["name"]) == look(name)
        if same and board.holders[table] in caller.holders:
            return {"id": table, "token": caller.token or ""}
        if board.all_details[table].seats[0].open:
            seated = seat_changes.join(
                caller, caller.service.find(table), name, bot=bot, person=person
            )
            return {"id": table, "token": seated["token"]}
    # These checks come first, or a stranger could try names without showing on the leaderboard.
    if board.challenge.locked:
        raise NotNow(
            "locked",
            "The organiser has stopped new entries. "
            "If you had entered, ask them for your place back.",
        )
    if len(board.rows) >= MOST_ENTRANTS:
        raise NotNow(
            "challenge_full", f"This challenge is full: it takes {MOST_ENTRANTS} entrants."
        )
    if table:
        raise NotNow(
            "name_taken",
            f"Someone has entered as {name}, or a name very like it. Add a letter to yours, "
            "or if that was you, ask the organiser for your place back.",
        )
    return open_table(entrant, *table_for(board.challenge, replace(seat, name=name)))


def _entered_as(board: Leaderboard, person: str | None) -> str | None:
    return next(
        (table for table, holder in board.holders.items() if person and holder == person), None
    )


def named(board: Leaderboard, name: str, but_not: str | None = None) -> str | None:
    """Find the table of the entrant with this name, or with one that could be taken for it."""
    names = {table: row["name"] for table, row in board.rows.items() if table != but_not}
    like = [table for table in names if alike(names[table], name)]
    return min(like, key=lambda table: look(names[table]) != look(name), default=None)


def table_for(challenge: Challenge, seat: Seat) -> Opening:
    details = TableDetails(
        challenge.game,
        Seating((replace(seat, colour=challenge.colour, handover=None),), challenge.organisers),
        challenge.rules,
        challenge.cubes,
        Round(challenge.id, challenge.title, seat.name, challenge.sums),
        challenge.deal,
        options=Options(hints=challenge.hints),
    )
    game_type = catalogue.dealt(challenge.game)
    setup = game_type.setup(details.seating.players, details.rules, details.cubes)
    return details, game_type.dealt(setup, challenge.deal)


def count_mistakes(service: Service, board: Leaderboard) -> None:
    """Start counting finishers' mistakes, one finisher at a time. Hints and bots go first."""
    if board.uncounted and (board.counting is None or board.counting.done()):
        board.counting = asyncio.create_task(_count(service, list(board.uncounted)))


async def _count(service: Service, tables: list[str]) -> None:
    for table_id in tables:
        try:
            lost = await lost_to_mistakes(service.think_in_background, service.find(table_id))
            table = service.find(table_id)
            table.save_details(table.details.with_round(lost=lost))
        except Missing:
            pass  # The entrant was removed meanwhile.
        except Exception as error:
            log.error("An entrant's mistakes could not be counted: %r", error)
