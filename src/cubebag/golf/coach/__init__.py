"""Golf's coach: the caddie's hints, and the review of a round."""

from cubebag.golf.coach.hints import hint
from cubebag.golf.coach.puzzles import ERRORS, clearly_best, errors
from cubebag.golf.coach.summary import review
from cubebag.golf.coach.verdicts import judge

__all__ = ["ERRORS", "clearly_best", "errors", "hint", "judge", "review"]
