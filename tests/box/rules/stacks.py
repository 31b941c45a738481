"""Games of Box with the cubes just where a test wants them."""

import cubebag

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")
WHEEL = ("red", "orange", "yellow", "green", "blue", "purple")
SOLID = [str(digit) * 6 for digit in range(10)]
"""A cube for each digit, which makes any set a valid one."""
MISS = "888888"


def seated(*colours):
    return [{"name": name, "colour": colour} for name, colour in zip(NAMES, colours, strict=False)]


def columns(size=6):
    """Row by row from the south-west corner, an order in which a whole level can be taken."""
    return [f"{letter}{row + 1}" for row in range(size) for letter in "abcdef"[:size]]


def stacked(placed=None, moves="", seats=("red", "orange"), first=0, **rules):
    """A stack of misses but for those `placed`, such as {"a1/6": "013657/ro"}, after some moves."""
    size = rules.get("size", 6)
    places = [f"{column}/{level + 1}" for level in range(size) for column in columns(size)]
    stack = [(placed or {}).get(place, f"{MISS}/ro") for place in places]
    return cubebag.load(
        {
            "cubebag": 1,
            "game": "box",
            "first": first,
            "rules": rules,
            "players": seated(*seats),
            "cubes": [*SOLID, *(entry[:6] for entry in stack if entry != "wild")],
            "stack": stack,
            "moves": moves.split(),
        }
    )


def after_taking(cubes, **options):
    """The game once these have been taken in turn: "r0" has a red 0, and "-" is a miss."""
    size = options.get("size", 6)
    places = [f"{column}/{level}" for level in range(size, 0, -1) for column in columns(size)]
    placed = dict(zip(places, map(_lying, cubes.split()), strict=False))
    return stacked(placed, " ".join(place[:2] for place in placed), **options)


def _lying(face):
    digits = "".join(face[1] if face[0] == colour[0] else "8" for colour in WHEEL)
    return face if face == "wild" else f"{digits}/ro"


def against_misses(faces):
    """For `after_taking`: the first player takes these, and the second misses in between."""
    return " - ".join(faces.split())
