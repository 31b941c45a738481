"""Golf's opponents."""

from cubebag.core.bots import RANDOM, Level, ladder_of
from cubebag.golf.bots.casual import Casual
from cubebag.golf.bots.easy import Easy
from cubebag.golf.bots.solving import Expert, Sharp

LEVELS = {
    "random": RANDOM,
    "easy": Level(Easy, "Hits as far as it can, and often misses a sum."),
    "casual": Level(Casual, "Plays safe when its cubes add up, and rolls when they don't."),
    "sharp": Level(Sharp, "Knows the odds, but saves nothing for the next hole.", thinks=True),
    "expert": Level(Expert, "Plans the whole round, and gambles when it must to win.", thinks=True),
}

LADDER = ladder_of(
    *[LEVELS["easy"]] * 3, *[LEVELS["casual"]] * 3, *[LEVELS["sharp"]] * 3, LEVELS["expert"]
)
