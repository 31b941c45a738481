"""Fit the weights in box/advice/styles.py, to games between sharp bots and between casual ones.

Run `python -m scripts.box_styles` after changing the coach's model, and paste in what it prints.
It takes about ten minutes, and gives the same weights each time.

A game's result says too little about one move. So each position's chance is made to agree with
the chance a few moves on, which comes down to the result in the end (temporal differences).
"""

import numpy as np

import cubebag
from cubebag.box.coach.outlook import Branch, Outlook
from cubebag.box.coach.reach import Reach
from cubebag.box.coach.styles import BLOCKING, HUNTING, Offer, Style
from cubebag.box.coach.tally import Tally

ROLES = ("waiting", "after_a_keep", "after_a_miss")
WEIGHTS = 1 + len(ROLES) * len(Offer._fields)
AHEAD = 4
ROUNDS = 8


def terms(branch: Branch) -> list[float]:
    """Its odds; seat 0's share if that is certain, or else -1; and what each weight multiplies."""
    lead, offers = 0.0, np.zeros((len(ROLES), len(Offer._fields)))
    if branch.settled or None in branch.runners:
        certain = branch.settled[0] if branch.settled else float(branch.runners[1] is None)
        return [branch.odds, certain, lead, *offers.flat]
    for sign, runner in zip((1, -1), branch.runners, strict=True):
        lead += sign * runner.lead
        offers[ROLES.index(runner.role)] += sign * runner.cube * np.array(runner.offer)
    return [branch.odds, -1, lead, *offers.flat]


def positions(style: Style, level: str, seed: int) -> np.ndarray:
    """Two branches for each position of a game, the last included. One game in four is endless."""
    game = cubebag.new("box", rules={"endless": seed % 4 == 0}, seed=seed)
    bot, rows = cubebag.bot("box", level, seed), np.zeros((217, 2, 2 + WEIGHTS), np.float32)
    while True:
        view = game.view()
        tally = Tally(view)
        branches = Outlook(tally).branches(view.standings(), Reach(tally, style))
        for place, branch in enumerate(branches):
            rows[view.ply, place] = terms(branch)
        if game.over:
            return rows[: view.ply + 1]
        game.play(bot.choose(view))


def fit(games: list[np.ndarray]) -> np.ndarray:
    """By Newton's method."""
    rows, lengths = np.concatenate(games), [len(game) for game in games]
    later = np.minimum(np.arange(len(rows)) + AHEAD, np.repeat(np.cumsum(lengths) - 1, lengths))
    odds, certain, features = rows[..., 0], rows[..., 1], rows[..., 2:]
    weights = np.eye(WEIGHTS)[0]
    for _ in range(ROUNDS):
        shares = np.where(certain < 0, (1 + np.tanh(features @ weights / 2)) / 2, certain)
        chance = (odds * shares).sum(1)
        slopes = np.einsum("pb,pbw->pw", odds * shares * (1 - shares), features)
        pull = slopes.T / (chance * (1 - chance) + 0.02)
        weights += np.linalg.solve(pull @ (slopes - slopes[later]), pull @ (chance[later] - chance))
    return weights


def main() -> None:
    for name, style, level, games in (
        ("BLOCKING", BLOCKING, "sharp", 1500),
        ("HUNTING", HUNTING, "casual", 1000),
    ):
        steepness, *worths = fit([positions(style, level, seed) for seed in range(games)])
        print(f"{name}\n    steepness={steepness:.2f},")
        for role, row in zip(ROLES, np.reshape(worths, (len(ROLES), -1)), strict=True):
            offer = ", ".join(f"{worth / steepness:.2f}" for worth in row)
            print(f"    {role}=Offer({offer}),", flush=True)


if __name__ == "__main__":
    main()
