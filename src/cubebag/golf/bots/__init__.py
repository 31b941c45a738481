"""Golf's opponents."""

from cubebag.core.bots import RANDOM, Level
from cubebag.golf.bots.casual import Casual

LEVELS = {
    "random": RANDOM,
    "casual": Level(Casual, "Plays safe when its cubes add up, and rolls when they don't."),
}
