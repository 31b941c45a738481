"""These operations make and run a challenge's rounds. Only its organiser can call them."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from typing_extensions import TypedDict

from cubebag import catalogue
from cubebag.core.errors import BadSetup
from cubebag.core.words import check_text
from cubebag.game_types.game_type import GameType
from cubebag.service.caller import Caller
from cubebag.service.challenges.challenge import Challenge, Door, Ranking
from cubebag.service.challenges.entrants import ChallengeJson, read_challenge
from cubebag.service.challenges.leaderboard import Leaderboard
from cubebag.service.challenges.members import dealt_at, is_put_away, table_for
from cubebag.service.people.person import check_own_name
from cubebag.service.refusals import Missing, NotAllowed, NotNow, Stranger
from cubebag.service.service import Service
from cubebag.service.tables.details import StoredTable, TableDetails
from cubebag.service.tables.new_tables import Opening
from cubebag.service.tables.notes import News, Note
from cubebag.service.tables.seat_changes import hosts_with, used_code
from cubebag.service.tables.solo_results import may_challenge
from cubebag.service.tables.table import Table
from cubebag.service.tokens import hash_of, new_deal_key, new_token

LETTERS = "CDFHJKMNPRWXY3479"
"""No letter here looks like another, and with no vowels they spell nothing."""
CODE_LENGTH = 6
LONGEST_TITLE = 60


class NewChallenge(TypedDict):
    id: str
    code: str
    token: str


class Claimed(TypedDict):
    token: str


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
    hold: bool = False,
) -> NewChallenge:
    """Make a challenge from a `game`, or from your own finished `table` alone, to offer its deal.

    The table's result is entered under `name`, or else under its seat's name.
    With `hold`, nobody is dealt to until the organiser says Go.
    """
    service, organiser = caller.service, caller.for_a_new_seat()
    if (game is None) == (table is None) or (table and (rules or cubes or sums or hold)):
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
    id = service.new_id()
    challenge = Challenge(
        id=id,
        code=new_code(service),
        title=check_text("A title", title or f"{game_type.title} challenge", LONGEST_TITLE),
        game=game_type.name,
        rules=setup.rules.changed(),
        cubes=setup.own_cubes,
        colour=setup.players[0].colour,
        deal=(played and played.details.deal) or new_deal_key(service.rng),
        sums=_sums(game_type, sums),
        hints=hints,
        organisers=(organiser.device,),
        class_id=id,
        began=service.clock(),
        hold=hold,
        held=hold,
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
        closed = replace(board.challenge, closed=True, held=False)
        caller.service.change_details(_closed(board), closed)
    return read_challenge(caller, id)


def change_challenge(
    caller: Caller, id: str, locked: bool | None = None, ranked_by: Ranking | None = None
) -> ChallengeJson:
    """Turn new names away or allow them again, or choose what the leaderboard ranks by."""
    old = organised(caller, id).challenge
    if locked is None and ranked_by is None:
        raise BadSetup("The request needs “locked” or “ranked_by”.")
    if ranked_by == "sums" and not old.sums:
        raise BadSetup("This round has no sums to rank by.")
    locked = old.locked if locked is None else locked
    caller.service.change_details(
        {}, replace(old, locked=locked, ranked_by=ranked_by or old.ranked_by)
    )
    return read_challenge(caller, id)


def say_go(caller: Caller, id: str) -> ChallengeJson:
    """Deal to everyone who is being held."""
    board, service = organised(caller, id), caller.service
    if board.challenge.held:
        with service.changing(replace(board.challenge, held=False)) as changed:
            for table in board.rows:
                _, revision, details, _, _ = service.store.tables.load(table, service.rng)
                dealt = StoredTable(
                    table, revision + 1, details, dealt_at(details), service.clock()
                )
                service.store.save_table(dealt)
                changed.append(table)
    return read_challenge(caller, id)


def run_again(
    caller: Caller,
    id: str,
    game: str | None = None,
    rules: dict[str, Any] | None = None,
    cubes: list[Any] | None = None,
    sums: bool | None = None,
    hints: bool | None = None,
    hold: bool | None = None,
) -> NewChallenge:
    """Close this round, and give the class a new deal under the same code.

    What is not given stays as it was, except that another game starts from its own rules.
    """
    board, service = organised(caller, id), caller.service
    old = board.challenge
    if old.code is None:
        raise NotNow("already_decided", "The next round has already begun.")
    game_type = catalogue.dealt(old.game if game is None else game)
    same_rules = rules is None and game_type.name == old.game
    rules = old.rules if same_rules else {**game_type.shared_rules, **(rules or {})}
    setup = game_type.setup(1, rules, old.cubes if cubes is None else cubes)
    hold = old.hold if hold is None else hold
    new = replace(
        old.with_door(requests=tuple(one for one in old.door.requests if not one.pupil)),
        id=service.new_id(),
        game=game_type.name,
        rules=setup.rules.changed(),
        cubes=setup.own_cubes,
        deal=new_deal_key(service.rng),
        sums=old.sums and game_type.can.ask_sums if sums is None else _sums(game_type, sums),
        hints=old.hints if hints is None else hints,
        handover=None,
        closed=False,
        previous=id,
        number=old.number + 1,
        began=service.clock(),
        hold=hold,
        held=hold,
    )
    playing = [one for one in board.all_details.values() if not is_put_away(service.store, one)]
    tables = [_carried(caller, details, new) for details in playing]
    old = replace(old, closed=True, held=False, code=None, next=new.id, handover=None, door=Door())
    service.change_details(_closed(board, new.id), old, new, new=tables)
    return {"id": new.id, "code": new.code or "", "token": caller.token or ""}


def _carried(caller: Caller, old: TableDetails, challenge: Challenge) -> StoredTable:
    """Give an entrant a table in a new round, on the device that they are using."""
    caller.count_new_table()
    seat, pupil = replace(old.seats[0], name=old.round.name), old.round.pupil
    seat = replace(seat, person=pupil) if pupil and seat.human else seat
    details, game = table_for(challenge, seat, pupil)
    details = replace(details.with_round(carried=True), borrowed_names=old.borrowed_names)
    return caller.service.new(details, game)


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
        raise used_code()
    all_details: dict[str, TableDetails] = {}
    challenges = []
    for board in rounds_of(service, id):
        kept = hosts_with(board.challenge.organisers, organiser.device)
        challenges.append(replace(board.challenge, organisers=kept, handover=None))
        for table, details in board.all_details.items():
            all_details[table] = replace(details, seating=replace(details.seating, hosts=kept))
    service.change_details(all_details, *challenges)
    return {"token": organiser.token or ""}


def delete_challenge(caller: Caller, id: str) -> None:
    """Delete a challenge with every round, and all their tables, pupils and results."""
    organised(caller, id)
    service, store = caller.service, caller.service.store
    rounds, tables = ids_in_class(service, id)
    with store.transaction():
        changed = store.erase_entrants(tables)
        store.delete_class(rounds)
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


def _sums(game_type: GameType, wanted: bool) -> bool:
    if wanted and not game_type.can.ask_sums:
        raise BadSetup(f"{game_type.title} has no sums to ask.")
    return wanted


def new_code(service: Service) -> str:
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
        closed[table] = details.with_note(Note(news, board.ply(table)))
    return closed


def rounds_of(service: Service, id: str) -> list[Leaderboard]:
    boards = [service.leaderboard(id)]
    with suppress(Missing):
        while previous := boards[0].challenge.previous:
            boards.insert(0, service.leaderboard(previous))
        while following := boards[-1].challenge.next:
            boards.append(service.leaderboard(following))
    return boards


def ids_in_class(service: Service, id: str) -> tuple[list[str], list[str]]:
    """Give the ids of all a class's rounds, and those of all their tables."""
    rounds = [board.challenge.id for board in rounds_of(service, id)]
    return rounds, [table for one in rounds for table in service.store.tables.in_challenge(one)]
