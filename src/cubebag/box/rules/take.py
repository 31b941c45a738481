"""Say what taking a cube does. The engine, the bots and the hints all read it from here."""

from collections.abc import Mapping, Sequence

from cubebag.box.rules.house_rules import BoxRules
from cubebag.box.rules.invented_words import Taking
from cubebag.box.rules.scoreboard import Scoreboard
from cubebag.core.cubes import INITIALS, WILD
from cubebag.core.house_rules.rulings import Ban, unless_all
from cubebag.core.players import Player

Followed = list[tuple[int, str, int | None]]
"""Each is a ruling without its ply: the seat, what happened, and the rule."""


def is_kept(cube: str, need: str, rules: BoxRules) -> bool:
    """A cube is kept if it has the needed face, whether that face showed or not."""
    return rules.wilds if cube == WILD else cube[INITIALS.index(need[0])] == need[1]


def sizing_up(
    players: Sequence[Player],
    now: Scoreboard,
    needs: Sequence[str | None],
    faces: Sequence[str],
    level: int,
) -> Taking:
    """Give what the mover can see of a take beforehand."""
    seat, rivals = now.mover, now.rivals()
    lead = min((now.scores[seat] - now.scores[rival] for rival in rivals), default=0)
    theirs = [needs[rival] for rival in rivals]
    return Taking(faces, level, needs[seat] or "", theirs, lead, players[seat].colour)


def taken(seen: Taking, cube: str, rules: BoxRules) -> Taking:
    digit = -1 if cube == WILD else int(cube[INITIALS.index(seen.need[0])])
    return seen._replace(digit=digit, kept=is_kept(cube, seen.need, rules))


def bans(rules: BoxRules, takeable: Mapping[str, Taking]) -> tuple[Ban, ...]:
    banning = [(index, rule) for index, rule in enumerate(rules.inventions) if rule.bans]
    found = (
        Ban(move, index)
        for move, seen in takeable.items()
        for index, rule in banning
        if rule.holds(seen)
    )
    return unless_all(found, len(takeable))


def end_go(now: Scoreboard, rules: BoxRules, kept: bool, take: Taking | None) -> Followed:
    """Keep the cube or not, apply any invented rules to `take`, and pass the turn on.

    Reaching the last number ends the game at once, so nothing applies after it.
    """
    seat = now.mover
    followed: Followed = []
    if kept:
        now.move_on(seat)
        now.again = rules.streak
    if take:
        for index, rule in enumerate(rules.inventions):
            if not now.finished and not rule.bans and rule.holds(take):
                before = vars(now.copy())
                rule.effect.does(now)
                followed.append((seat, "no change" if vars(now) == before else "applied", index))
        if now.finished:
            return followed
    for other in now.pass_on():
        followed.append((other, "missed", None))
    return followed
