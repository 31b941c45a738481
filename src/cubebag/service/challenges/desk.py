"""The desk is what the organiser alone sees of a round: the sums, the class, and who is waiting."""

from collections import Counter

from typing_extensions import TypedDict

from cubebag.service.caller import Caller
from cubebag.service.challenges.marks import SumsDone, sums_done
from cubebag.service.challenges.organisers import organised
from cubebag.service.challenges.roll import latest_round

MOST_MISSED = 10


class DeskEntry(SumsDone):
    open: bool
    """This says whether the entrant's seat is waiting to be taken back."""
    pupil: str | None


class Missed(TypedDict):
    sum: str
    times: int


class OnTheRoll(TypedDict):
    id: str
    name: str
    new: bool


class AtTheDoor(TypedDict):
    number: int
    name: str | None
    """A device asks for this pupil's seat or, with None, to be one of the class's tablets."""


class Desk(TypedDict):
    pupils: dict[str, DeskEntry]
    """Each of this round's entrants is listed under their table's id."""
    missed_most: list[Missed]
    roll: list[OnTheRoll]
    requests: list[AtTheDoor]
    tablets: int


def read_desk(caller: Caller, id: str) -> Desk:
    """Tell how each entrant's sums have gone, who is in the class, and who waits to be let in."""
    all_details, latest = organised(caller, id).all_details, latest_round(caller, id).challenge
    pupils = caller.service.store.pupils.of(latest.class_id)
    names: dict[str | None, str] = {one.person: one.name for one in pupils}
    missed = Counter(
        terms for details in all_details.values() for terms in details.round.marks.missed
    )
    return {
        "pupils": {
            table: {
                **sums_done(details.round.marks),
                "open": details.seats[0].open,
                "pupil": details.round.pupil if details.round.pupil in names else None,
            }
            for table, details in all_details.items()
        },
        "missed_most": [{"sum": terms, "times": n} for terms, n in missed.most_common(MOST_MISSED)],
        "roll": [{"id": one.person, "name": one.name, "new": one.is_new} for one in pupils],
        "requests": [
            {"number": one.number, "name": names.get(one.pupil)}
            for one in latest.door.requests
            if one.pupil is None or one.pupil in names
        ],
        "tablets": len(latest.door.tablets),
    }
