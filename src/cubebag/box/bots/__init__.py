"""These are Box's opponents. `BOTS`, below, lists them all, and `casual.py` is the simplest."""

from functools import partial

from cubebag.box.bots.casual import Casual
from cubebag.box.bots.expert import Expert
from cubebag.box.bots.glancer import Glancer
from cubebag.box.bots.sharp import Sharp
from cubebag.game_types.bots import RANDOM, Level, named_rungs


def _glancing(notices: float, about: str) -> Level:
    return Level(partial(Glancer, notices=notices), about)


def _planning(watches: float, about: str) -> Level:
    return Level(partial(Expert, watches=watches), about, thinks=True)


_RUNGS = (
    _glancing(0.19, "Looks for its number on only a cube or two."),
    _glancing(0.29, "Looks for its number on a few cubes."),
    _glancing(0.5, "Looks for its number on half the cubes."),
    _glancing(1, "Looks for its number all round the stack."),
    Level(partial(Expert, plans=False), "Finds its hidden numbers by the cube list.", thinks=True),
    _planning(0.45, "Knows the cube list, looks ahead, and spots some of the cubes you need."),
    _planning(0.68, "Knows the cube list, looks ahead, and spots most cubes you need."),
    _planning(0.84, "Knows the cube list, looks ahead, and sometimes misses a cube you need."),
    _planning(0.94, "Knows the cube list, looks ahead, and seldom misses a cube you need."),
    Level(Expert, "Has memorised the cube list, and looks ahead.", thinks=True),
)

BOTS = {
    "random": RANDOM,
    "easy": _RUNGS[1],
    "casual": Level(Casual, "Takes its number when it shows, and otherwise gambles."),
    "sharp": Level(
        Sharp, "Also takes the cubes you need, and avoids uncovering them.", thinks=True
    ),
    "expert": _RUNGS[-1],
    **named_rungs(_RUNGS),
}
