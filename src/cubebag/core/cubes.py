"""Define the colours, the cubes, and sets of cubes.

A cube is its name: six digits in wheel order, so `013657` has a red 0 and a purple 7.
A face is a colour's initial and a digit, such as `r0`.
"""

import re
from pkgutil import get_data
from sys import intern

from cubebag.core.errors import BadSetup, quoted
from cubebag.core.numpy_values import plain
from cubebag.core.words import listed

COLOURS = ("red", "orange", "yellow", "green", "blue", "purple")
INITIALS = "roygbp"
DIGITS = "0123456789"

WILD = "wild"
BLANK = "blank"  # Every face of a wildcube is blank.
WILDCUBES = 6
MOST_CUBES = 1000

CubeSet = tuple[str, ...]
"""The numbered cubes. Six wildcubes always come with them."""

# This set must never change, because a record with no list of its own means it.
STANDARD: CubeSet = tuple(
    row.replace(",", "")
    for row in (get_data("cubebag", "core/cubes.csv") or b"").decode().split()[1:]
)


def face_of(cube: str, colour: int) -> str:
    """Give a cube's face. Equal faces share one string, so a busy server reads less memory.

    >>> face_of("013657", COLOURS.index("purple"))
    'p7'
    """
    return BLANK if cube == WILD else intern(INITIALS[colour] + cube[colour])


def faces_of(cube: str) -> list[str]:
    """Give a cube's six faces, in wheel order."""
    return [face_of(cube, colour) for colour in range(len(COLOURS))]


def face_in_words(face: str) -> str:
    """
    >>> face_in_words("p7")
    'purple 7'
    """
    return face if face == BLANK else f"{COLOURS[INITIALS.index(face[0])]} {face[1]}"


def check_cubes(names: object) -> CubeSet:
    """Check a user's own set. None means the standard one."""
    if names is None or names is STANDARD:
        return STANDARD
    if not isinstance(names := plain(names), list | tuple):
        raise BadSetup("The cubes must be a list of names, such as '013657'.")
    if len(names) > MOST_CUBES:
        raise BadSetup(f"A set can have at most {MOST_CUBES:,} cubes; this has {len(names):,}.")
    for place, name in enumerate(names, 1):
        if not isinstance(name, str) or not re.fullmatch("[0-9]{6}", name):
            raise BadSetup(f"Cube {place} is {quoted(name)}; a cube's name is six digits.")
    for index, colour in enumerate(COLOURS):
        if missing := set(DIGITS) - {name[index] for name in names}:
            raise BadSetup(
                f"No cube has a {colour} {listed(sorted(missing), 'or')}; "
                "every colour must carry every digit at least once."
            )
    return tuple(names)
