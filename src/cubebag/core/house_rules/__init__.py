"""Players add to a game with house rules, invented rules, rulings and the winner's rule.

Start at `rules.py`. Each game declares its own rules with these, in its `rules/house_rules.py`.
`rulebook.py` has what invented rules remember, such as the uses that are left.
"""
