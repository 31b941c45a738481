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
from cubebag.service.challenges.organisers import new_code, organised
from cubebag.service.challenges.places import Place, enrol, named, places_in, take_place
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
    """Add names to the class. One that is there is no longer marked as new, or kept out."""
    board, service = latest_round(caller, id), caller.service
    challenge, places = board.challenge, places_in(service.store, board)
    pupils, known = list[Pupil](), list[str]()
    for name in map(_checked, names):
        if place := named(places, name):
            known.append(name)
            pupils += [replace(place.pupil, is_new=False)] if place.pupil else []
            continue
        if len(places) >= MOST_ENTRANTS:
            raise full()
        caller.count_new_person()
        pupils.append(Pupil(service.new_id(), name))
        places.append(Place(name, pupils[-1]))
    welcome = {challenge.trace_of(name) for name in names}
    barred = tuple(trace for trace in challenge.door.barred if trace not in welcome)
    with service.changing(challenge.with_door(barred=barred)):
        for pupil in pupils:
            enrol(service.store, challenge, pupil)
    return {"added": len(names) - len(known), "known": known}


def rename_pupil(caller: Caller, id: str, pupil: str, name: str) -> None:
    """Rename a pupil in every round. If they type their old name, it still finds them."""
    board = latest_round(caller, id)
    _rename(caller, board, _place_of(caller, board, pupil), name)


def rename_entrant(caller: Caller, id: str, entrant: str, name: str) -> ChallengeJson:
    """Rename the `entrant` whose table has this id. To remove them, delete that table."""
    board = organised(caller, id)
    for place in places_in(caller.service.store, board):
        if place.table == entrant:
            _rename(caller, board, place, name)
            return read_challenge(caller, id)
    raise Missing("no_such_entrant", "That entrant is not in this challenge.")


def remove_pupil(caller: Caller, id: str, pupil: str, keep_out: bool = False) -> None:
    """Erase a pupil's name, games and results in every round. `keep_out` bars their name."""
    board, store = latest_round(caller, id), caller.service.store
    challenge, place = board.challenge, _place_of(caller, board, pupil)
    if keep_out and place.pupil:
        barred = (*challenge.door.barred, *place.pupil.old_names, challenge.trace_of(place.name))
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
        for place in places_in(service.store, board):
            if one.pupil and place.person == one.pupil and not board.challenge.closed:
                take_place(caller, board, place, Seat(place.name, holder=one.device), one.device)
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


def _place_of(caller: Caller, board: Leaderboard, pupil: str) -> Place:
    for place in places_in(caller.service.store, board):
        if place.person == pupil:
            return place
    raise Missing("no_such_pupil", "That pupil is not in this class.")


def _rename(caller: Caller, board: Leaderboard, place: Place, name: str) -> None:
    store, challenge, name = caller.service.store, board.challenge, check_own_name(name)
    if named((one for one in places_in(store, board) if one != place), name):
        raise NotNow("name_taken", f"Someone else is called {name}, or a name very like it.")
    tables = [place.table] if place.table else []
    with caller.service.changing() as changed:
        if pupil := place.pupil:
            old_names = (*pupil.old_names, challenge.trace_of(pupil.name))[-OLD_NAMES_KEPT:]
            store.pupils.save(challenge.class_id, Pupil(pupil.person, name, False, old_names))
            tables = store.tables.in_class(challenge.class_id, {pupil.person})
        for table in tables:
            if row := store.tables.listed(table):
                store.tables.save_names(table, row.details.with_entrant_name(name))
                changed.append(table)
    store.empty_log()
