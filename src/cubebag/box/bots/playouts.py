"""Play hundreds of short games at once: every legal move, on every guessed stack.

Each array's last axis is the playout, so that NumPy makes one move in all of them together.
"""

import numpy as np
from numpy.typing import NDArray

from cubebag.box.rules.grid import grid
from cubebag.box.rules.scoreboard import Scoreboard
from cubebag.box.rules.take import end_go
from cubebag.box.view import BoxView

Bytes = NDArray[np.uint8]
Numbers = NDArray[np.intp]

AHEAD = 8
"""This is how many of a seat's coming needs a playout follows: one for each bit of a byte."""

# These weights say how much a player in a playout likes a cube. Its column is in the lower bits,
# because NumPy finds a maximum many times faster than it finds where one is.
COLUMNS = 64
BLOCK_FIRST, KEEP, BLOCK, NO_GIFT, EARLY_BLOCK, WHIM = COLUMNS * np.array(
    [512, 256, 128, 120, 64, 1], np.uint16
)
WHIMS = 32


class Playouts:
    def __init__(self, view: BoxView, wanted: Bytes, blocks_first: float = 0) -> None:
        """`wanted` goes by seat, place and stack. Bit n is set for a cube kept after n more.

        On the share `blocks_first` of the stacks, rivals would sooner block than keep a cube.
        """
        seats, _, self._stacks = wanted.shape
        plan, count = grid(view.rules.size), len(view.plays) * self._stacks
        self._next = np.array(
            [[_next_seat(view, seat, kept) for seat in range(seats)] for kept in (False, True)]
        )
        self._faces = view.rules.faces
        self._wanted = np.ascontiguousarray(wanted)
        self._area = len(plan.names)
        self._neighbours = np.array(plan.neighbours).T
        self._seats = np.arange(seats)[:, None]
        self._playouts = np.arange(count)
        self._stack = self._playouts % self._stacks
        self._heights = np.array([*view.heights, 0], np.int8)[:, None].repeat(count, axis=1)
        columns, heights = np.arange(self._area), np.array(view.heights)
        self._tops, self._seconds = (
            np.ascontiguousarray(np.tile(wanted[:, self._place(columns, level)], len(view.plays)))
            for level in (heights, heights - 1)
        )
        self._needs = np.ones((seats, count), np.uint8)
        self._turn = np.full(count, view.turn)
        self._planner = view.turn
        self._blocks_first = self._stack < round(blocks_first * self._stacks)
        to_go = [view.rules.goal - score if view.rules.goal else 0 for score in view.scores]
        self._last_needs = np.array([1 << n - 1 if 0 < n <= AHEAD else 0 for n in to_go], np.uint8)
        self.openings = np.repeat([plan.numbers[move] for move in view.plays], self._stacks)
        """This is the column that each playout is to begin with."""

    def takeable(self, down: int = 0) -> NDArray[np.bool_]:
        """Say for each column and playout whether the cube this far below the top is takeable."""
        levels = self._heights[:-1] - down
        lower = self._heights[self._neighbours] < levels
        sides: Bytes = lower.view(np.uint8).sum(axis=0, dtype=np.uint8)
        return sides >= self._faces - 1 if self._faces > 1 else levels > 0

    def choose(self, blockers: NDArray[np.bool_], rng: np.random.Generator) -> Numbers:
        """Choose each mover's column: a cube to keep, or for seats in `blockers` one to block."""
        moving, planning = self._seats == self._turn, self._turn == self._planner
        blocked = self._needs * (~moving & blockers[self._turn])
        finishing = (moving & (self._needs == self._last_needs[:, None])).any(axis=0)
        block = np.where(self._blocks_first & ~planning & ~finishing, BLOCK_FIRST, BLOCK)
        # Every opening meets the same whims, so that luck does not set one above another.
        whims = WHIM * rng.integers(1, WHIMS, (self._area, self._stacks), np.uint16)
        whims += np.arange(self._area, dtype=np.uint16)[:, None]
        liking = np.tile(whims, len(self._playouts) // self._stacks)
        liking += KEEP * _meets(self._tops, self._needs * moving)
        liking += block * _meets(self._tops, blocked)
        liking += EARLY_BLOCK * _meets(self._tops, blocked << 1)
        if planning.any():  # To count on a rival being as careful would make for timid play.
            liking += NO_GIFT * ~(_meets(self._seconds, blocked * planning) & self.takeable(1))
        columns: Numbers = ((liking * self.takeable()).max(axis=0) % COLUMNS).astype(np.intp)
        return columns

    def play(self, columns: Numbers) -> NDArray[np.bool_]:
        """Take a cube in each playout, and say for each seat whether they kept it."""
        playouts, seats = self._playouts, len(self._seats)
        at = columns * len(playouts) + playouts  # One index is quicker than two.
        tops, seconds = self._tops.reshape(seats, -1), self._seconds.reshape(seats, -1)
        moving = self._seats == self._turn
        kept: NDArray[np.bool_] = moving & (tops.take(at, axis=1) & self._needs > 0)
        self._needs <<= kept
        heights = self._heights.take(at) - 1
        self._heights.put(at, heights)
        below = self._place(columns, heights.astype(np.intp) - 1) * self._stacks + self._stack
        for top, second, wanted in zip(tops, seconds, self._wanted, strict=True):
            top[at], second[at] = second[at], wanted.take(below)
        self._turn = self._next[kept.any(axis=0).view(np.uint8), self._turn]
        return kept

    def _place(self, columns: Numbers, levels: Numbers) -> Numbers:
        """Give each cube's place. One below the table wraps round, but is never takeable."""
        return (levels - 1) * self._area + columns


def _meets(cubes: Bytes, needs: Bytes) -> NDArray[np.bool_]:
    """For each column, say whether its cube meets any seat's given need."""
    met: Bytes = np.bitwise_or.reduce(cubes & needs[:, None], axis=0)
    return met > 0


def _next_seat(view: BoxView, seat: int, kept: bool) -> int:
    now = Scoreboard(view.scores, seat, None)
    now.direction = view.direction
    end_go(now, view.rules, kept)
    return now.mover
