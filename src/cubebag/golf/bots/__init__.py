"""Golf's opponents."""

from functools import partial

from cubebag.core.bots import RANDOM, Level, ladder_of
from cubebag.golf.bots.casual import Casual
from cubebag.golf.bots.easy import Easy
from cubebag.golf.bots.glancing import Glancing
from cubebag.golf.bots.solving import Expert, Hasty, Sharp

LEVELS = {
    "random": RANDOM,
    "easy": Level(Easy, "Hits as far as it can, and often misses a sum."),
    "casual": Level(Casual, "Plays safe when its cubes add up, and rolls when they don't."),
    "sharp": Level(Sharp, "Knows the odds, but saves nothing for the next hole.", thinks=True),
    "expert": Level(Expert, "Plans the whole round, and gambles when it must to win.", thinks=True),
}


def _glancing(notices: float, about: str) -> Level:
    return Level(partial(Glancing, notices=notices), about)


def _hasty(notices: float, about: str) -> Level:
    return Level(partial(Hasty, notices=notices), about, thinks=True)


LADDER = ladder_of(
    _glancing(0.1, "Plays the first cube it sees, unless another holes out."),
    _glancing(0.2, "Chooses between a couple of its cubes."),
    _glancing(0.35, "Looks for a sum among a few of its cubes."),
    _glancing(0.5, "Looks for a sum among half its cubes."),
    _glancing(0.72, "Looks for a sum among most of its cubes."),
    _glancing(1, "Looks for a sum among all its cubes."),
    _hasty(0.24, "Knows the odds from the cube list, but weighs only a couple of cubes."),
    _hasty(0.37, "Knows the odds from the cube list, but weighs only a few cubes."),
    _hasty(0.65, "Knows the odds from the cube list, and weighs most of its cubes."),
    LEVELS["expert"]._replace(about="Knows the odds from the cube list, and plans the round."),
)
