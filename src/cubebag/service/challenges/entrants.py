"""Anyone can find a challenge and enter it. Its entrants can read its leaderboard."""

import asyncio
import logging
import unicodedata
from dataclasses import replace
from typing import NotRequired, cast

from typing_extensions import TypedDict

from cubebag.core.house_rules.rules import RulesJson
from cubebag.core.names import look
from cubebag.service.caller import Caller
from cubebag.service.challenges.challenge import MOST_ENTRANTS, Challenge, Pupil, Ranking, Request
from cubebag.service.challenges.leaderboard import Leaderboard, ShownRow
from cubebag.service.challenges.members import (
    Member,
    is_free,
    members_of,
    named,
    put_away,
    seat_member,
)
from cubebag.service.people.person import check_own_name
from cubebag.service.refusals import Missing, NotAllowed, NotNow, Stranger
from cubebag.service.service import Service
from cubebag.service.tables import seat_changes
from cubebag.service.tables.new_tables import Created
from cubebag.service.tables.solo_results import lost_to_mistakes

log = logging.getLogger(__name__)

MOST_WAITING = 100


class Yours(TypedDict):
    name: str
    table: str
    person: str | None
    """This is None unless the seat is that of one of the device's own people."""


class ChallengeJson(TypedDict):
    id: str
    code: str | None
    title: str
    game: str
    number: int
    began: float
    rules: RulesJson
    in_force: list[str]
    sums: bool
    hints: bool
    locked: bool
    closed: bool
    hold: bool
    held: bool
    ranked_by: Ranking
    next: str | None
    latest: str
    organiser: bool
    yours: list[Yours]
    entries: NotRequired[list[ShownRow]]
    """Only an entrant or an organiser is sent these."""
    names: NotRequired[list[str]]
    """Only a tablet that the organiser has accepted is sent the class's names."""
    needs_code: bool
    """This says whether this device must give the code to enter."""
    waits_as_tablet: int | None
    """This is the number of this device's request to be a tablet, while that waits."""
    waits_for_name: bool


class Found(TypedDict):
    id: str


def find_code(caller: Caller, code: str) -> Found:
    """Find the challenge with this code, in any case or width, with any spaces or punctuation."""
    found = caller.service.store.challenges.with_code(_tidied(code))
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
    door, store = challenge.door, caller.service.store
    requests = [one for one in door.requests if one.device == caller.device]
    told: ChallengeJson = {
        "id": id,
        "code": challenge.code if organiser or not door.needs_code else None,
        "title": challenge.title,
        "game": challenge.game,
        "number": challenge.number,
        "began": challenge.began,
        "rules": challenge.rules,
        "in_force": board.in_force,
        "sums": challenge.sums,
        "hints": challenge.hints,
        "locked": challenge.locked,
        "closed": challenge.closed,
        "hold": challenge.hold,
        "held": challenge.held,
        "ranked_by": "sums" if challenge.ranks_sums else "score",
        "next": challenge.next,
        "latest": (challenge.next and store.challenges.latest(challenge.class_id)) or id,
        "needs_code": _needs_code(caller, challenge),
        "waits_as_tablet": next((one.number for one in requests if not one.pupil), None),
        "waits_for_name": any(one.pupil for one in requests),
        "organiser": organiser,
        "yours": [
            {
                "name": rows[table]["name"],
                "table": table,
                "person": held_by if held_by == board.all_details[table].round.pupil else None,
            }
            for table, held_by in board.holders.items()
            if held_by in holders
        ],
    }
    if organiser or told["yours"]:
        count_mistakes(caller.service, board)
        told["entries"] = [_shown(board, table, organiser) for table in board.order()]
    if caller.device in door.tablets:
        told["names"] = sorted((one.name for one in store.pupils.of(challenge.class_id)), key=look)
    return told


def _shown(board: Leaderboard, table: str, to_organiser: bool) -> ShownRow:
    row = board.rows[table]
    if to_organiser:
        return {**row, "table": table, "lost": board.all_details[table].round.lost}
    return ShownRow({**row, "table": table}) if board.challenge.closed else cast(ShownRow, row)


def enter(
    caller: Caller,
    id: str,
    name: str | None = None,
    bot: str | None = None,
    person: str | None = None,
    code: str | None = None,
) -> Created:
    """Give a pupil their table in this round. A name that is new joins the class.

    A name that is in play on another device is refused, and waits for the organiser's word.
    """
    service, board = caller.service, caller.service.leaderboard(id)
    challenge, members = board.challenge, members_of(service.store, board)
    is_tablet = caller.device in challenge.door.tablets
    entrant = caller if is_tablet else caller.for_a_new_seat(person is not None)
    seat = seat_changes.newcomer(entrant, name, bot, person)
    name = check_own_name(seat.name)
    if challenge.closed:
        raise NotNow("closed", "This challenge is closed, so it takes no more entries.")
    if not (person or bot or is_tablet):
        person = next((one.id for one in entrant.people[:1] if one.is_called(name)), None)
    member, is_certain = _find_member(challenge, members, name, person)
    holder = board.holders[member.table] if member and member.table else None
    if member and holder in caller.holders:
        if not is_certain:  # On a shared device, a name that is only alike may be another child's.
            raise _taken(name)
        table = seat_member(caller, board, member, replace(seat, holder=holder), caller.device)
        return {"id": table, "token": caller.token or ""}
    _check_code(caller, challenge, code)
    if not member:
        member = _new_member(caller, challenge, members, name, None if is_tablet else person)
    elif not is_free(service, board, member, entrant.device):
        # The lock comes first, or a stranger could try names without the organiser seeing it.
        if challenge.locked and not is_tablet:
            raise _locked()
        if member.person and caller.token:
            _wait(caller, challenge, member.person)
        raise _taken(name)
    seat = replace(seat, holder=person if person and person == member.person else entrant.device)
    table = seat_member(caller, board, member, seat, entrant.device)
    return {"id": table, "token": entrant.token or ""}


def next_player(caller: Caller, id: str) -> None:
    """Free this device for another child. It gives up every pupil's seat that it has borrowed."""
    board = caller.service.leaderboard(id)
    with caller.service.changing() as changed:
        changed += put_away(caller.service.store, board, caller.holders)


def offer_tablet(caller: Caller, id: str, code: str | None = None) -> ChallengeJson:
    """Ask the organiser to accept this device as one of the class's tablets."""
    service = caller.service
    challenge = service.leaderboard(read_challenge(caller, id)["latest"]).challenge
    if not caller.token:
        raise Stranger("unknown_token", "A tablet needs a token to be known by.")
    _check_code(caller, challenge, code)
    if caller.device not in challenge.door.tablets:
        _wait(caller, challenge, None)
    return read_challenge(caller, challenge.id)


def full() -> NotNow:
    return NotNow("challenge_full", f"This challenge is full: it takes {MOST_ENTRANTS} entrants.")


def _find_member(
    challenge: Challenge, members: list[Member], name: str, person: str | None
) -> tuple[Member | None, bool]:
    """Find someone by their person, name or old name. Say too whether it is certainly them."""
    if own := next((one for one in members if person and one.person == person), None):
        return own, True
    if member := named(members, name):
        return member, look(member.name) == look(name)
    trace = challenge.trace_of(name)
    return next((one for one in members if one.pupil and trace in one.pupil.old_names), None), True


def _new_member(
    caller: Caller, challenge: Challenge, members: list[Member], name: str, person: str | None
) -> Member:
    if challenge.locked:
        raise _locked()
    if challenge.trace_of(name) in challenge.door.barred:
        raise NotAllowed("name_barred", "That name cannot be used here. Type your own.")
    if len(members) >= MOST_ENTRANTS:
        raise full()
    if not person:
        caller.count_new_person()
    return Member(name, Pupil(person or caller.service.new_id(), name, is_new=True))


def _wait(caller: Caller, challenge: Challenge, pupil: str | None) -> None:
    """Put a request on the organiser's desk. It replaces the device's last one of that kind."""
    door, asked = challenge.door, (caller.device, bool(pupil))
    if any((one.device, one.pupil) == (caller.device, pupil) for one in door.requests):
        return
    others = [one for one in door.requests if (one.device, bool(one.pupil)) != asked]
    request = Request(door.last_number + 1, caller.device, pupil)
    requests = (*others, request)[-MOST_WAITING:]
    caller.service.change_details(
        {}, challenge.with_door(requests=requests, last_number=request.number)
    )


def _needs_code(caller: Caller, challenge: Challenge) -> bool:
    known = caller.device in challenge.organisers or caller.device in challenge.door.tablets
    return challenge.door.needs_code and not known


def _check_code(caller: Caller, challenge: Challenge, code: str | None) -> None:
    if _needs_code(caller, challenge):
        wrong = _tidied(code or "") != challenge.code
        caller.count_guess(wrong)
        if wrong:
            raise NotAllowed("code_needed", "The code has been changed. Type the new one.")


def _tidied(code: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", code).upper()))


def _locked() -> NotNow:
    return NotNow(
        "locked",
        "The organiser has stopped new entries. If you had entered, ask them for your place back.",
    )


def _taken(name: str) -> NotNow:
    return NotNow(
        "name_taken",
        f"Someone has entered as {name}, or a name very like it. Add a letter to yours, "
        "or if that was you, ask the organiser for your place back.",
    )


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
