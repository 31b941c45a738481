"""Measure what each level of help does: how often a weaker bot with it beats `sharp`."""

from cubebag import catalogue
from cubebag.game_types.help import rules_with_help
from cubebag.lab import simulate

GAMES = 720
SEED = 2027
LENGTHS = [
    ("box", "Quick", {"size": 4, "run": 5}),
    ("box", "Standard", {}),
    ("golf", "3 holes", {"holes": 3}),
    ("golf", "9 holes", {}),
    ("golf", "18 holes", {"holes": 18}),
]


def main() -> None:
    for game, title, chosen in LENGTHS:
        game_type = catalogue.find(game)
        for level, help in (("casual", "little"), ("easy", "lot")):
            rules = rules_with_help(
                game_type.helping, game_type.rules.check(chosen, 2), [help, "none"]
            )
            wins = simulate(game, [level, "sharp"], GAMES, rules=rules, seed=SEED).bots[0].win_rate
            amount = rules[game_type.helping.RULE][0]
            print(
                f"{game}, {title}: {level} with {help} ({amount}) wins "
                f"{wins.value:.0%} ({wins.low:.0%} to {wins.high:.0%})"
            )


if __name__ == "__main__":
    main()
