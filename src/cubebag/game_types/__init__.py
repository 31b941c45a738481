"""What a game supplies to the code that all games share, and the helpers for writing it.

Start at `game_type.py`. Each other file describes one of the parts that it lists.
"""
