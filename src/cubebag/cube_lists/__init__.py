"""Read a player's own list of cubes from CSV or a workbook.

Start at `cube_list.py`, which has the rule for each row. The other files find the rows and header.
"""
