"""The legal moves, weighed: what each may win, block and give away."""

from typing import NamedTuple

from cubebag.box.advice.outlook import Outlook
from cubebag.box.sight import Sight


class Wanted(NamedTuple):
    """A cube that is sure to be kept by this seat, as this face."""

    seat: int
    face: str
    column: str


class Option(NamedTuple):
    move: str
    value: float
    """The mover's chance of winning."""
    keep: float
    """The chance that the cube is kept."""
    block: Wanted | None
    """A rival needs this cube now."""
    early_block: Wanted | None
    """A rival needs this cube after their next."""
    gift: Wanted | None
    """The move uncovers a cube that a rival needs now."""
    opening: Wanted | None
    """The move uncovers a cube that the mover will need."""


def options(sight: Sight) -> list[Option]:
    """Every legal move, best first."""
    outlook = Outlook(sight)
    weighed = [_option(sight, move, outlook.after(move)) for move in sight.view.legal]
    return sorted(weighed, key=lambda option: (-option.value, -option.keep))


def _option(sight: Sight, move: str, value: float) -> Option:
    seat = sight.view.turn
    assert seat is not None
    place, uncovered = sight.takeable[move], sight.uncovered_by(move)
    keep = sight.chance(place, sight.need(seat))
    rivals = sorted(sight.rivals(seat), key=lambda rival: -sight.view.scores[rival])
    return Option(
        move,
        value,
        keep,
        block=_wanted(sight, [place], rivals),
        early_block=_wanted(sight, [place], rivals, ahead=1),
        gift=_wanted(sight, uncovered, rivals),
        opening=_wanted(sight, uncovered, [seat], ahead=int(keep == 1)),
    )


def _wanted(sight: Sight, places: list[str], seats: list[int], ahead: int = 0) -> Wanted | None:
    for seat in seats:
        face = sight.need(seat, ahead)
        for place in places:
            if face and sight.chance(place, face) == 1:
                return Wanted(seat, face, place.partition("/")[0])
    return None
