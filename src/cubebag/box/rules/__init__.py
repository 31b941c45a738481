"""This package has all that Box's rule sheet says, with our house rules, and nothing else.

Start at `state.py`. `stack.py` says which cubes can be taken, and `take.py` what taking one does.
"""
