"""Golf's guided game teaches placing, rolling, overshooting, and saving a cube."""

from cubebag.game_types.lesson import Lesson

LESSON = Lesson(
    record={
        "cubebag": 2,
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
        0: [
            "The flag says 16. Make your cubes add up to exactly that, in few shots.",
            "Each cube is used only once, so save your 9s for a longer hole.",
            "Tap an 8, then press Place.",
        ],
        1: ["The ball went 8, and you need 8 more. Place your other 8."],
        2: ["In for 2! Three shots is usual, and is called par. Two is a birdie. My turn."],
        5: ["A cube is rolled for each hole's length. This one is 12. Place your 7."],
        6: [
            "You need 5, and have none. But the small numbers are each cube's other faces.",
            "Your 1 has a small 5. Tap it and press Roll it. Any face may come up.",
        ],
        7: ["A 7! You went 2 past the flag. The next shot comes back, so place your 2."],
        8: ["In for 3, a par. My turn."],
        11: ["A long hole: 18. This is why you saved your 9s! Place one."],
        12: ["Now place the other."],
        13: ["Another birdie! With no big cubes, I need three shots."],
        16: ["That is Golf! A full game has nine holes, and a new hand when your last cube goes."],
    },
    alike=(("place 035781", "place 956087"), ("place 250891", "place 170495")),
)
