"""Box's coach. It counts faces, as a person could, but never matches a cube to the cube list."""

from cubebag.box.advice.hints import hint
from cubebag.box.advice.summary import review
from cubebag.box.advice.verdicts import judge

__all__ = ["hint", "judge", "review"]
