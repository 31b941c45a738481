"""Box's coach. It uses only what a person could work out, so never the cube list."""

from cubebag.box.advice.hints import hint
from cubebag.box.advice.summary import review
from cubebag.box.advice.verdicts import judge

__all__ = ["hint", "judge", "review"]
