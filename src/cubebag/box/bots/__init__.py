"""Box's opponents."""

from cubebag.box.bots.casual import Casual
from cubebag.box.bots.easy import Easy
from cubebag.box.bots.expert import Expert
from cubebag.box.bots.sharp import Sharp
from cubebag.core.bots import RANDOM, Level, ladder_of

LEVELS = {
    "random": RANDOM,
    "easy": Level(Easy, "Hunts its number, but often overlooks it."),
    "casual": Level(Casual, "Takes its number when it shows, and otherwise gambles."),
    "sharp": Level(
        Sharp, "Also takes the cubes you need, and avoids uncovering them.", thinks=True
    ),
    "expert": Level(Expert, "Has memorised the cube list, and looks ahead.", thinks=True),
}

LADDER = ladder_of(
    *[LEVELS["easy"]] * 3, *[LEVELS["casual"]] * 3, *[LEVELS["sharp"]] * 3, LEVELS["expert"]
)
