"""Players add to a game with house rules, invented rules, rulings and the winner's rule.

Start at `rules.py`. Each game declares its own rules with these, in its `rules/house_rules.py`.
"""
