"""A challenge has one deal, a table for each entrant, and a leaderboard.

Start at `challenge`. `entrants` has what anyone can do, and `organisers` has the rest.
"""
