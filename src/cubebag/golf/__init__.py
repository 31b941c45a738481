"""In Golf, players place or roll cubes to hit each hole's length exactly.

Start at `rules/`, which has all that the rule sheet says. `game_type.py` lists the other parts.
"""
