"""Golf's coach: the caddie's hints, and the review of a round."""

from cubebag.golf.advice.caddie import hint
from cubebag.golf.advice.summary import review
from cubebag.golf.advice.verdicts import judge

__all__ = ["hint", "judge", "review"]
