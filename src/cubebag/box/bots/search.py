"""The expert looks ahead to how each move turns out, over stacks that fit what has been seen."""

import numpy as np
from numpy.typing import NDArray

from cubebag.box.bots.foresight import rule_gain
from cubebag.box.bots.habits import blocks_first
from cubebag.box.bots.memory import Memory
from cubebag.box.bots.playouts import AHEAD, Bytes, Playouts
from cubebag.box.bots.sight import Sight
from cubebag.box.rules.grid import grid
from cubebag.box.view import BoxView
from cubebag.core.cubes import BLANK

STACKS = 32
STACKS_IN_A_DUEL = 56
"""A round of two players is short, so there is time to try more stacks."""
ROUNDS = 5
DISCOUNT = 0.8
"""This is what a cube is worth for coming one round later."""
FINISH = 3
"""This is what finishing is worth, in cubes, on top of the last cube."""
THREAT = 1.6
"""This is how many times more a rival's cubes matter for each that they have kept."""
STUMBLE = 0.4
"""This is the chance that a rival who goes by sight comes upon a needed face that is hidden now."""


def worths(view: BoxView, seed: int, plans: bool, watches: float) -> list[float]:
    """For each legal take, give how many more cubes the mover goes on to keep than a rival."""
    rng = np.random.default_rng(seed)
    sight = Sight(view)
    memory = Memory(view)
    duel = len(view.players) == 2
    stacks = STACKS_IN_A_DUEL if duel else STACKS
    wanted = _guess(sight, memory, stacks, rng)
    mover = np.arange(len(view.players)) == view.turn
    # A lone rival is feared: they know the list, and block. Fearing several at once leaves no
    # plan standing, so at a bigger table rivals only hunt, and go by sight.
    feared = mover | duel
    for seat in np.flatnonzero(~feared):
        stumbles = rng.random(wanted[seat].shape) < STUMBLE
        wanted[seat] = np.where(stumbles, wanted[seat], _in_sight(sight, int(seat))[:, None])
    if watches < 1:
        wanted[~mover] *= rng.random((wanted.shape[1], 1)) < watches
    playouts = Playouts(view, wanted, blocks_first(view, 1 - sight.mover) if duel else 0)
    gains = _gains(view, playouts, ROUNDS * len(view.players) if plans else 1, feared, rng)
    threats = THREAT ** np.array(view.scores)[~mover]
    theirs = np.average(gains[~mover], axis=0, weights=threats) if len(threats) else 0
    leads = gains[mover][0] - theirs
    worth = [float(lead) for lead in leads.reshape(-1, stacks).mean(axis=1)]
    # The playouts know no invented rules, so those count only for the move itself.
    for number, move in enumerate(view.plays if view.rules.invented else ()):
        digits = memory.digits(sight.takeable[move], sight.need(sight.mover) or "")
        worth[number] += rule_gain(sight, move, digits=digits)
    return worth


def _gains(
    view: BoxView,
    playouts: Playouts,
    plies: int,
    blockers: NDArray[np.bool_],
    rng: np.random.Generator,
) -> NDArray[np.float64]:
    """For each seat and playout, give the worth of the cubes kept."""
    seats, count = len(view.players), len(playouts.openings)
    scores = np.array(view.scores)[:, None].repeat(count, axis=1)
    gains = np.zeros((seats, count))
    going = np.ones(count, np.bool_)
    for ply in range(min(plies, sum(view.heights))):
        columns = playouts.choose(blockers, rng) if ply else playouts.openings
        kept = playouts.play(columns) & going
        scores += kept
        finished = kept & (scores >= (view.rules.goal or np.inf))
        going &= ~finished.any(axis=0)
        gains += (kept + FINISH * finished) * DISCOUNT ** (ply / seats)
    return gains


def _guess(sight: Sight, memory: Memory, stacks: int, rng: np.random.Generator) -> Bytes:
    """Guess some stacks, in the form that `Playouts` takes."""
    by_cube = np.zeros((len(sight.view.players), memory.size), np.uint8)
    for seat, bits in enumerate(by_cube):
        for need, bit in _need_bits(sight, seat).items():
            bits[memory.kept_as(need)] |= bit
    return by_cube.take(memory.guess(stacks, rng), axis=1)


def _in_sight(sight: Sight, seat: int) -> Bytes:
    """For each place, give the bits of the needs that a seat can see its cube would meet."""
    view, bits = sight.view, _need_bits(sight, seat)
    if view.rules.wilds:
        bits[BLANK] = sum(bits.values())
    seen = np.zeros(view.rules.size**3, np.uint8)
    for place, faces in view.showing.items():
        for face in faces.values():
            if face in bits:
                seen[grid(view.rules.size).place(place)] |= bits[face]
    return seen


def _need_bits(sight: Sight, seat: int) -> dict[str, int]:
    """Give a seat's coming needs. In a short, endless run the same face comes round again."""
    bits: dict[str, int] = {}
    for ahead in range(AHEAD):
        if need := sight.need(seat, ahead):
            bits[need] = bits.get(need, 0) | 1 << ahead
    return bits
