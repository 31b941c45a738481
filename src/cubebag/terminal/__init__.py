"""Play, replay and review games in a terminal.

Start at `keyboard`, which is the loop of a game. It reaches a table through a `client`, which is
either in this process or `remote`, and draws it with `board` on the `screen`.
"""
