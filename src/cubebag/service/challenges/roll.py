"""The roll is the list of a challenge's pupils. Only its organiser can call these operations.

Each takes the id of any round, since the class is the same in all of them.
"""

from dataclasses import replace
from typing import Annotated

from msgspec import Meta
from typing_extensions import TypedDict

from cubebag.core.errors import BadSetup, quoted
from cubebag.service.caller import Caller
from cubebag.service.challenges.challenge import MOST_ENTRANTS, Pupil
from cubebag.service.challenges.entrants import ChallengeJson, full, read_challenge
from cubebag.service.challenges.leaderboard import Leaderboard
from cubebag.service.challenges.members import Member, enrol, members_of, named, seat_member
from cubebag.service.challenges.organisers import new_code, organised
from cubebag.service.people.person import check_own_name
from cubebag.service.refusals import Missing, NotNow
from cubebag.service.tables.seats import Seat

OLD_NAMES_KEPT = 10


class NamesAdded(TypedDict):
    added: int
    known: list[str]
    """These names were in the class already, or are very like one that was."""


def latest_round(caller: Caller, id: str) -> Leaderboard:
    class_id = organised(caller, id).challenge.class_id
    return caller.service.leaderboard(caller.service.store.challenges.latest(class_id) or id)


def add_pupils(
    caller: Caller, id: str, names: Annotated[list[str], Meta(max_length=MOST_ENTRANTS)]
) -> NamesAdded:
    """Add names to the class. Each stops being marked as new, and stops being kept out."""
    board, service = latest_round(caller, id), caller.service
    challenge, members = board.challenge, members_of(service.store, board)
    pupils, known = list[Pupil](), list[str]()
    for name in map(_checked, names):
        if member := named(members, name):
            known.append(name)
            pupils += [replace(member.pupil, is_new=False)] if member.pupil else []
            continue
        if len(members) >= MOST_ENTRANTS:
            raise full()
        caller.count_new_person()
        pupils.append(Pupil(service.new_id(), name))
        members.append(Member(name, pupils[-1]))
    welcome = {challenge.trace_of(name) for name in names}
    barred = tuple(trace for trace in challenge.door.barred if trace not in welcome)
    with service.changing(challenge.with_door(barred=barred)):
        for pupil in pupils:
            enrol(service.store, challenge, pupil)
    return {"added": len(names) - len(known), "known": known}


def rename_pupil(caller: Caller, id: str, pupil: str, name: str) -> None:
    """Rename a pupil in every round. If they type their old name, it still finds them."""
    board = latest_round(caller, id)
    _rename(caller, board, _member_for(caller, board, pupil), name)


def rename_entrant(caller: Caller, id: str, entrant: str, name: str) -> ChallengeJson:
    """Rename the `entrant` whose table has this id. To remove them, delete that table."""
    board = organised(caller, id)
    for member in members_of(caller.service.store, board):
        if member.table == entrant:
            _rename(caller, board, member, name)
            return read_challenge(caller, id)
    raise Missing("no_such_entrant", "That entrant is not in this challenge.")


def remove_pupil(caller: Caller, id: str, pupil: str, keep_out: bool = False) -> None:
    """Erase a pupil's name, games and results in every round. `keep_out` bars their name."""
    board, store = latest_round(caller, id), caller.service.store
    challenge, member = board.challenge, _member_for(caller, board, pupil)
    if keep_out and member.pupil:
        barred = (*challenge.door.barred, *member.pupil.old_names, challenge.trace_of(member.name))
        challenge = challenge.with_door(barred=barred[-MOST_ENTRANTS:])
    requests = tuple(one for one in challenge.door.requests if one.pupil != pupil)
    with caller.service.changing(challenge.with_door(requests=requests)) as changed:
        changed += store.erase_entrants(store.tables.in_class(challenge.class_id, {pupil}))
        store.pupils.remove(challenge.class_id, pupil)
    store.empty_log()


def answer_requests(caller: Caller, id: str, numbers: list[int], agree: bool) -> None:
    """Accept or refuse the waiting tablets and names that have these `numbers` on the desk."""
    board, service, wanted = latest_round(caller, id), caller.service, set(numbers)
    door = board.challenge.door
    answered = [one for one in door.requests if one.number in wanted]
    accepted = answered if agree else []
    for one in accepted:
        for member in members_of(service.store, board):
            if one.pupil and member.person == one.pupil and not board.challenge.closed:
                seat_member(caller, board, member, Seat(member.name, holder=one.device), one.device)
    tablets = dict.fromkeys([*door.tablets, *(one.device for one in accepted if not one.pupil)])
    requests = tuple(one for one in door.requests if one not in answered)
    service.change_details(
        {}, board.challenge.with_door(tablets=(*tablets,)[-MOST_ENTRANTS:], requests=requests)
    )


def change_code(caller: Caller, id: str) -> ChallengeJson:
    """Replace the code, and withdraw every tablet. From now on a link alone lets nobody in."""
    challenge = replace(latest_round(caller, id).challenge, code=new_code(caller.service))
    caller.service.change_details({}, challenge.with_door(tablets=(), requests=(), needs_code=True))
    return read_challenge(caller, challenge.id)


def _checked(name: str) -> str:
    try:
        return check_own_name(name)
    except BadSetup as error:
        raise BadSetup(f"{quoted(name)} cannot be added. {error}") from None


def _member_for(caller: Caller, board: Leaderboard, pupil: str) -> Member:
    for member in members_of(caller.service.store, board):
        if member.person == pupil:
            return member
    raise Missing("no_such_pupil", "That pupil is not in this class.")


def _rename(caller: Caller, board: Leaderboard, member: Member, name: str) -> None:
    store, challenge, name = caller.service.store, board.challenge, check_own_name(name)
    if named((one for one in members_of(store, board) if one != member), name):
        raise NotNow("name_taken", f"Someone else is called {name}, or a name very like it.")
    tables = [member.table] if member.table else []
    with caller.service.changing() as changed:
        if pupil := member.pupil:
            old_names = (*pupil.old_names, challenge.trace_of(pupil.name))[-OLD_NAMES_KEPT:]
            store.pupils.save(challenge.class_id, Pupil(pupil.person, name, False, old_names))
            tables = store.tables.in_class(challenge.class_id, {pupil.person})
        for table in tables:
            if row := store.tables.listed(table):
                store.tables.save_names(table, row.details.with_entrant_name(name))
                changed.append(table)
    store.empty_log()
