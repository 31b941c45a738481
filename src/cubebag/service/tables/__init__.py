"""A table is a game, who sits at it, and what it is played for.

Start at `details`, which is what a table stores, and `table`, which saves and shows each change.
`purpose`, `seats`, `series`, `notes` and `travel` are parts of the details, and `sql` keeps them.
`snapshot` is what clients are told. The operations begin in `new_tables` and `gameplay`.
"""
