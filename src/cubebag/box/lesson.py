"""Box's guided game: looking round, the three-face rule, a gamble and a block."""

from cubebag.core.lesson import Lesson

# A line for each level, from the bottom up.
_STACK = """
    192847/gp 680972/go 381927/br 035781/gy 956087/og 082569/bg 298736/oy 653298/yg 539042/yo
    623749/op 871069/pr 073684/yg 593486/gy 261489/br 958274/og 963578/pr 793450/po 091237/yr
    614872/go 792615/pb 483016/pg 169357/br 745369/yr 981534/by 873502/ro 730268/bp 402789/oy
"""

LESSON = Lesson(
    record={
        "cubebag": 1,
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
        0: "You are blue. Collect 0, 1 and 2, in order. Your 0 is round the back: "
        "drag to spin the stack, tap that cube, then press Take.",
        1: "You kept it! Now I hunt for my orange 0.",
        2: "Your 1 is on b1, but a cube needs three faces showing, and that one has two. "
        "So gamble: the corner c1 hides its blue face. It might be a 1. Take c1.",
        3: "Lucky! A hidden face counts too. With any other number, the cube is thrown out.",
        4: "Careful: I need only my orange 2, and it is on top of a1. "
        "It is no use to you, but take it anyway, to block me.",
        5: "Blocked! I shall have to try another cube.",
        6: "Each cube taken uncovers more, and I have just uncovered your 2. Take it and win!",
        7: "That is all of Box. A full game has a stack of 216 cubes, and you collect 0 to 9.",
    },
)
