"""Weigh the legal moves by what each may win, block and give away."""

from math import inf
from typing import NamedTuple

from cubebag.box.bots.foresight import rule_gain
from cubebag.box.coach.outlook import Outlook
from cubebag.box.coach.tally import Tally
from cubebag.core.cubes import BLANK

AS_GOOD = 0.02
"""The estimates cannot tell apart chances of winning that are closer than this."""
PASSING_UP = 0.05
"""This is the least that passing up a sure keep for nothing costs, in log odds."""
DECIMALS = 12
"""Values are rounded to this many places, so that rounding errors break no ties."""


class Wanted(NamedTuple):
    """This seat can see that they would keep this cube, as this face."""

    seat: int
    face: str
    column: str


class Cut(NamedTuple):
    """A run must stop at this score, for want of this face."""

    seat: int
    face: str
    score: int
    for_good: bool
    """If so, no cube that counts as the face is left. Otherwise some are, but too few."""


class Option(NamedTuple):
    move: str
    value: float
    """This is the mover's chance of winning."""
    keep: float
    """This is the chance that the cube is kept."""
    gain: float
    """This is how many numbers invented rules add."""
    advance: int
    """These are the numbers that the mover is sure to gain, by the cube or by a rule."""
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
    cuts: tuple[Cut, ...] = ()
    """These are the rivals' runs that cannot do without this cube."""
    waste: Cut | None = None
    """The mover's own run cannot do without it, later on."""

    @property
    def sure(self) -> bool:
        return self.keep == 1


def options(tally: Tally, outlook: Outlook | None = None) -> list[Option]:
    """Rank every legal take, best first."""
    outlook = outlook or Outlook(tally)
    weighed = [
        _option(tally, move, round(outlook.after(move), DECIMALS)) for move in tally.view.plays
    ]
    sure = [option for option in weighed if option.sure]
    held = [_held_below(tally, option, sure) for option in weighed]
    return sorted(held, key=lambda option: (-option.value, -option.keep))


def denied(tally: Tally, option: Option, other: Option) -> Wanted | None:
    """Find a sure cube that `other` leaves to a rival, where `option` leaves them none."""
    for rival in tally.threats:
        left = first_wanted(tally, tally.takeable_after(other.move), [rival], after=other.move)
        places = tally.takeable_after(option.move)
        if left and not first_wanted(tally, places, [rival], after=option.move):
            return left
    return None


def _held_below(tally: Tally, option: Option, sure: list[Option]) -> Option:
    """Keep a move's value below a sure keep's, unless a real block or a rule outweighs that."""
    if option.sure:
        return option
    limits = [
        round(keep.value * (1 - PASSING_UP * (1 - keep.value)), DECIMALS)
        for keep in sure
        if not (option.gain > keep.gain or denied(tally, option, keep) or cuts_more(option, keep))
    ]
    return option._replace(value=min([option.value, *limits]))


def cuts_more(option: Option, other: Option) -> Cut | None:
    """Find a rival's run that `option` cuts short, and `other` does not cut as short."""
    return next(
        (
            cut
            for cut in option.cuts
            if not any(rival.seat == cut.seat and rival.score <= cut.score for rival in other.cuts)
        ),
        None,
    )


def _option(tally: Tally, move: str, value: float) -> Option:
    seat, place = tally.mover, tally.takeable[move]
    keep, gain, advance = tally.keep(place), rule_gain(tally, move), tally.advance(move)
    if tally.wins(move):
        return Option(move, value, keep, gain, advance)
    rivals = tally.threats_after(move)
    uncovered, kept = tally.uncovered_by(move), max(0, advance)
    block = first_wanted(tally, [place], rivals)
    blocked = [block.seat] if block else []
    return Option(
        move,
        value,
        keep,
        gain,
        advance,
        block,
        spare=first_wanted(tally, tally.takeable_after(move), blocked, after=move),
        gift=first_wanted(tally, uncovered, rivals, after=move),
        early_block=first_wanted(tally, [place], rivals, ahead=1),
        opening=first_wanted(tally, uncovered, [seat], ahead=kept, after=move)
        or first_wanted(tally, uncovered, [seat], ahead=kept + 1, after=move),
        cuts=tuple(cut for rival in rivals if (cut := _cut(tally, move, rival, 0))),
        waste=_cut(tally, move, seat, kept),
    )


def _cut(tally: Tally, move: str, seat: int, kept: int) -> Cut | None:
    score, place = tally.view.scores[seat], tally.takeable[move]
    ceiling = tally.ceiling(seat, score + kept, place)
    face = None if ceiling == inf else tally.hunt(seat, int(ceiling) - score)
    if not face:
        return None
    counting = tally.left(face) + tally.view.rules.wilds * tally.left(BLANK)
    return Cut(seat, face, int(ceiling), for_good=counting == int(tally.odds(place, face) == 1))


def first_wanted(
    tally: Tally, places: list[str], seats: list[int], ahead: int = 0, after: str | None = None
) -> Wanted | None:
    """Find a cube at these places that one of these seats is sure to keep, after `ahead` more.

    `after` is the move that will have been made by then, which may change what is banned.
    """
    for seat in seats:
        face = tally.hunt(seat, ahead)
        for place in places:
            if face and tally.odds_for(seat, place, face, after) == 1:
                return Wanted(seat, face, place.partition("/")[0])
    return None
