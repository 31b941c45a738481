"""The expert's look-ahead: how each move turns out, over stacks that fit what has been seen."""

import numpy as np
from numpy.typing import NDArray

from cubebag.box.bots.memory import Memory
from cubebag.box.bots.playouts import AHEAD, Bytes, Playouts
from cubebag.box.sight import Sight
from cubebag.box.view import BoxView

STACKS = 32
ROUNDS = 5
PATIENCE = 0.8
"""What a cube is worth for coming one round later."""
FINISH = 3
"""What finishing is worth, in cubes, on top of the last cube."""


def worths(view: BoxView, seed: int) -> list[float]:
    """For each legal move, how many more cubes the mover goes on to keep than a rival does."""
    chance = np.random.default_rng(seed)
    seats = len(view.players)
    mover = np.arange(seats) == view.turn
    # At a bigger table a block helps the bystanders too, so rivals are not expected to bother.
    blockers = mover | (seats == 2)
    playouts = Playouts(view, _wanted(view, chance))
    scores = np.array(view.scores)[:, None].repeat(len(playouts.openings), axis=1)
    gains = np.zeros(scores.shape)
    going: NDArray[np.bool_] = np.ones(len(playouts.openings), np.bool_)
    for ply in range(min(ROUNDS * seats, sum(view.heights))):
        kept = (
            playouts.play(playouts.choose(blockers, chance) if ply else playouts.openings) & going
        )
        scores += kept
        finished = kept & (scores == (view.rules.goal or -1))
        going &= ~finished.any(axis=0)
        gains += (kept + FINISH * finished) * PATIENCE ** (ply / seats)
    leads = gains[mover][0] - gains[~mover].mean(axis=0)
    return [float(lead) for lead in leads.reshape(-1, STACKS).mean(axis=1)]


def _wanted(view: BoxView, chance: np.random.Generator) -> Bytes:
    """Guessed stacks in the form that `Playouts` takes."""
    memory, sight = Memory(view), Sight(view)
    by_cube = np.zeros((len(view.players), memory.size), np.uint8)
    for seat, bits in enumerate(by_cube):
        for ahead in range(AHEAD):
            if need := sight.need(seat, ahead):
                bits |= memory.kept_as(need).view(np.uint8) << ahead
    return by_cube[:, memory.guess(STACKS, chance)]
