"""This package has all that Golf's rule sheet says, with our house rules, and nothing else.

Start at `state.py`. `shot.py` says what a shot does, and `scorecard.py` who plays and who wins.
"""
