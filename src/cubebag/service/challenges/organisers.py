"""Only a challenge's organiser can call these operations."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from typing import Any

from typing_extensions import TypedDict

from cubebag import catalogue
from cubebag.core.cubes import STANDARD
from cubebag.core.errors import BadSetup
from cubebag.core.words import check_text
from cubebag.service.caller import Caller
from cubebag.service.challenges.challenge import Challenge
from cubebag.service.challenges.entrants import ChallengeJson, named, read_challenge, table_for
from cubebag.service.challenges.leaderboard import Leaderboard
from cubebag.service.people.person import check_own_name
from cubebag.service.refusals import Missing, NotAllowed, NotNow, Stranger
from cubebag.service.service import Service
from cubebag.service.tables.details import TableDetails
from cubebag.service.tables.new_tables import Opening
from cubebag.service.tables.notes import News, Note
from cubebag.service.tables.seat_changes import DEVICES_KEPT
from cubebag.service.tables.solo_results import may_challenge
from cubebag.service.tables.table import Table
from cubebag.service.tokens import hash_of, new_token

LETTERS = "CDFHJKMNPRWXY3479"
"""No letter here looks like another, and with no vowels they spell nothing."""
CODE_LENGTH = 6
LONGEST_TITLE = 60
MOST_MISSED = 10


class NewChallenge(TypedDict):
    id: str
    code: str
    token: str


class Claimed(TypedDict):
    token: str


class Pupil(TypedDict):
    open: bool
    """This says whether the entrant's place is waiting to be taken back."""
    asked: int
    right: int
    """This counts the sums that were right at the first try."""
    missed: list[str]


class Missed(TypedDict):
    sum: str
    times: int


class Desk(TypedDict):
    pupils: dict[str, Pupil]
    """Each pupil is listed under their table's id."""
    missed_most: list[Missed]


def create_challenge(
    caller: Caller,
    game: str | None = None,
    title: str | None = None,
    rules: dict[str, Any] | None = None,
    cubes: list[Any] | None = None,
    sums: bool = False,
    hints: bool = True,
    table: str | None = None,
    name: str | None = None,
) -> NewChallenge:
    """Make a challenge from a `game`, or from your own finished `table` alone, to offer its deal.

    The table's result is entered under `name`, or else under its seat's name.
    """
    service, organiser = caller.service, caller.for_a_new_seat()
    if (game is None) == (table is None) or (table and (rules or cubes or sums)):
        raise BadSetup("A challenge needs either a “game”, with any rules, or a “table”.")
    if name is not None and table is None:
        raise BadSetup("A “name” is only for the result of a “table”.")
    played = offered(caller, table) if table else None
    game_type = played.game_type if played else catalogue.dealt(game)
    setup = (
        played.setup
        if played
        else game_type.setup(1, {**game_type.shared_rules, **(rules or {})}, cubes)
    )
    if sums and not game_type.can.ask_sums:
        raise BadSetup(f"{game_type.title} has no sums to ask.")
    challenge = Challenge(
        id=service.new_id(),
        code=_new_code(service),
        title=check_text("A title", title or f"{game_type.title} challenge", LONGEST_TITLE),
        game=game_type.name,
        rules=setup.rules.changed(),
        cubes=None if setup.cubes == STANDARD else list(setup.cubes),
        colour=setup.players[0].colour,
        deal=(played and played.details.deal) or _new_deal(service),
        sums=sums,
        hints=hints,
        organisers=(organiser.device,),
    )
    entered = [service.new(*_entered(organiser, challenge, played, name))] if played else []
    caller.count_new_table()
    service.change_details({}, challenge, new=entered)
    return {"id": challenge.id, "code": challenge.code or "", "token": organiser.token or ""}


def offered(caller: Caller, table_id: str) -> Table:
    """Find a table of the caller's whose deal and result may be offered to others."""
    table = caller.service.find(table_id)
    table.seated(caller.holders)
    table.finished()
    table.details.check_unsealed()
    if not may_challenge(table):
        raise NotNow(
            "no_deal", "Only a game that you played alone, with no rulings, can be offered."
        )
    return table


def _entered(organiser: Caller, challenge: Challenge, played: Table, name: str | None) -> Opening:
    """Enter a copy, so that the player's own table stays theirs. It leaves no second result."""
    seat = played.details.seats[0]
    borrowed = organiser.service.store.borrowed_names.lent_by(played.stored)
    if name is not None:
        seat = replace(seat, name=check_own_name(name))
        borrowed |= {seat.person: seat.name} if seat.person else {}
    details, _ = table_for(challenge, replace(seat, holder=organiser.device, person=None))
    details = replace(details, helped=played.details.helped, borrowed_names=borrowed)
    return details, details.seated_at(played.started())


def close_challenge(caller: Caller, id: str) -> ChallengeJson:
    """Freeze the results. Entrants may then finish, save or replay their games."""
    board = organised(caller, id)
    if not board.challenge.closed:
        caller.service.change_details(_closed(board), replace(board.challenge, closed=True))
    return read_challenge(caller, id)


def lock_challenge(caller: Caller, id: str, locked: bool) -> ChallengeJson:
    """Turn new entrants away, or allow them again."""
    caller.service.change_details({}, replace(organised(caller, id).challenge, locked=locked))
    return read_challenge(caller, id)


def run_again(caller: Caller, id: str) -> NewChallenge:
    """Close the challenge, and give the same people a new deal under the same code."""
    board, service = organised(caller, id), caller.service
    old = board.challenge
    if old.code is None:
        raise NotNow("already_decided", "The next round has already begun.")
    new = replace(
        old, id=service.new_id(), deal=_new_deal(service), closed=False, previous=id, handover=None
    )
    tables = []
    for table, details in board.all_details.items():
        caller.count_new_table()
        seat = replace(details.seats[0], name=board.rows[table]["name"])
        fresh, game = table_for(new, seat)
        tables.append(service.new(replace(fresh, borrowed_names=details.borrowed_names), game))
    old = replace(old, closed=True, code=None, next=new.id, handover=None)
    service.change_details(_closed(board, new.id), old, new, new=tables)
    return {"id": new.id, "code": new.code or "", "token": caller.token or ""}


def rename_entrant(caller: Caller, id: str, entrant: str, name: str) -> ChallengeJson:
    """Rename the `entrant` whose table has this id. To remove them, delete that table."""
    board, name = organised(caller, id), check_own_name(name)
    if entrant not in board.rows:
        raise Missing("no_such_entrant", "That entrant is not in this challenge.")
    if named(board, name, but_not=entrant):
        raise NotNow("name_taken", f"Someone else has entered as {name}, or a name very like it.")
    table = caller.service.find(entrant)
    details = table.details.with_entrant_name(name)
    table.save_revision(details, details.seated_at(table.started()))
    return read_challenge(caller, id)


def read_desk(caller: Caller, id: str) -> Desk:
    """Tell how each entrant's sums have gone, and which sums the class missed most."""
    all_details = organised(caller, id).all_details
    missed = Counter(
        terms for details in all_details.values() for terms in details.round.marks.missed
    )
    return {
        "pupils": {table: pupil(details) for table, details in all_details.items()},
        "missed_most": [{"sum": terms, "times": n} for terms, n in missed.most_common(MOST_MISSED)],
    }


def pupil(details: TableDetails) -> Pupil:
    marks = details.round.marks
    asked, missed = marks.done + marks.tried, list(marks.missed)
    return {
        "open": details.seats[0].open,
        "asked": asked,
        "right": asked - len(missed),
        "missed": missed,
    }


def offer_handover(caller: Caller, id: str) -> str:
    """Give a code that makes an organiser of the first device that shows it."""
    code = new_token()
    caller.service.change_details(
        {}, replace(organised(caller, id).challenge, handover=hash_of(code))
    )
    return code


def claim_challenge(caller: Caller, id: str, code: str) -> Claimed:
    """Become an organiser. The earlier devices stay so too, so that one can drive a projector."""
    service, organiser = caller.service, caller.for_a_new_seat()
    if service.leaderboard(id).challenge.handover != hash_of(code):
        raise NotNow("used_code", "That link has been used or replaced. Make a new one.")
    all_details: dict[str, TableDetails] = {}
    challenges = []
    for board in rounds_of(service, id):
        first, *others = dict.fromkeys([*board.challenge.organisers, organiser.device])
        kept = (first, *others[-DEVICES_KEPT:])
        challenges.append(replace(board.challenge, organisers=kept, handover=None))
        for table, details in board.all_details.items():
            all_details[table] = replace(details, seating=replace(details.seating, hosts=kept))
    service.change_details(all_details, *challenges)
    return {"token": organiser.token or ""}


def delete_challenge(caller: Caller, id: str) -> None:
    """Delete a challenge with every round, and all their tables, names and results."""
    organised(caller, id)
    service, store = caller.service, caller.service.store
    rounds = [board.challenge.id for board in rounds_of(service, id)]
    tables = [table for one in rounds for table in store.tables.in_challenge(one)]
    with store.transaction():
        changed = store.erase_entrants(tables)
        for one in rounds:
            store.challenges.delete(one)
    for one in rounds:
        del service.leaderboards[one]
    service.reread(changed)
    store.empty_log()


def organised(caller: Caller, id: str) -> Leaderboard:
    board = caller.service.leaderboard(id)
    if caller.device in board.challenge.organisers:
        return board
    if not caller.holders.isdisjoint(board.holders.values()):
        raise NotAllowed("not_organiser", "Only the challenge’s organiser can do that.")
    raise Stranger("unknown_token", "Only the challenge’s organiser can do that.")


def _new_deal(service: Service) -> str:
    return service.rng.randbytes(16).hex()


def _new_code(service: Service) -> str:
    while service.store.challenges.with_code(
        code := "".join(service.rng.choices(LETTERS, k=CODE_LENGTH))
    ):
        pass
    return code


def _closed(board: Leaderboard, following: str | None = None) -> dict[str, TableDetails]:
    closed, news = {}, News("new_round" if following else "challenge_closed")
    for table, details in board.all_details.items():
        details = details.with_round(
            frozen=details.round.frozen or board.frozen(table), next=following
        )
        closed[table] = details.with_note(Note(news, board.rows[table]["moves"]))
    return closed


def rounds_of(service: Service, id: str) -> list[Leaderboard]:
    boards = [service.leaderboard(id)]
    with suppress(Missing):
        while previous := boards[0].challenge.previous:
            boards.insert(0, service.leaderboard(previous))
        while following := boards[-1].challenge.next:
            boards.append(service.leaderboard(following))
    return boards
