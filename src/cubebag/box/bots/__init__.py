"""Box's opponents."""

from cubebag.box.bots.casual import Casual
from cubebag.core.bots import RANDOM, Level

LEVELS = {
    "random": RANDOM,
    "casual": Level(Casual, "Takes its number when it shows, and otherwise gambles."),
}
