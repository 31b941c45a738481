"""Show invented rules as a player sees them beforehand: on each shot, and on the fairway."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache, partial
from itertools import groupby

from typing_extensions import TypedDict

from cubebag.core.house_rules.inventions import Effect, Invention, Known
from cubebag.core.words import listed
from cubebag.golf.rules.invented_words import Stroke
from cubebag.golf.rules.shot import Lie, ShotResult, results

LONGEST_SHOT = 18


class Preview(TypedDict):
    travel: int
    lands: int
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


def previews(
    inventions: Sequence[Invention], lie: Lie, moves: Sequence[str]
) -> dict[str, list[Preview]]:
    return {
        move: [
            {
                "travel": face.travel,
                "lands": abs(lie.start - face.travel),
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
    """Give the rules that apply to a shot. Of those that move the ball, only the last counts."""
    rules = [inventions[place] for place in shot.applied]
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


def hazards(inventions: Sequence[Invention], lie: Lie) -> list[Hazard]:
    return list(_hazards(inventions, lie._replace(start=0)))


@lru_cache(maxsize=256)
def _hazards(inventions: Sequence[Invention], lie: Lie) -> tuple[Hazard, ...]:
    """Give the stretches of fairway where a rule can bite on this shot."""

    def found() -> Iterator[Hazard]:
        for place, rule in enumerate(inventions):
            for bites, run in groupby(range(lie.length + LONGEST_SHOT), partial(_bites, rule, lie)):
                if bites:
                    spots = list(run)
                    yield {
                        "rule": place,
                        "picture": rule.effect.picture,
                        "first": spots[0],
                        "last": spots[-1],
                    }

    return tuple(found())


def _bites(rule: Invention, lie: Lie, spot: int) -> bool:
    """Say whether to draw a rule at a spot.

    That is where the ball lands, if the rule asks about that, and otherwise where it starts.
    """
    at_the_go = [clause for clause in rule.clauses if clause.word.known is Known.AT_THE_GO]
    spots = [clause for clause in rule.clauses if clause.word.picture == "spot"]
    landing = [clause for clause in spots if clause.word.known is Known.AFTERWARDS]
    # To ask about landing there, imagine one long shot from the tee.
    start, digit = (lie.length, spot) if landing else (abs(lie.length - spot), 0)
    stroke = Stroke(*lie._replace(start=start), digit)
    return bool(spots) and all(clause.holds(stroke) for clause in (*at_the_go, *(landing or spots)))
