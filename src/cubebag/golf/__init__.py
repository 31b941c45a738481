"""Golf: place or roll cubes to hit each hole's length exactly."""
