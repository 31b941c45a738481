"""What every game is made of: cubes, players, positions, chance, house rules and records.

Start at `state.py`, which is a position, and then `game.py`, which adds its history.
"""
