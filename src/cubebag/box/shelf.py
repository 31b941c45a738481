"""Ready-made rules for Box. `benchmarks/shelf.py` holds each to the lab's test of a good rule."""

SHELF = {
    "Thief": "if wild then steal",
    "U-turn": "if top yellow then reverse",
    "Ladder": "if top green then gain",
    "Snake": "if top red then lose",
    "Bonus go": "if top blue then again",
    "Fair play": "if block then banned",
}

SURPRISES: dict[str, bool] = {}
