"""Golf's guided game: placing, rolling, overshooting, and saving a cube."""

from cubebag.core.lesson import Lesson

LESSON = Lesson(
    record={
        "cubebag": 1,
        "game": "golf",
        "first": 0,
        "rules": {"holes": 3},
        "players": [
            {"name": "Player 1", "colour": "blue"},
            {"name": "Guide", "colour": "orange", "bot": "easy"},
        ],
        "moves": [
            "deal 250891 170495 035781 956087 926475 540718 671425 694208 423108 765803",
            "deal 763091 451673 751043 845631 640217 046192 675829 867140 354921 705948",
            "marker 134976",
            "hole 784651 6",
            "place 035781",
            "place 956087",
            "place 763091",
            "place 451673",
            "place 751043",
            "hole 712463 2",
            "place 926475",
            "roll 540718 7",
            "place 671425",
            "place 845631",
            "place 640217",
            "place 046192",
            "hole 918045 8",
            "place 250891",
            "place 170495",
            "place 675829",
            "place 867140",
            "place 354921",
        ],
    },
    says={
        0: "Make 16 exactly, with few cubes. 9 + 7 works, but each cube is used only once, "
        "so save your 9s for a long hole. Tap an 8, then Place.",
        1: "A placed cube goes as far as its big number. 8 to go: place your other 8.",
        2: "In for 2, a birdie! Now it is my turn on this hole.",
        5: "This hole is 12, and no two of your cubes make that. Start by placing your 7.",
        6: "You need 5, and have none. But the small numbers show that your 1 has a 5 on another "
        "face. Tap it and Roll: any of its six faces may come up.",
        7: "A 7 took you 2 past the flag. That is fine: the next shot comes back. Place your 2.",
        8: "In for 3, a par. My turn.",
        11: "A long hole, 18. This is why you saved your 9s! Place one.",
        12: "And the other.",
        13: "Another birdie! Without big cubes, I need three shots.",
        16: "That is all of Golf. A full game has nine holes and real luck, and you get ten new "
        "cubes when your last one goes.",
    },
)
