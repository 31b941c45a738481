"""The scorepad keeps the score of Golf for people who have the real cubes.

Start at `state.py`, which is Golf's position with no cubes. `caddie.py` advises on a real hand.
"""
