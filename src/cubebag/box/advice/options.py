"""The legal moves, weighed: what each may win, block and give away."""

from typing import NamedTuple

from cubebag.box.advice.outlook import Outlook
from cubebag.box.sight import Sight


class Wanted(NamedTuple):
    """A cube that this seat can see they would keep, as this face."""

    seat: int
    face: str
    column: str


class Option(NamedTuple):
    move: str
    value: float
    """The mover's chance of winning."""
    keep: float
    """The chance that the cube is kept."""
    block: Wanted | None = None
    """A rival needs this cube now."""
    spare: Wanted | None = None
    """The blocked rival has another cube to take instead."""
    gift: Wanted | None = None
    """The move uncovers a cube that a rival needs now."""
    early_block: Wanted | None = None
    """A rival needs this cube after their next."""
    opening: Wanted | None = None
    """The move uncovers a cube that the mover will need next, or after that."""
    spoils: int | None = None
    """The next player's seat, if this cube is a better gamble for them than any that is left."""

    @property
    def sure(self) -> bool:
        return self.keep == 1


def options(sight: Sight) -> list[Option]:
    """Every legal move, best first."""
    outlook = Outlook(sight)
    weighed = [_option(sight, move, outlook.after(move)) for move in sight.view.legal]
    return sorted(weighed, key=lambda option: (-option.value, -option.keep))


def _option(sight: Sight, move: str, value: float) -> Option:
    seat, place = sight.mover, sight.takeable[move]
    keep = sight.odds(place, sight.need(seat))
    if sight.wins(move):
        return Option(move, value, keep)
    rivals = sorted(sight.rivals(seat), key=lambda rival: -sight.view.scores[rival])
    uncovered, kept = sight.uncovered_by(move), int(keep == 1)
    block = first_wanted(sight, [place], rivals)
    return Option(
        move,
        value,
        keep,
        block,
        spare=first_wanted(sight, sight.takeable_after(move), [block.seat] if block else []),
        gift=first_wanted(sight, uncovered, rivals),
        early_block=first_wanted(sight, [place], rivals, ahead=1),
        opening=first_wanted(sight, uncovered, [seat], ahead=kept)
        or first_wanted(sight, uncovered, [seat], ahead=kept + 1),
        spoils=_spoils(sight, move),
    )


def _spoils(sight: Sight, move: str) -> int | None:
    rival = sight.rivals(sight.mover)[0]
    need = sight.need(rival)
    left = max((sight.odds(place, need) for place in sight.takeable_after(move)), default=1)
    return rival if left < sight.odds(sight.takeable[move], need) < 1 else None


def first_wanted(
    sight: Sight, places: list[str], seats: list[int], ahead: int = 0
) -> Wanted | None:
    """A cube at one of these places that one of these seats is sure to keep, after `ahead` more."""
    for seat in seats:
        face = sight.need(seat, ahead)
        for place in places:
            if face and sight.odds(place, face) == 1:
                return Wanted(seat, face, place.partition("/")[0])
    return None
