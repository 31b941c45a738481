"""Show invented rules as a player sees them beforehand: on each shot, and on the fairway."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache, partial
from itertools import groupby

from typing_extensions import TypedDict

from cubebag.core.house_rules.inventions import SAY, Effect, Invention, Known
from cubebag.core.house_rules.rulebook import Rulebook
from cubebag.core.words import listed
from cubebag.golf.rules.invented_words import LONGEST_HOLE, Stroke
from cubebag.golf.rules.shot import Lie, ShotResult, results

LONGEST_SHOT = 18


class Preview(TypedDict):
    travel: int
    lands: int
    mark: int
    """This is where it lands, measured from the tee."""
    ball: int
    cost: int
    says: str
    """This is what the rules make of the shot, if anything."""
    rules: list[str]
    """These are a word or two for each of those rules."""


class Hazard(TypedDict):
    rule: int
    picture: str
    first: int
    last: int
    """`first` and `last` are measured from the tee."""


def previews(inventions: Rulebook, lie: Lie, moves: Sequence[str]) -> dict[str, list[Preview]]:
    return {
        move: [
            {
                "travel": face.travel,
                "lands": abs(face.lands),
                "mark": lie.length - face.lands,
                "ball": face.ball,
                "cost": face.cost,
                "says": in_brief(inventions, face),
                "rules": [rule.title or rule.effect.brief for rule in felt(inventions, face)],
            }
            for face in results(inventions, lie, move)
        ]
        for move in moves
    }


def felt(inventions: Sequence[Invention], shot: ShotResult) -> list[Invention]:
    """Give the rules that change a shot. Of those that move the ball, only the last counts."""
    rules = [inventions[index] for index in shot.applied if inventions[index].effect is not SAY]
    overruled = [rule for rule in rules if _moves_the_ball(rule.effect)][:-1]
    for rule in overruled:
        rules.remove(rule)
    return rules


@cache
def _moves_the_ball(effect: Effect) -> bool:
    return "ball" in effect.does(Stroke("", 0, 0, 0, 0, 0))


def in_brief(inventions: Sequence[Invention], shot: ShotResult) -> str:
    """Say briefly what the rules did to a shot, such as "Bunker, one more"."""
    rules = felt(inventions, shot)
    return listed(", ".join(filter(None, [rule.title, rule.effect.brief])) for rule in rules)


def hazards(inventions: Rulebook, lie: Lie) -> list[Hazard]:
    # They are drawn as for a shot from the tee, so that they stay put while the ball moves.
    return list(_hazards(inventions, lie._replace(gap=lie.length)))


@lru_cache(maxsize=256)
def _hazards(inventions: Rulebook, lie: Lie) -> tuple[Hazard, ...]:
    """Give the stretches of fairway where a rule can bite on this shot."""
    beyond = LONGEST_HOLE + 1 if inventions.has("multiply", "subtract") else LONGEST_SHOT

    def found() -> Iterator[Hazard]:
        for index, rule in enumerate(inventions):
            if inventions.left(index, lie.ledger) == 0:
                continue
            for bites, run in groupby(range(lie.length + beyond), partial(_bites, rule, lie)):
                if bites:
                    spots = list(run)
                    yield {
                        "rule": index,
                        "picture": "gold" if rule.may else rule.effect.picture,
                        "first": spots[0],
                        "last": spots[-1],
                    }

    return tuple(found())


def _bites(rule: Invention, lie: Lie, spot: int) -> bool:
    """Say whether to draw a rule at a spot.

    That is where the ball lands, if the rule asks about that, and otherwise where it starts.
    """
    spots = [one for one in rule.clauses if one.word.picture == "spot" and not one.ago]
    at_the_go = [one for one in rule.clauses if one.known is Known.AT_THE_GO and one not in spots]
    landing = [one for one in spots if one.known is Known.AFTERWARDS]
    gap = lie.length - spot
    stroke = Stroke(*lie._replace(gap=lie.gap if landing else gap), lands=gap)
    return bool(spots) and all(clause.holds(stroke) for clause in (*at_the_go, *(landing or spots)))
