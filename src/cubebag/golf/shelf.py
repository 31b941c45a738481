"""Ready-made rules for Golf. `benchmarks/shelf.py` holds each to the lab's test of a good rule."""

SHELF = {
    "Bunker": "if leaves 7 then penalty",
    "Water": "if overshoots then tee",
    "Gimme": "if leaves 1 then gimme",
    "Driver": "if shot 1 then double",
    "Wild tee": "if shot 1 and placed then banned",
    "Lucky roll": "if rolled and number 7-9 then free",
}

SURPRISES: dict[str, bool] = {}
