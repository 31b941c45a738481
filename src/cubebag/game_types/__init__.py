"""A game type is what one game supplies to the code that all games share.

Start at `game_type.py`. Each other file describes one of the parts that it lists.
"""
