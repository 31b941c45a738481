"""The solver finds the best play in Golf. It loads NumPy, so import it only where it is used.

`hand` solves a hand for a `goal`: the fewest shots, or with `winning` the best chance to win.
`shots` holds what each shot does, under any invented rules.
`fresh` values the hand that will follow it, and `outlook` puts the two together for a view.
`search` follows one hole under the rules that depend on more than a distance, such as powers.
`spending` gives the same values along a whole round, from the hands that `kept` has solved.
"""
