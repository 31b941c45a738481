"""This package reads and writes the files that people save and open.

Start at `export_format`, which describes the file that moves people, results and games to another
device. `exports` writes it, and `imports` merges it in. `uploads` reads one game or a list of
cubes.
"""
