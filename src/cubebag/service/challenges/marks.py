"""Keep count of how an entrant's sums have gone."""

from typing_extensions import TypedDict

from cubebag.game_types.sums import Sum
from cubebag.service.challenges.arithmetic import Terms
from cubebag.service.tables.purpose import Marks


class SumsScore(TypedDict):
    asked: int
    right: int
    """This counts the sums that were right at the first try."""


class SumsDone(SumsScore):
    missed: list[str]


def marked(marks: Marks, asked: Sum, answer: int, ply: int) -> Marks:
    """Give the marks after one more answer. A sum that takes no work earns no credit."""
    if marks.tried:
        return Marks(ply, False, marks.missed, answer, marks.right)
    if answer != asked.answer:
        return Marks(marks.done, True, (*marks.missed, asked.terms), answer, marks.right)
    earned = [asked.terms] if Terms.read(asked.terms).takes_work else []
    return Marks(ply, False, marks.missed, answer, (*marks.right, *earned))


def sums_score(marks: Marks) -> SumsScore:
    return {"asked": len(marks.right) + len(marks.missed), "right": len(marks.right)}


def sums_done(marks: Marks) -> SumsDone:
    return {**sums_score(marks), "missed": list(marks.missed)}


def share_right(score: SumsScore) -> float:
    return score["right"] / (score["asked"] or 1)
