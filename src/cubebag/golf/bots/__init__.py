"""These are Golf's opponents. `BOTS`, below, lists them all, and `casual.py` is the simplest."""

from functools import partial

from cubebag.game_types.bots import RANDOM, Level, named_rungs
from cubebag.golf.bots.casual import Casual
from cubebag.golf.bots.glancer import Glancer
from cubebag.golf.bots.solvers import Expert, Hasty, Sharp


def _glancing(notices: float, about: str) -> Level:
    return Level(partial(Glancer, notices=notices), about)


def _hasty(notices: float, about: str) -> Level:
    return Level(partial(Hasty, notices=notices), about, thinks=True)


_RUNGS = (
    _glancing(0.1, "Plays the first cube it sees, unless another holes out."),
    _glancing(0.2, "Chooses between a couple of its cubes."),
    _glancing(0.35, "Looks for a sum among a few of its cubes."),
    _glancing(0.5, "Looks for a sum among half its cubes."),
    _glancing(0.72, "Looks for a sum among most of its cubes."),
    _glancing(1, "Looks for a sum among all its cubes."),
    _hasty(0.24, "Knows the odds from the cube list, but weighs only a couple of cubes."),
    _hasty(0.37, "Knows the odds from the cube list, but weighs only a few cubes."),
    _hasty(0.65, "Knows the odds from the cube list, and weighs most of its cubes."),
    Level(Expert, "Plans the round by the cube list, and gambles when it must.", thinks=True),
)

BOTS = {
    "random": RANDOM,
    "easy": _RUNGS[2],
    "casual": Level(Casual, "Plays safe when its cubes add up, and rolls when they don't."),
    "sharp": Level(Sharp, "Knows the odds, but saves nothing for the next hole.", thinks=True),
    "expert": _RUNGS[-1],
    **named_rungs(_RUNGS),
}
