"""Challenges: one deal, a table for each entrant, and a leaderboard.

Start at `challenge`. `entering` has what anyone can do, and `organising` the rest.
"""
