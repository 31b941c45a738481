"""The one SQLite database. Start at `store`; each room has the SQL for its own rows."""
