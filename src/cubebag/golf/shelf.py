"""Ready-made rules for Golf. Each passes the lab's test of a good rule, in benchmarks/shelf.py."""

SHELF = {
    "Bunker": "if leaves 7 then penalty",
    "Water": "if overshoots then tee",
    "Gimme": "if leaves 1 then gimme",
    "Driver": "if shot 1 then double",
    "Wild tee": "if shot 1 and placed then banned",
    "Free putt": "if number 0-1 then free",
}

SURPRISES = {
    "if leaves 7 then penalty": False,
    "if overshoots then tee": False,
    "if leaves 1 then gimme": True,
    "if shot 1 then double": True,
    "if shot 1 and placed then banned": False,
    "if number 0-1 then free": False,
}
