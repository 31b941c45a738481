"""Playing, replaying and reviewing games in a terminal."""
