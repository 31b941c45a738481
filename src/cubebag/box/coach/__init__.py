"""Box's coach gives hints and reviews.

It counts faces, as a person could, but never matches a cube to the cube list. Start at
`options.py`, which weighs each move. `hints.py` and `verdicts.py` put that into words.
"""

from cubebag.box.coach.hints import hint
from cubebag.box.coach.powers import caveat
from cubebag.box.coach.puzzles import clearly_best, errors
from cubebag.box.coach.summary import review
from cubebag.box.coach.verdicts import judge

__all__ = ["caveat", "clearly_best", "errors", "hint", "judge", "review"]
