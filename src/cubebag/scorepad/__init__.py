"""Keeping the score of Golf for people who have the real cubes."""
