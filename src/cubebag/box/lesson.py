"""Box's guided game teaches looking round, the three-face rule, a gamble and a block."""

from cubebag.game_types.lesson import Lesson

# Each line is a level, from the bottom up.
_STACK = """
    192847/gp 680972/go 381927/br 035781/gy 956087/og 082569/bg 298736/oy 653298/yg 539042/yo
    623749/op 871069/pr 073684/yg 593486/gy 261489/br 958274/og 963578/pr 793450/po 091237/yr
    614872/go 792615/pb 483016/pg 169357/br 745369/yr 981534/by 873502/ro 730268/bp 402789/oy
"""

LESSON = Lesson(
    record={
        "cubebag": 2,
        "game": "box",
        "first": 0,
        "rules": {"size": 3, "run": 3},
        "players": [
            {"name": "Player 1", "colour": "blue"},
            {"name": "Guide", "colour": "orange", "bot": "easy"},
        ],
        "stack": _STACK.split(),
        "moves": ["a3", "c3", "c1", "a1", "a1", "c1", "c1"],
    },
    says={
        0: [
            "You are blue. Collect blue 0, then 1, then 2.",
            "You may take any cube with white edges. Those show three faces.",
            "Drag to spin the stack. Find your blue 0 at the back, tap it, and press Take.",
        ],
        1: ["You kept it! Now I hunt for my orange 0."],
        2: [
            "Spin round to the blue 1. Only two of its faces show, so you cannot take it yet.",
            "So gamble! The corner just to its right hides its blue face. Take that one.",
        ],
        3: ["Lucky! It had a blue 1 on a hidden face. A wrong number is thrown out."],
        4: [
            "Careful! I need only my orange 2 to win.",
            "Block me: take the cube with my orange 2 on top.",
        ],
        5: ["Blocked! I shall have to try another cube."],
        6: ["Oops, I uncovered your blue 2. Take it and win!"],
        7: ["That is Box! A full game goes from 0 to 9. Its six blank cubes are no use to anyone."],
    },
)
