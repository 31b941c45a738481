"""Hundreds of short games played at once: every legal move, on every guessed stack.

Each array's last axis is the playout, so that NumPy makes one move in all of them together.
"""

import numpy as np
from numpy.typing import NDArray

from cubebag.box.grid import grid
from cubebag.box.standings import Standings
from cubebag.box.taking import end_go
from cubebag.box.view import BoxView

Bytes = NDArray[np.uint8]
Numbers = NDArray[np.intp]

AHEAD = 8
"""How many of a seat's coming needs a playout follows: one for each bit of a byte."""

# How much a player in a playout likes a takeable cube. Each outweighs all that follow it.
KEEP, BLOCK, EARLY_BLOCK, WHIM = np.array([128, 64, 32, 31], np.uint8)


class Playouts:
    def __init__(self, view: BoxView, wanted: Bytes) -> None:
        """`wanted` is by seat, place and stack. Bit n says: kept after n more have been."""
        seats, _, self._stacks = wanted.shape
        plan, count = grid(view.rules.size), len(view.legal) * self._stacks
        self._next = np.array(
            [[_next_seat(view, seat, kept) for seat in range(seats)] for kept in (False, True)]
        )
        self._faces = view.rules.faces
        self._wanted = wanted
        self._area = len(plan.names)
        self._neighbours = np.array(plan.neighbours).T
        self._seats = np.arange(seats)[:, None]
        self._playouts = np.arange(count)
        self._heights = np.array([*view.heights, 0], np.uint8)[:, None].repeat(count, axis=1)
        tops = self._place(np.arange(self._area), np.array(view.heights))
        self._tops = np.ascontiguousarray(np.tile(wanted[:, tops], len(view.legal)))
        self._needs = np.ones((seats, count), np.uint8)
        self._turn = np.full(count, view.turn)
        self.openings = np.repeat([plan.numbers[move] for move in view.legal], self._stacks)
        """The column that each playout is to begin with."""

    def takeable(self) -> NDArray[np.bool_]:
        """By column. This is `can_take`, for every playout at once."""
        lower = self._heights[self._neighbours] < self._heights[:-1]
        sides: Bytes = lower.view(np.uint8).sum(axis=0, dtype=np.uint8)
        return sides >= self._faces - 1 if self._faces > 1 else self._heights[:-1] > 0

    def choose(self, blockers: NDArray[np.bool_], rng: np.random.Generator) -> Numbers:
        """The movers' columns: a cube to keep, or else (for seats in `blockers`) one to block."""
        moving = self._seats == self._turn
        blocked = self._needs * (~moving & blockers[self._turn])
        # Every opening meets the same whims, so that luck does not set one above another.
        whims = rng.integers(1, WHIM, (self._area, self._stacks), np.uint8)
        liking = np.tile(whims, len(self._playouts) // self._stacks)
        liking += KEEP * self._meets(self._needs * moving)
        liking += BLOCK * self._meets(blocked)
        liking += EARLY_BLOCK * self._meets(blocked << 1)
        columns: Numbers = (liking * self.takeable()).argmax(axis=0)
        return columns

    def play(self, columns: Numbers) -> NDArray[np.bool_]:
        """Take a cube in each playout. Gives, by seat, whether they kept it."""
        playouts = self._playouts
        moving = self._seats == self._turn
        kept: NDArray[np.bool_] = moving & (self._tops[:, columns, playouts] & self._needs > 0)
        self._needs <<= kept
        heights = self._heights[columns, playouts] - 1
        self._heights[columns, playouts] = heights
        beneath = self._place(columns, heights.astype(np.intp))
        self._tops[:, columns, playouts] = self._wanted[:, beneath, playouts % self._stacks]
        self._turn = self._next[kept.any(axis=0).view(np.uint8), self._turn]
        return kept

    def _meets(self, needs: Bytes) -> Bytes:
        """By column, 1 if its top cube meets any seat's given need."""
        met: Bytes = np.bitwise_or.reduce(self._tops & needs[:, None], axis=0)
        return (met > 0).view(np.uint8)

    def _place(self, columns: Numbers, heights: Numbers) -> Numbers:
        """Of each column's top cube. An empty column's wraps round, but it is never takeable."""
        return (heights - 1) * self._area + columns


def _next_seat(view: BoxView, seat: int, kept: bool) -> int:
    now = Standings(view.scores, seat, None)
    now.direction = view.direction
    end_go(now, view.rules, kept, None)
    return now.mover
