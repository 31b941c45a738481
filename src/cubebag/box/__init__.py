"""In Box, players take cubes off a stack, hunting a run of numbers in their colour.

Start at `rules/`, which has all that the rule sheet says. `game_type.py` lists the other parts.
"""
