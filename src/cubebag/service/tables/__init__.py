"""Tables: a game, who sits at it, and what it is played for.

Start at `state`, which is what a table stores, and `table`, which saves and shows each change.
`purpose`, `seats`, `series` and `travel` are the parts of the state, and `sql` keeps it.
`snapshot` is what clients are told. The operations begin in `opening`.
"""
