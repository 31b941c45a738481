"""The store is the one SQLite database. Start at `store`; each room has the SQL for its rows."""
