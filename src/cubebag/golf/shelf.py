"""These are Golf's ready-made rules. Each passes the test of a good rule in benchmarks/shelf.py."""

SHELF = {
    "Bunker": "if leaves 7 then penalty",
    "Water": "if overshoots then tee",
    "Gimme": "if leaves 1 then gimme",
    "Driver": "if shot 1 then double",
    "Wild tee": "if shot 1 and placed then banned",
    "Tap-in": "if number 0-1 then free",
}

SURPRISES = {
    "if leaves 7 then penalty": False,
    "if overshoots then tee": False,
    "if leaves 1 then gimme": True,
    "if shot 1 then double": True,
    "if shot 1 and placed then banned": False,
    "if number 0-1 then free": False,
    "if leaves 5-7 then penalty": False,
    "if leaves 3-4 then tee": False,
    "if leaves 8-9 then back": False,
    "if leaves 10 then free": False,
    "if overshoots then penalty": False,
    "if rolled then double": True,
    "if number 1-3 then double": False,
    "if placed and number 9 then penalty": False,
    "if rolled and number 7-9 then free": False,
    "if rolled and face green then free": False,
    "if rolled and leaves 1-2 then gimme": True,
    "if behind and leaves 1-2 then gimme": True,
    "if behind and shot 1 then double": True,
    "if overshoots and leaves 1-3 then gimme": True,
}
