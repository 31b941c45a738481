"""The core is what every game is made of: cubes, players, positions, chance, rules and records.

Start at `state.py`, which is a position, and then `game.py`, which adds its history.
"""
