"""The service offers every operation as a plain call: `operation(caller, table, **arguments)`.

A front end hands `Service` a store, a means of thinking and a clock. Start at `routes`, which lists
the operations. Each lives in the room of its subject, beside that subject's model and SQL:
`tables`, `people`, `challenges` and `files`. `store` is the database that they share.
"""
