"""A challenge has rounds and a class. A round has one deal, entrants' tables and a leaderboard.

Start at `challenge`. `entrants` has what anyone can do. The organiser's operations are in
`organisers` for rounds, `roll` for the class, and `desk` and `term` for how it is going.
`sums` asks each sum, and `marks` decides its credit.
"""
