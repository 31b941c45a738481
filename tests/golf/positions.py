"""Golf positions made to order, for the tests of the solver, the bots and the coach."""

import cubebag
from cubebag.catalogue import GAMES
from cubebag.core.cubes import STANDARD
from tests.support import turns

COACH = GAMES["golf"].coach()


def position(hands, roll, moves=(), **rules):
    """Ann, Bo and so on, all placing a cube's first digit, on a hole with this roll.

    Cubes are written as Ann would see them; each later seat's are turned to suit its colour.
    """
    names, colours = ("Ann", "Bo", "Cy", "Di"), ("red", "orange", "yellow", "green")
    dealt = [[turned(cube, seat) for cube in hand.split()] for seat, hand in enumerate(hands)]
    marker, hole = "111111", str(roll) * 6
    record = {
        "cubebag": 1,
        "game": "golf",
        "first": 0,
        "rules": {"holes": 1, "hand": len(dealt[0]), **rules},
        "players": [{"name": names[s], "colour": colours[s]} for s in range(len(hands))],
        "cubes": [*STANDARD, marker, hole, *(cube for hand in dealt for cube in hand)],
        "moves": [
            *("deal " + " ".join(hand) for hand in dealt),
            f"marker {marker}",
            f"hole {hole} {roll}",
            *moves,
        ],
    }
    return cubebag.load(record, seed=0)


def turned(cube, seat):
    return cube[6 - seat :] + cube[: 6 - seat]


def played(game, *levels, seed=0):
    """Finish a game, with the levels taking the seats in turn; "caddie" follows the hints."""
    bots = {level: cubebag.bot("golf", level, seed) for level in levels if level != "caddie"}
    while not game.over:
        view, level = game.view(), levels[game.turn % len(levels)]
        game.play(COACH.hint(view)[0].move if level == "caddie" else bots[level].choose(view))
    return game


def reviewed(game):
    steps = turns(game.record())
    first = steps[0][0] if steps else game.view()
    return COACH.review(first, game.view(), [COACH.judge(*step) for step in steps])


def forget():
    """Empty the solver's caches, as in a new process."""
    from cubebag.golf.solver import fresh, goal, hand, outlook, search

    for module in (fresh, goal, hand, outlook, search):
        for function in vars(module).values():
            if hasattr(function, "cache_clear"):
                function.cache_clear()
