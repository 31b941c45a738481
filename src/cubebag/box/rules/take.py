"""Say what a take or a power does. The engine, the bots and the hints all read it from here."""

from collections.abc import Mapping, Sequence

from cubebag.box.rules.house_rules import BoxRules
from cubebag.box.rules.invented_words import PASS, TARGETS, Taking
from cubebag.box.rules.scoreboard import Scoreboard
from cubebag.core.cubes import BLANK, INITIALS, WILD
from cubebag.core.house_rules.inventions import SAY, Effect
from cubebag.core.house_rules.powers import Use
from cubebag.core.house_rules.rulebook import Ledger
from cubebag.core.house_rules.rulings import Ban, unless_all
from cubebag.core.players import Player

Followed = list[tuple[int, str, int | None, int | None]]
"""Each is a ruling without its ply: the seat, what happened, the rule, and any rival."""

_FINDS = {target.name: target.finds for target in TARGETS}


def is_kept(cube: str, need: str, rules: BoxRules) -> bool:
    """A cube is kept if it has the needed face, whether that face showed or not."""
    return rules.wilds if cube == WILD else cube[INITIALS.index(need[0])] == need[1]


def sizing_up(
    players: Sequence[Player],
    now: Scoreboard,
    needs: Sequence[str | None],
    ledger: Ledger,
    faces: Sequence[str] = (BLANK,),
    level: int = 0,
    beside: bool = False,
) -> Taking:
    """Give what the mover can see of a take beforehand, or with no cube at the start of a go."""
    seat, rivals = now.mover, now.rivals()
    lead = min((now.scores[seat] - now.scores[rival] for rival in rivals), default=0)
    theirs = [needs[rival] for rival in rivals]
    need, colour, score = needs[seat] or "", players[seat].colour, now.scores[seat]
    return Taking(faces, level, need, theirs, lead, colour, score, now.extra, ledger, beside)


def taken(seen: Taking, cube: str, rules: BoxRules) -> Taking:
    digit = -1 if cube == WILD else int(cube[INITIALS.index(seen.need[0])])
    return seen._replace(digit=digit, kept=is_kept(cube, seen.need, rules))


def bans(rules: BoxRules, takeable: Mapping[str, Taking]) -> tuple[Ban, ...]:
    inventions = rules.inventions
    found = (
        Ban(move, index)
        for move, seen in takeable.items()
        for index in inventions.banning
        if inventions[index].holds(seen)
    )
    return unless_all(found, len(takeable))


def end_go(now: Scoreboard, rules: BoxRules, kept: bool, applying: Sequence[int] = ()) -> Followed:
    """Keep the cube or not, apply the invented rules with these indexes, and pass the turn on.

    Reaching the last number ends the game at once, so nothing applies after it.
    """
    followed: Followed = []
    if kept:
        now.move_on(now.mover)
        now.again = rules.streak
    for index in applying:
        if not now.finished:
            followed += _apply(now, rules, Use(index))
    return followed if now.finished else followed + pass_on(now)


def use_power(now: Scoreboard, rules: BoxRules, use: Use) -> Followed:
    """Do what a power does at once. One that waits for the take does nothing yet."""
    effect = rules.inventions[use.rule].effect
    if effect is PASS:
        return [(now.mover, "applied", use.rule, None), *pass_on(now)]
    return [] if effect.waits else _apply(now, rules, use)


def pass_on(now: Scoreboard) -> Followed:
    return [(other, "missed", None, None) for other in now.pass_on()]


def carry_out(now: Scoreboard, effect: Effect, on: str = "", rival: int | None = None) -> list[int]:
    """Make an effect happen to its target, or to a chosen rival, and give the seats it fell on."""
    finds = _FINDS.get(on or effect.on)
    seats = finds(now) if finds else [now.mover if rival is None else rival]
    for seat in seats:
        if not now.finished:
            effect.does(now, seat)
    return seats


def _apply(now: Scoreboard, rules: BoxRules, use: Use) -> Followed:
    rule, before = rules.inventions[use.rule], vars(now.copy())
    seats = carry_out(now, rule.effect, rule.on.name if rule.on else "", use.rival)
    what = "applied" if rule.effect is SAY or vars(now) != before else "no change"
    rival = seats[0] if len(seats) == 1 and seats[0] != now.mover else None
    return [(now.mover, what, use.rule, rival)]
