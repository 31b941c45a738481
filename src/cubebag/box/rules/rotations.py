"""A cube can lie in 24 ways, each named by the colours that face up and south."""

from cubebag.core.cubes import INITIALS

Vector = tuple[int, int, int]

# This is where each colour points (east, north, up), with red on top and orange to the south.
_POINTS: dict[str, Vector] = {
    "r": (0, 0, 1),
    "g": (0, 0, -1),
    "o": (0, -1, 0),
    "b": (0, 1, 0),
    "y": (1, 0, 0),
    "p": (-1, 0, 0),
}
_COLOUR_AT = {vector: INITIALS.index(initial) for initial, vector in _POINTS.items()}


def _cross(a: Vector, b: Vector) -> Vector:
    return (a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0])


def _colours_by_side(up: Vector, south: Vector) -> dict[str, int]:
    east = _cross(up, south)
    return {
        "top": _COLOUR_AT[up],
        "south": _COLOUR_AT[south],
        "east": _COLOUR_AT[east],
        "north": _COLOUR_AT[_cross(up, east)],
        "west": _COLOUR_AT[_cross(south, up)],
    }


ROTATIONS: dict[str, dict[str, int]] = {
    up + south: _colours_by_side(_POINTS[up], _POINTS[south])
    for up in INITIALS
    for south in INITIALS
    if any(_cross(_POINTS[up], _POINTS[south]))
}
"""For each rotation, this has the colour on each side that can show, as a place in the wheel."""
