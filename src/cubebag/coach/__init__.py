"""Give hints, reviews and estimates for any game. Each game's own `coach/` does the judging.

Start at `reviews.py`.
"""
