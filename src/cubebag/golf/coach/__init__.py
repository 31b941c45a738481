"""Golf's coach gives hints and reviews.

Start at `hints.py`, or at `verdicts.py` for reviews. Values come from `solver/`.
"""

from cubebag.golf.coach.hints import hint
from cubebag.golf.coach.powers import caveat
from cubebag.golf.coach.puzzles import clearly_best, errors
from cubebag.golf.coach.summary import review
from cubebag.golf.coach.verdicts import judge

__all__ = ["caveat", "clearly_best", "errors", "hint", "judge", "review"]
