"""These are Golf's house rules, as far as a scorepad can judge them from digits alone."""

from dataclasses import dataclass, replace

from cubebag.core.errors import BadSetup
from cubebag.core.house_rules.inventions import Invention, Known
from cubebag.core.house_rules.rules import house_rule
from cubebag.core.house_rules.shapes import Inventions
from cubebag.golf.rules.house_rules import GolfRules
from cubebag.golf.rules.invented_words import WORDS

HOW = ("placed", "rolled")


def asks_how(rules: GolfRules) -> bool:
    """Say whether any rule cares if a cube was placed or rolled."""
    return rules.inventions.has(*HOW)


def only_when(how: str, rule: Invention, ago: int = 0) -> bool:
    """Say whether a rule holds only if this shot, or an earlier one, was played in this way."""
    said = (clause for clause in rule.clauses if clause.word.name in HOW and clause.ago == ago)
    return any((clause.word.name == how) != clause.negated for clause in said)


def why_not(rule: Invention, others: tuple[Invention, ...] = ()) -> str | None:
    """Say what the pad would need to know in order to judge a rule, or give None if it can.

    A ban lapses when it would leave no move, so the pad takes only bans that always leave one.
    """
    faces = (clause for clause in rule.clauses if clause.word.name == "face")
    if not all(only_when("placed", rule, clause.ago) for clause in faces):
        return "which colour a rolled cube shows"
    if not rule.bans or only_when("placed", rule):
        return None
    by_face = any(
        clause.known > Known.AT_THE_GO and clause.word.name not in HOW for clause in rule.clauses
    )
    may_place = not any(other.bans and only_when("placed", other) for other in others)
    sure = only_when("rolled", rule) and may_place and not by_face
    return None if sure else "every face of the cubes in your hand"


_SURPRISES = {
    line: quick for line, quick in WORDS.surprises.items() if not why_not(WORDS.read(line))
}


@dataclass(frozen=True)
class PadRules(GolfRules):
    invented: tuple[str, ...] = house_rule(
        (), Inventions(words=replace(WORDS, surprises=_SURPRISES))
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        for rule in self.inventions:
            if unknown := why_not(rule, self.inventions):
                raise BadSetup(
                    f"The scorepad cannot judge {rule.named}: it would need to know {unknown}. "
                    "Make it a rule for placed cubes only, or a spoken rule."
                )
