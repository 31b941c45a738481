"""A lab for house rules and bots."""
