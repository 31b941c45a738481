"""Box positions built by hand, and games between bots."""

import cubebag
from cubebag.catalogue import GAMES
from cubebag.core.cubes import STANDARD

COACH = GAMES["box"].coach()

# Every cube lies red up and orange south, so Ann's colour shows on top and Bo's to the south.
# Blue faces north and green down. Ann moves first.
PLAYERS = [{"name": "Ann", "colour": "red"}, {"name": "Bo", "colour": "orange"}]
DULL = "456783"
RED_0, RED_1, RED_9 = "056783", "156783", "956783"
ORANGE_0, ORANGE_1, ORANGE_9 = "406783", "416783", "496783"


def position(cubes=None, rules=None, players=PLAYERS, moves=()):
    """A stack of cubes that nobody needs at first, but for those given by place."""
    size = (rules or {}).get("size", 6)
    places = [
        f"{'abcdef'[x]}{y + 1}/{z + 1}"
        for z in range(size)
        for y in range(size)
        for x in range(size)
    ]
    stack = [(cubes or {}).get(place, DULL) for place in places]
    names = [entry.partition("/")[0] for entry in stack]
    return cubebag.load(
        {
            "cubebag": 1,
            "game": "box",
            "first": 0,
            "rules": rules or {},
            "players": players,
            "cubes": [*STANDARD, *sorted(name for name in names if name != "wild")],
            "stack": [
                entry if "/" in entry or entry == "wild" else f"{entry}/ro" for entry in stack
            ],
            "moves": list(moves),
        }
    )


def choice(level, view, seed=0):
    return cubebag.bot("box", level, seed).choose(view)


def played(game, *levels, seed=0):
    """The game played out, with the levels taking the seats in turn."""
    bots = [cubebag.bot("box", level, seed * 6 + seat) for seat, level in enumerate(levels)]
    while not game.over:
        game.play(bots[game.turn % len(bots)].choose(game.view()))
    return game


def out_of_red_1(bo):
    """Ann has one number and is to move. Bo, with so many, has thrown away the only red 1."""
    cubes = [RED_1, *(cube for cube in STANDARD if cube[0] != "1"), *["456789"] * 26]
    stack = ["456789/ro"] * 27
    stack[18] = f"{RED_1}/ro"
    record = position(rules={"size": 3, "run": 5, "head_start": [1, bo]}).record()
    return cubebag.load(record | {"first": 1, "cubes": cubes, "stack": stack, "moves": ["a1"]})
