"""These are Box's ready-made rules. Each passes the test of a good rule in benchmarks/shelf.py."""

SHELF = {
    "Thief": "if wild then steal",
    "U-turn": "if top yellow then reverse",
    "Ladder": "if top green then gain",
    "Snake": "if top red and discarded then lose",
    "Bonus go": "if top blue then again",
    "Fair play": "if block then banned",
}

SURPRISES = {
    "if wild then steal": True,
    "if top yellow then reverse": False,
    "if top green then gain": True,
    "if top red and discarded then lose": False,
    "if top blue then again": False,
    "if block then banned": True,
    "if wild then gain": True,
    "if wild then again": False,
    "if top purple then steal": False,
    "if block then reverse": False,
    "if number 7 then gain": True,
    "if number 2 and discarded then lose": False,
    "if number 6 then again": False,
    "if number 5 then steal": False,
    "if level 4 then again": False,
    "if behind and top green then gain": True,
    "if behind and top orange then steal": False,
    "if leading and gamble then banned": False,
    "if top orange and gamble then gain": True,
    "if odd and top blue then gain": True,
}
